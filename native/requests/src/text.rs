//! A user's text file, however it was saved.

use std::io::Read;

use encoding_rs_io::DecodeReaderBytesBuilder;

use crate::error::{AtLine, FileError};

const LARGEST_FILE: u64 = 1 << 20;

pub fn read(input: impl Read) -> Result<String, FileError> {
    let mut limited = input.take(LARGEST_FILE + 1);
    let mut bytes = Vec::new();
    DecodeReaderBytesBuilder::new()
        .utf8_passthru(true)
        .strip_bom(true)
        .build(&mut limited)
        .read_to_end(&mut bytes)?;
    if limited.limit() == 0 {
        return Err(FileError("the file is larger than the limit of 1 MiB".into()));
    }
    if bytes.contains(&0) {
        let why = "the file is binary, or UTF-16 without a byte order mark: save it as UTF-8";
        return Err(FileError(why.into()));
    }
    let Some(chunk) = bytes.utf8_chunks().next() else { return Ok(String::new()) };
    let text = chunk.valid().replace("\r\n", "\n").replace('\r', "\n");
    match chunk.invalid() {
        [] => Ok(text),
        _ => Err("the text is not UTF-8: save the file as UTF-8").at(text.split('\n').count()),
    }
}

/// Of a variable or of a request.
pub fn is_name(text: &str) -> bool {
    (1..=200).contains(&text.len())
        && text.chars().all(|c| c.is_alphanumeric() || "_-.".contains(c))
}
