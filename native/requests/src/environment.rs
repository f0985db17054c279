//! What a file takes from around it: the process's variables, IntelliJ's environment files, and files that it names.

use std::cell::{Cell, OnceCell, RefCell};
use std::collections::BTreeMap;
use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use serde_json::Value;
use serde_json::value::RawValue;

use crate::error::{FileError, Problem, in_file};
use crate::text;

/// The later one wins.
const FILES: [&str; 2] = ["http-client.env.json", "http-client.private.env.json"];
const SHARED: &str = "$shared";
const CHOICE: &str = "ZINIT_HTTP_ENV";
const MOST_INCLUDED: u64 = 16 << 20;

/// For each environment, its variables.
type Environments = BTreeMap<String, BTreeMap<String, String>>;
type Fields<'a> = BTreeMap<String, &'a RawValue>;

pub struct Environment<'a> {
    folder: &'a Path,
    process: &'a dyn Fn(&str) -> Option<String>,
    /// Read only if a variable is not found elsewhere.
    environments: OnceCell<Result<Environments, Problem>>,
    included: Cell<u64>,
    /// The names of the files that were read, but for the private one.
    pub public_files: RefCell<Vec<PathBuf>>,
}

impl<'a> Environment<'a> {
    pub fn new(folder: &'a Path, process: &'a dyn Fn(&str) -> Option<String>) -> Self {
        Self {
            folder,
            process,
            environments: OnceCell::new(),
            included: Cell::new(0),
            public_files: RefCell::default(),
        }
    }

    pub fn of_process(&self, name: &str) -> Option<String> {
        (self.process)(name)
    }

    /// With no choice made, a value is taken only if the environments that have it agree.
    pub fn of_files(&self, name: &str) -> Result<Option<String>, Problem> {
        let all = self.environments.get_or_init(|| self.read_environments());
        let all = all.as_ref().map_err(Problem::clone)?;
        let names = Vec::from_iter(all.keys().filter(|it| *it != SHARED).map(String::as_str));
        let refusal = |why: String| {
            let names = names.join(", ").escape_debug().to_string();
            in_file(FILES[0], format!("{why}: set {CHOICE} to one of {names}"))
        };
        let value = |environment: &str| all.get(environment)?.get(name);
        let choice = self.of_process(CHOICE).filter(|_| !names.is_empty());
        let candidates = match &choice {
            Some(choice) if !all.contains_key(choice) => {
                return Err(refusal("it has no such environment".into()));
            }
            Some(choice) => vec![choice.as_str()],
            None if names.is_empty() => vec![SHARED],
            None => names.clone(),
        };
        let mut values =
            Vec::from_iter(candidates.iter().filter_map(|it| value(it).or(value(SHARED))));
        values.dedup();
        match values[..] {
            [] | [_] => Ok(values.pop().cloned()),
            _ => Err(refusal(format!("its environments differ in '{name}'"))),
        }
    }

    /// A relative name is taken from the folder of the `.http` file.
    pub fn file(&self, name: &str) -> Result<Vec<u8>, Problem> {
        let mut bytes = Vec::new();
        let room = MOST_INCLUDED - self.included.get();
        File::open(self.folder.join(name))
            .and_then(|file| file.take(room + 1).read_to_end(&mut bytes))
            .map_err(|error| in_file(name, error))?;
        if bytes.len() as u64 > room {
            return Err("past the limit of 16 MiB for all the files that are named".into());
        }
        self.included.set(self.included.get() + bytes.len() as u64);
        self.public_files.borrow_mut().push(name.into());
        Ok(bytes)
    }

    fn read_environments(&self) -> Result<Environments, Problem> {
        let mut all = Environments::new();
        for name in FILES {
            let text = match File::open(self.folder.join(name)) {
                Err(error) if error.kind() == io::ErrorKind::NotFound => continue,
                file => file.map_err(FileError::from).and_then(text::read),
            };
            let text = text.map_err(|error| in_file(name, error))?;
            self.public_files.borrow_mut().extend((name == FILES[0]).then(|| name.into()));
            // An error about a type would quote the value.
            let shape = r#"expected environments, as in {"dev": {"name": "value"}}"#;
            let environments: BTreeMap<String, Fields<'_>> =
                serde_json::from_str(&text).map_err(|it| {
                    if it.is_data() { in_file(name, shape) } else { in_file(name, it) }
                })?;
            for (environment, variables) in environments {
                flatten(variables, all.entry(environment).or_default());
            }
        }
        Ok(all)
    }
}

/// The field of an object is a variable with a dot in its name. A number stays as it is written.
fn flatten(environment: Fields<'_>, variables: &mut BTreeMap<String, String>) {
    let mut rest = Vec::from_iter(environment);
    while let Some((name, json)) = rest.pop() {
        let value = match serde_json::from_str(json.get()) {
            Ok(Value::Object(_)) => {
                let inner = serde_json::from_str::<Fields<'_>>(json.get()).into_iter().flatten();
                rest.extend(inner.map(|(key, json)| (format!("{name}.{key}"), json)));
                continue;
            }
            Ok(Value::Null) => continue,
            Ok(Value::String(text)) => text,
            Ok(array @ Value::Array(_)) => array.to_string(),
            Ok(Value::Bool(_) | Value::Number(_)) | Err(_) => json.get().into(),
        };
        variables.insert(name, value);
    }
}
