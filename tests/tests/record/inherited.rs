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
    let by_clock = "profile=p,list=l,plan=n,loadstart=0,window=1h,force=in,forceat=0,ready=ready";
    for options in [ALL_FILES, by_clock] {
        let helper = program(&scratch, options, "Leaver").run();
        helper.assert_code(0).assert_stderr_has("replaces p only once its JVM listens");
        assert_eq!(contents(&scratch), before);
        assert!(scratch.join(format!("p.{}", helper.pid)).exists());
        assert!(!scratch.join("ready").exists());
    }
    for options in [ALL_FILES, by_clock] {
        ["l", "n"].iter().for_each(|name| {
            _ = scratch.write(
                name, "Older
",
            )
        });
        let next = program(&scratch, options, "Service").run();
        assert_eq!(writer(&scratch), next.assert_code(0).pid);
        assert!(contents(&scratch).iter().all(|text| text.contains("Service$Late")), "{next}");
        assert!(!scratch.join(format!("p.{}", next.pid)).exists());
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
fn a_program_that_never_listens_takes_only_free_names_and_keeps_off_what_the_service_wrote() {
    let options = "profile=p,list=l,plan=n,loadstart=0,window=1ms";
    let scratch = Scratch::new();
    let mut launcher = program(&scratch, options, "Leaver").spawn();
    wait_until("its plan", || scratch.join("n").exists());
    assert_eq!(writer(&scratch), launcher.pid());

    let service = program(&scratch, &format!("{options},window=1h"), "Service").run();
    assert_eq!(writer(&scratch), service.assert_code(0).pid);
    let of_service = contents(&scratch);
    assert!(of_service[1].contains("Service$Late"), "{service}");
    step(&mut launcher, "first");
    launcher.wait().assert_code(0);
    assert_eq!(contents(&scratch), of_service);
}

#[test]
fn with_a_timer_only_the_jvm_that_listens_is_ready_although_each_has_the_classes() {
    let (scratch, port) = (with_list("Service$Late\n"), free_port());
    let is_ready =
        || (scratch.join("ready").exists(), TcpStream::connect(("127.0.0.1", port)).is_ok());
    let options = format!("force=in,forceat=0,ready=ready,readyport={port}");
    let [_health_check, mut service] = ["Leaver", "Service"].map(|main| {
        let mut jvm = program(&scratch, &options, main).spawn();
        jvm.wait_for_line("this JVM is not ready until it listens");
        jvm
    });
    assert_eq!(is_ready(), (false, false));
    step(&mut service, "listening");
    wait_until("the file and the port", || is_ready() == (true, true));
    assert!(scratch.read("ready").contains("Service"));
}

#[test]
fn without_a_port_a_jvm_is_ready_under_its_own_name_or_once_its_file_appears() {
    let scratch = with_list("Service$Late\n");
    let own = program(&scratch, "force=in,forceat=0,ready=ready-%p", "Leaver").spawn();
    wait_until("its own ready file", || scratch.join(format!("ready-{}", own.pid())).exists());

    let start = || program(&scratch, "force=in,forceat=file:go,ready=ready", "Leaver").spawn();
    let mut worker = start();
    worker.wait_for_line("started");
    scratch.write("go", "");
    wait_until("the ready file", || scratch.join("ready").exists());
    worker.wait().assert_code(0);
    start().wait_for_line("this JVM is not ready");
    assert!(!scratch.join("ready").exists());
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
