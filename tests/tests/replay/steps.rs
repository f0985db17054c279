//! Runs the fixture `Steps`, which does what its arguments say.

use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use zinit_tests::{Finished, Fixture, Jdk, LAUNCHER_WARNING, Launch, Scratch, fixture, repository};

/// Replays `app.list` at the step `mark`.
pub const AT_MARK: &str = "force=app.list,forceat=mark";

pub static API: LazyLock<PathBuf> =
    LazyLock::new(|| Fixture::at(repository().join("agent-java/src/main/java")).compile());
pub static CLASSES: LazyLock<PathBuf> =
    LazyLock::new(|| Fixture::new("replay").class_path([&*API]).compile());

/// `-Xcheck:jni` complains on stdout, so comparing all of stdout also shows that it was silent.
pub fn steps(jdk: &Jdk, scratch: &Scratch, options: &str, steps: &[&str]) -> Launch {
    steps_from(&CLASSES, jdk.java(scratch).agent(options), steps)
}

pub fn steps_from(classes: &Path, java: Launch, steps: &[&str]) -> Launch {
    java.arg("-Xcheck:jni").class_path([classes, &API]).arg("Steps").args(steps)
}

/// A folder whose `app.list` has these lines.
pub fn with_list(lines: &[&str]) -> Scratch {
    let scratch = Scratch::new();
    scratch.write("app.list", lines.join("\n"));
    scratch
}

/// Puts a copy of the plugin's classes in each of these folders.
pub fn install_plugins(scratch: &Scratch, folders: &[&str]) {
    let classes = fixture("replay-plugin");
    for folder in folders {
        for file in ["plugin/First.class", "plugin/Late.class"] {
            scratch.write(Path::new(folder).join(file), std::fs::read(classes.join(file)).unwrap());
        }
    }
}

pub trait Outputs {
    fn printed(&self) -> Vec<String>;
    /// The JVM ended well and printed exactly these lines.
    fn assert_printed(&self, lines: &[&str]) -> &Self;
    /// The agent's messages that contain `needle`.
    fn messages(&self, needle: &str) -> Vec<&str>;
    /// The first line of counts ends like this.
    fn assert_counts(&self, counts: &str) -> &Self;
}

impl Outputs for Finished {
    fn printed(&self) -> Vec<String> {
        // It can land in the middle of a line from another thread.
        self.stdout.replace(LAUNCHER_WARNING, "").lines().map(str::to_owned).collect()
    }

    #[track_caller]
    fn assert_printed(&self, lines: &[&str]) -> &Self {
        assert_eq!(self.printed(), lines, "{self}");
        self.assert_code(0)
    }

    fn messages(&self, needle: &str) -> Vec<&str> {
        self.stderr
            .lines()
            .filter(|line| line.starts_with("[zinit] ") && line.contains(needle))
            .collect()
    }

    #[track_caller]
    fn assert_counts(&self, counts: &str) -> &Self {
        let found =
            self.messages(" already done, ").first().and_then(|line| line.rsplit(": ").next());
        assert_eq!(found, Some(counts), "{self}");
        self
    }
}
