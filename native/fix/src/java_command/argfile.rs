//! The launcher's `@FILE`, as the manual of `java` describes it.

use std::ffi::{OsStr, OsString};
use std::os::unix::ffi::{OsStrExt, OsStringExt};

/// The words that `word` stands for, if it names a file that can be read.
pub fn expand(word: &OsStr) -> Option<Vec<OsString>> {
    let path = word.as_bytes().strip_prefix(b"@").filter(|path| !path.starts_with(b"@"))?;
    // Reading a pipe would take its content from the JVM.
    let path = Some(std::path::Path::new(OsStr::from_bytes(path))).filter(|it| it.is_file())?;
    Some(split(&std::fs::read(path).ok()?))
}

fn split(text: &[u8]) -> Vec<OsString> {
    let (mut words, mut word, mut quote) = (Vec::new(), None::<Vec<u8>>, None);
    let mut bytes = text.iter().copied().peekable();
    while let Some(byte) = bytes.next() {
        match (byte, quote) {
            (b'\n' | b'\r', _) | (b' ' | b'\t' | b'\x0c', None) => {
                words.extend(word.take().map(OsString::from_vec));
                quote = None;
            }
            (b'#', None) => {
                word = None;
                while bytes.next_if(|next| !matches!(next, b'\n' | b'\r')).is_some() {}
            }
            (b'"' | b'\'', None) => (quote, _) = (Some(byte), word.get_or_insert_default()),
            _ if Some(byte) == quote => quote = None,
            (b'\\', Some(_)) => match bytes.next() {
                Some(b'\n' | b'\r') => while bytes.next_if(u8::is_ascii_whitespace).is_some() {},
                escaped => word.get_or_insert_default().extend(escaped.map(|it| match it {
                    b'n' => b'\n',
                    b'r' => b'\r',
                    b't' => b'\t',
                    b'f' => b'\x0c',
                    other => other,
                })),
            },
            _ => word.get_or_insert_default().push(byte),
        }
    }
    words.extend(word.map(OsString::from_vec));
    words
}

/// As the launcher reads an `@` file. A plain word stays as it is, so that `$(cat jvm.args)` serves JDK 8.
pub fn quoted(argument: &str) -> String {
    if !argument.contains(|c: char| c.is_whitespace() || "\"'\\#".contains(c)) {
        return argument.to_owned();
    }
    let escapes = [("\\", "\\\\"), ("\"", "\\\""), ("\n", "\\n"), ("\r", "\\r")];
    format!(
        "\"{}\"",
        escapes.iter().fold(argument.to_owned(), |it, (from, to)| it.replace(from, to))
    )
}

#[test]
fn quotes_escapes_comments_and_continued_lines_are_read_as_the_launcher_reads_them() {
    let text = "-Da=\"b c\"d  '' # note\r\n-Dp=a\\b \"x\\\"\\\\y\\n\" \"one\\\n   two\" -Dq='#'";
    assert_eq!(split(text.as_bytes()), ["-Da=b cd", "", "-Dp=a\\b", "x\"\\y\n", "onetwo", "-Dq=#"]);
}
