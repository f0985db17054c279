//! The class lists of class-data sharing, as `-XX:DumpLoadedClassList` writes them.

/// The lists of JDK 8 and 11 are bare names like ours. They differ by this one, since its class is never late.
pub(super) const FIRST_CLASS: &str = "java/lang/Object";

/// Whether only such a list has this line, which is none of ours.
pub(super) fn is_telltale(line: &str) -> bool {
    class_in(line) != Some(line)
}

/// The line without its `id:` and all that follows. `None` for a directive such as `@lambda-proxy`.
pub(super) fn class_in(line: &str) -> Option<&str> {
    let mut words = line.split_whitespace();
    match (words.next(), words.next(), words.next()) {
        (Some(first), Some(_), _) if first.starts_with("@lambda-") || first == "@cp" => None,
        (Some(name), Some("id:"), Some(id)) if id.parse::<u32>().is_ok() => Some(name),
        _ => Some(line),
    }
}
