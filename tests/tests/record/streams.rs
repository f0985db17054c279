//! Pipes that nobody reads, and standard descriptors that are closed or lead to a file.

use std::fs::File;
use std::io::Write;
use std::os::unix::fs::OpenOptionsExt;

use rustix::fs::OFlags;
use zinit_tests::{Jdk, Launch, Scratch, fixture, newest_jdk, on_each_jdk};

use crate::support::{java, messages, read, step};

/// `Service`, with a shell's redirections.
fn redirected(jdk: &Jdk, scratch: &Scratch, options: &str, redirections: &str) -> Launch {
    Launch::new("sh", scratch)
        .args(["-c", &format!(r#"exec "$@" {redirections}"#), "sh"])
        .arg(jdk.bin("java"))
        .agent(options)
        .class_path([fixture("record")])
        .arg("Service")
}

fn make_pipe(scratch: &Scratch, name: &str) {
    Launch::new("mkfifo", scratch).arg(name).run().assert_code(0);
}

/// It stays full while the result lives.
fn full_pipe(scratch: &Scratch, name: &str) -> File {
    make_pipe(scratch, name);
    let mut options = File::options();
    options.read(true).write(true).custom_flags(OFlags::NONBLOCK.bits().cast_signed());
    let mut pipe = options.open(scratch.join(name)).unwrap();
    while pipe.write(&[0; 4096]).is_ok() {}
    pipe
}

#[test]
fn a_full_stderr_holds_neither_the_port_nor_the_exit() {
    let scratch = Scratch::new();
    let _pipe = full_pipe(&scratch, "err");
    scratch.write("l", "Service$Late\n");
    let options = "force=l,forceat=listen,forcetimeout=1h,list=out,loadstart=listen,log=debug";
    let run = redirected(newest_jdk(), &scratch, options, "2>err").run();
    run.assert_code(0).assert_stdout_has("listening");
    assert!(scratch.read("out").contains("Service$Late"));
}

#[test]
fn a_stalled_profile_is_one_warning_and_does_not_cost_the_list() {
    let scratch = Scratch::new();
    let _pipe = full_pipe(&scratch, "p");
    let options = "profile=p,list=l,loadstart=listen,window=all";
    let mut jvm = java(newest_jdk(), &scratch, options).arg("Service").spawn();
    jvm.wait_for_line("p does not take what is written");
    step(&mut jvm, "listening");
    let run = jvm.wait();
    assert_eq!(messages(&run.assert_code(0).stderr, "warning"), 1, "{run}");
    assert!(scratch.read("l").contains("Service$Late\n"));
}

#[test]
fn a_file_that_never_opens_is_given_up() {
    let runs = ["force=f,forceat=listen", "list=f,loadstart=listen"].map(|options| {
        let scratch = Scratch::new();
        make_pipe(&scratch, "f");
        let mut jvm = java(newest_jdk(), &scratch, options).arg("Service").spawn();
        jvm.send_line("\n");
        (jvm, scratch)
    });
    for (jvm, _scratch) in runs {
        jvm.wait().assert_code(0).assert_stdout_has("listening").assert_stderr_has("f: no answer");
    }
}

on_each_jdk!(closed_standard_descriptors_put_nothing_into_the_profile);
/// The JDKs differ in which files they open before the agent does.
fn closed_standard_descriptors_put_nothing_into_the_profile(jdk: &Jdk) {
    let scratch = Scratch::new();
    let options = "profile=p,loadstart=listen,log=debug";
    redirected(jdk, &scratch, options, "</dev/null >&- 2>&-").run().assert_code(0);
    let text = scratch.read("p");
    assert!(!text.contains("listening on") && !text.contains("[zinit]"), "{jdk}");
    assert!(read(scratch.join("p")).classes.values().any(|it| it.name == "Service$Late"));
}

#[test]
fn an_output_never_replaces_the_file_behind_stdout() {
    for output in ["profile", "list"] {
        let scratch = Scratch::new();
        scratch.write("log", "earlier\n");
        let options = format!("{output}=/dev/stdout,loadstart=listen");
        let run = redirected(newest_jdk(), &scratch, &options, ">>log").run();
        run.assert_code(0).assert_stderr_has("it is the application's standard");
        let log = scratch.read("log");
        assert!(
            log.starts_with("earlier\nstarted\nlistening") && log.lines().count() == 3,
            "{log}"
        );
    }
}
