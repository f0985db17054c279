//! A request with every value filled in, and the place that it goes to.

use base64::prelude::{BASE64_STANDARD, Engine};
use bytes::Bytes;
use http::uri::PathAndQuery;
use http::{HeaderMap, HeaderName, HeaderValue, Method, header};

use crate::error::Problem;
use crate::syntax::{NO_GRAPHQL, NOT_HEADER};
use crate::target::Origin;

const LONGEST_HEADER: usize = 64 << 10;

pub struct Message {
    pub method: Method,
    pub origin: Origin,
    /// The name by which the server is addressed: that of the `Host` header, or else of the origin.
    pub host: String,
    pub path: PathAndQuery,
    pub headers: HeaderMap,
    pub body: Bytes,
}

impl Message {
    /// Without the path.
    pub fn base_url(&self) -> String {
        format!("{}://{}", if self.origin.is_tls { "https" } else { "http" }, self.host)
    }
}

/// `None` for a header that is not sent as it is written.
pub fn header_value(name: &HeaderName, mut value: String) -> Result<Option<HeaderValue>, Problem> {
    // The client states the body's true length. With a shorter one, the rest would be read as a request.
    if name == header::CONTENT_LENGTH || name == header::TRANSFER_ENCODING {
        return Ok(None);
    }
    if name == "x-request-type" && value.eq_ignore_ascii_case("graphql") {
        return Err(NO_GRAPHQL.into());
    }
    if name == header::AUTHORIZATION {
        value = authorization(value)?;
    }
    if name.as_str().len() + value.len() > LONGEST_HEADER {
        return Err("past the limit of 64 KiB for a header".into());
    }
    HeaderValue::from_bytes(value.as_bytes()).map(Some).map_err(|_| NOT_HEADER.into())
}

/// The editors take a user and a password here, and make the real value of them.
fn authorization(value: String) -> Result<String, Problem> {
    let (scheme, rest) = value.split_once(' ').unwrap_or_default();
    match (&*scheme.to_ascii_lowercase(), rest.trim().split_once([' ', ':'])) {
        ("basic", Some((user, password))) => {
            let pair = format!("{user}:{}", password.trim_start());
            Ok(format!("Basic {}", BASE64_STANDARD.encode(pair)))
        }
        ("digest" | "aws" | "cognito" | "ntlm", Some((user, _)))
            if !user.contains('=') && rest.trim().contains(' ') =>
        {
            Err("signing in by Digest, NTLM, AWS or Cognito is not supported".into())
        }
        _ => Ok(value),
    }
}
