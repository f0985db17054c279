//! Loaders that come and go, and more classes than the queue holds.

use std::collections::HashSet;
use std::io::{BufRead, BufReader, Read};

use zinit_formats::{Detail, read_profile};
use zinit_tests::{Jdk, Launch, Scratch, fixture, newest_jdk, on_each_jdk, wait_until};

use crate::support::{step, wait_for_profile};

on_each_jdk!(dead_loaders_with_never_initialized_classes_are_unloaded_by_concurrent_collectors);
fn dead_loaders_with_never_initialized_classes_are_unloaded_by_concurrent_collectors(jdk: &Jdk) {
    let g1 = ["-XX:+UseG1GC", "-XX:+ExplicitGCInvokesConcurrent"];
    let zgc = ["-XX:+UseZGC", "-Xmx1g"];
    // ZGC unloads classes from JDK 12 on.
    for collector in [Some(g1), (jdk.version > 11).then_some(zgc)].into_iter().flatten() {
        let scratch = Scratch::new();
        let java = jdk.java(&scratch).args(collector).agent("profile=p,loadstart=0,window=all");
        let mut process = java.class_path([fixture("record")]).arg("DeadLoaders").spawn();
        assert_eq!(
            process.wait_for_line("loaders left"),
            "loaders left: 0 of 20",
            "JDK {} {collector:?}",
            jdk.version
        );
        wait_for_profile(&scratch.join("p"), "20 unloads", |profile| {
            profile
                .classes
                .values()
                .filter(|class| class.name.starts_with("Abandoned") && class.unloaded_at.is_some())
                .count()
                == 20
        });
    }
}

/// `ZINIT_CHURN=1000000` makes this the full soak.
#[test]
fn classes_in_short_lived_loaders_are_unloaded_by_name_and_memory_levels_off() {
    const A_ROUND: usize = 10_000;
    let rounds =
        std::env::var("ZINIT_CHURN").map_or(200_000, |count| count.parse().unwrap()) / A_ROUND;
    let scratch = Scratch::new();
    let java = newest_jdk().java(&scratch).args([
        "-Xms64m",
        "-Xmx64m",
        "-XX:+AlwaysPreTouch",
        "-XX:+UseSerialGC",
        "-XX:TieredStopAtLevel=1",
    ]);
    let java =
        java.agent("profile=p,list=l,loadstart=1h,maxsize=2G").class_path([fixture("record")]);
    let mut process = java.args(["Churn", &rounds.to_string(), &A_ROUND.to_string()]).spawn();
    process.wait_for_line("started");

    let mut profile = BufReader::new(std::fs::File::open(scratch.join("p")).unwrap());
    let (mut unloads, mut line, mut resident) = (0, String::new(), Vec::new());
    for round in 0..rounds {
        step(&mut process, &format!("round {round} "));
        // The last loader of a round may still be held by a local variable.
        wait_until("the round's unloads", || {
            while profile.read_line(&mut line).unwrap() > 0 && line.ends_with('\n') {
                unloads += usize::from(std::mem::take(&mut line).starts_with("zinit.unload"));
            }
            unloads + 100 >= (round + 1) * A_ROUND
        });
        let status = std::fs::read_to_string(format!("/proc/{}/status", process.pid())).unwrap();
        let kilobytes = status.lines().find_map(|line| {
            line.strip_prefix("RssAnon:")?.trim().strip_suffix(" kB")?.parse::<usize>().ok()
        });
        resident.push(kilobytes.unwrap());
    }
    process.wait().assert_code(0);

    // State that was never released would take over 200 bytes a class.
    let (earlier, later) = resident.split_at(rounds / 2);
    let growth = later.iter().max().unwrap().saturating_sub(*earlier.iter().max().unwrap());
    println!("resident kB by round: {resident:?}");
    assert!(growth * 1024 < 100 * later.len() * A_ROUND, "resident kB by round: {resident:?}");

    let profile =
        read_profile(std::fs::File::open(scratch.join("p")).unwrap(), Detail::Plans).unwrap();
    let unloaded = profile
        .classes
        .values()
        .filter(|class| class.unloaded_at.is_some() && class.name.starts_with("churn.C"));
    assert!(
        unloaded.map(|class| &class.name).collect::<HashSet<_>>().len() + 100 >= rounds * A_ROUND
    );
}

#[test]
fn a_full_queue_never_blocks_and_the_sweep_recovers_the_classes() {
    const CLASSES: usize = 40_000;
    let scratch = Scratch::new();
    // A pipe that nobody reads stalls the writer as a dead disk would.
    Launch::new("mkfifo", &scratch).arg("p").run().assert_code(0);
    let java = newest_jdk()
        .java(&scratch)
        .agent("profile=p,loadstart=0,window=all")
        .class_path([fixture("record")]);
    let mut process = java.args(["Churn", "1", &CLASSES.to_string(), "keep"]).spawn();
    step(&mut process, "round 0");

    let mut pipe = BufReader::new(std::fs::File::open(scratch.join("p")).unwrap());
    let mut text = String::new();
    let mut recovered = 0;
    while recovered < CLASSES {
        let start = text.len();
        assert_ne!(pipe.read_line(&mut text).unwrap(), 0);
        recovered += usize::from(text[start..].contains("| ClassInit "));
    }
    process.send_line("");
    pipe.read_to_string(&mut text).unwrap();
    process.wait().assert_code(0);

    let profile = read_profile(text.as_bytes(), Detail::Full).unwrap();
    assert!(profile.lost_events > 0);
    let inits: Vec<_> = profile
        .inits
        .iter()
        .filter(|init| profile.class_of(init).name.starts_with("churn.C"))
        .collect();
    assert_eq!(inits.len(), CLASSES);
    assert_eq!(inits.iter().filter(|init| init.has_initializer).count(), CLASSES / 2);
    assert!(inits.iter().all(|init| init.bound.is_some() || init.end.is_some()));
}
