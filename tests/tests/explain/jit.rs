//! The JIT's log and the live records, from one run of each JDK.

use std::collections::BTreeSet;

use serde_json::Value;
use zinit_tests::{Jdk, Scratch, fixture, newest_jdk, on_each_jdk, wait_until, zinit};

use crate::{WHOLE_RUN, class, items, number, report};

/// Leaves `app.profile` and, from stdout, `out.log`. With `-Xbatch` each method is compiled at a fixed point of the program.
fn record(jdk: &Jdk, flags: &[&str]) -> Scratch {
    let scratch = Scratch::new();
    let java = jdk
        .java(&scratch)
        .agent(&format!("{WHOLE_RUN},jit=true"))
        .args(["-Xbatch", "-Xcheck:jni"])
        .args(flags);
    let mut java = java.class_path([fixture("hot-loops")]).arg("HotLoops").spawn();
    java.wait_for_line("done");
    // JVMTI delivers compilations in order, but drops those still queued at exit.
    wait_until("the last compilation", || scratch.read("app.profile").contains(" HotLoops last "));
    let run = java.wait();
    assert!(!run.assert_code(0).stdout.contains("WARNING"), "{run}");
    scratch.write("out.log", run.stdout);
    scratch
}

fn of_method<'a>(report: &'a Value, method: &'a str) -> impl Iterator<Item = &'a Value> {
    items(&report["compilations"]).filter(move |each| each["method"] == method)
}

fn assert_reads_every_line(jdk: &Jdk, scratch: &Scratch, log: &str) -> Value {
    let report = report(scratch, &["--jit-log", log]);
    let text = scratch.read(log);
    assert_eq!(report["warnings"], Value::Array(Vec::new()), "{jdk}");
    assert_eq!(items(&report["compilations"]).count(), text.matches("::").count(), "{jdk}: {text}");
    let deoptimized =
        items(&report["compilations"]).filter(|each| each["is_deoptimization"] == true);
    assert_eq!(deoptimized.count(), text.matches("   made ").count(), "{jdk}: {text}");

    let guarded = of_method(&report, "HotLoops::guarded").next().unwrap();
    for flag in ["is_synchronized", "has_exception_handlers", "is_blocking"] {
        assert_eq!(guarded[flag], true, "{jdk}: {guarded}");
    }
    assert!(of_method(&report, "HotLoops::spin").any(|each| each["is_osr"] == true), "{jdk}");
    report
}

on_each_jdk!(the_methods_seen_live_are_those_that_print_compilation_names);
fn the_methods_seen_live_are_those_that_print_compilation_names(jdk: &Jdk) {
    let scratch = record(jdk, &["-XX:+PrintCompilation"]);
    let (logged, live) = (assert_reads_every_line(jdk, &scratch, "out.log"), report(&scratch, &[]));
    let methods = |report: &Value| -> BTreeSet<String> {
        let compiled = items(&report["compilations"]).filter(|each| each["status"] == "compiled");
        let described = compiled.map(|each| {
            format!(
                "{} {} {}",
                each["method"].as_str().unwrap(),
                each["bytecode_size"],
                each["is_synchronized"]
            )
        });
        described.collect()
    };
    let (logged_methods, live_methods) = (methods(&logged), methods(&live));
    println!("{jdk}: {} methods logged, {} live", logged_methods.len(), live_methods.len());
    assert!(
        live_methods.is_subset(&logged_methods),
        "{jdk}: {:?}",
        &live_methods - &logged_methods
    );
    let missed = &logged_methods - &live_methods;
    assert!(!missed.iter().any(|method| method.starts_with("HotLoops")), "{jdk}: {missed:?}");
    assert_eq!(live["jit_source"], "live");
    assert!(
        items(&live["compilations"])
            .all(|each| each["tier"].is_null() && each["compile_id"].is_null())
    );

    // Loading Late invalidates the code that knew only Square.
    let setback = of_method(&logged, "HotLoops::count").any(|each| {
        each["tier"] == 4 && each["is_deoptimization"] == true && each["is_superseded"] == false
    });
    assert!(setback, "{jdk}: {}", scratch.read("out.log"));
}

on_each_jdk!(a_log_without_tiers_has_none);
fn a_log_without_tiers_has_none(jdk: &Jdk) {
    let scratch = record(jdk, &["-XX:+PrintCompilation", "-XX:-TieredCompilation"]);
    let report = assert_reads_every_line(jdk, &scratch, "out.log");
    assert!(
        items(&report["compilations"])
            .all(|each| each["tier"].is_null() && each["compile_id"].is_u64()),
        "{jdk}"
    );
}

on_each_jdk!(each_clock_of_unified_logging_puts_a_compilation_between_the_right_classes from 11);
fn each_clock_of_unified_logging_puts_a_compilation_between_the_right_classes(jdk: &Jdk) {
    const CLOCKS: [&str; 4] = ["time", "timemillis", "uptime", "uptimenanos"];
    let flags =
        CLOCKS.map(|clock| format!("-Xlog:jit+compilation=debug:file={clock}.log:{clock},tags"));
    let scratch = record(jdk, &flags.each_ref().map(String::as_str));
    let reports =
        CLOCKS.map(|clock| assert_reads_every_line(jdk, &scratch, &format!("{clock}.log")));
    // The program waits for this compilation between the two classes, and pauses on both sides.
    let [from, to] = [("HotLoops$Marker", "start_ms"), ("HotLoops$Late", "linked_ms")]
        .map(|(name, field)| number(class(&reports[0], name), field));
    for (clock, report) in CLOCKS.iter().zip(&reports) {
        let at = number(of_method(report, "HotLoops::afterMarker").next().unwrap(), "timestamp_ms");
        assert!(from < at && at < to, "{jdk}, {clock}: {at} is not between {from} and {to}");
    }
}

#[test]
fn other_forms_of_log_are_read_truly_or_refused_with_advice() {
    let flags = [
        "-XX:+PrintCompilation",
        "-Xlog:jit+compilation=debug",
        "-Xlog:jit+compilation=debug:file=bare.log:none",
        "-Xlog:jit+compilation=debug:file=all.log:time,utctime,uptime,timemillis,uptimemillis,timenanos,uptimenanos,hostname,pid,tid,level,tags",
        "-Xlog:jit+compilation=debug:file=nanos.log:timenanos",
        "-XX:+UnlockDiagnosticVMOptions",
        "-XX:+LogCompilation",
        "-XX:LogFile=xml.log",
    ];
    let scratch = record(newest_jdk(), &flags);
    let [all, bare, twice] = ["all.log", "bare.log", "out.log"].map(|log| {
        let report = report(&scratch, &["--jit-log", log]);
        let ours = of_method(&report, "HotLoops::guarded");
        ours.map(|each| ["compile_id", "tier", "status"].map(|field| each[field].clone()))
            .collect::<Vec<_>>()
    });
    assert!(!all.is_empty());
    assert_eq!((&bare, &twice), (&all, &all));
    for (log, advice) in [("nanos.log", "uptime decorator"), ("xml.log", "-XX:+PrintCompilation")] {
        let run = zinit(&scratch).args(["report", "app.profile", "--jit-log", log]).run();
        run.assert_code(2).assert_stderr_has(advice);
    }
}
