//! Keeps what the requests carried out of the application's output, which zinit shows and keeps.

use std::cell::RefCell;
use std::collections::BTreeSet;
use std::fs;
use std::io;
use std::ops::Range;
use std::os::unix::fs::FileExt;
use std::path::Path;

use memchr::memmem;
use percent_encoding::percent_decode_str;

/// A shorter value is guessed in a moment, and stars over it would only spoil the log.
const SHORTEST: usize = 3;
/// A shorter value, such as a PIN, is part of many words and numbers that are something else.
const SHORTEST_INSIDE_WORD: usize = 5;

#[derive(Default)]
pub struct Secrets(RefCell<BTreeSet<String>>);

impl Secrets {
    pub fn add<'a>(&self, values: impl IntoIterator<Item = &'a str>) {
        let decoded = |value| percent_decode_str(value).decode_utf8_lossy().into_owned();
        let forms = values.into_iter().flat_map(|value| [value.to_owned(), decoded(value)]);
        self.0.borrow_mut().extend(forms.filter(|value| value.len() >= SHORTEST));
    }

    /// Writes stars over them in place, since the application may still be adding to the file.
    pub fn hide_in(&self, log: &Path) -> io::Result<()> {
        let secrets = self.0.borrow();
        if secrets.is_empty() || !log.exists() {
            return Ok(());
        }
        let (bytes, file) = (fs::read(log)?, fs::File::options().write(true).open(log)?);
        for secret in secrets.iter() {
            let is_shown = |&place: &usize| {
                secret.len() >= SHORTEST_INSIDE_WORD || is_word(&bytes, place..place + secret.len())
            };
            for place in memmem::find_iter(&bytes, secret).filter(is_shown) {
                file.write_all_at("*".repeat(secret.len()).as_bytes(), place as u64)?;
            }
        }
        Ok(())
    }
}

fn is_word(text: &[u8], Range { start, end }: Range<usize>) -> bool {
    ![text[..start].last(), text.get(end)].into_iter().flatten().any(u8::is_ascii_alphanumeric)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_short_secret_is_hidden_as_a_word_and_a_long_one_anywhere() {
        let log = tempfile::NamedTempFile::new().unwrap();
        fs::write(&log, "4711 pin=4711&n=147110 test latest Bearers3cret 1 4711").unwrap();
        let secrets = Secrets::default();
        secrets.add(["4711", "test", "s3cret", "1"]);
        secrets.hide_in(log.path()).unwrap();
        assert_eq!(
            fs::read_to_string(&log).unwrap(),
            "**** pin=****&n=147110 **** latest Bearer****** 1 ****"
        );
    }
}
