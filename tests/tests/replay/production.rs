//! With only `force` and `forceat`, nothing is recorded and nothing is left afterwards.

use std::fs;

use zinit_tests::{Finished, Jdk, Scratch, newest_jdk, on_each_jdk, on_each_jvm, wait_until};

use crate::steps::{CLASSES, install_plugins, steps, steps_from, with_list};

const LISTEN: &str = "socket listen nio 0";

on_each_jvm!(no_thread_and_no_file_is_left);
fn no_thread_and_no_file_is_left(jdk: &Jdk) {
    for (moment, step) in
        [("100ms", "await 3M"), ("file:app.list", "await 3M"), ("listen", LISTEN), ("mark", "mark")]
    {
        // The absent name makes replay wait for more loaders, which takes no thread either.
        let scratch = with_list(&["Subject$A", "absent.Class"]);
        let options = format!("force=app.list,forceat={moment},ready=ready");
        let mut jvm = steps(jdk, &scratch, &options, &[step, "say running", "read"]).spawn();
        jvm.wait_for_line("running");

        let entries =
            |folder: &str| fs::read_dir(format!("/proc/{}/{folder}", jvm.pid())).unwrap().flatten();
        wait_until("the agent's threads to end", || {
            let mut names =
                entries("task").flat_map(|task| fs::read_to_string(task.path().join("comm")));
            !names.any(|name| name.starts_with("zinit"))
        });
        for file in entries("fd").flat_map(|fd| fs::read_link(fd.path())) {
            // The JDK keeps a socket of its own once it has used one.
            let is_file = file.is_absolute() || step == LISTEN;
            let is_pipe = file.to_string_lossy().starts_with("pipe:");
            assert!(
                (is_file || is_pipe) && !file.starts_with(scratch.path()),
                "{jdk}, {moment}: {file:?}"
            );
        }

        jvm.wait().assert_code(0).assert_stdout_has("A on zinit-replay");
        let mut files: Vec<_> =
            fs::read_dir(&scratch).unwrap().map(|file| file.unwrap().file_name()).collect();
        files.sort();
        assert_eq!(files, ["app.list", "ready"]);
    }
}

/// The JVM logs each JVMTI call on stdout.
fn traced(jdk: &Jdk, scratch: &Scratch, moment: &str, order: &[&str]) -> Finished {
    let java = jdk.java(scratch).agent(&format!("force=app.list,forceat={moment}"));
    let run =
        steps_from(&CLASSES, java.args(["-XX:TraceJVMTI=ec+,all+i", "-Xlog:jvmti=trace"]), order)
            .run();
    run.assert_code(0).assert_stdout_has("A on zinit-replay");
    run
}

on_each_jdk!(no_event_is_enabled_but_those_of_the_vm_s_start_and_death from 11);
fn no_event_is_enabled_but_those_of_the_vm_s_start_and_death(jdk: &Jdk) {
    let scratch = with_list(&["Subject$A", "plugin.Late"]);
    install_plugins(&scratch, &["plugin"]);
    let run = traced(
        jdk,
        &scratch,
        "listen",
        &["loader new one plugin/", "use plugin.First one", LISTEN],
    );
    let enabled = run.stdout.lines().filter_map(|line| line.split_once("user enabled event "));
    let events: Vec<&str> = enabled.map(|(_, event)| event).collect();
    assert_eq!(events.contains(&"VMDeath"), jdk.version < 21, "{run}");
    assert!(events.iter().all(|event| event.starts_with("VM")), "{run}");
}

on_each_jdk!(replay_needs_no_jvmti_where_it_would_slow_virtual_threads from 21);
fn replay_needs_no_jvmti_where_it_would_slow_virtual_threads(jdk: &Jdk) {
    for (name, moment, step, uses_jvmti) in [
        ("Subject$B link", "0", "await 3M", false),
        ("absent.Class", "mark", "mark", false),
        ("plugin.Late", "listen", LISTEN, false),
        ("plugin.Late loader=Loaders$Plugin", "accept", "socket accept nio-timed 0", false),
        ("plugin.Late loader=absent.Loader", "mark", "mark", false),
        ("Subject$B link", "settled:100ms", "await 3M", false),
    ] {
        let scratch = with_list(&["Subject$A", name]);
        install_plugins(&scratch, &["plugin"]);
        let run =
            traced(jdk, &scratch, moment, &["loader new one plugin/", "loader ask one", step]);
        assert_eq!(run.stdout.contains("[jvmti]"), uses_jvmti, "{run}");
        assert_eq!(
            run.stdout.contains("Late in one"),
            name.starts_with("plugin") && !name.contains("absent")
        );
    }
}

#[test]
fn a_ready_file_that_one_jvm_withholds_is_written_by_no_other() {
    let scratch = with_list(&["Subject$NeedsConfiguration"]);
    let options = "force=app.list,forceat=mark,ready=ready";
    let mut service = steps(newest_jdk(), &scratch, options, &["mark", "read"]).spawn();
    service.wait_for_line("is withheld");

    let second = steps(newest_jdk(), &scratch, options, &["configure", "mark"]).run();
    second.assert_code(0).assert_stderr_has("another JVM is using ready");
    assert!(scratch.join(format!("ready.{}", second.pid)).exists());
    assert!(!scratch.join("ready").exists());
}
