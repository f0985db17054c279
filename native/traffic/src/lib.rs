//! Writes an `.http` file from what a team already has.
//!
//! `har`, `access_log` and `openapi` each give a `sample` for every request that they hold, and `schema` makes up the
//! values that a document lacks. `routes` keeps one sample for each route, and `writing` turns those into text, which
//! is the only place where anything that was read gets into the file.

// A new variant must be a compile error wherever it matters.
#![cfg_attr(
    not(test),
    deny(clippy::wildcard_enum_match_arm, clippy::match_wildcard_for_single_variants)
)]
#![forbid(unsafe_code)]

mod access_log;
mod har;
mod openapi;
mod routes;
mod sample;
mod schema;
mod writing;

use std::io::{BufReader, Read};
use std::path::Path;

use anyhow::{Result, anyhow, bail, ensure};
use encoding_rs_io::DecodeReaderBytesBuilder;
use serde::Deserialize;
use serde_json::error::Category;
use serde_json::{Map, Value};

pub use self::routes::Routes;
pub use self::writing::Written;

const NONE_OF_THEM: &str = "this is neither a HAR file, nor an OpenAPI document, nor an access log in the common or combined format";
const HEAD: u64 = 64 << 10;
const LARGEST_JSON: u64 = 1 << 30;
const LARGEST_YAML: u64 = 16 << 20;
const YAML_KEYS: [&str; 5] = ["openapi:", "swagger:", "info:", "components:", "paths:"];

/// A HAR file is read as it streams by, since it holds every response too.
#[derive(Deserialize)]
struct Document {
    log: Option<har::Log>,
    #[serde(flatten)]
    rest: Map<String, Value>,
}

/// Returns what the user should know of the file.
pub fn read(path: &Path, routes: &mut Routes) -> Result<Option<String>> {
    let mut decoding = DecodeReaderBytesBuilder::new();
    let mut input = decoding.utf8_passthru(true).strip_bom(true).build(zinit_console::open(path)?);
    let mut head = Vec::new();
    input.by_ref().take(HEAD).read_to_end(&mut head)?;
    let (start, input) = (String::from_utf8_lossy(&head), head.chain(input));
    if start.trim_start().starts_with('{') {
        ensure!(path.metadata()?.len() <= LARGEST_JSON, "JSON is read up to a limit of 1 GiB");
        // The library's message would quote a value.
        let document =
            serde_json::from_reader(BufReader::new(input.take(LARGEST_JSON))).map_err(|error| {
                let cause = match error.classify() {
                    Category::Eof => "is cut short",
                    Category::Syntax | Category::Io => "is not valid",
                    Category::Data => "does not have the fields and types of a HAR file",
                };
                anyhow!("the JSON {cause}, at line {}, column {}", error.line(), error.column())
            })?;
        match document {
            Document { log: Some(log), .. } => Ok(har::read(log, routes)),
            Document { log: None, rest } => read_openapi(&rest.into(), routes),
        }
    } else if start.lines().any(|line| YAML_KEYS.iter().any(|key| line.starts_with(key))) {
        let mut text = Vec::new();
        input.take(LARGEST_YAML + 1).read_to_end(&mut text)?;
        ensure!(text.len() as u64 <= LARGEST_YAML, "YAML is read up to a limit of 16 MiB");
        let document = serde_saphyr::from_slice(&text).map_err(|error| {
            let line =
                error.location().map_or(String::new(), |at| format!(" at line {}", at.line()));
            anyhow!("the YAML cannot be read{line}")
        })?;
        read_openapi(&document, routes)
    } else {
        // Not both, or a carriage return inside a line would add a request.
        let line_end = if start.contains('\r') && !start.contains('\n') { b'\r' } else { b'\n' };
        match access_log::read(BufReader::with_capacity(1 << 16, input), line_end, routes)? {
            access_log::Lines { read: 0, .. } => bail!("{NONE_OF_THEM}"),
            access_log::Lines { unread: 0, .. } => Ok(None),
            access_log::Lines { read, unread } => Ok(Some(format!(
                "no request could be read from {unread} of its {} lines",
                read + unread
            ))),
        }
    }
}

fn read_openapi(document: &Value, routes: &mut Routes) -> Result<Option<String>> {
    ensure!(document.get("openapi").or(document.get("swagger")).is_some(), "{NONE_OF_THEM}");
    Ok(openapi::read(document, routes))
}
