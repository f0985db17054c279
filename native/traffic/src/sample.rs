//! One request as a source has it. Nothing in it is safe to write yet.

use serde_json::Value;

#[derive(Default)]
pub struct Sample {
    /// The path and the query.
    pub target: Vec<u8>,
    pub headers: Vec<(String, String)>,
    pub cookies: Vec<String>,
    pub credentials: Vec<Credential>,
    pub body: Body,
}

/// One that a document asks for, whatever its name.
pub enum Credential {
    Header(String),
    Query(String),
}

#[derive(Default)]
pub enum Body {
    #[default]
    None,
    Json(Value),
    /// Encoded.
    Form(String),
    /// There is no telling where it has a credential.
    Other,
}
