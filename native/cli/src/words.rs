//! Wording that several commands share.

/// As `1 class` or `2 classes`.
pub fn counted(count: usize, one: &str, many: &str) -> String {
    format!("{count} {}", if count == 1 { one } else { many })
}
