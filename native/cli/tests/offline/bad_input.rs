//! What cannot be used gets one line that names the cause, exit code 2, and no output.

use std::collections::HashSet;

use zinit_tests::{Finished, Scratch};

use crate::jit_log::{LOG, with_log};
use crate::support::{READERS, Recorder, on, shop, zinit};

#[track_caller]
fn assert_refused(run: &Finished, cause: &str) {
    run.assert_code(2).assert_stderr_has(cause);
    assert_eq!((run.stderr.lines().count(), &*run.stdout), (1, ""), "{run}");
    let parts: Vec<_> = run.stderr.trim().split(": ").collect();
    assert_eq!(parts.len(), HashSet::<_>::from_iter(&parts).len(), "a cause is repeated: {run}");
}

fn nested(depth: u32) -> String {
    let mut profile = Recorder::new(1000.0);
    for level in 0..depth {
        let inset = f64::from(level) / 10.0;
        profile.class(&format!("C{level}")).init(2000.0 + inset, 9000.0 - inset);
    }
    profile.finish()
}

#[test]
fn unusable_profiles() {
    let cases: [(Vec<u8>, &str); 6] = [
        (Vec::new(), "p: the file is empty"),
        (b"\x7fELF\x02\x01\0\0".into(), "binary"),
        ("shop.Audit\nshop.Ledger\n".into(), "not a profile"),
        (format!("{}{}\n", shop(), "x".repeat((1 << 20) + 1)).into(), "limit of 1 MiB"),
        (Recorder::new(70_000.0).finish().into(), "before load start"),
        (
            format!("{}{}", shop(), shop().replace("1700000", "1800000")).into(),
            "another JVM's profile",
        ),
    ];
    for command in READERS {
        assert_refused(&zinit(&Scratch::new(), command), "p: No such file");
        for (bytes, cause) in &cases {
            assert_refused(&on(bytes, command), cause);
        }
    }
}

#[test]
fn what_the_system_or_gzip_refuses() {
    let scratch = Scratch::new();
    scratch.write("p", shop());
    scratch.write("q.gz", shop());
    for command in READERS {
        assert_refused(&zinit(&scratch, &command.replace(" p", " q.gz")), "invalid gzip header");
        assert_refused(&zinit(&scratch, &command.replace(" p", " p/q")), "Not a directory");
    }
    for command in ["detect .", "diff p .", "report p --jit-log ."] {
        assert_refused(&zinit(&scratch, command), "Is a directory");
    }
}

#[test]
fn unusable_jit_logs() {
    assert_refused(&on(shop(), "report p --jit-log gone.log"), "gone.log: No such file");
    assert_refused(&with_log("", "report p"), "jit.log: the file is empty");
    assert_refused(&with_log(shop(), "report p"), "-XX:+PrintCompilation");
    assert_refused(&with_log(b"\x7fELF\x02\x01\0\0", "report p"), "no compilation");
    assert_refused(
        &with_log(format!("{LOG}{}", "x".repeat((1 << 20) + 1)), "report p"),
        "line 8 is longer than the limit of 1 MiB",
    );
}

#[test]
fn wrong_arguments() {
    for (command, cause) in [
        ("report p --format xml", "xml"),
        ("report p --window soon", "--window"),
        ("report p --load-start 1,5", "--load-start"),
        ("report p --top 0", "--top"),
        ("export p", "--format"),
        ("list", "PROFILE"),
        ("list p --min-share 101", "from 0 to 100"),
        ("list p --min-share NaN", "from 0 to 100"),
        ("report p -o missing/report.txt", "cannot write missing/report.txt"),
    ] {
        assert_refused(&on(shop(), command), cause);
    }
}

#[test]
fn nesting_is_taken_up_to_the_limit_and_refused_past_it() {
    let (deepest, too_deep) = (nested(10_000), nested(10_001));
    for command in READERS.iter().filter(|command| !command.starts_with('d')) {
        on(&deepest, command).assert_code(0).assert_stdout_has("C9999");
        assert_refused(&on(&too_deep, command), "limit of 10000");
    }
}

#[test]
fn a_failed_command_leaves_the_older_output() {
    let scratch = Scratch::new();
    scratch.write("p", "no profile\n");
    scratch.write("out", "older");
    for command in ["report p -o out", "export p --format csv -o out", "list p -o out"] {
        zinit(&scratch, command).assert_code(2);
        assert_eq!(scratch.read("out"), "older");
    }
}

#[test]
fn no_result_replaces_the_file_that_it_is_made_from() {
    let scratch = Scratch::new();
    scratch.write("p", shop());
    scratch.write("other", shop());
    std::os::unix::fs::symlink("p", scratch.join("link")).unwrap();
    for command in [
        "report p -o p",
        "report other --jit-log p -o link",
        "export p --format csv -o ./p",
        "list other p -o link",
        "diff other p -o p",
    ] {
        assert_refused(&zinit(&scratch, command), "would replace p:");
        assert_eq!(scratch.read("p"), shop());
    }
}

#[test]
fn the_largest_numbers_overflow_nothing() {
    let most = u64::MAX;
    let profile = format!(
        "{}zinit.span load 2000000000 {most} 8 -\nzinit.span load 2000000000 {most} 9 -\nzinit.span load {most} 1 9 -\n\
         Class 99 1 Far\nzinit.link 99 {most} 9 1 - 77\n{most} | ClassInit 99 1 0 9\nzinit.compilation {most} a b {most} 0 0\n",
        shop()
    );
    for command in READERS.iter().filter(|command| !command.starts_with('d')) {
        on(&profile, &format!("{command} --window all")).assert_code(0);
    }
}
