//! The small programs that benchmarks run, and the AOT caches of the large ones.

use std::path::PathBuf;

use zinit_tests::apps::App;
use zinit_tests::{Fixture, Scratch, repository};

use crate::Bench;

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
