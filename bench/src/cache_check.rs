//! What the agent's check of a cache adds to Spring Boot's start.
//!
//! The check is over before the JVM opens the cache. So each run ends before `main`, whose noise would hide it.

use zinit_tests::{Scratch, TIMEOUT, agent_flag, apps, free_port, zinit};

use crate::Bench;
use crate::experiment::{Column, Experiment, Variant};
use crate::timing::time;

const CACHE: &str = "-XX:SharedArchiveFile=app.cache";

pub fn run(bench: &Bench) {
    if !bench.has_jdk(17, "Spring Boot") {
        return;
    }
    let (app, files) = (apps::spring_jpa(), Scratch::new());
    files.write("list", "java.util.BitSet\n");
    let cache = zinit(&files).timeout(5 * TIMEOUT).args(["cache", "list", "-o", "app.cache", "--"]);
    app.launch(cache.arg(bench.jdk.bin("java")), free_port()).run().assert_code(0);

    // With these a JVM that does not use the cache fails.
    let agent = agent_flag("force=list,forceat=listen,strict=true,log=debug");
    let variants: [Variant; 2] = [
        ("the cache alone", vec![CACHE.into(), "-Xshare:on".into()]),
        ("with the agent, which checks it", vec![CACHE.into(), agent]),
    ];
    let columns = [Column::Added("until `main`, ms"), Column::Worst("the check, ms")];
    Experiment { title: app.name, columns: &columns, rounds: 31 }.run(
        bench,
        &variants,
        |options| {
            let timed =
                time(app.launch(bench.jdk.java(&files).args(options).arg("--dry-run"), 0), 0);
            let check = timed.stderr.split_once("checking the cache took ");
            vec![
                Some(timed.wall_ms),
                check.and_then(|(_, rest)| rest.split(' ').next()?.parse().ok()),
            ]
        },
    );
}
