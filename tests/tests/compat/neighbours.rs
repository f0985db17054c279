//! Other agents and tools in the same JVM, under each engine.

use std::env;
use std::path::PathBuf;

use zinit_formats::Engine;
use zinit_tests::{
    Fixture, Jdk, Launch, Scratch, agent_flag, cached, maven, newest_jdk, on_each_jdk, on_each_jvm,
};

use crate::recording::{
    LONG_TIMEOUT, assert_shapes_recorded, classes, engines_of, everything_with, main_class,
    profile_by, run_shapes, timed_init,
};

const JACOCO: &str = "0.8.16";

fn with_each_engine(jdk: &Jdk, test: impl Fn(Engine, &Scratch)) {
    for &engine in engines_of(jdk) {
        println!("{engine}");
        test(engine, &Scratch::new());
    }
}

on_each_jvm!(jacoco_finds_the_same_coverage_in_either_flag_order on jdk8 = 8 jdk28 = 28);
fn jacoco_finds_the_same_coverage_in_either_flag_order(jdk: &Jdk) {
    let agent = maven::artifact(&format!("org.jacoco:org.jacoco.agent:{JACOCO}:jar:runtime"));
    let reporter = maven::with_dependencies(&[&format!("org.jacoco:org.jacoco.cli:{JACOCO}")]);
    // The fixture's plugin loader hands JaCoCo other bytes than the reporter finds on disk.
    let jacoco = format!("-javaagent:{}=includes=shapes.Shapes*,append=false", agent.display());
    let coverage = |scratch: &Scratch| {
        let java = newest_jdk().light_java(scratch).class_path(&reporter);
        let report = java.args(["org.jacoco.cli.internal.Main", "report", "jacoco.exec"]);
        report.args(["--csv", "report.csv", "--classfiles"]).arg(classes()).run().assert_code(0);
        scratch.read("report.csv")
    };
    let scratch = Scratch::new();
    run_shapes(jdk.java(&scratch).arg(&jacoco));
    let alone = coverage(&scratch);
    assert!(alone.contains("Shapes.Loop,3,12,"), "{alone}");
    with_each_engine(jdk, |engine, scratch| {
        let ours = agent_flag(&everything_with(engine));
        for flags in [[&ours, &jacoco], [&jacoco, &ours]] {
            run_shapes(jdk.java(scratch).args(flags));
            assert_eq!(coverage(scratch), alone, "{flags:?}");
            assert_shapes_recorded(engine, scratch);
        }
    });
}

on_each_jvm!(mockitos_inline_mocks_work on jdk11 = 11 jdk28 = 28);
fn mockitos_inline_mocks_work(jdk: &Jdk) {
    let mut class_path = maven::with_dependencies(&["org.mockito:mockito-core:5.24.0"]);
    class_path.push(Fixture::new("compat-mockito").class_path(&class_path).compile());
    with_each_engine(jdk, |engine, scratch| {
        let java = jdk.light_java(scratch).agent(&everything_with(engine));
        let run = java.class_path(&class_path).arg("Mocks").run();
        assert_eq!(run.assert_code(0).stdout, "mocked 6 7\nreal 5 5\n");
        timed_init(&profile_by(engine, scratch), "Mocks$Prices");
    });
}

on_each_jvm!(the_opentelemetry_agent_instruments on jdk8 = 8 jdk28 = 28);
fn the_opentelemetry_agent_instruments(jdk: &Jdk) {
    let agent = maven::artifact("io.opentelemetry.javaagent:opentelemetry-javaagent:2.34.0");
    with_each_engine(jdk, |engine, scratch| {
        let java = jdk.light_java(scratch).agent(&everything_with(engine)).timeout(LONG_TIMEOUT);
        // Nothing is exported, and no cloud's resource detector is on.
        let run = run_shapes(java.arg(format!("-javaagent:{}", agent.display())).args([
            "-Dotel.traces.exporter=none",
            "-Dotel.metrics.exporter=none",
            "-Dotel.logs.exporter=none",
            "-Dotel.java.enabled.resource.providers=none",
            "-Dotel.instrumentation.methods.include=shapes.Shapes$Bare[get]",
        ]));
        assert!(!run.stderr.contains("ERROR"), "{run}");
        let profile = assert_shapes_recorded(engine, scratch);
        // Only an instrumented method starts a span.
        timed_init(&profile, "io.opentelemetry.sdk.trace.SdkSpan");
    });
}

