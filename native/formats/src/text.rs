//! The one way in which a user's file becomes text.

use std::io::Read;

use encoding_rs_io::DecodeReaderBytesBuilder;

/// UTF-16 with a byte order mark becomes UTF-8, and the mark goes. Other bytes pass as they are, valid or not.
pub fn decoded(input: impl Read) -> impl Read {
    DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(input)
}
