//! Reads JSON and YAML, and follows a document's references, also into the files beside it.
//!
//! No message of a library is passed on, since it may quote a value.

use std::collections::HashMap;
use std::io::{BufReader, Read};
use std::path::Path;

use anyhow::{Result, anyhow, bail, ensure};
use percent_encoding::percent_decode_str;
use serde::de::DeserializeOwned;
use serde_json::Value;
use serde_json::error::Category;
use serde_saphyr::options::NonFiniteFloatPolicy;
use serde_saphyr::{Error, budget, options};
use zinit_formats::decoded;

pub const LARGEST_JSON: u64 = 1 << 30;
const LARGEST_YAML: usize = 16 << 20;
const PAST_LIMIT: &str =
    ": it is past the limit of 128 levels, or of a million items that aliases repeat";
const MOST_FILES: usize = 10_000;
const MOST_REFERRED_BYTES: u64 = 64 << 20;
/// References may form a circle.
const MOST_STEPS: usize = 32;

/// By their paths from the first one's folder. Its own is empty.
pub struct Documents(HashMap<String, Result<Value>>);

impl Documents {
    pub fn new(first: Value, folder: &Path) -> Self {
        let (mut all, mut bytes) = (HashMap::new(), 0);
        let (mut next, mut wanted) = (Some((String::new(), Ok(first))), Vec::new());
        while let Some((name, mut document)) = next {
            document.iter_mut().for_each(|it| rebase(it, &name, &mut wanted));
            all.insert(name, document);
            next =
                std::iter::from_fn(|| wanted.pop()).find(|it| !all.contains_key(it)).map(|name| {
                    let document = referred(folder, &name, all.len(), &mut bytes);
                    (name, document)
                });
        }
        Self(all)
    }

    pub fn first(&self) -> &Value {
        self.0[""].as_ref().unwrap_or(&Value::Null)
    }

    /// What this refers to, if it is a reference.
    pub fn follow(&self, value: &Value) -> Result<Option<&Value>> {
        let Some(reference) = value["$ref"].as_str() else { return Ok(None) };
        let (file, pointer) = reference.split_once('#').unwrap_or((reference, ""));
        let pointer = percent_decode_str(pointer).decode_utf8_lossy();
        match self.0.get(file).map(|it| it.as_ref().map(|document| document.pointer(&pointer))) {
            Some(Ok(Some(found))) => Ok(Some(found)),
            Some(Err(error)) => bail!("its $ref to {file} cannot be followed: {error}"),
            Some(Ok(None)) | None => bail!("its $ref to {reference} leads nowhere"),
        }
    }

    pub fn resolve<'a>(&'a self, mut value: &'a Value) -> Result<&'a Value> {
        for _ in 0..MOST_STEPS {
            let Some(next) = self.follow(value)? else { return Ok(value) };
            value = next;
        }
        bail!("its references form a circle")
    }
}

fn referred(folder: &Path, name: &str, files: usize, bytes: &mut u64) -> Result<Value> {
    ensure!(!is_absolute(name), "only a file with a relative name is read");
    let path = folder.join(name);
    let metadata = path.metadata()?;
    ensure!(metadata.is_file(), "it is no file");
    *bytes += metadata.len();
    ensure!(
        files <= MOST_FILES && *bytes <= MOST_REFERRED_BYTES,
        "the files that are referred to are past the limit of 10,000 or of 64 MiB"
    );
    let input = decoded(zinit_console::open(&path)?);
    if name.ends_with(".json") { json(input) } else { yaml(input) }
}

fn is_absolute(name: &str) -> bool {
    name.starts_with('/') || name.contains(':')
}

/// Makes each reference start from the first document's folder, and notes the file that it names.
fn rebase(value: &mut Value, own: &str, wanted: &mut Vec<String>) {
    if let Some(Value::String(reference)) = value.get_mut("$ref") {
        let (name, pointer) = reference.split_once('#').unwrap_or((reference, ""));
        let file = match &*percent_decode_str(name).decode_utf8_lossy() {
            "" => own.to_owned(),
            name if is_absolute(name) => name.to_owned(),
            name => beside(own, name),
        };
        *reference = format!("{file}#{pointer}");
        wanted.push(file);
    }
    match value {
        Value::Object(fields) => fields.values_mut().for_each(|it| rebase(it, own, wanted)),
        Value::Array(items) => items.iter_mut().for_each(|it| rebase(it, own, wanted)),
        Value::Null | Value::Bool(_) | Value::Number(_) | Value::String(_) => {}
    }
}

fn beside(own: &str, name: &str) -> String {
    let mut steps = Vec::from_iter(own.split('/'));
    steps.pop();
    for step in name.split(['/', '\\']).filter(|step| !["", "."].contains(step)) {
        if step != ".." || steps.pop_if(|last| *last != "..").is_none() {
            steps.push(step);
        }
    }
    steps.join("/")
}

pub fn json<T: DeserializeOwned>(input: impl Read) -> Result<T> {
    serde_json::from_reader(BufReader::new(input.take(LARGEST_JSON))).map_err(|error| {
        let cause = match error.classify() {
            Category::Eof => "is cut short",
            Category::Syntax if error.to_string().contains("unicode") => "is not UTF-8",
            Category::Syntax | Category::Io => "is not valid",
            Category::Data => "does not have the fields and types of a HAR file",
        };
        anyhow!("the JSON {cause}, at line {}, column {}", error.line(), error.column())
    })
}

/// By the rules of YAML 1.2, in which `no` and `1_000` are text.
pub fn yaml(input: impl Read) -> Result<Value> {
    let mut text = Vec::new();
    input.take(LARGEST_YAML as u64 + 1).read_to_end(&mut text)?;
    ensure!(text.len() <= LARGEST_YAML, "YAML is read up to a limit of 16 MiB");
    // The text's size bounds all of these. What aliases repeat has a limit of its own.
    let options = options! {
        budget: budget! {
            max_events: 2 * LARGEST_YAML,
            max_nodes: LARGEST_YAML,
            max_aliases: LARGEST_YAML,
            max_anchors: LARGEST_YAML,
            max_merge_keys: LARGEST_YAML,
            max_depth: 128,
            enforce_alias_anchor_ratio: false,
        },
        strict_booleans: true,
        allow_numeric_underscores: false,
        leading_zero_numbers_as_strings: true,
        non_finite_float_policy: NonFiniteFloatPolicy::AsString,
        with_snippet: false,
    };
    serde_saphyr::from_slice_with_options(&text, options).map_err(|error| {
        let line = error.location().map_or(String::new(), |at| format!(" at line {}", at.line()));
        #[expect(clippy::wildcard_enum_match_arm, reason = "the others are faults of syntax")]
        let why = match error.original_error() {
            Error::InvalidUtf8Input => ": save it as UTF-8",
            Error::DuplicateMappingKey { .. } => ": a key stands twice",
            Error::MultipleDocuments { .. } => ": it has several documents",
            Error::AliasReplayLimitExceeded { .. }
            | Error::AliasReplayStackDepthExceeded { .. } => PAST_LIMIT,
            _ if error.budget_breach().is_some() => PAST_LIMIT,
            _ => "",
        };
        anyhow!("the YAML cannot be read{line}{why}")
    })
}

pub fn fields(object: &Value) -> impl Iterator<Item = (&String, &Value)> {
    object.as_object().into_iter().flatten()
}

pub fn items(array: &Value) -> impl Iterator<Item = &Value> {
    array.as_array().into_iter().flatten()
}
