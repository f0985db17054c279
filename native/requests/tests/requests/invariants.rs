//! What holds for any input at all. A fuzz target runs this too.

use std::path::Path;

use zinit_requests::Requests;

/// It is refused in one line, or has requests in the order of their lines. No variable's value is shown.
pub fn requests(input: &[u8]) {
    let secret = "\u{1f511}";
    let environment = |name: &str| match name {
        "SECRET" => Some(secret.to_owned()),
        "LINES" => Some(format!("{secret}\r\n\r\n###\nGET /added")),
        _ => None,
    };
    // Chance must not make it read a file of this machine.
    let names_a_file =
        |line: &[u8]| line.contains(&b'<') || line.windows(4).any(|it| it == b"-set");
    if names_a_file(&Vec::from_iter(input.iter().copied().filter(|&byte| byte != 0))) {
        return;
    }
    let shown = match Requests::read(input, Path::new("no-such-folder"), &environment) {
        Ok(requests) => {
            assert!(!requests.is_empty() && requests.is_sorted_by(|a, b| a.line < b.line));
            format!("{requests:?}")
        }
        Err(error) => error.to_string(),
    };
    assert!(!shown.is_empty() && !shown.contains(char::is_control), "{shown:?}");
    let is_utf8_without_it = str::from_utf8(input).is_ok_and(|text| !text.contains(secret));
    assert!(!(is_utf8_without_it && shown.contains(secret)), "{shown}");
}
