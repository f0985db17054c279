//! With only `force` and `forceat`, nothing is recorded and nothing is left afterwards.

use std::fs;

use zinit_tests::{jdks, jdks_from, wait_until};

use crate::steps::{Outputs, steps, with_list};

#[test]
fn no_thread_and_no_file_is_left() {
    for jdk in jdks() {
        for (moment, step) in
            [("100ms", "await 3M"), ("listen", "socket listen nio 0"), ("mark", "mark")]
        {
            // The absent name makes replay wait for more loaders, which takes no thread either.
            let scratch = with_list(&["Subject$A", "absent.Class"]);
            let options = format!("force=app.list,forceat={moment},ready=ready");
            let mut jvm = steps(jdk, &scratch, &options, &[step, "say running", "read"]).spawn();
            jvm.wait_for_line("running");

            let entries = |folder: &str| {
                fs::read_dir(format!("/proc/{}/{folder}", jvm.pid())).unwrap().flatten()
            };
            wait_until("the agent's threads to end", || {
                let mut names =
                    entries("task").flat_map(|task| fs::read_to_string(task.path().join("comm")));
                !names.any(|name| name.starts_with("zinit"))
            });
            let mut open = entries("fd").flat_map(|fd| fs::read_link(fd.path()));
            assert_eq!(open.find(|file| file.starts_with(scratch.path())), None, "{jdk}, {moment}");

            jvm.wait().assert_code(0).assert_stdout_has("A on zinit-replay");
            let mut files: Vec<_> =
                fs::read_dir(&scratch).unwrap().map(|file| file.unwrap().file_name()).collect();
            files.sort();
            assert_eq!(files, ["app.list", "ready"]);
        }
    }
}

#[test]
fn classes_of_the_built_in_loaders_need_no_jvmti_where_it_would_slow_virtual_threads() {
    for jdk in jdks_from(21) {
        for (names, moment, step, environments) in [
            (["Subject$A", "Subject$B link"], "0", "await 3M", 0),
            (["Subject$A", "java.lang.NoLongerThere"], "mark", "mark", 0),
            (["Subject$A", "plugin.Late"], "mark", "mark", 1),
        ] {
            let options = format!("force=app.list,forceat={moment},log=debug");
            let run = steps(jdk, &with_list(&names), &options, &[step]).run();
            run.assert_stdout_has("A on zinit-replay");
            assert_eq!(run.messages("JVMTI environment").len(), environments, "{run}");
        }
    }
}
