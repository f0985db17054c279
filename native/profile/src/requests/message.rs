//! A request's headers and body, as the editors would send them.

use base64::prelude::{BASE64_STANDARD, Engine};
use ureq::http::{HeaderMap, HeaderValue, header};

use super::error::{Problem, RequestsError};
use super::syntax::Request;
use super::variables::Variables;

const LONGEST_HEADER: usize = 64 << 10;

pub fn headers(written: &Request, variables: &mut Variables) -> Result<HeaderMap, RequestsError> {
    let mut headers = HeaderMap::new();
    for &(line, ref name, value) in &written.headers {
        let mut value = variables.fill_line(value, line)?;
        // The client states the body's true length. With a shorter one, the rest would be read as a request.
        if name == header::CONTENT_LENGTH || name == header::TRANSFER_ENCODING {
            continue;
        }
        if name == header::AUTHORIZATION {
            value = encoded_credentials(&value).unwrap_or(value);
        }
        if name.as_str().len() + value.len() > LONGEST_HEADER {
            return Err(Problem::Limit("64 KiB for a header").at(line));
        }
        let value =
            HeaderValue::from_bytes(value.as_bytes()).map_err(|_| Problem::NotHeader.at(line))?;
        headers.append(name, value);
    }
    Ok(headers)
}

/// `Basic user password` and `Basic user:password` stand for their Base64.
fn encoded_credentials(value: &str) -> Option<String> {
    let (user, password) = value.strip_prefix("Basic ")?.trim().split_once([' ', ':'])?;
    Some(format!("Basic {}", BASE64_STANDARD.encode(format!("{user}:{}", password.trim_start()))))
}

/// It does not depend on the line ends with which the file was saved.
pub fn body(written: &Request, variables: &mut Variables) -> Result<String, RequestsError> {
    let is_form = written.has_content_type("application/x-www-form-urlencoded");
    let Some(last) = written.body.iter().rposition(|(_, text)| !text.trim().is_empty()) else {
        return Ok(String::new());
    };
    let lines = written.body[..=last].iter().enumerate().map(|(index, &(line, text))| {
        let text = if index == last { text.trim_end() } else { text };
        variables.fill_text(if is_form { text.trim() } else { text }, line)
    });
    let lines = lines.collect::<Result<Vec<_>, _>>()?;
    Ok(if is_form {
        lines.concat()
    } else if written.has_content_type("multipart/") {
        lines.join("\r\n") + "\r\n"
    } else if written.has_content_type("application/x-ndjson") {
        lines.join("\n") + "\n"
    } else {
        lines.join("\n")
    })
}
