//! The rows and the stop points, compiled for matching and put into an order for the agent.

use std::sync::LazyLock;

use zinit_formats::Globs;
use zinit_protocol::control::{StopPoint, TraceOrder, Visibility};

use super::harmless::{Allowed, ROWS, Row};
use super::stop_points::{LOADING, STOP_POINTS};

pub static TABLE: LazyLock<Table> = LazyLock::new(|| Table::of(ROWS));

#[derive(Default)]
pub struct Table {
    calls: Patterns,
    results: Patterns,
    calls_by: Vec<(Patterns, Patterns)>,
    pub(super) tables: Patterns,
    pub(super) initializers: Patterns,
    pub(super) constants: Patterns,
    values: Vec<String>,
    containers: Vec<String>,
    stop_points: Vec<(Patterns, &'static str)>,
}

#[derive(Default)]
pub(super) struct Patterns {
    words: Vec<&'static str>,
    globs: Globs,
}

impl Table {
    pub(super) fn of<'r>(rows: impl IntoIterator<Item = &'r Row>) -> Self {
        let stop_points = STOP_POINTS.iter().map(|&(methods, _, words)| (methods.into(), words));
        let mut table = Self { stop_points: stop_points.collect(), ..Self::default() };
        let each = |globs: &'static str| globs.split_whitespace().map(String::from);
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
                Allowed::Values(classes) => table.values.extend(each(classes)),
                Allowed::Containers(classes) => table.containers.extend(each(classes)),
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
        let joined = |methods, visibility| (Patterns::from(methods).words.join(":"), visibility);
        let loading = LOADING.map(|(methods, visibility)| joined(methods, visibility));
        let others =
            STOP_POINTS.iter().map(|&(methods, visibility, _)| joined(methods, visibility));
        let stop_points = loading.into_iter().chain(harmless).chain(others);
        let stop_points =
            stop_points.map(|(methods, visibility)| StopPoint { methods, visibility });
        TraceOrder {
            wanted,
            accepted,
            stop_points: stop_points.collect(),
            values: self.values.clone(),
            containers: self.containers.clone(),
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
        self.stop_points.iter().find(|(methods, _)| methods.matches(method)).map(|it| it.1)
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
