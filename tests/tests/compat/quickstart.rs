//! `quickstart`, by the JVM's own compilation log.

use std::env;
use std::fs::{self, File};
use std::net::{Ipv4Addr, TcpListener};

use zinit_formats::{Detail, read_profile};
use zinit_tests::{
    Finished, Jdk, Launch, Running, Scratch, cached, fixture, maven, newest_jdk, on_each_jdk,
    wait_until,
};

use crate::neighbours::async_profiler;

const HOT: &str = "Phases::hot";
const AFTER_READY_MS: u64 = 400;
const HELD: &str = "quickstart=400ms";

/// In a jar, as a cache needs it.
fn phases(java: Launch, steps: &str) -> Launch {
    let classes = fixture("quickstart");
    let folder = cached("quickstart-jar", &classes, |dir| {
        let jar = newest_jdk().tool("jar", &classes).arg("cf").arg(dir.join("app.jar"));
        jar.arg(".").run().assert_code(0);
    });
    java.class_path([folder.join("app.jar")]).arg("Phases").args(steps.split(' '))
}

/// The time in ms, the tier and the method of each compilation that began.
fn compilations(log: &str) -> impl Iterator<Item = (u64, u8, &str)> {
    log.lines().filter(|line| line.ends_with(" bytes)")).filter_map(|line| {
        let words = Vec::from_iter(line.split_whitespace());
        let method = words.iter().position(|word| word.contains("::"))?;
        Some((words[0].parse().ok()?, words[method.checked_sub(1)?].parse().ok()?, words[method]))
    })
}

fn await_tier_4(jvm: &mut Running, method: &str) {
    wait_until("tier 4", || {
        !jvm.is_alive() || compilations(&jvm.stdout()).any(|it| (it.1, it.2) == (4, method))
    });
    assert!(jvm.is_alive(), "{jvm}");
}

fn finish(mut jvm: Running) -> Finished {
    await_tier_4(&mut jvm, HOT);
    jvm.send_line("");
    let run = jvm.wait();
    run.assert_code(0);
    run
}

/// Runs until the hot method has reached the optimizing compiler.
fn until_optimized(java: Launch, steps: &str) -> Finished {
    finish(phases(java.arg("-XX:+PrintCompilation"), steps).spawn())
}

#[track_caller]
fn assert_held_until_warm(java: Launch, first_step: &str) -> Finished {
    assert_held(until_optimized(java, &format!("{first_step}load=300 listen serve")))
}

#[track_caller]
fn assert_held(run: Finished) -> Finished {
    let (start_up, _) = run.stdout.split_once("listening").unwrap();
    let ready_ms = compilations(start_up).last().unwrap().0;
    let hot = Vec::from_iter(compilations(&run.stdout).filter(|it| it.2 == HOT));
    assert_eq!(hot[0].1, 2, "{run}");
    let first_above = hot.iter().find(|it| it.1 > 2).unwrap();
    assert!(first_above.0 >= ready_ms + AFTER_READY_MS, "{first_above:?}: {run}");
    run
}

on_each_jdk!(the_optimizing_compiler_waits_until_the_service_is_warm);
fn the_optimizing_compiler_waits_until_the_service_is_warm(jdk: &Jdk) {
    let scratch = Scratch::new();
    let run = assert_held_until_warm(jdk.java(&scratch).agent(HELD), "");
    assert!(!run.stderr.contains("quickstart"), "{run}");
    let (start_up, _) = run.stdout.split_once("listening").unwrap();
    assert!(compilations(start_up).skip_while(|it| it.2 != HOT).all(|it| it.1 < 4), "{run}");
    assert_eq!(fs::read_dir(&scratch).unwrap().count(), 0, "alone it records nothing");
}

on_each_jdk!(it_gives_way_to_a_start_up_that_computes_and_holds_again_afterwards);
fn it_gives_way_to_a_start_up_that_computes_and_holds_again_afterwards(jdk: &Jdk) {
    let java = jdk.java(&jdk.home).agent(HELD).arg("-XX:+PrintCompilation");
    let mut jvm = phases(java, "compute load=300 listen serve").spawn();
    await_tier_4(&mut jvm, "Phases::computed");
    jvm.send_line("");
    assert_held(finish(jvm));
}

#[test]
fn a_profile_has_the_hold_and_the_moment_brings_readiness() {
    let scratch = Scratch::new();
    let options = format!("{HELD},forceat=listen,ready=ready,profile=p,stacks=0");
    assert_held_until_warm(newest_jdk().java(&scratch).agent(&options), "");
    let profile = read_profile(File::open(scratch.join("p")).unwrap(), Detail::Times).unwrap();
    let held_ms = (profile.released_at.unwrap() - profile.held_at.unwrap()) / 1_000_000;
    assert!(held_ms >= 300 + AFTER_READY_MS, "{held_ms}");
    assert!(scratch.join("ready").exists());
}

on_each_jdk!(it_holds_on_virtual_threads_without_jvmti from 21);
fn it_holds_on_virtual_threads_without_jvmti(jdk: &Jdk) {
    let java = jdk.java(&jdk.home).agent(HELD);
    let java = java.args(["-XX:TraceJVMTI=ec+,all+i", "-Xlog:jvmti=trace"]);
    let run = assert_held_until_warm(java, "virtual ");
    assert!(!run.stdout.contains("[jvmti]"), "{run}");
}

