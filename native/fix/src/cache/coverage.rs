//! How many of the wanted classes a cache holds, by the JVM's own word, and why not the rest.

use std::collections::{BTreeMap, HashMap};

use rustc_hash::FxHashSet;
use serde::Serialize;
use zinit_formats::Entry;

use super::class_files::Origin;
use super::classes::Classes;

const BESIDE_AGENT: &str = "not the JDK's, which alone a JVM takes from a cache once an agent adds to the bootstrap class path";

/// Words of the JDK's, and what they mean.
const REASONS: [(&str, &str); 5] = [
    ("signed jar", "in a signed jar"),
    ("old class", "in bytecode older than Java 6"),
    ("pre jdk 6", "in bytecode older than Java 6"),
    ("is excluded", "subtypes of a class that the JDK leaves out"),
    ("failed verification", "not verifiable in the build, as when an optional library is absent"),
];

#[derive(Serialize)]
pub struct Coverage {
    pub classes: usize,
    pub from_cache: usize,
    /// The rest by its causes, the commonest first.
    pub others: Vec<Remainder>,
}

#[derive(Serialize)]
pub struct Remainder {
    pub cause: String,
    pub classes: Vec<String>,
}

impl Coverage {
    /// `held` is what the JVM lists in the cache, and `remarks` what the JDK said as it wrote that.
    pub fn of(classes: &Classes<'_>, held: &FxHashSet<String>, remarks: &str) -> Self {
        let skipped: HashMap<String, &str> = remarks.lines().filter_map(skipped_class).collect();
        let mut others = BTreeMap::<String, Vec<String>>::new();
        for Entry { name, .. } in classes.wanted.iter().filter(|entry| !held.contains(&entry.name))
        {
            let cause = match (classes.origin(name), skipped.get(name)) {
                (None, _) => "not found in this application".to_owned(),
                (Some(Origin::ClassPath | Origin::Elsewhere), _) if classes.has_boot_agent => {
                    BESIDE_AGENT.to_owned()
                }
                (Some(_), Some(reason)) => explain(reason),
                (Some(_), None) => "passed over by the JDK".to_owned(),
            };
            others.entry(cause).or_default().push(name.clone());
        }
        let mut others =
            Vec::from_iter(others.into_iter().map(|(cause, classes)| Remainder { cause, classes }));
        others.sort_by_key(|remainder| std::cmp::Reverse(remainder.classes.len()));
        let (classes, left) =
            (classes.wanted.len(), others.iter().map(|it| it.classes.len()).sum::<usize>());
        Self { classes, from_cache: classes - left, others }
    }
}

/// Rounded down, so that only all is 100.
pub fn percent(part: usize, whole: usize) -> usize {
    (100 * part).checked_div(whole).unwrap_or(100)
}

fn skipped_class(line: &str) -> Option<(String, &str)> {
    let skipped = line.split_once("Skipping ").and_then(|(_, rest)| rest.split_once(' '));
    // JDK 11 gives the class file's version before the name.
    let old = || {
        Some((
            line.split_once("Pre JDK 6 class not supported by CDS: ")?.1.split(' ').nth(1)?,
            "Pre JDK 6",
        ))
    };
    skipped
        .or_else(old)
        .map(|(name, reason)| (name.trim_end_matches(':').replace('/', "."), reason))
}

fn explain(reason: &str) -> String {
    let has = |words: &str| reason.to_lowercase().contains(words);
    let known = REASONS.iter().find(|(words, _)| has(words));
    known.map_or_else(
        || format!("left out by the JDK, which says: {reason}"),
        |&(_, cause)| cause.to_owned(),
    )
}
