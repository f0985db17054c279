//! Fills in `{{NAME}}`. A value is plain text: it is never searched for more variables.

use rustc_hash::FxHashMap;

use super::error::{Problem, RequestsError};

/// Definitions that use each other can double in size with each line.
const MOST_FILLED_IN: usize = 4 << 20;

pub struct Definition<'a> {
    pub line: usize,
    pub name: &'a str,
    pub value: &'a str,
}

pub struct Variables<'a> {
    /// Each name's values, with their lines, in the file's order.
    defined: FxHashMap<&'a str, Vec<(usize, String)>>,
    environment: &'a dyn Fn(&str) -> Option<String>,
    filled_in: usize,
}

pub fn is_name(text: &str) -> bool {
    (1..=200).contains(&text.len())
        && text.chars().all(|c| c.is_alphanumeric() || "_-.".contains(c))
}

impl<'a> Variables<'a> {
    /// A definition can use those above it.
    pub fn new(
        definitions: &[Definition<'a>],
        environment: &'a dyn Fn(&str) -> Option<String>,
    ) -> Result<Self, RequestsError> {
        let mut variables = Self { defined: FxHashMap::default(), environment, filled_in: 0 };
        for &Definition { line, name, value } in definitions {
            let value = variables.fill_text(value, line)?;
            variables.defined.entry(name).or_default().push((line, value));
        }
        Ok(variables)
    }

    pub fn fill_text(&mut self, text: &str, line: usize) -> Result<String, RequestsError> {
        self.fill(text, line, |_| true).map_err(|problem| problem.at(line))
    }

    /// For a URL or a header, which must stay one line.
    pub fn fill_line(&mut self, text: &str, line: usize) -> Result<String, RequestsError> {
        let is_one_line = |value: &str| !value.contains(|c: char| c.is_control() && c != '\t');
        self.fill(text, line, is_one_line).map_err(|problem| problem.at(line))
    }

    fn fill(
        &mut self,
        mut text: &str,
        line: usize,
        allows: impl Fn(&str) -> bool,
    ) -> Result<String, Problem> {
        let mut filled = String::new();
        while let Some((before, rest)) = text.split_once("{{") {
            // In `{{{name}}}` the outer braces are text.
            let inner = rest.trim_start_matches('{');
            let (name, after) = inner.split_once("}}").ok_or(Problem::NotVariable)?;
            let value = self.value(name.trim(), line)?;
            if !allows(&value) {
                return Err(Problem::ControlCharacter(name.trim().to_owned()));
            }
            self.filled_in += value.len();
            if self.filled_in > MOST_FILLED_IN {
                return Err(Problem::Limit("4 MiB for the values of all variables"));
            }
            filled.extend([before, &rest[..rest.len() - inner.len()], &value]);
            text = after;
        }
        Ok(filled + text)
    }

    /// The nearest definition above the line holds, else the first below it, else the environment.
    fn value(&self, name: &str, line: usize) -> Result<String, Problem> {
        if name.starts_with('$') {
            return Err(Problem::Unsupported("dynamic variables, such as {{$uuid}}, are"));
        }
        if !is_name(name) {
            return Err(Problem::NotVariable);
        }
        let Some(values) = self.defined.get(name) else {
            return (self.environment)(name).ok_or_else(|| Problem::UnknownVariable(name.into()));
        };
        let above = values.partition_point(|&(defined_at, _)| defined_at < line);
        Ok(values[above.saturating_sub(1)].1.clone())
    }
}
