//! The order of a JSON object's members means nothing. A serializer often takes it from reflection, where it changes from
//! one JVM to the next, and for good under a cache.

use std::borrow::Cow;
use std::collections::HashMap;
use std::ops::Range;

use serde_json::value::RawValue;

/// Each level is parsed again. Deeper ones keep their order.
const DEEPEST: usize = 32;

/// A name in quotes or an index, and where its value stands.
type Member = (String, Range<usize>);

/// Moves the members of each object to where `usual` has them. Values are copied, not parsed, so `1.50` stays unlike `1.5`.
pub fn in_order_of(usual: &[u8], body: &[u8]) -> Vec<u8> {
    match (str::from_utf8(usual), str::from_utf8(body)) {
        (Ok(usual), Ok(text)) => reordered(usual, text, DEEPEST).into_owned().into(),
        _ => body.into(),
    }
}

fn reordered<'a>(usual: &str, text: &'a str, depth: usize) -> Cow<'a, str> {
    let both = || Some((members(usual)?, members(text)?));
    let Some((theirs, own)) = (depth > 0 && usual != text).then(both).flatten() else {
        return text.into();
    };
    let [their_values, own_values] = [(usual, &theirs), (text, &own)].map(|(text, members)| {
        HashMap::<_, _>::from_iter(members.iter().map(|(name, at)| (name, &text[at.clone()])))
    });
    let has_moved = theirs.len() == own.len()
        && theirs.iter().all(|(name, _)| own_values.contains_key(name))
        && theirs.iter().zip(&own).any(|(one, other)| one.0 != other.0);
    let (frame, slots) = if has_moved { (usual, &theirs) } else { (text, &own) };
    let (mut result, mut copied) = (String::new(), 0);
    for (name, at) in slots {
        result += &frame[copied..at.start];
        result += &reordered(their_values.get(name).unwrap_or(&""), own_values[name], depth - 1);
        copied = at.end;
    }
    (result + &frame[copied..]).into()
}

/// Of an object or an array, in the text's order.
fn members(text: &str) -> Option<Vec<Member>> {
    let values: HashMap<String, &RawValue> = match text.trim_start().bytes().next()? {
        b'{' => {
            let named: HashMap<String, _> = serde_json::from_str(text).ok()?;
            named.into_iter().map(|(name, value)| (format!("{name:?}"), value)).collect()
        }
        b'[' => {
            let items: Vec<_> = serde_json::from_str(text).ok()?;
            (0..).map(|index: usize| index.to_string()).zip(items).collect()
        }
        _ => return None,
    };
    let mut members = Vec::from_iter(values.into_iter().map(|(name, value)| {
        let start = value.get().as_ptr().addr() - text.as_ptr().addr();
        (name, start..start + value.get().len())
    }));
    members.sort_by_key(|(_, at)| at.start);
    Some(members)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn in_order(usual: &str, body: &str) -> String {
        String::from_utf8(in_order_of(usual.as_bytes(), body.as_bytes())).unwrap()
    }

    #[test]
    fn members_move_at_every_level_and_keep_their_values_as_written() {
        let usual = r#" {"id": 1, "lines": [{"a": 1.5, "é": "x"}, {"a": 2, "é": "y"}]} "#;
        let body = r#" {"lines": [{"é": "x", "a": 1.50}, {"a": 2, "é": "z"}], "id": 7} "#;
        let moved = r#" {"id": 7, "lines": [{"a": 1.50, "é": "x"}, {"a": 2, "é": "z"}]} "#;
        assert_eq!(in_order(usual, body), moved);
    }

    #[test]
    fn nothing_else_is_changed() {
        let deep = "[".repeat(100_000) + &"]".repeat(100_000);
        for (usual, body) in [
            ("[1,2]", "[2,1]"),
            (r#"{"a":1,"b":2}"#, r#"{"b":2,"c":1}"#),
            (r#"{"a":1,"b":2}"#, r#"{"b":2,"a":1,"c":3}"#),
            (r#"{"a":1,"b":2}"#, "{ \"a\" : 1,\n \"b\" : 2 }"),
            (r#"{"a":1,"b":2}"#, r#"{"b":2,"a":1"#),
            (r#"{"1":1,"0":2}"#, "[2,1]"),
            (&deep.replace("[]", "[1]"), &deep),
        ] {
            assert_eq!(in_order(usual, body), body);
        }
    }
}
