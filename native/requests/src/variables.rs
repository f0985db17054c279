//! Finds what each `{{NAME}}` stands for, and makes a template of the text around it.

use std::collections::{BTreeSet, HashMap};
use std::sync::Arc;

use crate::chained::Reference;
use crate::environment::Environment;
use crate::error::{AtLine, FileError};
use crate::generated::Generator;
use crate::syntax::Definition;
use crate::template::{Piece, Source, Template};
use crate::text::is_name;

/// Templates are made, filled and dropped by recursion, which may run inside a JVM.
const MOST_NESTED: usize = 50;
const NOT_VARIABLE: &str = "expected a variable's name between `{{` and `}}`";

pub struct Variables<'a> {
    /// In the file's order.
    definitions: HashMap<&'a str, Vec<&'a Definition<'a>>>,
    pub environment: &'a Environment<'a>,
    /// By line and name.
    templates: HashMap<(usize, String), Arc<Template>>,
    in_progress: Vec<(usize, String)>,
    /// For each named request so far, what later ones take from its exchange, by its text.
    pub references: HashMap<String, HashMap<String, Reference>>,
    pub secrets: BTreeSet<String>,
}

impl<'a> Variables<'a> {
    pub fn new(all: &'a [Definition<'a>], environment: &'a Environment<'a>) -> Self {
        let mut definitions = HashMap::<_, Vec<_>>::new();
        all.iter().for_each(|it| definitions.entry(it.name).or_default().push(it));
        let (templates, in_progress, references, secrets) = Default::default();
        Self { definitions, environment, templates, in_progress, references, secrets }
    }

    pub fn template(&mut self, mut text: &str, line: usize) -> Result<Template, FileError> {
        let mut template = Template { line, ..Template::default() };
        let as_text = |text: &str| (!text.is_empty()).then(|| Piece::Text(text.into()));
        while let Some(start) = text.find("{{") {
            // In `{{{name}}}` the outer braces are text.
            let inner = text[start..].trim_start_matches('{');
            let (name, after) = inner.split_once("}}").ok_or(NOT_VARIABLE).at(line)?;
            let (name, is_encoded) = (name.trim(), name.trim().starts_with('%'));
            let name = name.strip_prefix('%').unwrap_or(name);
            let source = self.source(name, line)?;
            if let Source::Defined(definition) = &source {
                template.depth = template.depth.max(definition.depth + 1);
            }
            template.pieces.extend(as_text(&text[..text.len() - inner.len() - 2]));
            template.pieces.push(Piece::Variable { name: name.into(), source, is_encoded });
            text = after;
        }
        template.pieces.extend(as_text(text));
        Ok(template)
    }

    fn source(&mut self, name: &str, line: usize) -> Result<Source, FileError> {
        if let Some(name) = name.strip_prefix("$env.").or(name.strip_prefix("$processEnv ")) {
            let name =
                Some(name.trim()).filter(|name| is_name(name)).ok_or(NOT_VARIABLE).at(line)?;
            return self.given(name, self.environment.of_process(name), line);
        }
        if name.starts_with('$') {
            return Generator::parse(name).map(Source::Generated).at(line);
        }
        let known = self.definitions.get(name).map_or(&[][..], Vec::as_slice);
        if let Some(reference) = Reference::parse(name).filter(|_| known.is_empty()) {
            let reference = reference.at(line)?;
            let missing =
                format!("no request above has the comment `# @name {}`", reference.request);
            let taken = self.references.get_mut(&reference.request).ok_or(missing).at(line)?;
            taken.insert(name.into(), reference.clone());
            return Ok(Source::Chained(reference));
        }
        if !is_name(name) {
            return Err(NOT_VARIABLE).at(line);
        }
        let (above, rest) = known.split_at(known.partition_point(|it| it.line < line));
        // What a handler sets is not there yet for a request above it. A definition may be used further down.
        let is_there = |it: &Definition<'_>| !it.is_by_handler || !self.in_progress.is_empty();
        let (above, below) =
            (above.last().copied(), rest.iter().find(|it| it.line > line && is_there(it)).copied());
        let given = self.environment.of_process(name);
        // `@token = {{token}}` means the environment's.
        if let Some(found) =
            above.or(below.filter(|_| self.in_progress.is_empty() || given.is_none()))
        {
            return self.defined(name, &found.value, found.line).map(Source::Defined);
        }
        if given.is_some() {
            return self.given(name, given, line);
        }
        match self.environment.of_files(name).at(line)? {
            Some(value) if self.is_of_variables(&value) => {
                let template = self.defined(name, &value, line)?;
                for piece in &template.pieces {
                    if let Piece::Text(text) = piece {
                        self.secrets.insert(text.clone());
                    }
                }
                Ok(Source::Defined(template))
            }
            value => self.given(name, value, line),
        }
    }

    /// An environment file may use variables too. A password that has braces by chance must not get into a message.
    fn is_of_variables(&self, value: &str) -> bool {
        let is_known = |name: &str| {
            name.starts_with('$')
                || self.definitions.contains_key(name)
                || (is_name(name) && self.environment.of_process(name).is_some())
                || matches!(self.environment.of_files(name), Ok(Some(_)))
        };
        let mut names = value.split("{{").skip(1).peekable();
        names.peek().is_some()
            && names
                .all(|rest| rest.split_once("}}").is_some_and(|(name, _)| is_known(name.trim())))
    }

    fn given(
        &mut self,
        name: &str,
        value: Option<String>,
        line: usize,
    ) -> Result<Source, FileError> {
        let why = "neither the file, the environment nor http-client.env.json defines it";
        let value = value.ok_or_else(|| format!("unknown variable '{name}': {why}")).at(line)?;
        self.secrets.insert(value.clone());
        Ok(Source::Given(value))
    }

    fn defined(
        &mut self,
        name: &str,
        value: &str,
        line: usize,
    ) -> Result<Arc<Template>, FileError> {
        let key = (line, name.to_owned());
        if let Some(template) = self.templates.get(&key) {
            return Ok(template.clone());
        }
        if self.in_progress.contains(&key) {
            return Err(format!("the variable '{name}' is defined by itself")).at(line);
        }
        let too_deep = Err("past the limit of 50 definitions that use each other").at(line);
        if self.in_progress.len() == MOST_NESTED {
            return too_deep;
        }
        self.in_progress.push(key.clone());
        let template = Arc::new(self.template(value, line)?);
        self.in_progress.pop();
        if template.depth > MOST_NESTED {
            return too_deep;
        }
        self.templates.insert(key, template.clone());
        Ok(template)
    }
}
