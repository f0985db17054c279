//! What replay takes off the first request, and what it adds to start-up.

use std::time::{Duration, Instant};

use zinit_tests::apps::{self, App};
use zinit_tests::{Scratch, agent_flag, wait_until, zinit};

use crate::timing::milliseconds;
use crate::trial::{Column, Trial, Variant};
use crate::{Bench, programs};

/// Every variant rests this long before its request, so that none is timed while start-up's compilations drain.
pub const REST: Duration = Duration::from_millis(300);

pub fn spring_boot(bench: &Bench) {
    if bench.has_jdk(17, "Spring Boot") {
        compare(bench, &apps::spring_boot(), "listen", false);
    }
    if bench.has_jdk(25, "the AOT cache") {
        compare(bench, &apps::spring_boot_extracted(), "listen", true);
    }
}

pub fn tomcat(bench: &Bench) {
    compare(bench, &apps::tomcat(), "accept", false);
}

fn compare(bench: &Bench, app: &App, moment: &str, on_aot_cache: bool) {
    let files = Scratch::new();
    let replay = |file: &str| {
        agent_flag(&format!("force={},forceat={moment},ready=ready", files.join(file).display()))
    };
    let cache = Vec::from_iter(on_aot_cache.then(|| programs::aot_cache(bench, &files, app)));
    record(bench, &files, app, moment, &cache);
    let with = |file| [cache.clone(), vec![replay(file)]].concat();
    let baseline = if on_aot_cache { "the AOT cache alone" } else { "cold" };
    let mut variants: Vec<Variant> = vec![(baseline, cache.clone())];
    if on_aot_cache {
        variants.push(("cold, without the cache", vec![]));
    } else {
        let list = zinit(&files).args(["list", "profile"]).run().assert_code(0).stdout.clone();
        let mut names: Vec<&str> = list.lines().collect();
        names.sort_unstable();
        files.write("sorted", names.join("\n"));
        variants.push(("sorted names", with("sorted")));
    }
    variants.push(("the default plan", with("costly")));
    variants.push(("a plan with `--init all`", with("all")));

    let columns = [
        Column::Compared("first request ms"),
        Column::Plain("second request ms"),
        Column::Added("start-up ms"),
    ];
    let title = format!("The first request to {}", app.name);
    Trial { title: &title, columns: &columns, rounds: 15 }.run(bench, &variants, |options| {
        let scratch = Scratch::new();
        let start = Instant::now();
        let server = app.start(bench.jdk.java(&scratch).args(options));
        // Tomcat says that it has started while its acceptor still waits for replay.
        if options.iter().any(|option| option.contains("ready=")) {
            wait_until("replay to end", || scratch.join("ready").exists());
        }
        let start_up = milliseconds(start.elapsed());
        std::thread::sleep(REST);
        let request = || {
            let start = Instant::now();
            server.check_response(&app.requests[0]);
            Some(milliseconds(start.elapsed()))
        };
        vec![request(), request(), Some(start_up)]
    });
}

/// Leaves in `files` the `profile` of one round of requests, and its plans `costly` and `all`.
pub fn record(bench: &Bench, files: &Scratch, app: &App, moment: &str, options: &[String]) {
    let java = bench.jdk.java(files).args(options);
    let server = app.start(java.agent(&format!("profile=profile,loadstart={moment},window=1h")));
    wait_until("load start", || files.read("profile").contains("zinit.loadstart"));
    server.check_responses();
    // Shutdown is no part of a request, so the plan is made from the profile as it stands.
    std::thread::sleep(REST);
    drop(server);
    for policy in ["costly", "all"] {
        let arguments = ["list", "profile", "--plan", "--init", policy, "-o", policy];
        zinit(files).args(arguments).run().assert_code(0);
    }
}
