//! An OpenAPI document, of version 2 or 3.

use anyhow::{Context, Result, bail, ensure};
use serde_json::{Map, Value};

use crate::documents::{Documents, fields, items};
use crate::routes::{Routes, known_method};
use crate::sample::{Credential, FORM, Part, Sample, escaped_target};
use crate::schema::Schema;
use crate::styles::{self, text};
use crate::words::is_among;

const JSON: &str = "application/json";
const MULTIPART: &str = "multipart/form-data";
const STREAMS: &str = "text/event-stream multipart/x-mixed-replace";

struct Operation<'a> {
    documents: &'a Documents,
    item: &'a Value,
    own: &'a Value,
}

/// Returns a line for each operation that gets no request.
pub fn read(documents: &Documents, routes: &mut Routes) -> Result<Vec<String>> {
    let mut notes = Vec::new();
    let paths = documents.resolve(&documents.first()["paths"])?;
    for (path, written) in fields(paths).filter(|(path, _)| !path.starts_with("x-")) {
        // A path's own fields stand beside those that it refers to.
        let item = match documents.resolve(written) {
            Ok(item) => Value::from_iter(
                fields(item).chain(fields(written)).map(|(name, it)| (name, it.clone())),
            ),
            Err(why) => {
                notes.push(format!("left out {path}: {why}"));
                continue;
            }
        };
        let named = fields(&item)
            .filter(|(name, _)| known_method(name.as_bytes()).is_some() || *name == "trace");
        for (name, own) in named.chain(fields(&item["additionalOperations"])) {
            let mut add = || -> Result<()> {
                let method =
                    known_method(name.as_bytes()).context("zinit does not write this method")?;
                let operation = Operation { documents, item: &item, own: documents.resolve(own)? };
                // Some documents tell two operations on one path apart by a fragment.
                let bare = path.split('#').next().unwrap_or_default().trim_start_matches('/');
                let template = format!("{}/{bare}", operation.base_path());
                let sample = operation.sample(&template)?;
                routes.add_operation(
                    method,
                    template + &path[path.find('#').unwrap_or(path.len())..],
                    sample,
                );
                Ok(())
            };
            notes.extend(
                add().err().map(|why| format!("left out {} {path}: {why}", name.to_uppercase())),
            );
        }
    }
    notes
        .push("where it has no example, required values are made up: put in ids that exist".into());
    Ok(notes)
}

