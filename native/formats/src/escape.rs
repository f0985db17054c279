//! Text as one field of a line: `\uXXXX` stands for whatever could split the line, fool a grep
//! or drive a terminal.

use std::borrow::Cow;
use std::fmt::Write;

/// Makes `text` one word that is safe in a file and on a terminal.
pub fn escape(text: &str) -> Cow<'_, str> {
    escape_also(text, &[])
}

/// Like [`escape`], for a field in which the characters `reserved` have a meaning of their own.
pub(crate) fn escape_also<'a>(text: &'a str, reserved: &[char]) -> Cow<'a, str> {
    let is_plain = |byte: u8| byte.is_ascii_graphic() && !matches!(byte, b'|' | b'\\' | b'#');
    if reserved.is_empty() && text.bytes().all(is_plain) {
        return Cow::Borrowed(text);
    }
    let mut escaped = String::with_capacity(text.len() + 8);
    for (offset, c) in text.char_indices() {
        if needs_escape(c) || reserved.contains(&c) || (c == '#' && offset == 0) {
            let _ = write!(escaped, "\\u{:04x}", u32::from(c));
        } else {
            escaped.push(c);
        }
    }
    Cow::Owned(escaped)
}

fn needs_escape(c: char) -> bool {
    let reorders_text = matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    c.is_whitespace() || c.is_control() || reorders_text || matches!(c, '|' | '\\' | '\u{feff}')
}

/// Undoes [`escape`]. A backslash that begins no escape stands for itself.
pub(crate) fn unescape(field: &str) -> Cow<'_, str> {
    if memchr::memchr(b'\\', field.as_bytes()).is_none() {
        return Cow::Borrowed(field);
    }
    let mut pieces = field.split("\\u");
    let mut text = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let hex = piece.get(..4).filter(|hex| hex.bytes().all(|byte| byte.is_ascii_hexdigit()));
        match hex.and_then(|hex| char::from_u32(u32::from_str_radix(hex, 16).ok()?)) {
            Some(c) => text.extend(std::iter::once(c).chain(piece[4..].chars())),
            None => text.extend(["\\u", piece]),
        }
    }
    Cow::Owned(text)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn hostile_text_becomes_one_plain_word_and_comes_back() {
        let text = "#a | ClassInit 1\n\u{1b}[31m\\u0041";
        let escaped = escape(text);
        assert_eq!(
            escaped,
            r"\u0023a\u0020\u007c\u0020ClassInit\u00201\u000a\u001b[31m\u005cu0041"
        );
        assert_eq!(unescape(&escaped), text);
    }

    #[test]
    fn letters_of_any_script_stay_as_they_are() {
        assert_eq!(escape("café.注文$𝒳#1"), "café.注文$𝒳#1");
    }

    #[test]
    fn a_stray_backslash_is_text() {
        assert_eq!(unescape(r"com\util\X\u12"), r"com\util\X\u12");
    }
}
