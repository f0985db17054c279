//! Keeps what the requests carried out of the application's output, which zinit shows and keeps.

use std::collections::BTreeSet;
use std::fs;
use std::io;
use std::ops::Range;
use std::os::unix::fs::FileExt;
use std::path::Path;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use memchr::memmem;
use percent_encoding::percent_decode;

/// A shorter value is guessed in a moment, and stars over it would only spoil the log.
const SHORTEST: usize = 3;
/// A shorter value, such as a PIN, is part of many words and numbers that are something else.
const SHORTEST_INSIDE_WORD: usize = 5;
/// A value may be encoded as a variable, and again as a part of a form.
const MOST_ENCODINGS: usize = 2;

/// Its clones share the values.
#[derive(Clone, Default)]
pub struct Secrets(Arc<Mutex<BTreeSet<Vec<u8>>>>);

/// A log, with some rounds of percent-encoding undone. Whichever characters were encoded, a secret is whole in one of these.
struct Decoded {
    bytes: Vec<u8>,
    /// The place here of each byte that an escape stood for, in order.
    escapes: Vec<usize>,
}

impl Secrets {
    pub fn add<'a>(&self, values: impl IntoIterator<Item = &'a str>) {
        let forms = values.into_iter().flat_map(forms);
        self.values().extend(forms.filter(|form| form.len() >= SHORTEST));
    }

    /// Writes stars over them in place, since the application may still be adding to the file.
    pub fn hide_in(&self, log: &Path) -> io::Result<()> {
        let secrets = self.values();
        if secrets.is_empty() || !log.exists() {
            return Ok(());
        }
        let file = fs::File::options().write(true).open(log)?;
        for place in places(&secrets, &fs::read(log)?, MOST_ENCODINGS) {
            file.write_all_at(&vec![b'*'; place.len()], place.start as u64)?;
        }
        Ok(())
    }

    fn values(&self) -> MutexGuard<'_, BTreeSet<Vec<u8>>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// Headers and forms are sent without the blanks around each line, and Java reads a header's bytes as Latin-1.
fn forms(value: &str) -> Vec<Vec<u8>> {
    let in_json = serde_json::Value::from(value).to_string();
    let mut forms = vec![
        in_json.as_bytes()[1..in_json.len() - 1].to_vec(),
        percent_decode(value.as_bytes()).collect(),
        String::from_iter(value.trim().bytes().map(char::from)).into(),
        value.replace('+', " ").into(),
        value.replace(' ', "+").into(),
    ];
    forms.extend(value.lines().map(|line| line.trim().into()));
    forms
}

fn places(secrets: &BTreeSet<Vec<u8>>, text: &[u8], encodings: usize) -> Vec<Range<usize>> {
    let mut found = Vec::new();
    for secret in secrets {
        let all = memmem::find_iter(text, secret).map(|start| start..start + secret.len());
        found.extend(all.filter(|it| it.len() >= SHORTEST_INSIDE_WORD || is_word(text, it)));
    }
    if encodings > 0 {
        let decoded = Decoded::of(text);
        let inner = places(secrets, &decoded.bytes, encodings - 1).into_iter();
        found.extend(inner.map(|it| decoded.place_of(it.start)..decoded.place_of(it.end)));
    }
    found
}

fn is_word(text: &[u8], &Range { start, end }: &Range<usize>) -> bool {
    ![text[..start].last(), text.get(end)].into_iter().flatten().any(u8::is_ascii_alphanumeric)
}

impl Decoded {
    fn of(text: &[u8]) -> Self {
        let is_escape = |&at: &usize| {
            text.get(at + 1..at + 3).is_some_and(|it| it.iter().all(u8::is_ascii_hexdigit))
        };
        let escapes = memchr::memchr_iter(b'%', text).filter(is_escape).enumerate();
        let escapes = escapes.map(|(earlier, at)| at - 2 * earlier).collect();
        Self { bytes: percent_decode(text).collect(), escapes }
    }

    /// In the text before it was decoded.
    fn place_of(&self, place: usize) -> usize {
        place + 2 * self.escapes.partition_point(|&escape| escape < place)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn hidden(values: &[&str], text: &str) -> String {
        let (log, secrets) = (tempfile::NamedTempFile::new().unwrap(), Secrets::default());
        fs::write(&log, text).unwrap();
        secrets.add(values.iter().copied());
        secrets.hide_in(log.path()).unwrap();
        fs::read_to_string(&log).unwrap()
    }

    #[test]
    fn a_short_secret_is_hidden_as_a_word_and_a_long_one_anywhere() {
        assert_eq!(
            hidden(
                &["4711", "test", "s3cret", "1"],
                "4711 pin=4711&n=147110 test latest Bearers3cret 1 4711"
            ),
            "**** pin=****&n=147110 **** latest Bearer****** 1 ****"
        );
    }

    #[test]
    fn a_secret_is_hidden_whole_however_it_was_encoded() {
        for (value, sent) in [
            ("open sesame!", "open%20sesame%21"),
            ("open sesame!", "open%20sesame!"),
            ("open sesame!", "open%2520sesame%2521"),
            ("open sesame!", "open+sesame%21"),
            ("=50% off", "%3d50%25%20off"),
            ("a%41b!", "a%41b%21"),
            ("pässword", "p%C3%A4ssword"),
            ("pässword", "pÃ¤ssword"),
            ("say \"a\\b\"", "say \\\"a\\\\b\\\""),
            (" padded\n", "padded"),
            ("first line\n second line", "first%20linesecond%20line"),
        ] {
            let stars = "*".repeat(sent.len());
            let around = |text: &str| format!("100% a%20b %%41 key={text}&n=%2");
            assert_eq!(hidden(&[value], &around(sent)), around(&stars), "{value}");
        }
    }
}
