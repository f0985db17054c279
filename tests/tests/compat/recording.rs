//! Recording a whole run, and reading the result.

use std::fs::File;
use std::path::PathBuf;
use std::time::Duration;

use zinit_formats::{Class, Detail, Engine, Init, Profile, Timeline, read_profile};
use zinit_tests::{Finished, Jdk, Launch, Scratch, fixture};

pub const ENGINES: [Engine; 2] = [Engine::Hotspot, Engine::Bytecode];
/// Every class of the run is late.
pub const EVERYTHING: &str = "profile=app.profile,list=app.list,loadstart=0,window=all";

/// For a JVM that computes for ten seconds on an idle machine.
pub const LONG_TIMEOUT: Duration = Duration::from_secs(900);

/// The timed initializers of `shapes.Shapes`, in order, each with the one it ran in.
const SHAPES: [&str; 20] = [
    "Shapes$Outer",
    "Shapes$Middle in Shapes$Outer",
    "Shapes$Inner in Shapes$Middle",
    "Shapes$Base",
    "Shapes$Derived",
    "Shapes$Ping",
    "Shapes$Pong in Shapes$Ping",
    "Shapes$Switches",
    "Shapes$Guarded",
    "Shapes$Loop",
    "Shapes$Größe",
    "Shapes$Constants",
    "Shapes$Side",
    "Shapes$CallsFailing failed",
    "Shapes$Failing in Shapes$CallsFailing failed",
    "Shapes$OnThread",
    "ManyReturns",
    "ManyReturns",
    "ManyReturns",
    "ManyReturns",
];

pub fn engines_of(jdk: &Jdk) -> &'static [Engine] {
    &ENGINES[usize::from(jdk.is_openj9)..]
}

pub fn everything_with(engine: Engine) -> String {
    format!("{EVERYTHING},engine={engine}")
}

pub fn classes() -> PathBuf {
    fixture("compat")
}

/// Completes `java` to run a main class of the `compat` fixture.
pub fn main_class(java: Launch, name: &str) -> Launch {
    java.class_path([classes()]).arg(name)
}

pub fn run_shapes(java: Launch) -> Finished {
    let run = main_class(java, "shapes.Shapes").run();
    run.assert_code(0).assert_stdout_has("reached the end");
    run
}

/// The profile so far, if it has begun.
pub fn partial_profile(scratch: &Scratch) -> Option<Profile> {
    read_profile(File::open(scratch.join("app.profile")).ok()?, Detail::Full).ok()
}

#[track_caller]
pub fn profile_by(engine: Engine, scratch: &Scratch) -> Profile {
    let profile = partial_profile(scratch).expect("a profile");
    assert_eq!(profile.engine, Some(engine));
    assert!(profile.warnings.is_empty(), "{:?}", profile.warnings);
    profile
}

#[track_caller]
pub fn class<'p>(profile: &'p Profile, name: &str) -> &'p Class {
    let found = profile.classes.values().find(|class| class.name == name);
    found.unwrap_or_else(|| panic!("the profile lacks {name}"))
}

#[track_caller]
pub fn timed_init<'p>(profile: &'p Profile, name: &str) -> &'p Init {
    let init = profile.init_of(class(profile, name)).filter(|init| init.end.is_some());
    init.unwrap_or_else(|| panic!("the initializer of {name} was not timed"))
}

/// The chosen timed initializers in order of time, each with the nearest chosen one that it ran in.
pub fn nesting(profile: &Profile, is_chosen: impl Fn(&Class, &Init) -> bool) -> Vec<String> {
    let timeline = Timeline::of(profile).unwrap();
    let class_at = |index: usize| profile.class_of(&profile.inits[index]);
    let is_chosen = |&index: &usize| {
        profile.inits[index].end.is_some() && is_chosen(class_at(index), &profile.inits[index])
    };
    let mut chosen: Vec<_> = (0..profile.inits.len()).filter(is_chosen).collect();
    chosen.sort_by_key(|&index| profile.inits[index].start);
    let describe = |index: usize| {
        let enclosing = |&index: &usize| timeline.activities[index].enclosing_init;
        let parent = std::iter::successors(enclosing(&index), enclosing).find(is_chosen);
        let parent = parent.map(|parent| format!(" in {}", class_at(parent).name));
        let failed = if class_at(index).failed { " failed" } else { "" };
        format!("{}{}{failed}", class_at(index).name, parent.unwrap_or_default())
    };
    chosen.into_iter().map(describe).collect()
}

/// Checks the profile that a run of `shapes.Shapes` left.
#[track_caller]
pub fn assert_shapes_recorded(engine: Engine, scratch: &Scratch) -> Profile {
    let profile = profile_by(engine, scratch);
    let seen = nesting(&profile, |class, _| class.name.starts_with("shapes."));
    let seen: Vec<_> = seen.iter().map(|line| line.replace("shapes.", "")).collect();
    assert_eq!(seen, SHAPES, "{engine} on {:?}", profile.process);
    profile
}
