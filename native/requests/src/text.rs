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

/// Spells whatever could drive a terminal, break a line or reorder text as `\uXXXX`.
pub fn printable(text: &str) -> String {
    let spell = |c: char| match c {
        '\0'..' '
        | '\u{7f}'..='\u{a0}'
        | '\u{2028}'..='\u{202e}'
        | '\u{2066}'..='\u{2069}'
        | '\u{feff}' => {
            format!("\\u{:04x}", u32::from(c))
        }
        _ => c.into(),
    };
    text.chars().map(spell).collect()
}

/// Of a variable or of a request.
pub fn is_name(text: &str) -> bool {
    (1..=200).contains(&text.len())
        && text.chars().all(|c| c.is_alphanumeric() || "_-.".contains(c))
}
