//! Reading a profile, ours or Zing's, as people keep it.

use std::io::{self, Read};

use crate::record::Malformed;
use crate::{Detail, FORMAT_VERSION, Profile, Record, ZING_VERSION, decoded, escape};

const LONGEST_LINE: usize = 1 << 20;
const CHUNK: u64 = 64 << 10;

#[derive(Debug, thiserror::Error)]
pub enum ReadError {
    #[error(transparent)]
    Io(#[from] io::Error),
    #[error("the file is empty")]
    Empty,
    #[error("this is a binary file, not a profile")]
    Binary,
    #[error("no VmStart record: this is not a profile, or its beginning is missing")]
    NoVmStart,
    #[error("line {0} is longer than the limit of 1 MiB")]
    LineTooLong(u64),
    #[error("line {0} starts another JVM's profile: keep each in a file of its own")]
    SecondVm(u64),
}

pub fn read_profile(input: impl Read, detail: Detail) -> Result<Profile, ReadError> {
    let mut input = decoded(input);
    let mut reader = Reader { profile: Profile::default(), detail, line: 1, malformed: None };
    let mut pending = Vec::new();
    let mut has_content = false;
    while input.by_ref().take(CHUNK).read_to_end(&mut pending)? > 0 {
        if reader.profile.vm_start.is_none()
            && reader.line == 1
            && pending.iter().take(512).any(|&byte| byte == 0)
        {
            return Err(ReadError::Binary);
        }
        has_content = has_content || !pending.trim_ascii().is_empty();
        let whole_lines = memchr::memrchr2(b'\n', b'\r', &pending).map_or(0, |last| last + 1);
        reader.lines(&pending[..whole_lines])?;
        pending.drain(..whole_lines);
        if pending.len() > LONGEST_LINE {
            return Err(ReadError::LineTooLong(reader.line));
        }
    }
    reader.finish(&pending, has_content)
}

struct Reader {
    profile: Profile,
    detail: Detail,
    line: u64,
    /// The first such line, and how many there were.
    malformed: Option<(u64, u64)>,
}

impl Reader {
    fn lines(&mut self, bytes: &[u8]) -> Result<(), ReadError> {
        let text =
            std::str::from_utf8(bytes).map_or_else(|_| String::from_utf8_lossy(bytes), Into::into);
        let mut start = 0;
        for end in memchr::memchr2_iter(b'\n', b'\r', text.as_bytes()) {
            if end - start > LONGEST_LINE {
                return Err(ReadError::LineTooLong(self.line));
            }
            match Record::parse(&text[start..end], self.detail) {
                Ok(Some(Record::VmStart { stamp }))
                    if self.profile.vm_start.is_some_and(|first| first != stamp) =>
                {
                    return Err(ReadError::SecondVm(self.line));
                }
                Ok(Some(record)) => self.profile.apply(record),
                Ok(None) => {}
                Err(Malformed) => self.malformed.get_or_insert((self.line, 0)).1 += 1,
            }
            self.line += u64::from(text.as_bytes()[end] == b'\n');
            start = end + 1;
        }
        Ok(())
    }

    /// The line may be whole or cut off. It counts only where a shortened last field does no harm.
    fn unterminated_line(&mut self, line: &str) {
        if let Ok(Some(
            record @ (Record::VmStart { .. }
            | Record::ClassInit { .. }
            | Record::ClassInitEnd { .. }
            | Record::Observed { .. }
            | Record::End { .. }),
        )) = Record::parse(line, self.detail)
        {
            self.profile.apply(record);
        }
    }

    /// `rest` is what follows the last line end.
    fn finish(mut self, rest: &[u8], has_content: bool) -> Result<Profile, ReadError> {
        if rest.len() > LONGEST_LINE {
            return Err(ReadError::LineTooLong(self.line));
        }
        self.unterminated_line(&String::from_utf8_lossy(rest));
        match self.profile.vm_start {
            Some(_) => Ok(self.with_warnings()),
            None if has_content => Err(ReadError::NoVmStart),
            None => Err(ReadError::Empty),
        }
    }

    fn with_warnings(self) -> Profile {
        let mut profile = self.profile;
        let zing_version = match profile.zing_version.as_deref() {
            Some(ZING_VERSION) => None,
            Some(other) => Some(format!(
                "this is ZingProfile version {}; read as version {ZING_VERSION}",
                escape(other)
            )),
            None => Some(format!("no ZingProfile header; read as version {ZING_VERSION}")),
        };
        let format_version = (profile.format_version.filter(|&version| version > FORMAT_VERSION))
            .map(|version| {
                format!(
                    "a newer zinit wrote this (format {version}); read as format {FORMAT_VERSION}"
                )
            });
        let malformed = self.malformed.map(|(first, count)| {
            format!("skipped {count} malformed record(s), the first on line {first}")
        });
        profile.warnings.extend([zing_version, format_version, malformed].into_iter().flatten());
        profile
    }
}
