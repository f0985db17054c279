//! An OpenAPI document, of version 2 or 3.

use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use serde_json::Value;

use super::routes::{Routes, Sighting};
use super::sample::{Body, Credential, Sample};
use super::schema::Schemas;

const FORM: &str = "application/x-www-form-urlencoded";

pub fn read(document: &Value, routes: &mut Routes) -> Option<String> {
    let (schemas, base) = (Schemas(document), base_path(document));
    for (path, item) in fields(&document["paths"]) {
        let (path, item) = (format!("{base}{path}"), schemas.resolve(item));
        for (method, operation) in fields(item).filter(|(_, it)| !is_endless(it)) {
            let sighting =
                Sighting { method: method.as_bytes(), path: path.as_bytes(), status: None };
            routes.add(sighting, || sample(schemas, &path, item, operation));
        }
    }
    Some("where it has no example, values are made up: put in ids that exist".to_owned())
}

fn fields(object: &Value) -> impl Iterator<Item = (&String, &Value)> {
    object.as_object().into_iter().flatten()
}

fn items(array: &Value) -> impl Iterator<Item = &Value> {
    array.as_array().into_iter().flatten()
}

fn is_endless(operation: &Value) -> bool {
    operation["responses"]["200"]["content"].get("text/event-stream").is_some()
}

fn base_path(document: &Value) -> String {
    let server = &document["servers"][0];
    let mut url = server["url"].as_str().or(document["basePath"].as_str()).unwrap_or("").to_owned();
    for (name, variable) in fields(&server["variables"]) {
        url = url.replace(&format!("{{{name}}}"), &text(&variable["default"]));
    }
    let path =
        url.split_once("//").map_or(&*url, |(_, rest)| rest.find('/').map_or("", |at| &rest[at..]));
    String::from_iter(
        path.split('/').filter(|it| !["", "."].contains(it)).map(|it| format!("/{it}")),
    )
}

fn sample(schemas: Schemas<'_>, path: &str, item: &Value, operation: &Value) -> Sample {
    let (mut sample, mut path, mut query) = (Sample::default(), path.to_owned(), Vec::new());
    let mut known = Vec::new();
    for parameter in items(&operation["parameters"]).chain(items(&item["parameters"])) {
        let parameter = schemas.resolve(parameter);
        let (name, place) = (text(&parameter["name"]), parameter["in"].as_str());
        // The operation's own take the place of the path's.
        if known.contains(&(name.clone(), place)) {
            continue;
        }
        known.push((name.clone(), place));
        let value = schemas.example(parameter);
        match place {
            Some("path") => path = path.replace(&format!("{{{name}}}"), &encoded(&value)),
            Some("body") => set_body(&mut sample, "application/json", value),
            _ if parameter["required"] != true => {}
            Some("query") if value.is_object() => query.push(form(&value)),
            Some("query") => query.push(form(&Value::from_iter([(name, value)]))),
            Some("header") => sample.headers.push((name, text(&value))),
            _ => {}
        }
    }
    let content = &schemas.resolve(&operation["requestBody"])["content"];
    if let Some((kind, media)) = fields(content).min_by_key(|(kind, _)| !kind.contains("json")) {
        set_body(&mut sample, kind, schemas.example(media));
    }
    // A document may forget to describe one.
    while let Some((before, after)) =
        path.split_once('{').and_then(|(before, rest)| Some((before, rest.split_once('}')?.1)))
    {
        path = format!("{before}1{after}");
    }
    add_security(&mut sample, schemas, operation);
    query.retain(|fields| !fields.is_empty());
    sample.target =
        if query.is_empty() { path } else { format!("{path}?{}", query.join("&")) }.into();
    sample
}

fn set_body(sample: &mut Sample, kind: &str, value: Value) {
    sample.headers.push(("Content-Type".into(), kind.into()));
    sample.body = match kind {
        FORM => Body::Form(form(&value)),
        _ if kind.contains("json") => Body::Json(value),
        _ => Body::Other,
    };
}

/// Of several ways to sign in, the first is taken.
fn add_security(sample: &mut Sample, schemas @ Schemas(document): Schemas<'_>, operation: &Value) {
    let ways = operation.get("security").unwrap_or(&document["security"]);
    for (name, _) in fields(&ways[0]) {
        let scheme = document["components"]["securitySchemes"].get(name);
        let scheme = schemas.resolve(scheme.unwrap_or(&document["securityDefinitions"][name]));
        let is_basic = [&scheme["type"], &scheme["scheme"]]
            .map(text)
            .iter()
            .any(|it| it.eq_ignore_ascii_case("basic"));
        match (scheme["in"].as_str(), text(&scheme["name"])) {
            (Some("header"), name) => sample.credentials.push(Credential::Header(name)),
            (Some("query"), name) => sample.credentials.push(Credential::Query(name)),
            (Some("cookie"), name) => sample.cookies.push(format!("{name}=")),
            _ if is_basic => sample.headers.push(("Authorization".into(), "Basic ".into())),
            _ => sample.headers.push(("Authorization".into(), "Bearer ".into())),
        }
    }
}

fn form(object: &Value) -> String {
    let field = |(name, value): (&String, _)| {
        format!("{}={}", encoded(&name.as_str().into()), encoded(value))
    };
    Vec::from_iter(fields(object).map(field)).join("&")
}

fn encoded(value: &Value) -> String {
    const RESERVED: &percent_encoding::AsciiSet =
        &NON_ALPHANUMERIC.remove(b'-').remove(b'_').remove(b'.');
    utf8_percent_encode(&text(value), RESERVED).to_string()
}

fn text(value: &Value) -> String {
    match value {
        Value::String(text) => text.clone(),
        Value::Array(items) => items.first().map(text).unwrap_or_default(),
        Value::Null => String::new(),
        Value::Bool(_) | Value::Number(_) | Value::Object(_) => value.to_string(),
    }
}
