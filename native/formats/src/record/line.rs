//! Tells Zing's records from ours, and has the form of Zing's.

use super::field::{self, Field, Fields, Parsed, digits};
use super::{Process, Record};
use crate::escape::{escape, unescape};

/// How much of a profile to keep. Less is faster.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd)]
pub enum Detail {
    /// Names and start times: enough to say what is late.
    Times,
    /// Also what decides the order of a list, and who may be on it.
    Lists,
    /// Also loads, spans and sources. Still no stacks, thread names or compilations.
    Plans,
    Full,
}

impl<'a> Record<'a> {
    /// `None` is a comment, an unknown record, or one that `detail` has no use for.
    pub(crate) fn parse(line: &'a str, detail: Detail) -> Parsed<Option<Self>> {
        // Most lines of this shape need only one pass over their stamp.
        let mut fields = Fields(line);
        if line.starts_with(|c: char| c.is_ascii_digit())
            && let Ok(stamp) = fields.read()
            && let Some(rest) = fields.0.strip_prefix(" | ")
        {
            return stamped(Ok(stamp), &mut Fields(rest), detail);
        }
        let mut fields = Fields(line);
        let Ok(first) = fields.word() else { return Ok(None) };
        if let Some(kind) = first.strip_prefix("zinit.") {
            return Self::read_own(kind, &mut fields, detail);
        }
        Ok(match first {
            "Class" => Some(Self::Class {
                id: fields.read()?,
                // Zing's number is opaque, so any word will do.
                loader: digits(fields.word()?).unwrap_or(0),
                name: unescape(fields.word()?),
            }),
            "ZingProfile" => Some(Self::ZingProfile { version: fields.read()? }),
            _ if !first.starts_with('#') && fields.word() == Ok("|") => {
                stamped(digits(first), &mut fields, detail)?
            }
            _ => None,
        })
    }

    /// Appends this record, with its line end.
    pub fn write_to(&self, out: &mut String) {
        let mut stamped = |stamp: u64, kind: &str, numbers: &[u64]| {
            out.extend([itoa::Buffer::new().format(stamp), " | ", kind]);
            numbers.iter().for_each(|number| number.write(out));
        };
        #[expect(clippy::wildcard_enum_match_arm, reason = "the table has all the others")]
        match *self {
            Self::VmStart { stamp } => stamped(stamp, "VmStart", &[]),
            Self::ClassLoad { stamp, id } => stamped(stamp, "ClassLoad", &[id]),
            Self::ClassInit { stamp, id, has_initializer, has_default_methods, tid } => {
                let numbers = [id, has_initializer.into(), has_default_methods.into(), tid];
                stamped(stamp, "ClassInit", &numbers);
            }
            Self::ClassInitEnd { stamp, id, tid } => stamped(stamp, "ClassInitEnd", &[id, tid]),
            Self::ZingProfile { ref version } => {
                out.push_str("ZingProfile");
                version.write(out);
            }
            Self::Class { id, loader, ref name } => {
                out.push_str("Class");
                [id, loader].iter().for_each(|number| number.write(out));
                field::word(&escape(name), out);
            }
            _ => self.write_own(out),
        }
        out.push('\n');
    }
}

impl Process {
    /// The writer of the profile or ready file that begins with `head`.
    pub fn named_in(head: &str) -> Option<Self> {
        head.lines().find_map(|line| match Record::parse(line, Detail::Times) {
            Ok(Some(Record::Process(process))) => Some(*process),
            _ => None,
        })
    }
}

fn stamped(
    stamp: Parsed<u64>,
    fields: &mut Fields<'_>,
    detail: Detail,
) -> Parsed<Option<Record<'static>>> {
    Ok(Some(match fields.word()? {
        "VmStart" => Record::VmStart { stamp: stamp? },
        "ClassInit" => Record::ClassInit {
            stamp: stamp?,
            id: fields.read()?,
            has_initializer: fields.read()?,
            has_default_methods: fields.read()?,
            tid: fields.read()?,
        },
        _ if detail == Detail::Times => return Ok(None),
        "ClassInitEnd" => {
            Record::ClassInitEnd { stamp: stamp?, id: fields.read()?, tid: fields.read()? }
        }
        _ if detail == Detail::Lists => return Ok(None),
        "ClassLoad" => Record::ClassLoad { stamp: stamp?, id: fields.read()? },
        _ => return Ok(None),
    }))
}
