//! Text to records.

use std::borrow::Cow;
use std::str::FromStr;

use super::Record;
use crate::escape::unescape;
use crate::{
    Bound, Compilation, Entry, Frame, LoaderKey, Process, Span, StackDepths, WarmupRun, Window,
};

/// How much of a profile to keep. Less is faster.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Detail {
    /// Names and start times: enough to say what is late.
    Times,
    /// Also what decides the order of a list, and who may be on it.
    Lists,
    /// Also loads, spans and sources. Still no stacks, thread names or compilations.
    Plans,
    Full,
}

/// A record that we know, with a field missing or of the wrong form.
#[derive(Debug, PartialEq)]
pub(crate) struct Malformed;

type Parsed<T> = Result<T, Malformed>;

impl<'a> Record<'a> {
    /// `None` is a comment, an unknown record, or one that `detail` has no use for.
    pub(crate) fn parse(line: &'a str, detail: Detail) -> Parsed<Option<Self>> {
        // Most lines of this shape need only one pass over their stamp.
        let mut fields = Fields(line);
        if line.starts_with(|c: char| c.is_ascii_digit())
            && let Ok(stamp) = fields.number()
            && let Some(rest) = fields.0.strip_prefix(" | ")
        {
            return stamped(Ok(stamp), &mut Fields(rest), detail);
        }
        let mut fields = Fields(line);
        let Ok(first) = fields.word() else { return Ok(None) };
        if let Some(kind) = first.strip_prefix("zinit.") {
            return own(kind, &mut fields, detail);
        }
        Ok(match first {
            "Class" => Some(Self::Class {
                id: fields.number()?,
                // Zing's number is opaque, so any word will do.
                loader: digits(fields.word()?).unwrap_or(0),
                name: unescape(fields.word()?),
            }),
            "ZingProfile" => Some(Self::ZingProfile { version: fields.text()? }),
            _ if !first.starts_with('#') && fields.word() == Ok("|") => {
                stamped(digits(first), &mut fields, detail)?
            }
            _ => None,
        })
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
            id: fields.number()?,
            has_initializer: fields.flag()?,
            has_default_methods: fields.flag()?,
            tid: fields.number()?,
        },
        _ if detail == Detail::Times => return Ok(None),
        "ClassInitEnd" => {
            Record::ClassInitEnd { stamp: stamp?, id: fields.number()?, tid: fields.number()? }
        }
        _ if detail == Detail::Lists => return Ok(None),
        "ClassLoad" => Record::ClassLoad { stamp: stamp?, id: fields.number()? },
        _ => return Ok(None),
    }))
}

