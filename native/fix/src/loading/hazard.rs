//! What the kinds of fault in loading have in common.

use std::collections::{HashMap, HashSet};
use std::fmt;

use zinit_formats::{Class, LoaderId, Profile, SourceId, escape};
use zinit_protocol::control::Definitions;

/// Classes that must not be loaded early, for one reason.
pub struct Hazard {
    /// The same when a later run shows it again.
    pub key: String,
    /// The one that showed it.
    pub class: String,
    /// Those that would show it in that one's place.
    pub others: Vec<String>,
    /// The rest of a sentence about any of them.
    pub reason: String,
    /// The entry that replay was working on, where that was seen.
    pub entry: Option<String>,
    /// Start-up has a part in it, so it may be gone at a later moment.
    pub is_of_startup: bool,
}

impl Hazard {
    pub fn new(class: &str, reason: String) -> Self {
        let (key, class) = (class.to_owned(), class.to_owned());
        Self { key, class, others: Vec::new(), reason, entry: None, is_of_startup: false }
    }

    /// For a class that is its own, or is known to load it.
    pub fn reason_of(&self, name: &str) -> String {
        if name == self.class {
            self.reason.clone()
        } else {
            format!("loads {}, which {}", escape(&self.class), self.reason)
        }
    }
}

impl fmt::Display for Hazard {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{} {}", escape(&self.class), self.reason)
    }
}

/// The classes that replay had defined, each with the entry that it was working on.
pub struct Early<'a>(HashMap<&'a str, &'a str>);

impl<'a> Early<'a> {
    pub fn of(definitions: &'a Definitions, profile: &Profile) -> Self {
        // An older JVM also tells of a class that it had already, when another loader first asks for it.
        let newer =
            profile.classes.values().filter(|class| class.loaded_at >= definitions.first_entry_at);
        let newer: HashSet<&String> =
            newer.filter(|it| is_from_file(it)).map(|it| &it.name).collect();
        let loads = definitions.replayed.iter().rev().filter(|it| newer.contains(&it.class));
        Self(loads.map(|it| (&*it.class, &*it.entry)).collect())
    }

    pub fn entry_of(&self, class: &str) -> Option<String> {
        self.0.get(class).map(|&entry| entry.to_owned())
    }
}

/// A generated class differs from run to run, in its name if not in its code.
pub fn is_from_file(class: &Class) -> bool {
    class.unlistable().is_none() || (class.failed && !class.generated && !class.is_hidden())
}

/// Of the classes that each key stands for, the one that was loaded first.
pub fn firsts<'p, K: Eq + std::hash::Hash>(
    profile: &'p Profile,
    key_of: impl Fn(&'p Class) -> Option<K>,
) -> HashMap<K, &'p Class> {
    let mut firsts = HashMap::new();
    for class in profile.classes.values().filter(|class| is_from_file(class)) {
        let Some(key) = key_of(class) else { continue };
        let first = firsts.entry(key).or_insert(class);
        if class.loaded_at < first.loaded_at {
            *first = class;
        }
    }
    firsts
}

pub fn source_of(class: &Class) -> (LoaderId, Option<SourceId>) {
    (class.loader, class.source)
}

/// The names of the classes that `key_of` groups with this one.
pub fn grouped_with<'p, K: Eq>(
    profile: &'p Profile,
    class: &'p Class,
    key_of: impl Fn(&'p Class) -> K,
) -> Vec<String> {
    let key = key_of(class);
    profile.classes.values().filter(|it| key_of(it) == key).map(|it| it.name.clone()).collect()
}

pub fn is_folder(source: &str) -> bool {
    source.starts_with("file:") && source.ends_with('/') && !source.contains('!')
}
