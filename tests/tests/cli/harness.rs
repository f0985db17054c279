use std::path::Path;

use zinit_tests::{Jdk, Scratch, Signal, fixture, maven, newest_jdk, on_each_jdk};

on_each_jdk!(each_jdk_is_the_version_it_claims);
fn each_jdk_is_the_version_it_claims(jdk: &Jdk) {
    let run = jdk.java(&jdk.home).arg("-version").run();
    let version = if jdk.version == 8 { "1.8".into() } else { jdk.version.to_string() };
    run.assert_code(0).assert_stderr_has(&format!("version \"{version}"));
}

#[test]
fn a_child_takes_input_and_signals_and_dies_on_drop() {
    let scratch = Scratch::new();
    let echo = || newest_jdk().java(&scratch).class_path([fixture("echo")]).arg("Echo").spawn();
    let mut jvm = echo();
    jvm.send_line("ping");
    assert_eq!(jvm.wait_for_line("ping"), "read: ping");
    jvm.stop(Signal::TERM).assert_code(143);

    let pid = echo().pid();
    assert!(!Path::new(&format!("/proc/{pid}")).exists());
}

#[test]
fn maven_brings_dependencies_only_on_request() {
    assert!(maven::artifact("junit:junit:4.13.2").ends_with("junit-4.13.2.jar"));
    assert_eq!(maven::with_dependencies(&["junit:junit:4.13.2"]).len(), 2);
}
