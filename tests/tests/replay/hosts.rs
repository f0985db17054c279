//! Replay beside what a deployment has around it: other agents, native libraries, and the JVM's own ports.

use std::fs;

use zinit_tests::{
    Jdk, agent_flag, agent_library, c_library, c_library_with, free_port, newest_jdk, on_each_jvm,
};

use crate::steps::{CLASSES, Outputs, steps, steps_from, with_list};

const AT_LISTEN: &str = "force=app.list,forceat=listen";
const REPLAYED: &str = "A on zinit-replay";

fn libjava(jdk: &Jdk) -> String {
    let old =
        fs::read_dir(jdk.home.join("jre/lib")).into_iter().flatten().map(|it| it.unwrap().path());
    let mut places = old.chain([jdk.home.join("lib")]).map(|folder| folder.join("libjava.so"));
    places.find(|path| path.exists()).unwrap().display().to_string()
}

on_each_jvm!(a_second_patcher_of_the_same_slot_works_in_either_order_and_keeps_its_page);
fn a_second_patcher_of_the_same_slot_works_in_either_order_and_keeps_its_page(jdk: &Jdk) {
    let (scratch, patcher) =
        (with_list(&["Subject$A"]), c_library("tests/fixtures/native/patcher.c"));
    let (ours, theirs) =
        (agent_flag(AT_LISTEN), format!("-agentpath:{}={}", patcher.display(), libjava(jdk)));
    for flags in [[&ours, &theirs], [&theirs, &ours]] {
        let run =
            steps_from(&CLASSES, jdk.java(&scratch).args(flags), &["socket listen nio 0"]).run();
        run.assert_printed(&[REPLAYED, "listened", "the patcher saw calls: yes"]);
        assert_eq!(run.messages("warning"), [""; 0]);
    }
}

on_each_jvm!(listen_comes_in_a_library_that_a_jni_library_needs);
fn listen_comes_in_a_library_that_a_jni_library_needs(jdk: &Jdk) {
    let source = "tests/fixtures/native/wrapped.c";
    let wrapper = c_library_with(source, &["-DWRAPPER", c_library(source).to_str().unwrap()]);
    let order = [&*format!("natively {}", wrapper.display()), "say listening"];
    steps(jdk, &with_list(&["Subject$A"]), AT_LISTEN, &order)
        .run()
        .assert_printed(&[REPLAYED, "listening"]);
}

on_each_jvm!(the_ports_of_jmx_and_of_a_debugger_are_passed_over_and_the_one_that_counts_is_named);
fn the_ports_of_jmx_and_of_a_debugger_are_passed_over_and_the_one_that_counts_is_named(jdk: &Jdk) {
    let (scratch, [jmx, debugger, own]) =
        (with_list(&["Subject$A"]), [(); 3].map(|()| free_port()));
    let settings = [&format!("port={jmx}"), "host=127.0.0.1", "authenticate=false", "ssl=false"];
    let java = |moment: &str, order: &[&str]| {
        let java = jdk
            .java(&scratch)
            .args(settings.map(|it| format!("-Dcom.sun.management.jmxremote.{it}")));
        let jdwp = format!(
            "-agentlib:jdwp=transport=dt_socket,server=y,suspend=n,quiet=y,address=127.0.0.1:{debugger}"
        );
        let java = java.args([&jdwp, "-Djava.rmi.server.hostname=127.0.0.1"]);
        let java = java.agent(&format!("force=app.list,forceat={moment}"));
        java.class_path([&*CLASSES]).arg("Steps").args(order).run()
    };
    let run = java("listen", &["say started", &format!("socket listen nio {own}")]);
    run.assert_printed(&["started", REPLAYED, "listened"]);
    assert_eq!(
        run.messages("has come"),
        [format!("[zinit] the moment listen has come, on port {own}")]
    );
    java("accept", &["say started"]).assert_printed(&["started"]);
    java(&format!("listen:{jmx}"), &["say started"]).assert_printed(&[REPLAYED, "started"]);
}

#[test]
fn on_a_vm_with_a_stub_of_jvmti_the_agent_says_one_line_and_the_application_runs() {
    let (scratch, stub) = (with_list(&["Subject$A"]), c_library("tests/fixtures/native/stub_vm.c"));
    for options in [AT_LISTEN, "profile=p,list=l"] {
        let flag = format!("-agentpath:{}={}={options}", stub.display(), agent_library().display());
        let run = steps_from(&CLASSES, newest_jdk().java(&scratch).arg(flag), &["say ran"]).run();
        let expected =
            "[zinit] warning: this VM has too little of JVMTI, so the agent does nothing\n";
        assert_eq!(run.assert_printed(&["ran"]).stderr, expected);
    }
}