on_each_jdk!(it_holds_with_a_cache_of_method_profiles_and_not_while_one_is_trained from 25);
fn it_holds_with_a_cache_of_method_profiles_and_not_while_one_is_trained(jdk: &Jdk) {
    let scratch = Scratch::new();
    let training = jdk.java(&scratch).agent(HELD);
    let training = training.args(["-XX:AOTMode=record", "-XX:AOTConfiguration=conf"]);
    until_optimized(training, "listen serve").assert_stderr_has("this run trains a cache");
    let create = ["-XX:AOTMode=create", "-XX:AOTConfiguration=conf", "-XX:AOTCache=aot"];
    phases(jdk.java(&scratch).args(create), "exit=0").run().assert_code(0);
    let java = jdk.java(&scratch).args(["-XX:AOTCache=aot", "-XX:AOTMode=on"]);
    assert_held_until_warm(java.agent(HELD), "");
}

on_each_jdk!(it_holds_beside_other_tools);
fn it_holds_beside_other_tools(jdk: &Jdk) {
    let telemetry = maven::artifact("io.opentelemetry.javaagent:opentelemetry-javaagent:2.34.0");
    let profiler = async_profiler();
    let tools = [
        "-XX:StartFlightRecording=filename=app.jfr".to_owned(),
        "-agentlib:jdwp=transport=dt_socket,server=y,suspend=n,address=127.0.0.1:0".to_owned(),
        format!("-agentpath:{}=start,event=itimer,file=stacks.txt", profiler.display()),
        format!("-javaagent:{}", telemetry.display()),
    ];
    let off =
        ["traces.exporter", "metrics.exporter", "logs.exporter", "java.enabled.resource.providers"];
    let scratch = Scratch::new();
    let java = jdk.java(&scratch).args(off.map(|name| format!("-Dotel.{name}=none")));
    assert_held_until_warm(java.agent(HELD).args(&tools), "");
}

on_each_jdk!(it_lets_go_if_the_moment_never_comes_or_warm_up_hangs_or_it_panics on jdk8 = 8 jdk28 = 28);
fn it_lets_go_if_the_moment_never_comes_or_warm_up_hangs_or_it_panics(jdk: &Jdk) {
    let silent = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).unwrap();
    let scratch = Scratch::new();
    scratch.write("w.http", format!("GET http://{}/", silent.local_addr().unwrap()));
    let java = |more: &str| jdk.java(&scratch).agent(&format!("quickstart=1h,log=debug{more}"));
    for (java, steps, cause) in [
        (java(""), "load=50 serve", "GiveWay"),
        (java(",warmup=w.http,warmuptimeout=1h,forceat=listen"), "listen serve", "GiveWay"),
        (java("").env("ZINIT_FAIL_SELF_CHECK", "hold"), "listen serve", "internal error"),
    ] {
        until_optimized(java, steps).assert_stderr_has(cause);
    }
}

on_each_jdk!(a_user_s_compiler_flags_win);
fn a_user_s_compiler_flags_win(jdk: &Jdk) {
    for (flag, cause, tiers) in [
        ("-XX:TieredStopAtLevel=1", "-XX:TieredStopAtLevel is set", &[1][..]),
        ("-XX:TieredStopAtLevel=4", "-XX:TieredStopAtLevel is set", &[3, 4]),
        ("-XX:-TieredCompilation", "tiered compilation is off", &[]),
        ("-Xint", "only interprets", &[]),
        ("-XX:-UsePerfData", "UsePerfData", &[3, 4]),
    ] {
        let java = jdk.java(&jdk.home).agent("quickstart=1h").args([flag, "-XX:+PrintCompilation"]);
        let run = phases(java, "load=50").run();
        run.assert_code(0).assert_stderr_has(cause);
        assert_eq!(run.stderr.lines().count(), 1, "{run}");
        // Without tiers the log has an id in their place.
        let first = compilations(&run.stdout).find(|it| it.2 == HOT && !tiers.is_empty());
        assert!(first.is_none_or(|it| tiers.contains(&it.1)), "{run}");
    }
}

on_each_jdk!(an_exit_is_clean_whenever_the_hold_ends);
fn an_exit_is_clean_whenever_the_hold_ends(jdk: &Jdk) {
    let exits = env::var("ZINIT_EXITS").map_or(2, |count| count.parse().unwrap());
    let mut random = fastrand::Rng::with_seed(jdk.version.into());
    for _ in 0..exits {
        exit_once(jdk, random.u64(..80), random.u64(..80), random.bool());
    }
}

fn exit_once(jdk: &Jdk, release_ms: u64, exit_ms: u64, returns: bool) {
    let scratch = Scratch::new();
    let java = jdk.java(&scratch).agent(&format!("quickstart={release_ms}ms,log=quiet"));
    let ending = if returns { "" } else { " exit=7" };
    let run = phases(java, &format!("listen load={exit_ms}{ending}")).run();
    run.assert_code(if returns { 0 } else { 7 });
    assert_eq!((&*run.stdout, &*run.stderr), ("listening\n", ""), "{run}");
}
