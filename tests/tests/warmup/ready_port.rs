//! The port that opens when the ready file would be written.

use std::io::Read;
use std::net::{TcpListener, TcpStream};

use zinit_tests::{free_port, wait_until};

use crate::site::{SERVE, assert_printed, await_ready, site, with_requests};

fn is_open(host: &str, port: u16) -> bool {
    TcpStream::connect((host, port)).is_ok()
}

#[test]
fn it_opens_after_warm_up_on_its_address_alone_and_serves_nothing() {
    for (address, is_everywhere) in [("", true), ("127.0.0.1:", false)] {
        let (scratch, port) = (with_requests("/deployed"), free_port());
        let mut jvm = site(&scratch, &format!("readyport={address}{port}"), SERVE);
        jvm.wait_for_line("/deployed");
        assert!(!is_open("127.0.0.1", port));
        scratch.write("deployed", "");
        await_ready(&scratch, &mut jvm);
        assert_eq!(is_open("127.0.0.2", port), is_everywhere);
        // More than its backlog holds.
        for _ in 0..300 {
            assert_eq!(TcpStream::connect(("127.0.0.1", port)).unwrap().read(&mut [0]).unwrap(), 0);
        }
        assert!(!jvm.wait().assert_code(0).stderr.contains("warning"));
    }
}

#[test]
fn it_stays_shut_for_a_replay_that_left_a_class_unusable() {
    let (scratch, port) = (with_requests("/a"), free_port());
    scratch.write("app.list", "Site$Broken");
    let mut jvm = site(&scratch, &format!("force=app.list,readyport={port}"), SERVE);
    jvm.wait_for_line("stays shut, because replay");
    jvm.wait_for_line("warm-up sent 2 requests");
    assert!(!is_open("127.0.0.1", port));
}

#[test]
fn it_is_not_the_listen_of_a_moment() {
    let (scratch, port, own) = (with_requests("/a"), free_port(), free_port());
    let options =
        format!("forceat=0,warmuptimeout=1ms,readyport={port},profile=profile,loadstart=listen");
    let mut jvm = site(&scratch, &options, &["pause", &format!("listen {own} 127.0.0.1")]);
    wait_until("the ready port", || is_open("127.0.0.1", port));
    jvm.send_line("");
    assert!(jvm.wait_for_line("has come").ends_with(&format!("on port {own}")), "{jvm}");
}

#[test]
fn one_that_is_taken_is_told_and_opens_once_it_is_free() {
    let (scratch, port) = (with_requests("/a"), free_port());
    let other = TcpListener::bind(("127.0.0.1", port)).unwrap();
    let mut jvm = site(&scratch, &format!("readyport=127.0.0.1:{port}"), SERVE);
    await_ready(&scratch, &mut jvm);
    drop(other);
    wait_until("the ready port", || is_open("127.0.0.1", port));
    assert_printed(jvm.wait().assert_stderr_has("cannot open the ready port"), &["/a"; 2]);
}
