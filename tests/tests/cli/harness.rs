use std::path::Path;

use zinit_tests::apps::{self, Transport};
use zinit_tests::{Scratch, Signal, fixture, jdks, jdks_from, maven, newest_jdk};

#[test]
fn each_jdk_is_the_version_it_claims() {
    for jdk in jdks() {
        let run = jdk.java(&jdk.home).arg("-version").run();
        let version = if jdk.version == 8 { "1.8".into() } else { jdk.version.to_string() };
        run.assert_code(0).assert_stderr_has(&format!("version \"{version}"));
    }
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

#[test]
fn each_server_answers_on_its_oldest_jdk_and_the_newest() {
    let netty = [Transport::Nio, Transport::Epoll].map(apps::netty);
    for app in netty.into_iter().chain([
        apps::tomcat(),
        apps::spring_boot(),
        apps::spring_boot_extracted(),
    ]) {
        let able = jdks_from(app.oldest_jdk);
        for jdk in able.first().into_iter().chain(able.iter().skip(1).last()) {
            let scratch = Scratch::new();
            let server = app.start(jdk.java(&scratch));
            server.check_responses();
            server.stop().assert_code(143);
        }
    }
}

#[test]
fn javac_compiles_on_each_jdk() {
    for jdk in jdks() {
        let scratch = Scratch::new();
        apps::javac(jdk, jdk.java(&scratch)).run().assert_code(0);
        assert!(scratch.join("Ledger.class").exists());
    }
}