pub fn async_profiler() -> PathBuf {
    let jar = maven::artifact("tools.profiler:async-profiler:4.6");
    let platform = if env::consts::ARCH == "aarch64" { "linux-arm64" } else { "linux-x64" };
    let unpacked = cached("async-profiler", &jar, |dir| {
        newest_jdk().tool("jar", dir).arg("xf").arg(&jar).run().assert_code(0);
    });
    unpacked.join(platform).join("libasyncProfiler.so")
}

/// `Busy` spends its time in an initializer, under `main`.
fn run_busy(java: Launch) {
    main_class(java, "Busy").run().assert_code(0);
}

on_each_jvm!(async_profiler_walks_stacks_through_initializers);
fn async_profiler_walks_stacks_through_initializers(jdk: &Jdk) {
    let flag = format!(
        "-agentpath:{}=start,event=itimer,interval=1ms,collapsed,file=stacks.txt",
        async_profiler().display()
    );
    with_each_engine(jdk, |engine, scratch| {
        run_busy(jdk.java(scratch).agent(&everything_with(engine)).arg(&flag));
        let stacks = scratch.read("stacks.txt");
        let mut whole = stacks.lines().filter(|stack| stack.starts_with("Busy.main;"));
        assert!(whole.any(|stack| stack.contains("Busy$Slow.<clinit>")), "{stacks}");
        timed_init(&profile_by(engine, scratch), "Busy$Slow");
    });
}

on_each_jdk!(jfr_samples_initializers on jdk11 = 11 jdk28 = 28);
fn jfr_samples_initializers(jdk: &Jdk) {
    with_each_engine(jdk, |engine, scratch| {
        let java = jdk.java(scratch).agent(&everything_with(engine));
        run_busy(java.arg("-XX:StartFlightRecording=settings=profile,filename=app.jfr"));
        let print = ["print", "--events", "jdk.ExecutionSample", "app.jfr"];
        let samples = newest_jdk().tool("jfr", scratch).args(print).run();
        samples.assert_stdout_has("Busy$Slow.<clinit>").assert_stdout_has("Busy.main");
        timed_init(&profile_by(engine, scratch), "Busy$Slow");
    });
}

on_each_jvm!(a_debugger_stops_at_the_same_lines_and_sees_the_same_variables on jdk8 = 8 jdk28 = 28);
fn a_debugger_stops_at_the_same_lines_and_sees_the_same_variables(jdk: &Jdk) {
    let debugger = Fixture::new("compat-debugger").release(11).compile();
    let session = |java: Launch| {
        let jdwp = "-agentlib:jdwp=transport=dt_socket,server=y,suspend=y,address=127.0.0.1:0";
        let mut debuggee = main_class(java.arg(jdwp), "shapes.Shapes").spawn();
        let listening = debuggee.wait_for_line("Listening for transport");
        let port = listening.rsplit([' ', ':']).next().unwrap();
        let java = newest_jdk().java(&debugger).class_path([&debugger]);
        let run = java.args(["Debugger", port, "shapes.Shapes$Switches", "key"]).run();
        run.assert_code(0).assert_stdout_has("key = 1000");
        debuggee.wait().assert_code(0);
        run.stdout
    };
    let alone = session(jdk.java(&jdk.home));
    with_each_engine(jdk, |engine, scratch| {
        assert_eq!(session(jdk.java(scratch).agent(&everything_with(engine))), alone);
        assert_shapes_recorded(engine, scratch);
    });
}
