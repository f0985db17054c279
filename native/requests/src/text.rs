//! A user's text file, however it was saved.

use std::io::Read;

use encoding_rs_io::DecodeReaderBytesBuilder;

use crate::error::{Problem, RequestsError};

const LARGEST_FILE: u64 = 1 << 20;

pub fn read(input: impl Read) -> Result<String, RequestsError> {
    let mut limited = input.take(LARGEST_FILE + 1);
    let mut bytes = Vec::new();
    DecodeReaderBytesBuilder::new()
        .utf8_passthru(true)
        .strip_bom(true)
        .build(&mut limited)
        .read_to_end(&mut bytes)?;
    if limited.limit() == 0 {
        return Err(RequestsError::TooLarge);
    }
    if bytes.contains(&0) {
        return Err(RequestsError::Binary);
    }
    let Some(chunk) = bytes.utf8_chunks().next() else { return Ok(String::new()) };
    let text = chunk.valid().replace("\r\n", "\n").replace('\r', "\n");
    match chunk.invalid() {
        [] => Ok(text),
        _ => Err(Problem::NotUtf8.at(text.split('\n').count()).into()),
    }
}

/// Of a variable or of a request.
pub fn is_name(text: &str) -> bool {
    (1..=200).contains(&text.len())
        && text.chars().all(|c| c.is_alphanumeric() || "_-.".contains(c))
}
