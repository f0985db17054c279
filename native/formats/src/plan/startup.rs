//! What a plan may say of a JVM's start-up, so that it serves `zinit build` in a profile's place. Replay has no use for it.

use std::fmt;

use rustc_hash::FxHashSet;

use super::{Entry, Plan};
use crate::escape::unescape;
use crate::{JvmSetup, LoaderKey, escape};

/// Follows the name on a class's line.
const WORD: &str = "startup";
const JVM: &str = "# recorded on JDK ";
const LOAD_START: &str = "# recorded with loadstart=";
const CHANGED: &str = "# loading changed after load start, with ";

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Startup {
    /// Each name once, with its loader.
    pub classes: Vec<Entry>,
    pub jvm: Option<JvmSetup>,
    /// The moment, as it was given. `None` if the recording cannot tell start-up from traffic.
    pub load_start: Option<String>,
    /// A class that came after load start, and that changes how later ones are loaded.
    pub changed_by: Option<String>,
}

impl Startup {
    /// Returns whether the line is one of its own.
    pub(super) fn take_line(&mut self, line: &str) -> bool {
        let line = line.trim_start_matches('\u{feff}').trim();
        if let Some(jvm) = line.strip_prefix(JVM) {
            self.jvm = jvm.parse().ok();
        } else if let Some(moment) = line.strip_prefix(LOAD_START) {
            self.load_start = Some(unescape(moment).into());
        } else if let Some(class) = line.strip_prefix(CHANGED) {
            self.changed_by = Some(unescape(class).into());
        } else {
            let mut words = line.split_whitespace();
            let (Some(name), Some(WORD)) = (words.next(), words.next()) else { return false };
            let line = Vec::from_iter([name].into_iter().chain(words)).join(" ");
            let Ok(Some(entry)) = Entry::parse(&line) else { return false };
            self.classes.push(Entry { loader: entry.loader, ..Entry::bare(&entry.name) });
        }
        true
    }
}

impl Plan {
    /// Takes the classes that it has no entry for, in order of name.
    pub fn set_startup(&mut self, mut startup: Startup) {
        let late = FxHashSet::from_iter(self.entries.iter().map(|entry| &*entry.name));
        startup.classes.retain(|class| !late.contains(&*class.name));
        startup.classes.sort_by(|one, other| one.name.cmp(&other.name));
        startup.classes.dedup_by(|one, other| one.name == other.name);
        self.startup = startup;
    }
}

impl fmt::Display for Startup {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.jvm.iter().try_for_each(|jvm| writeln!(out, "{JVM}{jvm}"))?;
        self.load_start.iter().try_for_each(|it| writeln!(out, "{LOAD_START}{}", escape(it)))?;
        self.changed_by.iter().try_for_each(|it| writeln!(out, "{CHANGED}{}", escape(it)))?;
        for Entry { name, loader, .. } in &self.classes {
            write!(out, "{} {WORD}", Entry::bare(name))?;
            match loader.clone() {
                // A home often has a version in it, and so would change each line with each release.
                Some(LoaderKey::Custom { class, name, .. }) => {
                    writeln!(out, " loader={}", LoaderKey::Custom { class, name, home: None })?
                }
                Some(loader) => writeln!(out, " loader={loader}")?,
                None => writeln!(out)?,
            }
        }
        Ok(())
    }
}
