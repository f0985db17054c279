//! Writes an `.http` file from what a team already has.
//!
//! `har`, `access_log` and `openapi` each give a `sample` for every request that they hold, and `routes` keeps one for
//! each route. `lines` is the only place where anything that was read gets into the file: `words` says what may stay,
//! and all else goes to `values`.

// A new variant must be a compile error wherever it matters.
#![cfg_attr(
    not(test),
    deny(clippy::wildcard_enum_match_arm, clippy::match_wildcard_for_single_variants)
)]
#![forbid(unsafe_code)]

mod access_log;
mod documents;
mod har;
mod lines;
mod log_line;
mod openapi;
mod routes;
mod sample;
mod schema;
mod styles;
mod values;
mod words;
mod writing;

use std::io::{BufReader, Read};
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use serde::Deserialize;
use serde_json::{Map, Value};

use crate::documents::Documents;
pub use crate::routes::Routes;
pub use crate::values::{PRIVATE, Values};
pub use crate::writing::Written;

const HEAD: u64 = 64 << 10;
const YAML_KEYS: [&str; 5] = ["openapi", "swagger", "components", "definitions", "paths"];
const UNKNOWN: &str = "this is neither a HAR file, nor an OpenAPI document, \
    nor an access log with a request line or a JSON object on each line";

/// A HAR file is read as it streams by, since it holds every response too.
#[derive(Deserialize)]
struct Json {
    log: Option<har::Log>,
    #[serde(flatten)]
    rest: Map<String, Value>,
}

/// Returns what the user should know of the file.
pub fn read(path: &Path, routes: &mut Routes) -> Result<Vec<String>> {
    let mut input = zinit_formats::decoded(zinit_console::open(path)?);
    let mut head = Vec::new();
    input.by_ref().take(HEAD).read_to_end(&mut head)?;
    let (start, input) = (String::from_utf8_lossy(&head), head.chain(input));
    let document = if is_json_document(start.trim_start()) {
        let size = path.metadata()?.len();
        ensure!(size <= documents::LARGEST_JSON, "JSON is read up to a limit of 1 GiB");
        match documents::json(input)? {
            Json { log: Some(log), .. } => return Ok(har::read(&log, routes)),
            Json { log: None, rest } => rest.into(),
        }
    } else if start.split(['\r', '\n']).any(is_yaml_key) {
        documents::yaml(input)?
    } else {
        // Their text may have what passes for a request line.
        refuse_other_kinds(&start)?;
        // Not both, or a carriage return inside a line would add a request.
        let line_end = if start.contains('\r') && !start.contains('\n') { b'\r' } else { b'\n' };
        let notes = access_log::read(BufReader::with_capacity(1 << 16, input), line_end, routes)?;
        return notes.context(UNKNOWN);
    };
    if document.get("openapi").or(document.get("swagger")).is_none() {
        refuse_other_kinds(&start)?;
        bail!(UNKNOWN);
    }
    openapi::read(&Documents::new(document, &path.with_file_name("")), routes)
}

/// One value that fills the file, and not the first line of a log.
fn is_json_document(start: &str) -> bool {
    let first = serde_json::Deserializer::from_str(start).into_iter::<Value>().next();
    start.starts_with('{')
        && match first {
            Some(Ok(first)) => [&first["log"]["entries"], &first["openapi"], &first["swagger"]]
                .iter()
                .any(|it| !it.is_null()),
            Some(Err(_)) | None => !start.lines().nth(1).is_some_and(|line| line.starts_with('{')),
        }
}

fn is_yaml_key(line: &str) -> bool {
    let key = line.split_once(':').map_or("", |(key, _)| key.trim_end().trim_matches(['"', '\'']));
    YAML_KEYS.contains(&key) || line.trim_end() == "info:"
}

fn refuse_other_kinds(start: &str) -> Result<()> {
    let known = "zinit reads HAR files, OpenAPI documents and access logs";
    let postman = ["schema.getpostman.com", "schema.postman.com", "\"_postman_"];
    let is_postman = postman.iter().any(|it| start.contains(it));
    ensure!(!is_postman, "this is a Postman collection, and {known}");
    let mut lines = start.lines().map(|line| line.trim_start_matches(['$', ' ']));
    let is_curl = lines.any(|line| line.starts_with("curl ") || line.starts_with("curl.exe "));
    ensure!(!is_curl, "this is a list of curl commands, and {known}");
    Ok(())
}
