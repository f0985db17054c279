//! A value that an OpenAPI schema allows: its own example if it has one, and else the least that it requires.

use anyhow::{Context, Result, ensure};
use regex_lite::Regex;
use serde_json::{Map, Value, json};

use crate::documents::{Documents, fields, items};

/// Entities that require each other would have no end.
const DEEPEST: usize = 24;
/// Below this depth, an array that may be empty is, and so is null a value that may be.
const DEEPEST_FILLED: usize = 3;
/// Roughly the bytes of one value.
const MOST_BYTES: usize = 64 << 10;
const FORMATS: [(&str, &str); 12] = [
    ("uuid", "00000000-0000-4000-8000-000000000001"),
    ("date", "2024-01-01"),
    ("date-time", "2024-01-01T00:00:00Z"),
    ("time", "00:00:00Z"),
    ("duration", "PT1S"),
    ("email", "name@example.com"),
    ("uri", "https://example.com/"),
    ("url", "https://example.com/"),
    ("hostname", "example.com"),
    ("ipv4", "192.0.2.1"),
    ("ipv6", "2001:db8::1"),
    ("byte", "MQ=="),
];

/// All that holds for one value: a schema, what it refers to, its `allOf`, and the first of its alternatives.
pub struct Schema<'a> {
    documents: &'a Documents,
    parts: Vec<&'a Value>,
    /// How many of the first parts speak of the whole value. The example of a base lacks what is added to it.
    whole: usize,
}

impl<'a> Schema<'a> {
    /// Each holder is a schema, or a parameter or a media type that has one.
    pub fn new(
        documents: &'a Documents,
        holders: impl IntoIterator<Item = &'a Value>,
    ) -> Result<Self> {
        let mut parts = Vec::from_iter(holders.into_iter().filter(|it| it.is_object()));
        let (mut next, mut whole) = (0, usize::MAX);
        while let Some(&part) = parts.get(next) {
            let alternatives = items(&part["oneOf"]).chain(items(&part["anyOf"]));
            let inner = [documents.follow(part)?, part.get("schema").filter(|it| it.is_object())];
            let inner = inner.into_iter().flatten().chain(items(&part["allOf"]));
            if part["allOf"].get(1).is_some() || part.get("properties").is_some() {
                whole = whole.min(parts.len());
            }
            for inner in inner.chain(alternatives.filter(|it| it["type"] != "null").take(1)) {
                parts.extend((!parts.iter().any(|&it| std::ptr::eq(it, inner))).then_some(inner));
            }
            ensure!(parts.len() <= 1000, "a schema is past the limit of 1,000 parts");
            next += 1;
        }
        Ok(Self { documents, parts, whole })
    }

    pub fn value(&self) -> Result<Value> {
        self.make(0, &mut 0)
    }

    pub fn property(&self, name: &str) -> Result<Self> {
        Self::new(self.documents, self.all("properties").filter_map(|it| it.get(name)))
    }

    pub fn is_file(&self) -> bool {
        let is_one = |it: &Self| {
            it.kind() == "file"
                || it.get("format") == "binary"
                || it.get("contentMediaType").is_string()
        };
        is_one(self) || Self::new(self.documents, self.all("items")).is_ok_and(|it| is_one(&it))
    }