fn own<'a>(kind: &str, fields: &mut Fields<'a>, detail: Detail) -> Parsed<Option<Record<'a>>> {
    Ok(Some(match kind {
        "bound" => Record::Bound {
            id: fields.number()?,
            bound: Bound { earliest: fields.number()?, latest: fields.number()? },
        },
        "role" => Record::Role { id: fields.number()?, role: fields.keyword()? },
        "observed" => Record::Observed { at: fields.number()? },
        "format" => Record::Format { version: fields.number()? },
        "process" => Record::Process(Box::new(Process {
            pid: fields.number()?,
            start_ticks: fields.optional()?,
            host: fields.string()?,
            agent_version: fields.string()?,
            vm: fields.string()?,
            main: fields.string()?,
        })),
        "jvm" => Record::Jvm(Box::new(fields.0.parse().map_err(|_| Malformed)?)),
        "engine" => Record::Engine(fields.keyword()?),
        "attach" => Record::Attach { at: fields.number()? },
        "cached" => Record::Cached,
        "deferred" => Record::Deferred,
        "watch" => Record::Watch {
            moment: fields.text()?,
            window: match fields.word()? {
                "all" => Window::All,
                length => Window::For(digits(length)?),
            },
        },
        "loadstart" => Record::LoadStart { at: fields.number()? },
        "warmup" => Record::Warmup(WarmupRun {
            start: fields.number()?,
            end: fields.number()?,
            requests: fields.number()?,
            failures: fields.number()?,
            ending: fields.keyword()?,
        }),
        "lost" => Record::Lost { at: fields.number()?, count: fields.number()? },
        "hold" => Record::Hold { at: fields.number()? },
        "release" => Record::Release { at: fields.number()? },
        "shutdown" => Record::Shutdown { at: fields.number()? },
        "end" => Record::End { at: fields.number()?, reason: fields.keyword()? },

        _ if detail == Detail::Times => return Ok(None),
        "link" => Record::Link {
            id: fields.number()?,
            at: fields.number()?,
            tid: fields.number()?,
            for_use: fields.flag()?,
            context: fields.optional()?,
            stack: if detail == Detail::Full { fields.numbers()? } else { Vec::new() },
        },
        "supertypes" => Record::Supertypes { id: fields.number()?, supertypes: fields.numbers()? },
        "origin" => Record::Origin {
            id: fields.number()?,
            source: fields.optional()?,
            generated: fields.flag()?,
        },
        "loader" => Record::Loader { id: fields.number()?, key: LoaderKey::parse(fields.word()?) },
        "context" => Record::Context { tid: fields.number()?, loader: fields.number()? },
        "earlier" => Record::Earlier { id: fields.number()? },
        "failure" => Record::Failure { id: fields.number()?, at: fields.number()? },
        "unload" => Record::Unload { id: fields.number()?, at: fields.number()? },
        "replayer" => Record::Replayer { tid: fields.number()? },
        "entry" => {
            let number = fields.number()?;
            let mut entry = Entry::parse(fields.0).ok().flatten().ok_or(Malformed)?;
            entry.comment.take().inspect(|comment| entry.set_comment(&unescape(comment)));
            Record::Entry { number, entry: entry.into() }
        }
        "outcome" => Record::Outcome {
            number: fields.number()?,
            at: fields.number()?,
            outcome: fields.keyword()?,
            cause: Some(fields.text()?).filter(|cause| !cause.is_empty()),
        },

        _ if detail == Detail::Lists => return Ok(None),
        "source" => Record::Source { id: fields.number()?, url: fields.text()? },
        "span" => Record::Span(Span {
            kind: fields.keyword()?,
            start: fields.number()?,
            end: fields.number()?,
            tid: fields.number()?,
            class: fields.optional()?,
        }),

        _ if detail == Detail::Plans => return Ok(None),
        "cut" => Record::Cut { id: fields.number()? },
        "stacks" => {
            Record::Stacks(StackDepths { in_window: fields.number()?, outside: fields.number()? })
        }
        "thread" => Record::Thread { tid: fields.number()?, name: fields.text()? },
        "frame" => Record::Frame {
            id: fields.number()?,
            frame: Frame {
                class: fields.string()?,
                method: fields.string()?,
                file: Some(fields.string()?).filter(|file| !file.is_empty()),
                line: fields.optional()?,
                native: fields.flag()?,
            },
        },
        "compilation" => Record::Compilation(Compilation {
            at: fields.number()?,
            class: fields.string()?,
            method: fields.string()?,
            bytecode_size: fields.optional()?,
            synchronized: fields.flag()?,
            native: fields.flag()?,
        }),
        _ => return Ok(None),
    }))
}

fn digits(word: &str) -> Parsed<u64> {
    word.parse().map_err(|_| Malformed)
}

/// The rest of a line.
struct Fields<'a>(&'a str);

impl<'a> Fields<'a> {
    #[inline(always)]
    fn word(&mut self) -> Parsed<&'a str> {
        let rest = self.0.trim_ascii_start();
        let length = memchr::memchr3(b' ', b'\t', b'\r', rest.as_bytes()).unwrap_or(rest.len());
        let word;
        (word, self.0) = rest.split_at(length);
        if word.is_empty() { Err(Malformed) } else { Ok(word) }
    }

    fn text(&mut self) -> Parsed<Cow<'a, str>> {
        self.word().map(|word| if word == "-" { Cow::Borrowed("") } else { unescape(word) })
    }

    fn string(&mut self) -> Parsed<String> {
        self.text().map(Cow::into_owned)
    }

    fn keyword<T: FromStr>(&mut self) -> Parsed<T> {
        self.word()?.parse().map_err(|_| Malformed)
    }

    #[inline(always)]
    fn number(&mut self) -> Parsed<u64> {
        let rest = self.0.trim_ascii_start();
        let (number, length) =
            atoi_simd::parse_prefix_pos::<u64, true>(rest.as_bytes()).map_err(|_| Malformed)?;
        self.0 = &rest[length..];
        if self.0.bytes().next().is_none_or(|next| next <= b' ') {
            Ok(number)
        } else {
            Err(Malformed)
        }
    }

    #[inline(always)]
    fn flag(&mut self) -> Parsed<bool> {
        self.number().map(|number| number != 0)
    }

    #[inline(always)]
    fn optional(&mut self) -> Parsed<Option<u64>> {
        let mut ahead = Self(self.0);
        match ahead.number() {
            Ok(number) => {
                *self = ahead;
                Ok(Some(number))
            }
            Err(Malformed) if self.word()? == "-" => Ok(None),
            Err(Malformed) => Err(Malformed),
        }
    }

    fn numbers(&mut self) -> Parsed<Vec<u64>> {
        match self.word()? {
            "-" => Ok(Vec::new()),
            word => word.split(',').map(digits).collect(),
        }
    }
}
