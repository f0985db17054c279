//! `warmupgate`: nobody else gets in until warm-up has ended, and the gate always opens.

use std::io::{BufRead, BufReader, Write};
use std::net::{IpAddr, SocketAddr, TcpListener, TcpStream};
use std::time::Duration;
use std::{env, fs, thread};

use zinit_tests::apps::{self, App, Transport};
use zinit_tests::{
    Jdk, Launch, Scratch, announce, free_port, http_get, newest_jdk, on_each_jvm, wait_for,
    wait_until,
};

use crate::site::{OPTIONS, assert_printed, end_when_ready, launch, with_requests};

/// A shut gate does not refuse, it only never answers.
fn lets_in(address: SocketAddr) -> bool {
    TcpStream::connect_timeout(&address, Duration::from_millis(100)).is_ok()
}

/// Root becomes `nobody`, who keeps no privilege but that of using root's files.
fn unprivileged_java(scratch: &Scratch) -> Launch {
    if !rustix::process::geteuid().is_root() {
        return newest_jdk().java(scratch);
    }
    Launch::new("setpriv", scratch)
        .args(["--reuid=65534", "--regid=65534", "--clear-groups", "--securebits=+no_setuid_fixup"])
        .args(["--inh-caps=-all,+dac_override", "--ambient-caps=+dac_override"])
        .arg(newest_jdk().bin("java"))
}

/// Warm-up's last request goes to the test, which so decides when warm-up ends.
fn assert_poller_is_held_back(app: &App, host: IpAddr) {
    let (last, request) = (TcpListener::bind("127.0.0.1:0").unwrap(), &app.requests[0]);
    last.set_nonblocking(true).unwrap();
    let scratch =
        with_requests(&format!("{}\nhttp://{}/", request.path, last.local_addr().unwrap()));
    let address = SocketAddr::new(host, free_port());
    let java = unprivileged_java(&scratch)
        .args(["-XX:TieredStopAtLevel=1", "-XX:-UsePerfData", &format!("-Dserver.address={host}")])
        .agent("forceat=listen,warmup=app.http,warmuprounds=1,warmuptimeout=1h,warmupgate=true");
    let mut jvm = app.launch(java, address.port()).spawn();

    let (mut held, _) = wait_for("warm-up's last request", || {
        let accepted = last.accept().ok();
        assert!(jvm.is_alive() && !lets_in(address), "{} on {host}: {jvm}", app.name);
        accepted
    });
    BufReader::new(&held).lines().find(|line| line.as_ref().unwrap().is_empty());
    held.write_all(b"HTTP/1.1 204 No Content\r\n\r\n").unwrap();
    wait_until("the gate to open", || lets_in(address));
    let line = jvm.wait_for_line("warm-up sent 2 requests");
    assert!(line.contains(": 0 failed"), "{line}");

    let mut poller = TcpStream::connect(address).unwrap();
    write!(poller, "GET {} HTTP/1.0\r\n\r\n", request.path).unwrap();
    let status = BufReader::new(poller).lines().next().unwrap().unwrap();
    assert!(status.contains(" 200"), "{status}");
}

fn on_ipv4_and_ipv6(app: &App) {
    assert_poller_is_held_back(app, "127.0.0.1".parse().unwrap());
    match TcpListener::bind("[::1]:0") {
        Ok(_) => assert_poller_is_held_back(app, "::1".parse().unwrap()),
        Err(_) => announce("the gate on IPv6 is left out: loopback has no IPv6 address"),
    }
}

#[test]
fn a_poller_of_the_jdks_server_gets_in_only_after_warm_up() {
    on_ipv4_and_ipv6(&apps::jdk_server());
}

#[test]
fn a_poller_of_tomcat_gets_in_only_after_warm_up() {
    on_ipv4_and_ipv6(&apps::tomcat());
}

