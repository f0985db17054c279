//! Users' names on their way to a terminal.

use std::fmt::Display;

/// Spells whatever could drive a terminal, break a line or reorder text as `\uXXXX`.
pub fn printable(text: impl Display) -> String {
    let text = text.to_string();
    let is_unsafe =
        |c: char| c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    if !text.contains(is_unsafe) {
        return text;
    }
    text.chars()
        .map(|c| if is_unsafe(c) { format!("\\u{:04x}", u32::from(c)) } else { c.to_string() })
        .collect()
}