impl<'a> Operation<'a> {
    /// The operation's own, or else its path's, or else the document's.
    fn nearest(&self, key: &str) -> &'a Value {
        let holders = [self.own, self.item, self.documents.first()];
        holders.into_iter().find_map(|holder| holder.get(key)).unwrap_or(&Value::Null)
    }

    fn base_path(&self) -> String {
        let server = &self.nearest("servers")[0];
        let mut url = text(server.get("url").unwrap_or(self.nearest("basePath")));
        for (name, variable) in fields(&server["variables"]) {
            url = url.replace(&format!("{{{name}}}"), &text(&variable["default"]));
        }
        let mut steps = url.split_once("//").map_or(&*url, |(_, rest)| rest).split('/').peekable();
        // A host may stand without its scheme, or as a variable that nobody defines.
        steps.next_if(|first| url.contains("//") || first.contains([':', '{']));
        steps.filter(|it| !["", ".", ".."].contains(it)).map(|it| format!("/{it}")).collect()
    }

    fn sample(&self, template: &str) -> Result<Sample> {
        let (mut sample, mut path, mut query) =
            (Sample::default(), template.to_owned(), Vec::new());
        self.add_accept(&mut sample)?;
        let (mut known, mut form) = (Vec::new(), Map::new());
        for parameter in items(&self.own["parameters"]).chain(items(&self.item["parameters"])) {
            let parameter = self.documents.resolve(parameter)?;
            let (name, location) = (text(&parameter["name"]), text(&parameter["in"]));
            // The operation's own take the place of the path's.
            let is_known = known.contains(&(name.clone(), location.clone()));
            known.push((name.clone(), location.clone()));
            let is_required = parameter["required"] == true || is_among("path body", &location);
            // OpenAPI 3 describes these three elsewhere.
            let is_ignored = location == "header"
                && is_among("accept content-type authorization", &name)
                && self.documents.first().get("openapi").is_some();
            match &*location {
                _ if is_known || is_ignored || !is_required => {}
                "body" => self.add_body(&mut sample, self.consumed(JSON), parameter)?,
                "formData" => drop(form.insert(name, parameter.clone())),
                "path" => path = path.replace(&format!("{{{name}}}"), &self.text(parameter)?),
                "query" | "querystring" => query.push(self.text(parameter)?),
                "header" => sample.headers.push((name, self.text(parameter)?)),
                "cookie" => sample.cookies.push(self.text(parameter)?),
                _ => bail!("its parameter {name} has no place"),
            }
        }
        if !form.is_empty() {
            let (required, has_file) =
                (Vec::from_iter(form.keys()), form.values().any(|it| it["type"] == "file"));
            let media =
                serde_json::json!({"required": required, "properties": form, "encoding": form});
            self.add_body(
                &mut sample,
                if has_file { MULTIPART } else { self.consumed(FORM) },
                &media,
            )?;
        }
        self.add_request_body(&mut sample)?;
        self.add_security(&mut sample)?;
        // A document may forget to describe one.
        while let Some((before, after)) =
            path.split_once('{').and_then(|(before, rest)| Some((before, rest.split_once('}')?.1)))
        {
            path = format!("{before}1{after}");
        }
        for fields in query.iter().filter(|fields| !fields.is_empty()) {
            path += &format!("{}{fields}", if path.contains('?') { '&' } else { '?' });
        }
        sample.target = escaped_target(format!("/{}", path.trim_start_matches('/')));
        Ok(sample)
    }

    fn text(&self, parameter: &Value) -> Result<String> {
        let (name, location) = (text(&parameter["name"]), text(&parameter["in"]));
        let (kind, media) = fields(&parameter["content"]).next().unzip();
        let value = Schema::new(self.documents, [parameter].into_iter().chain(media))?.value()?;
        let value = match kind {
            Some(kind) if kind == FORM => return Ok(styles::form(&value, &Value::Null)),
            Some(kind) if kind.contains("json") && !value.is_string() => value.to_string().into(),
            _ => value,
        };
        Ok(match &*location {
            "querystring" => crate::sample::encoded(&text(&value)),
            location => styles::parameter(&name, &value, parameter, location),
        })
    }

    /// Fails for an operation whose answer has no end.
    fn add_accept(&self, sample: &mut Sample) -> Result<()> {
        let responses = Vec::from_iter(fields(self.documents.resolve(&self.own["responses"])?));
        let has = |start| responses.iter().any(|(status, _)| status.starts_with(start));
        ensure!(!has("101") || has("2"), "it changes to another protocol");
        let wanted = if has("2") { "2" } else { "default" };
        let mut kinds = Vec::from_iter(items(self.nearest("produces")).map(text));
        for (_, response) in responses.iter().filter(|(status, _)| status.starts_with(wanted)) {
            // The request does not depend on it, so a broken reference is no reason to leave that out.
            let response = self.documents.resolve(response).unwrap_or(&Value::Null);
            kinds.extend(fields(&response["content"]).map(|(kind, _)| kind.clone()));
        }
        let (streams, others): (Vec<_>, Vec<_>) =
            kinds.iter().partition(|it| is_among(STREAMS, essence(it)));
        if !streams.is_empty() {
            let other = others.into_iter().find(|kind| !kind.contains('*'));
            let other = other.context("it answers with a stream that has no end")?;
            sample.headers.push(("Accept".into(), other.clone()));
        }
        Ok(())
    }

    /// The media type of a body in OpenAPI 2.
    fn consumed(&self, usual: &'a str) -> &'a str {
        let is_form = |kind: &str| is_among(&format!("{FORM} {MULTIPART}"), essence(kind));
        let kinds = items(self.nearest("consumes")).filter_map(Value::as_str);
        kinds
            .filter(|kind| is_form(kind) == is_form(usual))
            .min_by_key(|kind| rank(kind))
            .unwrap_or(usual)
    }

    /// Of several media types, the first that can be written is taken. An optional body may be left out.
    fn add_request_body(&self, sample: &mut Sample) -> Result<()> {
        let body = self.documents.resolve(&self.own["requestBody"])?;
        let mut content = Vec::from_iter(fields(&body["content"]));
        content.sort_by_key(|(kind, _)| rank(kind));
        let mut failure = None;
        for (kind, media) in content {
            match self.add_body(sample, kind, self.documents.resolve(media)?) {
                Ok(()) => return Ok(()),
                Err(why) => failure = failure.or(Some(why)),
            }
        }
        failure.filter(|_| body["required"] != false).map_or(Ok(()), Err)
    }

    fn add_body(&self, sample: &mut Sample, kind: &str, media: &Value) -> Result<()> {
        let schema = Schema::new(self.documents, [media])?;
        let value = schema.value()?;
        let kind = match essence(kind) {
            "*/*" | "application/*" | "application/*+json" => JSON,
            "text/*" => "text/plain",
            _ => kind,
        };
        let is_json = |text: &str| {
            text.starts_with(['{', '[']) && serde_json::from_str::<Value>(text).is_ok()
        };
        let body = match (&*essence(kind).to_ascii_lowercase(), &value) {
            (kind, Value::String(text)) if !kind.contains("json") || is_json(text) => {
                let is_text = kind.starts_with("text/plain") || schema.is_file();
                ensure!(
                    is_text || schema.example().is_some(),
                    "it has no example for a body of {kind}"
                );
                text.clone()
            }
            (kind, _) if kind.contains("json") => styles::json(&value),
            (FORM, _) => styles::form(&value, &media["encoding"]),
            (MULTIPART, _) => {
                sample.set_parts(&parts(&schema, &value, &media["encoding"])?);
                return Ok(());
            }
            ("text/plain", _) => text(&value),
            (kind, _) => bail!("it has no example for a body of {kind}"),
        };
        sample.set_body(kind, body);
        Ok(())
    }

    /// Of several ways to sign in, the first is taken, and none if the document allows that.
    fn add_security(&self, sample: &mut Sample) -> Result<()> {
        let (document, requirements) = (self.documents.first(), self.nearest("security"));
        let requirement = items(requirements)
            .find(|requirement| fields(requirement).next().is_none())
            .unwrap_or(&requirements[0]);
        for (name, _) in fields(requirement) {
            let components = self.documents.resolve(&document["components"])?;
            let schemes =
                components.get("securitySchemes").unwrap_or(&document["securityDefinitions"]);
            let scheme = self.documents.resolve(&self.documents.resolve(schemes)?[name])?;
            let word = text(scheme.get("scheme").unwrap_or(&scheme["type"])).to_lowercase();
            sample.credentials.push(match (scheme["in"].as_str(), text(&scheme["name"])) {
                _ if word == "basic" => Credential::Authorization("Basic".into()),
                _ if word == "mutualtls" => bail!("it needs a client certificate"),
                _ if scheme["type"] == "http" && word != "bearer" => bail!("it signs in by {word}"),
                _ if scheme["type"] != "apiKey" => Credential::Authorization("Bearer".into()),
                (Some("query"), name) => Credential::Query(name),
                (Some("cookie"), name) => Credential::Cookie(name),
                (_, name) => Credential::Header(name),
            });
        }
        Ok(())
    }
}

fn parts(schema: &Schema<'_>, object: &Value, encodings: &Value) -> Result<Vec<Part>> {
    let mut parts = Vec::new();
    for (name, value) in fields(object) {
        let is_file = schema.property(name)?.is_file();
        let stated = encodings[name]["contentType"].as_str().and_then(|it| it.split(',').next());
        for value in items(value).chain(Some(value).filter(|it| !it.is_array())) {
            let usual =
                is_file.then_some("application/octet-stream").or(value.is_object().then_some(JSON));
            parts.push(Part {
                name: name.clone(),
                file_name: is_file.then(|| name.clone()),
                content_type: stated.filter(|it| !it.contains('*')).or(usual).map(Into::into),
                text: text(value),
            });
        }
    }
    Ok(parts)
}

/// A media type without its parameters.
fn essence(kind: &str) -> &str {
    kind.split(';').next().unwrap_or_default().trim()
}

fn rank(kind: &str) -> (bool, bool) {
    (essence(kind) != JSON, !kind.contains("json"))
}