#[test]
fn a_poller_of_netty_gets_in_only_after_warm_up() {
    on_ipv4_and_ipv6(&apps::netty(Transport::Nio));
    on_ipv4_and_ipv6(&apps::netty(Transport::Epoll));
}

on_each_jvm!(an_application_that_calls_itself_passes_and_no_connection_lingers);
fn an_application_that_calls_itself_passes_and_no_connection_lingers(jdk: &Jdk) {
    let (scratch, port) = (with_requests("/a"), free_port());
    let java = jdk
        .java(&scratch)
        .arg(format!("-Djava.net.preferIPv4Stack={}", jdk.version.is_multiple_of(2)));
    let java = java.agent(&format!("{OPTIONS},forceat=mark,warmupgate=true,warmuptimeout=1h"));
    let listen = format!("listen {port} 127.0.0.1");
    let mut jvm = launch(java, &[&listen, "serve", "call socket", "call channel", "pause", "mark"]);
    jvm.wait_for_line("paused");
    assert!(!lets_in(([127, 0, 0, 1], port).into()));
    jvm.send_line("");
    let own = "/own from outside";
    assert_printed(&end_when_ready(&scratch, jvm), &[own, own, "paused", "/a", "/a"]);

    // In LAST_ACK, state 9, the server's end waits for a packet that the gate has dropped.
    let table = |name| fs::read_to_string(format!("/proc/net/{name}")).unwrap_or_default();
    let sockets = table("tcp") + &table("tcp6");
    let lingers = |line: &&str| {
        let words = Vec::from_iter(line.split_whitespace());
        words[1].ends_with(&format!(":{port:04X}")) && words[3] == "09"
    };
    assert_eq!(sockets.lines().find(lingers), None);
}

/// Returns the agent's messages.
fn messages_once_open(options: &str, fault: &str) -> String {
    let (scratch, port) = (with_requests("/a"), free_port());
    let java = newest_jdk().light_java(&scratch).env("ZINIT_WARMUP_FAULT", fault);
    let java = java.agent(&format!("{OPTIONS},warmupgate=true,warmuptimeout=1s,{options}"));
    let mut jvm = launch(java, &[&format!("listen {port} 127.0.0.1"), "serve"]);
    wait_until(&format!("the gate to open with {options} {fault}"), || {
        assert!(jvm.is_alive(), "{jvm}");
        lets_in(([127, 0, 0, 1], port).into())
    });
    assert_eq!(http_get(port, "/a").status, 200);
    jvm.wait().assert_code(0).stderr.clone()
}

#[test]
fn it_opens_if_the_moment_never_comes_or_the_file_is_refused() {
    assert!(messages_once_open("forceat=mark", "").contains("warmupgate lets traffic in"));
    assert!(messages_once_open("warmup=none,warmuptimeout=1h", "").contains("cannot warm up"));
}

/// `ZINIT_TEST_FAULTS=200` makes more runs.
#[test]
fn it_opens_after_a_fault_at_any_point() {
    /// A warm-up of two requests passes at least this many.
    const POINTS: u64 = 12;
    let runs = env::var("ZINIT_TEST_FAULTS").map_or(4, |runs| runs.parse().unwrap());
    let mut random = fastrand::Rng::with_seed(7);
    let fault = |run: usize| format!("{}:{}", ["panic", "hang"][run % 2], random.u64(1..=POINTS));
    let faults = Vec::from_iter((0..runs).map(fault));
    let mut met = 0;
    for faults in faults.chunks(4) {
        thread::scope(|scope| {
            let start = |fault| scope.spawn(move || messages_once_open("", fault));
            let runs = Vec::from_iter(faults.iter().map(String::as_str).map(start));
            met += runs
                .into_iter()
                .map(|it| it.join().unwrap())
                .filter(|it| it.contains("planted"))
                .count();
        });
    }
    // On a busy machine warm-up may time out before it comes to its fault.
    println!("{met} of {runs} runs met their fault");
    assert!(met > 0);
}
