//! A user's names on their way into a message.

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
