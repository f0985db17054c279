//! Takes one value out of JSON text.
//!
//! A parsed tree is some thirty times as large as its text, and this may run inside a JVM. So a large text is only cut
//! into its members, one level at a time, and no more than a small part of it is ever a tree.

use std::collections::BTreeMap;

use serde_json::Value;
use serde_json::value::RawValue;
use serde_json_path::JsonPath;

use crate::error::Problem;

/// The parser of paths recurses, and is asked once for each dot.
const MOST_BRACKETS: usize = 16;
const LONGEST_PATH: usize = 1000;
const MOST_LEVELS: usize = 128;
const LARGEST_TREE: usize = 512 << 10;
const NOT_JSON: &str = "is not JSON";
const NOT_FOUND: &str = "has nothing at that path";
const TOO_LARGE: &str = "has a part of more than 512 KiB, which is past the limit for a filter";

/// The error is the rest of a sentence about the text.
type Found = Result<Option<String>, &'static str>;

/// A valid JSON path without its `$`.
#[derive(Clone)]
pub struct Path(String);

impl Path {
    /// REST Client also takes `token` for `$.token`, and names such as `access-token`.
    pub fn parse(text: &str) -> Result<Self, Problem> {
        let step = |step: &str| match step.split_at(step.find('[').unwrap_or(step.len())) {
            ("", indexes) => indexes.to_owned(),
            (name, indexes) => format!("['{name}']{indexes}"),
        };
        let loose =
            format!("${}", String::from_iter(text.trim_start_matches('$').split('.').map(step)));
        let valid = [text, &loose].into_iter().find(|text| is_path(text)).ok_or(
            "expected a JSON path such as `$.items[0].id`, of at most 16 brackets and 1,000 bytes",
        )?;
        Ok(Self(valid.trim()[1..].into()))
    }

    /// A string comes without its quotes.
    pub fn first_in(&self, json: &[u8]) -> Result<String, &'static str> {
        let json: &RawValue = serde_json::from_slice(json).map_err(|_| NOT_JSON)?;
        // A filter that names the root needs the whole tree. Only between quotes can `#` stand for `$`.
        if json.get().len() > LARGEST_TREE && query(&self.0.replace('$', "#")).is_err() {
            return Err(TOO_LARGE);
        }
        first(json.get(), &self.0, 0)?.ok_or(NOT_FOUND)
    }
}

pub fn is_path(text: &str) -> bool {
    text.len() <= LONGEST_PATH
        && text.matches(['[', '(']).count() <= MOST_BRACKETS
        && JsonPath::parse(text).is_ok()
}

fn first(json: &str, segments: &str, level: usize) -> Found {
    if json.len() <= LARGEST_TREE || json.starts_with('"') {
        let tree = parse(json)?;
        let found = query(segments)?.query(&tree).first();
        return Ok(found.map(|it| it.as_str().map_or_else(|| it.to_string(), str::to_owned)));
    }
    let Some((segment, rest)) = split_first(segments) else { return Ok(Some(json.into())) };
    if level == MOST_LEVELS {
        return Err(NOT_JSON);
    }
    let (members, numbers) = members(json)?;
    let below = |member: &RawValue, segments| first(member.get(), segments, level + 1);
    let descendants = segment.strip_prefix("..");
    let selector = match descendants {
        Some(selector) if selector.starts_with('[') => selector,
        Some(_) => &segment[1..],
        None => segment,
    };
    let path = query(selector)?;
    let is_filter = selector.trim_start_matches(['[', ' ']).starts_with('?');
    let here: Box<dyn Iterator<Item = Found>> = if is_filter {
        Box::new(members.iter().map(|member| {
            if member.get().len() > LARGEST_TREE {
                return Err(TOO_LARGE);
            }
            let passes = !path.query(&Value::Array(vec![parse(member.get())?])).is_empty();
            if passes { below(member, rest) } else { Ok(None) }
        }))
    } else {
        let selected = path.query(&numbers).into_iter().filter_map(Value::as_u64);
        Box::new(selected.map(|number| below(members[number as usize], rest)))
    };
    let deeper = members.iter().filter(|_| descendants.is_some()).map(|it| below(it, segments));
    here.chain(deeper).find_map(Result::transpose).transpose()
}

/// The first segment, such as `.items`, `[0]` or `..id`, is the shortest beginning that is a path.
fn split_first(segments: &str) -> Option<(&str, &str)> {
    let ends = segments.match_indices(['.', '[']).map(|(at, _)| at).chain([segments.len()]);
    let mut splits = ends.map(|at| (segments[..at].trim(), &segments[at..]));
    splits.find(|(first, _)| !first.is_empty() && query(first).is_ok())
}

/// The members of an object or an array, and the same object or array with each member's number in its place.
fn members(json: &str) -> Result<(Vec<&RawValue>, Value), &'static str> {
    if json.starts_with('[') {
        let members: Vec<&RawValue> = serde_json::from_str(json).map_err(|_| NOT_JSON)?;
        let numbers = Value::from_iter(0..members.len());
        return Ok((members, numbers));
    }
    let members: BTreeMap<String, &RawValue> = serde_json::from_str(json).map_err(|_| NOT_JSON)?;
    let values = members.values().copied().collect();
    Ok((values, Value::from_iter(members.into_keys().zip(0..))))
}

fn parse(json: &str) -> Result<Value, &'static str> {
    serde_json::from_str(json).map_err(|_| NOT_JSON)
}

fn query(segments: &str) -> Result<JsonPath, &'static str> {
    JsonPath::parse(&format!("${segments}")).map_err(|_| NOT_FOUND)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_large_text_gives_what_its_tree_gives() {
        let filler = "x".repeat(LARGEST_TREE / 20);
        let item = |id| serde_json::json!({"id": id, "a.b]'": [id, {"deep": id}], "text": filler});
        let tree = serde_json::json!({"items": Vec::from_iter((0..30).map(item)), "z": "a\"b"});
        let text = tree.to_string();
        let paths = [
            "$",
            "$.z",
            "$.no",
            "$.items",
            "$.items[7].id",
            "$ .items [-1] ['a.b]\\'']",
            "$.items[30]",
            "$.items[5:2:-1].id",
            "$.*[3].id",
            "$.items[*]..deep",
            "$..id",
            "$..[29].id",
            "$.items[?@.id > 20 && @[\"a.b]'\"][0] != 21].id",
            "$.items[?@.id == '$']",
            "$.items[?@.id != '$.'].id",
        ];
        for path in paths {
            let found = JsonPath::parse(path).unwrap().query(&tree).first();
            let expected = found.map(|it| it.as_str().map_or(it.to_string(), str::to_owned));
            let found = Path::parse(path).unwrap().first_in(text.as_bytes());
            assert!(found == expected.ok_or("has nothing at that path"), "{path}");
        }
        for path in ["$[?@[0]]", "$.items[?@.id == $.z]"] {
            assert_eq!(Path::parse(path).unwrap().first_in(text.as_bytes()), Err(TOO_LARGE));
        }
    }
}
