//! What a fleet's JVMs loaded at all, and how most of them were started.

use std::path::Path;

use anyhow::{Result, ensure};
use rustc_hash::FxHashMap;
use zinit_console::open;
use zinit_formats::{
    Boundaries, Detail, EndReason, Entry, JvmSetup, Startup, Window, read_profile,
};

use crate::input::{BoundaryArgs, Recording};

/// It needs no load start if it has seen a whole run, such as a test's, or began in a running JVM. Nothing was late then.
pub fn read(file: &Path, chosen: BoundaryArgs) -> Result<(Recording, Startup)> {
    let profile = read_profile(open(file)?, Detail::Plans)?;
    ensure!(!profile.is_cut, "the profile was cut short: copy it again");
    let is_whole = profile.end_reason == Some(EndReason::Exit) || profile.attached_at.is_some();
    let mut startup = Startup::of(&profile);
    let boundaries = match Boundaries::choose(&profile, chosen.load_start, chosen.window) {
        Err(_) if is_whole => {
            startup.load_start = None;
            Boundaries { load_start: profile.observed_until, window: Window::For(0) }
        }
        boundaries => boundaries?,
    };
    Ok((Recording { profile, boundaries }, startup))
}

#[derive(Default)]
pub struct Startups {
    /// Each as first seen, and in how many profiles it is.
    classes: FxHashMap<String, (Entry, usize)>,
    jvms: Tally<JvmSetup>,
    load_starts: Tally<String>,
    changed_by: Option<String>,
}

impl Startups {
    pub fn add(&mut self, Startup { classes, jvm, load_start, changed_by }: Startup) {
        for class in classes {
            match self.classes.get_mut(&class.name) {
                Some((_, profiles)) => *profiles += 1,
                None => _ = self.classes.insert(class.name.clone(), (class, 1)),
            }
        }
        self.jvms.add(jvm);
        self.load_starts.add(load_start);
        self.changed_by = self.changed_by.take().or(changed_by);
    }

    /// `is_rare` takes a number of profiles.
    pub fn finish(self, is_rare: impl Fn(usize) -> bool) -> Startup {
        let common = self.classes.into_values().filter(|&(_, profiles)| !is_rare(profiles));
        Startup {
            classes: common.map(|(class, _)| class).collect(),
            jvm: self.jvms.most_common(),
            load_start: self.load_starts.most_common(),
            changed_by: self.changed_by,
        }
    }
}

#[derive(Default)]
struct Tally<T>(Vec<(T, usize)>);

impl<T: PartialEq> Tally<T> {
    fn add(&mut self, value: Option<T>) {
        let Some(value) = value else { return };
        match self.0.iter_mut().find(|(known, _)| *known == value) {
            Some((_, count)) => *count += 1,
            None => self.0.push((value, 1)),
        }
    }

    /// Of equals, the last.
    fn most_common(self) -> Option<T> {
        self.0.into_iter().max_by_key(|&(_, count)| count).map(|(value, _)| value)
    }
}
