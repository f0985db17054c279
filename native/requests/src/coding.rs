//! Undoes a response's `Content-Encoding`.

use std::io::Read;

use flate2::read::{MultiGzDecoder, ZlibDecoder};
use ruzstd::decoding::StreamingDecoder;

use crate::response::{LARGEST_BODY, Response};

/// A body that is not in the coding that it claims stays as it came, and is compared so.
pub fn decode(response: &mut Response) {
    let values = response.headers.iter().filter(|(name, _)| name == "content-encoding");
    let codings = values.flat_map(|(_, value)| value.split(|&byte| byte == b','));
    for coding in codings.rev() {
        let Some(decoder) = decoder(&coding.trim_ascii().to_ascii_lowercase(), &response.body)
        else {
            return;
        };
        let mut body = Vec::new();
        if decoder.take(LARGEST_BODY as u64 + 1).read_to_end(&mut body).is_err() && !response.is_cut
        {
            return;
        }
        response.is_cut |= body.len() > LARGEST_BODY;
        body.truncate(LARGEST_BODY);
        response.body = body;
    }
}

fn decoder<'a>(coding: &[u8], body: &'a [u8]) -> Option<Box<dyn Read + 'a>> {
    Some(match coding {
        b"gzip" | b"x-gzip" => Box::new(MultiGzDecoder::new(body)),
        b"deflate" => Box::new(ZlibDecoder::new(body)),
        b"br" => Box::new(brotli_decompressor::Decompressor::new(body, 4096)),
        b"zstd" => Box::new(StreamingDecoder::new(body).ok()?),
        _ => return None,
    })
}
