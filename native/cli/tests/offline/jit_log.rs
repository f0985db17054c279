//! `--jit-log`, on lines as each JDK prints them.

use serde_json::{Value, json};
use zinit_tests::{Finished, Scratch};

use crate::support::{assert_has, json, shop, zinit};

pub const LOG: &str = "\
     41    1       3       java.lang.Object::<init> (1 bytes)
   2010   35  s!   3       shop.Slow::fill (8 bytes)
serving shop.Main::serve now
   2020   36  s!   4       shop.Slow::fill (8 bytes)
   2030   35  s!   3       shop.Slow::fill (8 bytes)   made not entrant
   4100   37 %     4       shop.Main::spin @ 20 (205 bytes)
   4200   36  s!   4       shop.Slow::fill (8 bytes)   made not entrant
";

pub fn with_log(log: impl AsRef<[u8]>, command: &str) -> Finished {
    let scratch = Scratch::new();
    scratch.write("p", shop());
    scratch.write("jit.log", log);
    zinit(&scratch, &format!("{command} --jit-log jit.log"))
}

/// Also asserts that the log drew no warning.
#[track_caller]
fn read(log: &str) -> Vec<Value> {
    let run = with_log(log, "report p --format json");
    assert_eq!(run.stderr, "");
    json(&run)["compilations"].as_array().unwrap().clone()
}

#[test]
fn every_form_of_line_gives_its_fields() {
    let fields = |at: Value, id: Value, tier: Value| json!({"timestamp_ms": at, "compile_id": id, "tier": tier, "method": "a.B::c"});
    for (line, at, id, tier) in [
        ("  1       a.B::c (60 bytes)", None, Some(1), None),
        (" 13%      a.B::c @ 4 (31 bytes)", None, Some(13), None),
        ("---   n   a.B::c", None, None, None),
        ("---   n   a.B::c (static)", None, None, None),
        ("     66   3       a.B::c (60 bytes)", Some(66.0), Some(3), None),
        ("     66    3             a.B::c (60 bytes)", Some(66.0), Some(3), None),
        ("     41    1       3       a.B::c (1 bytes)", Some(41.0), Some(1), Some(3)),
        ("41\u{a0}\u{a0}1\u{a0}3\u{a0}a.B::c (1 bytes)", Some(41.0), Some(1), Some(3)),
        ("41 1 3 a.B::c (1 bytes)", Some(41.0), Some(1), Some(3)),
        ("77 12345       4       a.B::c (1 bytes)", Some(77.0), Some(12345), Some(4)),
        ("76 C2:  41 %     4       a.B::c @ 20 (205 bytes)", Some(76.0), Some(41), Some(4)),
        ("   5       2       a.B::c (1 bytes)", None, Some(5), Some(2)),
        (
            "[0.061s][debug][jit,compilation]    1       3       a.B::c (22 bytes)",
            Some(61.0),
            Some(1),
            Some(3),
        ),
        (
            "[0,061s][info ][jit,compilation]    2             a.B::c (22 bytes)",
            Some(61.0),
            Some(2),
            None,
        ),
        (
            "[1700000000052ms][51ms][7][jit,compilation]    1       3       a.B::c (2 bytes)",
            Some(51.0),
            Some(1),
            Some(3),
        ),
        ("[1700000000052ms]    1       3       a.B::c (2 bytes)", Some(52.0), Some(1), Some(3)),
        (
            "[1131858746090ns][51500000ns]    1       3       a.B::c (2 bytes)",
            Some(51.5),
            Some(1),
            Some(3),
        ),
        (
            "[2023-11-14T18:43:21.250-0330]    1       3       a.B::c (2 bytes)",
            Some(1250.0),
            Some(1),
            Some(3),
        ),
        (
            "progress 9[0.050s][info][jit,compilation]   41       4       a.B::c (5 bytes)",
            Some(50.0),
            Some(41),
            Some(4),
        ),
        (
            "calling x.Y::z     90    7       3       a.B::c (5 bytes)done",
            Some(90.0),
            Some(7),
            Some(3),
        ),
    ] {
        assert_has(&read(line)[0], fields(json!(at), json!(id), json!(tier)));
    }
}

