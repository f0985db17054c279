//! A value that an OpenAPI schema allows: its own example if it has one, and else a plain one.

use serde_json::{Value, json};

/// References may form a circle.
const MOST_STEPS: usize = 8;
const MOST_VALUES: usize = 500;

#[derive(Clone, Copy)]
pub struct Schemas<'a>(pub &'a Value);

impl<'a> Schemas<'a> {
    /// A reference into another file gives null.
    pub fn resolve(self, mut value: &'a Value) -> &'a Value {
        for _ in 0..MOST_STEPS {
            let Some(reference) = value["$ref"].as_str() else { break };
            value = reference
                .strip_prefix('#')
                .and_then(|it| self.0.pointer(it))
                .unwrap_or(&Value::Null);
        }
        value
    }

    /// `holder` is a schema, or a parameter or a media type that has one.
    pub fn example(self, holder: &'a Value) -> Value {
        self.make_up(holder, 0, &mut { MOST_VALUES })
    }

    fn make_up(self, schema: &'a Value, depth: usize, budget: &mut usize) -> Value {
        let schema = self.resolve(schema);
        let named = schema["examples"].as_object().and_then(|examples| examples.values().next());
        let named = named.map_or(&Value::Null, |example| &self.resolve(example)["value"]);
        let given = [
            &schema["example"],
            named,
            &schema["examples"][0],
            &schema["const"],
            &schema["default"],
            &schema["enum"][0],
        ];
        if let Some(given) = given.into_iter().find(|it| !it.is_null()) {
            return given.clone();
        }
        if depth == MOST_STEPS || *budget == 0 {
            return Value::Null;
        }
        *budget -= 1;
        let mut inner = |schema| self.make_up(schema, depth + 1, budget);
        if let Some(one) = [&schema["schema"], &schema["oneOf"][0], &schema["anyOf"][0]]
            .into_iter()
            .find(|it| !it.is_null())
        {
            return inner(one);
        }
        if let Some(parts) = schema["allOf"].as_array() {
            let parts = Vec::from_iter(parts.iter().map(inner));
            let fields = parts.iter().filter_map(Value::as_object).flatten();
            let merged = Value::from_iter(fields.map(|(name, value)| (name, value.clone())));
            return parts.into_iter().find(|part| !part.is_object()).unwrap_or(merged);
        }
        if let Some(fields) = schema["properties"].as_object() {
            let fields = fields.iter().filter(|(_, field)| field["readOnly"] != true);
            return fields.map(|(name, field)| (name, inner(field))).collect();
        }
        // OpenAPI 3.1 lists "null" beside the type.
        let mut types = schema["type"].as_array().into_iter().flatten().chain([&schema["type"]]);
        match (types.find(|it| *it != "null").and_then(Value::as_str), schema["format"].as_str()) {
            (Some("integer" | "number"), _) => {
                json!(schema["minimum"].as_i64().unwrap_or(1).max(1))
            }
            (Some("boolean"), _) => json!(true),
            (Some("array"), _) => json!([inner(&schema["items"])]),
            (Some("object"), _) => json!({}),
            (_, Some("uuid")) => json!("00000000-0000-4000-8000-000000000001"),
            (_, Some("date")) => json!("2024-01-01"),
            (_, Some("date-time")) => json!("2024-01-01T00:00:00Z"),
            (_, Some("email")) => json!("name@example.com"),
            _ => json!("1"),
        }
    }
}
