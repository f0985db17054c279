//! How OpenAPI turns a value into the text of a parameter or of a body.

use serde_json::Value;

use crate::documents::{fields, items};
use crate::sample::encoded;

/// `style` is a parameter, or an encoding of a form's field. A query's pairs are joined by `&`.
pub fn parameter(name: &str, value: &Value, style: &Value, location: &str) -> String {
    let has_name = !["path", "header"].contains(&location);
    let default = if has_name { "form" } else { "simple" };
    // OpenAPI 2 has the type in the parameter itself, and commas by default.
    let format = style["collectionFormat"].as_str().or(style.get("type").map(|_| "csv"));
    let kind = style["style"].as_str().unwrap_or(default);
    let explodes = match format {
        Some(format) => format == "multi",
        None => style["explode"].as_bool().unwrap_or(["form", "cookie"].contains(&kind)),
    };
    let escape = |text: &str| match location {
        _ if location == "header" || kind == "cookie" => text.to_owned(),
        _ if style["allowReserved"] == true => text.replace('&', "%26").replace('+', "%2B"),
        _ => encoded(text),
    };
    let (name, plain) = (encoded(name), |value: &Value| escape(&text(value)));
    let (start, between) = match kind {
        "matrix" => (";", ";"),
        "label" => (".", "."),
        "simple" => ("", ","),
        _ => ("", if location == "cookie" { "; " } else { "&" }),
    };
    let named =
        |text: String| if has_name || kind == "matrix" { format!("{name}={text}") } else { text };
    let comma = match format.unwrap_or(kind) {
        "ssv" | "spaceDelimited" => escape(" "),
        "pipes" | "pipeDelimited" => escape("|"),
        "tsv" => escape("\t"),
        _ => ",".into(),
    };
    let pairs = fields(value).map(|(key, value)| (escape(key), value));
    let pieces = match value {
        Value::Object(_) if kind == "deepObject" => {
            Vec::from_iter(pairs.map(|(key, it)| format!("{name}%5B{key}%5D={}", plain(it))))
        }
        Value::Object(_) if explodes => {
            let each = |it| items(it).chain(Some(it).filter(|it| !it.is_array()));
            pairs
                .flat_map(|(key, it)| each(it).map(move |it| format!("{key}={}", plain(it))))
                .collect()
        }
        Value::Object(_) => {
            vec![named(Vec::from_iter(pairs.flat_map(|(key, it)| [key, plain(it)])).join(&comma))]
        }
        Value::Array(all) if explodes => all.iter().map(|it| named(plain(it))).collect(),
        Value::Array(all) => vec![named(Vec::from_iter(all.iter().map(plain)).join(&comma))],
        Value::Null | Value::Bool(_) | Value::Number(_) | Value::String(_) => {
            vec![named(plain(value))]
        }
    };
    format!("{start}{}", pieces.join(between))
}

/// `encodings` has the style of each field that has one.
pub fn form(object: &Value, encodings: &Value) -> String {
    let all = fields(object).map(|(name, it)| parameter(name, it, &encodings[name], "query"));
    Vec::from_iter(all.filter(|field| !field.is_empty())).join("&")
}

pub fn text(value: &Value) -> String {
    match value {
        Value::String(text) => text.clone(),
        Value::Null => String::new(),
        Value::Bool(_) | Value::Number(_) | Value::Array(_) | Value::Object(_) => value.to_string(),
    }
}

/// On one line, with blanks, and with nothing that looks like a variable.
pub fn json(value: &Value) -> String {
    match value {
        Value::Object(all) => {
            let field =
                |(name, it): (&String, _)| format!("{}: {}", json(&name.as_str().into()), json(it));
            format!("{{{}}}", Vec::from_iter(all.iter().map(field)).join(", "))
        }
        Value::Array(all) => format!("[{}]", Vec::from_iter(all.iter().map(json)).join(", ")),
        Value::Null | Value::Bool(_) | Value::Number(_) | Value::String(_) => {
            zinit_console::printable(value).replace("{{", "{\\u007b")
        }
    }
}