#[test]
fn flags_sizes_and_messages_are_read() {
    for (line, expected) in [
        (
            "113   61 %s!b  4       a.B::c @ 20 (205 bytes)",
            json!({"is_osr": true, "osr_bci": 20, "is_synchronized": true, "has_exception_handlers": true, "is_blocking": true, "is_native": false, "bytecode_size": 205, "status": "compiled", "is_deoptimization": false}),
        ),
        (
            " 12  !    a.B::c (304 bytes)",
            json!({"compile_id": 12, "has_exception_handlers": true, "is_osr": false, "is_synchronized": false}),
        ),
        (
            "59   24     n 0       java.lang.invoke.MethodHandle::linkToStatic(LL)L (native)   (static)",
            json!({"method": "java.lang.invoke.MethodHandle::linkToStatic", "is_native": true, "tier": 0, "bytecode_size": null}),
        ),
        (
            "59   24       3       a.Größe::adds (two) numbers (9 bytes)",
            json!({"method": "a.Größe::adds (two) numbers", "bytecode_size": 9}),
        ),
        (
            "44   22 %     4       a.B::c @ -2 (5 bytes)   made not entrant",
            json!({"method": "a.B::c", "osr_bci": null, "status": "made not entrant", "reason": null, "is_deoptimization": true}),
        ),
        (
            "44   22       4       a.B::c (5 bytes)   made not entrant: uncommon trap",
            json!({"reason": "uncommon trap", "is_superseded": false}),
        ),
        (
            "44   22       3       a.B::c (5 bytes)   made not entrant: not used",
            json!({"reason": "not used", "is_superseded": true}),
        ),
        (
            "44   22       3       a.B::c (5 bytes)   made zombie",
            json!({"status": "made zombie", "is_deoptimization": true}),
        ),
        (
            "  2   made not entrant  (2)  a.B::c (60 bytes)",
            json!({"compile_id": 2, "status": "made not entrant"}),
        ),
        (
            "76   41       4       a.B::c (5 bytes)   COMPILE SKIPPED: out of nodes (retry at different tier)",
            json!({"status": "skipped", "reason": "out of nodes (retry at different tier)", "is_deoptimization": false}),
        ),
    ] {
        assert_has(&read(line)[0], expected);
    }
}

#[test]
fn other_lines_that_name_methods_are_no_compilations() {
    let others = "\
                              @ 17   a.B::c (19 bytes)   inline
               !m             @ 85   a.B::c (35 bytes)   inline (hot)   callee changed to  a.D::c (7 bytes)
made not compilable on level 4  a.B::c (10 bytes)   excluded by CompileCommand
### Excluding compile: static a.B::c
     20    1   size: 320(208) time: 0 inlined: 0 bytes
[Loaded a.B from file:/shop.jar]
  3 a.B::c is my favourite
12:00:01 INFO step 2 a.B::c begins
";
    assert_eq!(read(&format!("{others}{LOG}")), read(LOG));
}

#[test]
fn digits_that_the_application_left_before_a_time_are_dropped() {
    let log = "\
115   40       4       a.B::c (5 bytes)
progress 900000136   41       3       a.B::c (5 bytes)
progress 7140   42       3       a.B::c (5 bytes)
153   43       3       a.B::c (5 bytes)
progress 8160   44       3       a.B::c (5 bytes)
";
    let times: Vec<_> = read(log).iter().map(|each| each["timestamp_ms"].as_f64()).collect();
    assert_eq!(times, [Some(115.0), Some(136.0), Some(140.0), Some(153.0), None]);
}

#[test]
fn a_container_runtimes_prefix_changes_nothing() {
    let prefixed: String = LOG
        .lines()
        .map(|line| format!("2025-01-31T10:00:00.123Z stdout F {}\n", line.trim_start()))
        .collect();
    assert_eq!(read(&prefixed), read(LOG));
}

#[test]
fn a_collectors_json_changes_nothing() {
    let wrap = |line| json!({"log": format!("{line}\n"), "stream": "stdout"}).to_string() + "\n";
    let wrapped: String = LOG.lines().map(wrap).collect();
    assert_eq!(read(&wrapped.replace('<', r"\u003c")), read(LOG));
}

#[test]
fn a_compilation_that_is_printed_twice_counts_once() {
    let log = "     41    1       3       a.B::c (1 bytes)
[0.041s][debug][jit,compilation]    1       3       a.B::c (1 bytes)
Compiled method (c1)      42    1       3       a.B::c (1 bytes)
";
    assert_eq!(read(log).len(), 1);
}

#[test]
fn the_end_of_another_clocks_time_is_no_uptime() {
    for prefix in ["1.234", "12:00:01", "Event: 0.041 Thread 0x00007f3c8c0b9800"] {
        let line = format!("{prefix}   12       3       a.B::c (1 bytes)");
        assert_has(&read(&line)[0], json!({"timestamp_ms": null, "compile_id": 12}));
    }
}

#[test]
fn a_cut_off_or_torn_line_is_named_and_never_guessed() {
    for last in [
        "   5000   40       4       a.B::c (5 by",
        "   5000   37       4       a.B::c (5 bytes)   made not en",
        "   5000   40 hello%     4       a.B::c (5 bytes)",
    ] {
        let run = with_log(format!("{LOG}{last}"), "report p --format json");
        run.assert_stderr_has("skipped 1 line(s) of the JIT log").assert_stderr_has("on line 8");
        assert_eq!(json(&run)["compilations"], json!(read(LOG)), "{last}");
    }
}

#[test]
fn a_log_of_other_runs_draws_a_warning() {
    with_log(LOG.repeat(2), "report p").assert_stderr_has("more than one JVM");
    with_log("  90000    1       3       a.B::c (1 bytes)\n", "report p")
        .assert_stderr_has("may be another run's");
    with_log("[1600000000052ms]    1       3       a.B::c (1 bytes)\n", "report p")
        .assert_stderr_has("older than this JVM");
}
