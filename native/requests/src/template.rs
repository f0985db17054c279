//! Text with variables in it, and how they are filled in. A value is plain text: it is never searched for more variables.

use std::collections::HashMap;
use std::sync::Arc;

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};

use crate::chained::{History, Reference};
use crate::error::{AtLine, FileError};
use crate::generated::Generator;
use crate::target::is_escape;

/// Definitions that use each other can double in size with each line.
const MOST_FILLED_IN: usize = 4 << 20;
const COMPONENT: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b'_').remove(b'.').remove(b'~');

#[derive(Clone, Default)]
pub struct Template {
    pub line: usize,
    pub pieces: Vec<Piece>,
    /// How deeply its definitions nest.
    pub depth: usize,
}

#[derive(Clone)]
pub enum Piece {
    Text(String),
    Variable { name: String, source: Source, is_encoded: bool },
}

#[derive(Clone)]
pub enum Source {
    Defined(Arc<Template>),
    /// By the environment, so it may be a secret.
    Given(String),
    Generated(Generator),
    Chained(Reference),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Context {
    Body,
    /// A URL or a header, which must stay one line.
    Line,
    Form,
}

/// Where the most foreign part of a value comes from.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Provenance {
    Written,
    Given,
    Varying,
}

/// Fills in the templates of one request. A definition has one value throughout it, as in the editors.
#[derive(Default)]
pub struct Filler<'a> {
    /// `None` while a file is checked.
    history: Option<&'a History>,
    defined: HashMap<*const Template, (String, Provenance)>,
    pub filled_in: usize,
    pub generated: Vec<String>,
    pub chained: Vec<String>,
}

impl Template {
    /// The request from whose exchange its very beginning comes.
    pub fn leading_request(&self) -> Option<&str> {
        let Piece::Variable { source, .. } = self.pieces.first()? else { return None };
        match source {
            Source::Defined(template) => template.leading_request(),
            Source::Chained(reference) => Some(&reference.request),
            Source::Given(_) | Source::Generated(_) => None,
        }
    }
}

impl<'a> Filler<'a> {
    pub fn new(history: Option<&'a History>, filled_in: usize) -> Self {
        Self { history, filled_in, ..Self::default() }
    }

    pub fn fill(&mut self, template: &Template, context: Context) -> Result<String, FileError> {
        Ok(self.fill_with_provenance(template, context)?.0)
    }

    fn fill_with_provenance(
        &mut self,
        template: &Template,
        context: Context,
    ) -> Result<(String, Provenance), FileError> {
        let (mut filled, mut most_foreign) = (String::new(), Provenance::Written);
        for piece in &template.pieces {
            let (name, source, is_encoded) = match piece {
                Piece::Text(text) => {
                    filled += text;
                    continue;
                }
                Piece::Variable { name, source, is_encoded } => (name, source, *is_encoded),
            };
            let (mut value, provenance) = self.value(source, template.line)?;
            let is_fields_value = || filled.rsplit('&').next().is_some_and(|it| it.contains('='));
            if is_encoded {
                value = utf8_percent_encode(&value, COMPONENT).to_string();
            } else if context == Context::Form
                && provenance > Provenance::Written
                && is_fields_value()
            {
                value = as_form_value(&value, provenance);
            }
            if context == Context::Line && value.contains(|c: char| c.is_control() && c != '\t') {
                let why = "has a line break or another control character";
                return Err(format!("the value of '{}' {why}", name.escape_debug()))
                    .at(template.line);
            }
            self.filled_in += value.len();
            if self.filled_in > MOST_FILLED_IN {
                return Err("past the limit of 4 MiB for the values of all variables")
                    .at(template.line);
            }
            filled += &value;
            most_foreign = most_foreign.max(provenance);
        }
        Ok((filled, most_foreign))
    }

    fn value(&mut self, source: &Source, line: usize) -> Result<(String, Provenance), FileError> {
        Ok(match source {
            Source::Given(value) => (value.clone(), Provenance::Given),
            Source::Generated(generator) => {
                let value = generator.generate();
                self.generated.push(value.clone());
                (value, Provenance::Varying)
            }
            Source::Chained(reference) => {
                // The stand-in fits a path, a port and a number.
                let value =
                    self.history.map_or(Ok("1".into()), |it| reference.value(it)).at(line)?;
                self.chained.push(value.clone());
                (value, Provenance::Varying)
            }
            Source::Defined(template) => match self.defined.get(&Arc::as_ptr(template)) {
                Some(known) => known.clone(),
                None => {
                    let value = self.fill_with_provenance(template, Context::Body)?;
                    self.defined.insert(Arc::as_ptr(template), value.clone());
                    value
                }
            },
        })
    }
}

/// A password or a token must arrive as it is, and add no field. A person may have encoded theirs already.
fn as_form_value(value: &str, provenance: Provenance) -> String {
    let encode = |text| utf8_percent_encode(text, COMPONENT).to_string();
    if provenance == Provenance::Given && value.split('%').skip(1).all(is_escape) {
        return Vec::from_iter(value.split('%').map(encode)).join("%");
    }
    encode(value)
}
