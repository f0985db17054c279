//! The values that were kept out of the `.http` file, and the private environment file that takes them.

use std::collections::{BTreeMap, HashMap};
use std::fs;
use std::io::{ErrorKind, Read, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, ensure};
use serde_json::Value;
use serde_json::value::RawValue;

use zinit_formats::decoded;

pub const PRIVATE: &str = "http-client.private.env.json";
const PUBLIC: &str = "http-client.env.json";
/// Its variables hold in whichever environment the user chooses.
const SHARED: &str = "$shared";
/// As much as the reader of `.http` files takes.
const LARGEST_FILE: usize = 1 << 20;
/// So that no name in a log can ask for a variable that the environment has for something else.
const PREFIX: &str = "REQUEST_";

#[derive(Default)]
pub struct Values {
    /// The private file's text.
    older: String,
    /// The user's variables, each with its value if all that use it get the same.
    taken: HashMap<String, Option<String>>,
    /// By stem and value.
    names: HashMap<(String, String), String>,
    last_number: HashMap<String, usize>,
    added: Vec<(String, String)>,
    is_used: bool,
    pub size: usize,
}

impl Values {
    /// With the variables that the environment files in this folder have already.
    pub fn in_folder(folder: &Path) -> Result<Self> {
        let mut values = Self::default();
        for name in [PUBLIC, PRIVATE] {
            let file = folder.join(name);
            let context = || format!("cannot read {}, so nothing is written", file.display());
            values.older = values.read(&file).with_context(context)?;
        }
        for (name, value) in &values.taken {
            let numbered = name.rsplit_once('_').filter(|it| it.1.parse::<usize>().is_ok());
            let stem = numbered.map_or(&**name, |(stem, _)| stem);
            values.names.extend(value.clone().map(|value| ((stem.into(), value), name.clone())));
        }
        Ok(values)
    }

    fn read(&mut self, file: &Path) -> Result<String> {
        let mut text = String::new();
        match fs::File::open(file) {
            Err(error) if error.kind() == ErrorKind::NotFound => return Ok(text),
            file => decoded(file?).take(LARGEST_FILE as u64 + 1).read_to_string(&mut text)?,
        };
        ensure!(text.len() <= LARGEST_FILE, "it is larger than the limit of 1 MiB");
        if text.trim().is_empty() {
            return Ok(String::new());
        }
        // The library's message would quote a value.
        let environments: BTreeMap<String, BTreeMap<String, Value>> = serde_json::from_str(&text)
            .map_err(|error| {
            let line = error.line();
            anyhow!(r#"line {line}: expected environments, as in {{"dev": {{"name": "value"}}}}"#)
        })?;
        for (environment, variables) in environments {
            for (name, value) in variables {
                let value = value.as_str().filter(|_| environment == SHARED).map(Into::into);
                self.taken.entry(name).and_modify(|it| *it = None).or_insert(value);
            }
        }
        Ok(text)
    }

    /// The name of a variable that has this value. No variable that the user has gets another.
    pub fn name(&mut self, label: &str, value: &str) -> String {
        // An environment file may use variables too, and a value of the traffic must not.
        let value = match value.contains("{{") && value != "{{" {
            true => value.replace("{{", &format!("{{{{{}}}}}", self.name("braces", "{{"))),
            false => value.to_owned(),
        };
        let key = (stem(label), value);
        self.is_used = true;
        if let Some(name) = self.names.get(&key) {
            return name.clone();
        }
        let (mut name, number) =
            (key.0.clone(), self.last_number.entry(key.0.clone()).or_insert(1));
        while self.taken.contains_key(&name) {
            *number += 1;
            name = format!("{}_{number}", key.0);
        }
        self.size += name.len() + key.1.len() + 12;
        self.taken.insert(name.clone(), None);
        self.added.push((name.clone(), key.1.clone()));
        self.names.insert(key, name.clone());
        name
    }

    pub fn all(&self) -> impl Iterator<Item = &str> {
        self.names.keys().map(|(_, value)| value.as_str())
    }

    /// Returns the file, unless the requests have no value for it.
    pub fn save(&self, folder: &Path) -> Result<Option<PathBuf>> {
        let file = folder.join(PRIVATE);
        let write = || -> Result<()> {
            let text = self.text()?;
            ensure!(text.len() <= LARGEST_FILE, "it would be larger than the limit of 1 MiB");
            let target = file.canonicalize().or_else(|_| std::path::absolute(&file))?;
            // It is made for its owner alone, before it has any value.
            let mut new = tempfile::NamedTempFile::new_in(target.with_file_name(""))
                .map_err(|error| anyhow!(error.kind()))?;
            new.write_all(text.as_bytes())?;
            new.as_file().sync_data()?;
            Ok(new.persist(target).map(drop)?)
        };
        if !self.is_used {
            return Ok(None);
        }
        write().with_context(|| format!("cannot write {}", file.display()))?;
        Ok(Some(file))
    }

    /// The older text stays as the user wrote it, around the new lines.
    fn text(&self) -> Result<String> {
        let mut text = if self.older.is_empty() { "{}\n".into() } else { self.older.clone() };
        if self.added.is_empty() {
            return Ok(text);
        }
        let line =
            |(name, value): &(_, String)| format!("\n    \"{name}\": {}", Value::from(&**value));
        let lines = Vec::from_iter(self.added.iter().map(line)).join(",");
        let environments: HashMap<String, &RawValue> = serde_json::from_str(&text)?;
        let (object, new, end) = match environments.get(SHARED) {
            Some(shared) => (shared.get(), lines, "\n  "),
            None => (text.trim(), format!("\n  \"{SHARED}\": {{{lines}\n  }}"), "\n"),
        };
        let end = if object[1..].trim_start().starts_with('}') { end } else { "," };
        text.insert_str(object.as_ptr().addr() - text.as_ptr().addr() + 1, &(new + end));
        Ok(text)
    }
}

/// `label` is a word that may stand in the file.
pub fn stem(label: &str) -> String {
    let words = label.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
    let mut name = format!("{PREFIX}{}", Vec::from_iter(words).join("_").to_ascii_uppercase());
    name.truncate(60);
    name
}
