//! The small programs that benchmarks run, and the AOT caches of the large ones.

use std::path::PathBuf;

use zinit_tests::apps::App;
use zinit_tests::{Fixture, Scratch, repository, wait_until, zinit};

use crate::Bench;
use crate::subjects::REST;

/// The classes of `bench/java/`.
pub fn java_classes() -> PathBuf {
    Fixture::at(repository().join("bench/java")).release(21).compile()
}

/// Trains an AOT cache on start-up and one round of requests, and returns the option that uses it.
pub fn aot_cache(bench: &Bench, scratch: &Scratch, app: &App) -> String {
    let cache = scratch.join("app.aot");
    let server =
        app.start(bench.jdk.java(scratch).arg(format!("-XX:AOTCacheOutput={}", cache.display())));
    server.check_responses();
    let training = server.stop();
    assert!(cache.exists(), "{training}");
    format!("-XX:AOTCache={}", cache.display())
}

/// Leaves in `files` the `profile` of one round of requests, and its plan `costly`.
pub fn record(bench: &Bench, files: &Scratch, app: &App, moment: &str, options: &[String]) {
    let java = bench.jdk.java(files).args(options);
    let server = app.start(java.agent(&format!("profile=profile,loadstart={moment},window=1h")));
    wait_until("load start", || files.read("profile").contains("zinit.loadstart"));
    server.check_responses();
    // Shutdown is no part of a request, so the plan is made from the profile as it stands.
    std::thread::sleep(REST);
    drop(server);
    zinit(files).args(["list", "profile", "--init", "costly", "-o", "costly"]).run().assert_code(0);
}