    pub fn example(&self) -> Option<&'a Value> {
        let whole = self.parts.iter().take(self.whole);
        let is_plain = || self.parts.iter().filter(|it| it.get("properties").is_some()).count() < 2;
        let rest = self.parts.iter().skip(self.whole).filter(|_| is_plain());
        whole.chain(rest).find_map(|part| {
            let named =
                fields(&part["examples"]).filter_map(|it| self.documents.resolve(it.1).ok());
            let named = named.flat_map(|it| [&it["dataValue"], &it["value"]]);
            let plain = [&part["example"], &part["x-example"], &part["examples"][0]];
            plain.into_iter().chain(named).find(|it| !it.is_null())
        })
    }

    fn all(&self, key: &'static str) -> impl Iterator<Item = &'a Value> {
        self.parts.iter().filter_map(move |part| part.get(key))
    }

    fn get(&self, key: &'static str) -> &'a Value {
        self.all(key).next().unwrap_or(&Value::Null)
    }

    /// OpenAPI 3.1 lists "null" beside the type.
    fn types(&self) -> impl Iterator<Item = &'a str> {
        self.all("type").flat_map(|it| items(it).chain([it])).filter_map(Value::as_str)
    }

    fn kind(&self) -> &'a str {
        self.types().find(|&kind| kind != "null").unwrap_or_else(|| match () {
            () if self.all("properties").chain(self.all("required")).any(|it| !it.is_boolean()) => {
                "object"
            }
            () if self.get("items").is_object() => "array",
            () => "",
        })
    }

    fn make(&self, depth: usize, bytes: &mut usize) -> Result<Value> {
        let listed = items(self.get("enum")).find(|it| !it.is_null());
        let stated = [self.get("const"), self.get("default")].into_iter().find(|it| !it.is_null());
        let given = self.example().or(stated).or(listed);
        *bytes += given.map_or(4, |it| it.to_string().len());
        ensure!(*bytes <= MOST_BYTES, "what it requires is past the limit of 64 KiB");
        ensure!(depth <= DEEPEST, "its schemas require each other without end");
        let is_nullable = self.get("nullable") == true || self.types().any(|kind| kind == "null");
        Ok(match (given, self.kind()) {
            // YAML leaves the quotes off `example: 12345`.
            (Some(given), "string") if given.is_number() => given.to_string().into(),
            (Some(given), _) => given.clone(),
            _ if is_nullable && depth >= DEEPEST_FILLED => Value::Null,
            (_, "integer" | "number") => self.number(),
            (_, "boolean") => json!(true),
            (_, "array") => self.array(depth, bytes)?,
            (_, "object") => self.object(depth, bytes)?.into(),
            (_, "") if depth == 0 && self.parts.iter().all(|it| it.get("in").is_none()) => {
                json!({})
            }
            _ => self.string()?.into(),
        })
    }

    fn array(&self, depth: usize, bytes: &mut usize) -> Result<Value> {
        let count = self.get("minItems").as_u64().unwrap_or(0).max((depth < DEEPEST_FILLED).into());
        let count = count.min(self.get("maxItems").as_u64().unwrap_or(u64::MAX));
        ensure!(
            count < 2 || self.get("uniqueItems") != true,
            "it has no example for items that must differ"
        );
        let tuple = Vec::from_iter(items(self.get("prefixItems")));
        let item = |index: u64| match tuple.get(index as usize) {
            Some(&own) => Self::new(self.documents, [own])?.make(depth + 1, bytes),
            None => Self::new(self.documents, self.all("items"))?.make(depth + 1, bytes),
        };
        (0..count.max(tuple.len() as u64)).map(item).collect()
    }

    /// An optional property is there only if the document has an example for it.
    fn object(&self, depth: usize, bytes: &mut usize) -> Result<Map<String, Value>> {
        let required =
            Vec::from_iter(self.all("required").flat_map(items).filter_map(Value::as_str));
        let described = self.all("properties").flat_map(fields).map(|(name, _)| name.as_str());
        let mut object = Map::new();
        for name in described.chain(required.iter().copied()) {
            let is_required = required.contains(&name);
            let property = match self.property(name) {
                Err(_) if !is_required => continue,
                property => property?,
            };
            let has_room = *bytes < MOST_BYTES / 4;
            let is_wanted = is_required || (has_room && property.example().is_some());
            if is_wanted && property.get("readOnly") != true && !object.contains_key(name) {
                *bytes += name.len();
                object.insert(name.into(), property.make(depth + 1, bytes)?);
            }
        }
        object.extend(self.discriminator());
        Ok(object)
    }

    /// The property that tells the server which of the alternatives this is.
    fn discriminator(&self) -> Option<(String, Value)> {
        let stated = self.get("discriminator");
        let property = stated["propertyName"].as_str().or(stated.as_str())?;
        let name =
            |reference: &'a Value| reference.as_str()?.trim_end_matches('#').rsplit('/').next();
        let alternative =
            self.all("oneOf").chain(self.all("anyOf")).next().map(|it| &it[0]["$ref"]);
        let chosen = name(alternative.unwrap_or(self.get("$ref")))?;
        let mapped = fields(&stated["mapping"]).find(|(_, it)| name(it) == Some(chosen));
        let own = self.property(property).ok()?;
        let is_fixed =
            !own.get("const").is_null() || own.get("enum").is_array() || own.example().is_some();
        let value = mapped.map(|(key, _)| key.as_str()).or((!is_fixed).then_some(chosen))?;
        Some((property.into(), value.into()))
    }

    /// 1, or the nearest that the bounds allow.
    fn number(&self) -> Value {
        let step = self.get("multipleOf").as_f64().filter(|&step| step > 0.0);
        // A bound is made exclusive by a flag until OpenAPI 3.0, and by a number of its own since.
        let bound = |inclusive, exclusive| match self.get(exclusive).as_f64() {
            Some(bound) => Some((bound, true)),
            None => Some((self.get(inclusive).as_f64()?, self.get(exclusive) == true)),
        };
        let low = bound("minimum", "exclusiveMinimum").unwrap_or((f64::MIN, false));
        let high = bound("maximum", "exclusiveMaximum").unwrap_or((f64::MAX, false));
        let fits = |it: &f64| {
            (*it > low.0 || (*it == low.0 && !low.1))
                && (*it < high.0 || (*it == high.0 && !high.1))
        };
        let unit = step.unwrap_or(1.0);
        let nearest = (1f64.max(low.0).min(high.0) / unit).ceil();
        let found = [0.0, 1.0, -1.0].map(|it| (nearest + it) * unit).into_iter().find(fits);
        let number = found.unwrap_or(low.0.midpoint(high.0));
        if number.fract() == 0.0 { json!(number as i64) } else { json!(number) }
    }

    fn string(&self) -> Result<String> {
        let formatted = FORMATS.iter().find(|(format, _)| self.get("format") == format);
        let shortest = self.get("minLength").as_u64().unwrap_or(1).max(1);
        ensure!(shortest <= MOST_BYTES as u64, "what it requires is past the limit of 64 KiB");
        let longest = self.get("maxLength").as_u64().unwrap_or(u64::MAX).min(shortest + 64);
        let plain = (shortest.min(longest)..=longest)
            .flat_map(|length| ["1", "a", "A"].map(|letter| letter.repeat(length as usize)));
        let mut texts = formatted.map(|(_, text)| text.to_string()).into_iter().chain(plain);
        let pattern = self.get("pattern").as_str().unwrap_or_default();
        let found = Regex::new(pattern).ok().and_then(|it| texts.find(|text| it.is_match(text)));
        found.with_context(|| format!("it has no example for the pattern {pattern}"))
    }
}
