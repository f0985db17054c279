//! Wording that the agent and the CLI share.

use std::fmt::Display;

/// As `1 class` or `2 classes`.
pub fn counted(count: impl Display, one: &str, many: &str) -> String {
    let count = count.to_string();
    format!("{count} {}", if count == "1" { one } else { many })
}
