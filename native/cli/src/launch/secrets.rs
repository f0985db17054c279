//! Keeps what the requests carried out of the application's output, which zinit shows and keeps.

use std::cell::RefCell;
use std::collections::BTreeSet;
use std::fs;
use std::io;
use std::os::unix::fs::FileExt;
use std::path::Path;

use memchr::memmem;
use percent_encoding::percent_decode_str;

/// A shorter value, such as an id, would match much that is something else.
const SHORTEST: usize = 5;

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
            for place in memmem::find_iter(&bytes, secret) {
                file.write_all_at("*".repeat(secret.len()).as_bytes(), place as u64)?;
            }
        }
        Ok(())
    }
}
