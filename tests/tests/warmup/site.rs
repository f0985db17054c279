//! Runs the fixture `Site`, a server that prints the path of each request.

use std::path::PathBuf;
use std::sync::LazyLock;

use zinit_formats::{Detail, Profile, read_profile};
use zinit_tests::{
    Finished, Fixture, Launch, Running, Scratch, newest_jdk, repository, wait_until,
};

pub static API: LazyLock<PathBuf> =
    LazyLock::new(|| Fixture::at(repository().join("agent-java/src/main/java")).compile());
pub static CLASSES: LazyLock<PathBuf> =
    LazyLock::new(|| Fixture::new("warmup").class_path([&*API]).compile());

/// A later option takes the place of one of these.
pub const OPTIONS: &str = "warmup=app.http,warmuprounds=2,forceat=listen,ready=ready";
pub const SERVE: &[&str] = &["listen 0 127.0.0.1", "serve"];

pub fn with_requests(requests: &str) -> Scratch {
    let scratch = Scratch::new();
    scratch.write("app.http", requests);
    scratch
}

pub fn site(scratch: &Scratch, options: &str, steps: &[&str]) -> Running {
    launch(newest_jdk().java(scratch).agent(&format!("{OPTIONS},{options}")), steps)
}

pub fn launch(java: Launch, steps: &[&str]) -> Running {
    java.env("TOKEN", "s3cret").class_path([&*CLASSES, &*API]).arg("Site").args(steps).spawn()
}

pub fn await_ready(scratch: &Scratch, jvm: &mut Running) {
    wait_until("the ready file", || scratch.join("ready").exists() || !jvm.is_alive());
    assert!(scratch.join("ready").exists(), "{jvm}");
}

pub fn end_when_ready(scratch: &Scratch, mut jvm: Running) -> Finished {
    await_ready(scratch, &mut jvm);
    let run = jvm.wait();
    run.assert_code(0);
    run
}

#[track_caller]
pub fn assert_printed(run: &Finished, lines: &[&str]) {
    assert_eq!(run.stdout.lines().collect::<Vec<_>>(), lines, "{run}");
}

pub fn profile(scratch: &Scratch) -> Profile {
    read_profile(scratch.read("profile").as_bytes(), Detail::Full).unwrap()
}
