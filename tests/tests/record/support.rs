use std::collections::{BTreeSet, HashMap};
use std::fs::File;
use std::path::Path;

use zinit_formats::{Class, Detail, Nanos, Profile, read_profile};
use zinit_tests::{Jdk, Launch, Running, Scratch, fixture, wait_for, wait_until};

pub const LOG_INITS: &str = "-Xlog:class+init=info:file=init.log:tid:filesize=0";

pub fn read(path: impl AsRef<Path>) -> Profile {
    let profile = read_profile(File::open(path).unwrap(), Detail::Full).unwrap();
    assert_eq!(profile.warnings, [""; 0]);
    profile
}

pub fn java(jdk: &Jdk, scratch: &Scratch, options: &str) -> Launch {
    jdk.java(scratch).arg("-Xcheck:jni").agent(options).class_path([fixture("record")])
}

/// Lets a fixture go on, and waits for its next step.
pub fn step(process: &mut Running, next: &str) {
    process.send_line("");
    process.wait_for_line(next);
}

/// Waits until the profile on disk satisfies `condition`.
pub fn wait_for_profile(path: &Path, what: &str, condition: impl Fn(&Profile) -> bool) -> Profile {
    wait_for(what, || read_profile(File::open(path).ok()?, Detail::Full).ok().filter(&condition))
}

/// For `loadstart=file:go,profile=p`.
pub fn start_load(scratch: &Scratch) {
    scratch.write("go", "");
    wait_until("load start", || scratch.read("p").contains("zinit.loadstart"));
}

pub fn class<'p>(profile: &'p Profile, name: &str) -> &'p Class {
    let found: Vec<_> = profile.classes.values().filter(|class| class.name == name).collect();
    assert_eq!(found.len(), 1, "{name}: {found:?}");
    found[0]
}

pub fn is_initialized(profile: &Profile, name: &str) -> bool {
    profile.inits.iter().any(|init| profile.class_of(init).name == name)
}

pub fn observed_past(at: Nanos) -> impl Fn(&Profile) -> bool {
    move |profile| profile.observed_until > at
}

pub fn messages(stderr: &str, kind: &str) -> usize {
    stderr.lines().filter(|line| line.starts_with(&format!("[zinit] {kind}"))).count()
}

/// The names in the JVM's own log, each with whether it has an initializer.
pub fn logged_inits(log: &str) -> impl Iterator<Item = (String, bool)> {
    log.lines().filter_map(|line| {
        let (name, rest) = line.split_once("Initializing '")?.1.split_once('\'')?;
        Some((name.replace('/', "."), !rest.contains("(no method)")))
    })
}

/// The names in a part of that log, without each thread's last. A thread may lose its core between writing the line and
/// initializing the class, so only its next line shows that it went on.
pub fn inits_gone_past(log: &str) -> BTreeSet<String> {
    let mut latest = HashMap::new();
    let earlier = log.lines().filter_map(|line| {
        let (name, _) = logged_inits(line).next()?;
        latest.insert(line.split_once(']')?.0.trim(), name)
    });
    earlier.collect()
}
