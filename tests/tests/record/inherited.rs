//! With the agent in `JAVA_TOOL_OPTIONS`, other JVMs run before, beside and after the service.

use std::fs;
use std::net::TcpStream;

use zinit_tests::{
    Jdk, Launch, Scratch, agent_flag, fixture, free_port, newest_jdk, on_each_jvm, wait_until,
};

use crate::support::{read, step};

const ALL_FILES: &str =
    "profile=p,list=l,plan=n,loadstart=listen,force=in,forceat=listen,ready=ready";

fn inheriting(jdk: &Jdk, tool: &str, scratch: &Scratch, options: &str) -> Launch {
    jdk.tool(tool, scratch).env("JAVA_TOOL_OPTIONS", agent_flag(options))
}

fn program(scratch: &Scratch, options: &str, main: &str) -> Launch {
    inheriting(newest_jdk(), "java", scratch, options).class_path([fixture("record")]).arg(main)
}

fn with_list(names: &str) -> Scratch {
    let scratch = Scratch::new();
    scratch.write("in", names);
    scratch
}

fn contents(scratch: &Scratch) -> [String; 3] {
    ["p", "l", "n"].map(|name| scratch.read(name))
}

fn writer(scratch: &Scratch) -> u32 {
    read(scratch.join("p")).process.unwrap().pid as u32
}

on_each_jvm!(the_jdk_s_tools_do_nothing_unless_the_agent_is_on_their_own_command_line);
fn the_jdk_s_tools_do_nothing_unless_the_agent_is_on_their_own_command_line(jdk: &Jdk) {
    let scratch = Scratch::new();
    let options = "profile=p,loadstart=0,force=missing,forceat=0,ready=ready,strict=true";
    for (tool, flag) in [("keytool", "-help"), ("java", "-version")] {
        let run = inheriting(jdk, tool, &scratch, options).arg(flag).run();
        assert!(!run.assert_code(0).stderr.contains("[zinit]"), "{run}");
    }
    assert_eq!(fs::read_dir(&scratch).unwrap().count(), 0, "{jdk}");

    let own = format!("-J{}", agent_flag("profile=own,loadstart=0"));
    inheriting(jdk, "keytool", &scratch, options).args([&own, "-help"]).run().assert_code(0);
    assert!(read(scratch.join("own")).process.unwrap().main.contains("keytool"), "{jdk}");
}

#[test]
fn a_program_after_the_service_leaves_its_files_and_the_next_service_replaces_them() {
    let scratch = with_list("java.util.BitSet\n");
    program(&scratch, ALL_FILES, "Service").run().assert_code(0);
    let before = contents(&scratch);
    let by_clock = "profile=p,list=l,plan=n,loadstart=0,window=1h";
    for options in [ALL_FILES, by_clock] {
        program(&scratch, options, "Leaver")
            .run()
            .assert_code(0)
            .assert_stderr_has("another application left p");
        assert_eq!(contents(&scratch), before);
        assert!(!scratch.join("ready").exists());
    }
    for options in [ALL_FILES, by_clock] {
        let next = program(&scratch, options, "Service").run();
        assert!(!next.assert_code(0).stderr.contains("so this one writes"), "{next}");
        assert_eq!(writer(&scratch), next.pid);
    }
}

#[test]
fn the_service_takes_the_names_when_it_listens_from_a_helper_that_has_ended_or_still_runs() {
    for helper_still_runs in [false, true] {
        let scratch = with_list("Service$Late\n");
        let mut helper = program(&scratch, ALL_FILES, "Leaver").spawn();
        helper.wait_for_line("started");
        let mut helper = Some(helper);
        if !helper_still_runs {
            helper.take().unwrap().wait();
        }
        let mut service = program(&scratch, ALL_FILES, "Service").spawn();
        service.wait_for_line("for now");

        step(&mut service, "listening");
        helper.map(|helper| helper.wait());
        program(&scratch, &format!("{ALL_FILES},forceat=0,profile=%p"), "Leaver")
            .run()
            .assert_code(0);
        assert!(scratch.read("ready").contains("Service"));
        let run = service.wait();
        assert_eq!(writer(&scratch), run.assert_code(0).pid);
        assert!(scratch.read("p").contains("zinit.end") && scratch.read("l").contains("Late"));
    }
}

#[test]
fn a_jvm_without_the_application_s_classes_makes_nothing_ready() {
    let options = "force=in,forceat=0,ready=ready";
    let scratch = with_list("java.util.BitSet\nshop.Elsewhere\n");
    let mut helper = program(&scratch, options, "Leaver").spawn();
    helper.wait_for_line("this JVM is not ready");
    helper.wait().assert_code(0);
    assert!(!scratch.join("ready").exists());

    scratch.write("in", "java.util.BitSet\nshop.Elsewhere\nService$Late\n");
    let service = program(&scratch, options, "Service").spawn();
    wait_until("the ready file", || scratch.join("ready").exists());
    service.wait().assert_code(0);
}

#[test]
fn with_no_event_the_service_is_ready_neither_through_a_later_helper_nor_late_for_an_earlier_one() {
    let (scratch, port) = (with_list("shop.Elsewhere\n"), free_port());
    let is_ready =
        || (scratch.join("ready").exists(), TcpStream::connect(("127.0.0.1", port)).is_ok());
    let start = |at: &str, main| {
        program(&scratch, &format!("force=in,forceat={at},ready=ready,readyport={port}"), main)
            .spawn()
    };
    let mut launcher = start("0", "Leaver");
    launcher.wait_for_line("this JVM is not ready");

    scratch.write("in", "Service$Late\n");
    let mut slow = start("1h", "Service");
    slow.wait_for_line("started");
    let mut health_check = start("0", "Leaver");
    health_check.wait_for_line("so this one writes");
    assert_eq!(is_ready(), (false, false), "{health_check}");
    slow.wait().assert_code(0);

    let _service = start("0", "Service");
    wait_until("the file and the port", || is_ready() == (true, true));
}

/// Moving the folder away stands in for the other container's mount.
#[test]
fn one_path_in_two_folders_is_two_files() {
    let scratch = with_list("Service$Late\n");
    let launch = || {
        fs::create_dir(scratch.join("tmp")).unwrap();
        let java = newest_jdk().java(&scratch).agent("force=in,forceat=listen,ready=tmp/ready");
        java.class_path([fixture("record")]).arg("Service")
    };
    let mut first = launch().spawn();
    first.wait_for_line("started");
    fs::rename(scratch.join("tmp"), scratch.join("of-first")).unwrap();
    launch().run().assert_code(0);
    assert!(scratch.join("tmp/ready").exists());
}
