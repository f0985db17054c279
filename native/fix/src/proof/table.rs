//! The rows and the stop points, compiled for matching and put into an order for the agent.

use std::sync::LazyLock;

use zinit_formats::Globs;
use zinit_protocol::control::{StopPoint, TraceOrder, Visibility};

use super::harmless::{Allowed, ROWS, Row};
use super::stop_points::{LOADING, STOP_POINTS};

/// A count of calls, not a time, so that a busy machine gives the same verdicts.
const CALLS_OF_WANTED: u64 = 30_000_000;
/// Enough for an enum or a class of constants. Start-up has thousands of initializers, which all run slower meanwhile.
const CALLS_OF_OTHERS: u64 = 40_000;

pub static TABLE: LazyLock<Table> = LazyLock::new(|| Table::of(ROWS));

#[derive(Default)]
pub struct Table {
    calls: Patterns,
    results: Patterns,
    calls_by: Vec<(Patterns, Patterns)>,
    pub(super) tables: Patterns,
    pub(super) initializers: Patterns,
    pub(super) constants: Patterns,
    values: Patterns,
    containers: Patterns,
    stop_points: Vec<(Patterns, Visibility, &'static str)>,
}

#[derive(Default)]
pub(super) struct Patterns {
    words: Vec<&'static str>,
    globs: Globs,
}

impl Table {
    pub(super) fn of<'r>(rows: impl IntoIterator<Item = &'r Row>) -> Self {
        let stop_points = STOP_POINTS
            .iter()
            .map(|&(methods, visibility, words)| (methods.into(), visibility, words));
        let mut table = Self { stop_points: stop_points.collect(), ..Self::default() };
        for allowed in rows.into_iter().flat_map(|row| row.allows) {
            match *allowed {
                Allowed::Calls(methods) => table.calls.add(methods),
                Allowed::Results(methods) => table.results.add(methods),
                Allowed::CallsBy(methods, callers) => {
                    table.calls_by.push((methods.into(), callers.into()))
                }
                Allowed::Tables(fields) => table.tables.add(fields),
                Allowed::Initializers(classes) => table.initializers.add(classes),
                Allowed::Constants(classes) => table.constants.add(classes),
                Allowed::Values(classes) => table.values.add(classes),
                Allowed::Containers(classes) => table.containers.add(classes),
            }
        }
        table
    }

    /// The initializers of the `accepted` classes are traced to their ends, whatever they touch.
    pub fn order(&self, wanted: Vec<String>, accepted: Vec<String>) -> TraceOrder {
        let initializers = self.initializers.words.iter().map(|class| format!("{class}.<clinit>"));
        let harmless = [
            (initializers.collect::<Vec<_>>().join(":"), Visibility::Summary),
            (self.results.words.join(":"), Visibility::SummaryAndResult),
            (self.calls.words.join(":"), Visibility::Summary),
        ];
        let loading = LOADING
            .map(|(methods, visibility)| (Patterns::from(methods).words.join(":"), visibility));
        let others = self
            .stop_points
            .iter()
            .map(|(methods, visibility, _)| (methods.words.join(":"), *visibility));
        let stop_points = loading.into_iter().chain(harmless).chain(others);
        let owned =
            |patterns: &Patterns| patterns.words.iter().map(|&word| word.to_owned()).collect();
        TraceOrder {
            wanted,
            accepted,
            calls_of_wanted: CALLS_OF_WANTED,
            calls_of_others: CALLS_OF_OTHERS,
            stop_points: stop_points
                .map(|(methods, visibility)| StopPoint { methods, visibility })
                .collect(),
            values: owned(&self.values),
            containers: owned(&self.containers),
        }
    }

    /// `caller` is the class that made the call, if it is the JDK's.
    pub(super) fn allows_call(&self, method: &str, caller: Option<&str>) -> bool {
        let is_listed = |(methods, callers): &(Patterns, Patterns)| {
            methods.matches(method) && callers.matches(caller.unwrap_or_default())
        };
        self.calls.matches(method)
            || self.results.matches(method)
            || method
                .strip_suffix(".<clinit>")
                .is_some_and(|class| self.initializers.matches(class))
            || self.calls_by.iter().any(is_listed)
    }

    pub(super) fn words_for(&self, method: &str) -> Option<&'static str> {
        self.stop_points
            .iter()
            .find(|(methods, ..)| methods.matches(method))
            .map(|&(.., words)| words)
    }
}

impl Patterns {
    pub fn matches(&self, name: &str) -> bool {
        self.globs.matches(name)
    }

    fn add(&mut self, text: &'static str) {
        self.words.extend(text.split_whitespace());
        self.globs = self.words.iter().copied().collect();
    }
}

impl From<&'static str> for Patterns {
    fn from(text: &'static str) -> Self {
        let mut patterns = Self::default();
        patterns.add(text);
        patterns
    }
}
