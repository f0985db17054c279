//! How much of a plan came from the cache, by the JVM's own logs.

use std::collections::{BTreeMap, HashMap};

use serde::Serialize;
use zinit_formats::{Entry, LoaderKey, Plan};

const FROM_CACHE: &str = "shared objects file";

const OF_CUSTOM_LOADER: &str = "of a custom class loader";

/// Words of the JDK's, and what they mean.
const REASONS: [(&str, &str); 5] = [
    ("signed jar", "in a signed jar"),
    ("old class", "in bytecode older than Java 6"),
    ("pre jdk 6", "in bytecode older than Java 6"),
    ("is excluded", "subtypes of a class that the JDK leaves out"),
    ("unsupported location", OF_CUSTOM_LOADER),
];

#[derive(Default, Serialize)]
pub struct Coverage {
    /// Of the plan.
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
    /// `loads` is the class-load log of a run with the cache. `remarks` is what the JDK said as it built that.
    pub fn of(plan: &Plan, loads: &str, remarks: &str) -> Self {
        let mut sources: HashMap<&str, &str> = HashMap::new();
        for (name, source) in loads.lines().filter_map(|line| line.split_once(" source: ")) {
            let known = sources.entry(name).or_insert(source);
            *known = if source.starts_with(FROM_CACHE) { source } else { known };
        }
        let skipped: HashMap<String, &str> = remarks.lines().filter_map(skipped_class).collect();
        let (mut coverage, mut others) = (Self::default(), BTreeMap::<String, Vec<String>>::new());
        for Entry { name, loader, .. } in plan.entries.iter().filter(|entry| !entry.is_skipped()) {
            coverage.classes += 1;
            let is_custom = matches!(loader, Some(LoaderKey::Custom { .. }));
            let cause = match (sources.get(&**name), skipped.get(name)) {
                (Some(source), _) if source.starts_with(FROM_CACHE) => {
                    coverage.from_cache += 1;
                    continue;
                }
                (None, _) => "not found in this application".to_owned(),
                (Some(source), _) if source.contains('!') => {
                    "in a jar or folder inside another jar".to_owned()
                }
                (Some(_), Some(reason)) => explain(reason),
                (Some(_), None) if is_custom => OF_CUSTOM_LOADER.to_owned(),
                (Some(source), None) if source.ends_with('/') => {
                    "in a folder, and not in a jar".to_owned()
                }
                (Some(_), None) => {
                    "changed by an agent, or passed over by the JDK without a word".to_owned()
                }
            };
            others.entry(cause).or_default().push(name.clone());
        }
        coverage.others =
            others.into_iter().map(|(cause, classes)| Remainder { cause, classes }).collect();
        coverage.others.sort_by_key(|remainder| std::cmp::Reverse(remainder.classes.len()));
        coverage
    }

    pub fn lacks_custom_loaders(&self) -> bool {
        self.others.iter().any(|remainder| remainder.cause == OF_CUSTOM_LOADER)
    }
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
