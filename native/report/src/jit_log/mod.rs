//! Reads the output of `-XX:+PrintCompilation` and `-Xlog:jit+compilation`, mixed with anything else.
//!
//! `line` picks a [`Compilation`] out of one line, and `clock` reads the many ways in which a line gives its time.
//! [`JitLog`] collects them, and settles the times that only the neighbouring lines make certain.

mod clock;
mod compilation;
mod line;

use std::collections::HashMap;
use std::io::{BufRead, BufReader, Read};
use std::path::Path;

use anyhow::{Context, Result, ensure};
use serde_json::{Map, Value};
use zinit_formats::{Nanos, Profile, SECOND, decoded};

use self::clock::Stamp;
pub use self::compilation::{Compilation, Status};
use self::line::Line;

const LONGEST_LINE: u64 = 1 << 20;
/// A JVM has compiled its first method long before this.
const LATEST_FIRST_COMPILATION: Nanos = 10 * SECOND;
const HOW_TO_RECORD: &str =
    "record one with -XX:+PrintCompilation or -Xlog:jit+compilation=debug:file=jit.log";

#[derive(Default)]
pub struct JitLog {
    /// In the order of the file.
    pub compilations: Vec<Compilation>,
    pub warnings: Vec<String>,
}

impl JitLog {
    /// `profile` places the lines that have only a wall-clock time.
    pub fn open(path: &Path, profile: &Profile) -> Result<Self> {
        zinit_console::open(path)
            .and_then(|file| Self::read(file, profile))
            .with_context(|| path.display().to_string())
    }

    fn read(input: impl Read, profile: &Profile) -> Result<Self> {
        let mut input = BufReader::new(decoded(input));
        let mut reader = Reader { vm_start: profile.vm_start.unwrap_or(0), ..Reader::default() };
        let mut bytes = Vec::new();
        while input.by_ref().take(LONGEST_LINE + 1).read_until(b'\n', &mut bytes)? > 0 {
            reader.line += 1;
            ensure!(
                bytes.len() as u64 <= LONGEST_LINE,
                "line {} is longer than the limit of 1 MiB",
                reader.line
            );
            // Text copied from a web page has no-break spaces for its runs of blanks.
            let text = String::from_utf8_lossy(&bytes).replace('\u{a0}', " ");
            ensure!(
                !text.starts_with("<hotspot_log"),
                "it is the XML of -XX:+LogCompilation or -XX:+LogVMOutput, which zinit does not read: {HOW_TO_RECORD}"
            );
            let text = unwrap_json(&text).unwrap_or(text);
            text.split(['\r', '\n']).for_each(|line| reader.take(line));
            bytes.clear();
        }
        ensure!(reader.line > 0, "the file is empty");
        ensure!(!reader.compilations.is_empty(), "no compilation in it: {HOW_TO_RECORD}");
        ensure!(
            !reader.has_arbitrary_origin(profile),
            "its times do not count from VM start, as with -Xlog's timenanos: use the uptime decorator"
        );
        Ok(reader.finish())
    }
}

/// The texts in a line that a log collector wrapped in JSON, as Docker and journald do.
fn unwrap_json(line: &str) -> Option<String> {
    let fields: Map<String, Value> = serde_json::from_str(line).ok()?;
    Some(fields.values().filter_map(Value::as_str).collect::<Vec<_>>().join("\n"))
}

#[derive(Default)]
struct Reader {
    vm_start: Nanos,
    line: u64,
    compilations: Vec<Compilation>,
    /// The last time that stood alone at the start of its line.
    last_sure: Option<Nanos>,
    /// Each compilation whose time follows other text, with its digits and `last_sure` at that point.
    unsettled: Vec<(usize, String, Option<Nanos>)>,
    /// The first such line, and how many there were.
    damaged: Option<(u64, u64)>,
    /// The id and time of the first line that has only nanoseconds.
    first_in_nanos: Option<(Option<u64>, Nanos)>,
    /// How many lines have a wall-clock time before VM start.
    too_early: usize,
    /// Whether the first line of each id and status was decorated.
    seen: HashMap<(u64, Status), bool>,
}

impl Reader {
    fn take(&mut self, line: &str) {
        match line::parse(line) {
            Line::Event(compilation, _) if self.is_repeat(&compilation, line) => {}
            Line::Event(compilation, stamp) => {
                let at = match stamp {
                    Stamp::None => None,
                    Stamp::Uptime(at) => Some(at),
                    Stamp::Unix(at) => {
                        self.too_early += usize::from(at.saturating_add(SECOND) < self.vm_start);
                        at.checked_sub(self.vm_start)
                    }
                    Stamp::Nanos(at) => {
                        self.first_in_nanos.get_or_insert((compilation.compile_id, at));
                        Some(at)
                    }
                    Stamp::AfterText(digits) => {
                        self.unsettled.push((
                            self.compilations.len(),
                            digits.to_owned(),
                            self.last_sure,
                        ));
                        None
                    }
                };
                self.last_sure = at.or(self.last_sure);
                self.compilations.push(Compilation { at, ..compilation });
            }
            Line::Damaged => self.damaged.get_or_insert((self.line, 0)).1 += 1,
            Line::Other => {}
        }
    }

    /// With both `-XX:+PrintCompilation` and `-Xlog` on stdout, each line comes in both forms.
    fn is_repeat(&mut self, compilation: &Compilation, line: &str) -> bool {
        let Some(id) = compilation.compile_id else { return false };
        let is_decorated = line::is_decorated(line);
        *self.seen.entry((id, compilation.status)).or_insert(is_decorated) != is_decorated
    }

    fn has_arbitrary_origin(&self, profile: &Profile) -> bool {
        self.first_in_nanos.is_some_and(|(id, at)| {
            at > profile.observed_until || (id == Some(1) && at > LATEST_FIRST_COMPILATION)
        })
    }

    fn finish(self) -> JitLog {
        let mut compilations = self.compilations;
        let mut unsettled = self.unsettled;
        let mut next = None;
        for index in (0..compilations.len()).rev() {
            if let Some((_, digits, previous)) = unsettled.pop_if(|(at, ..)| *at == index) {
                compilations[index].at = clock::settle(&digits, previous, next);
            }
            next = compilations[index].at.or(next);
        }
        let damaged = self.damaged.map(|(first, count)| {
            format!("skipped {count} line(s) of the JIT log that are cut off or torn by other output, the first on line {first}")
        });
        let too_early = (self.too_early > 0).then(|| {
            format!(
                "{} line(s) of the JIT log are older than this JVM: it may be another run's",
                self.too_early
            )
        });
        JitLog { compilations, warnings: damaged.into_iter().chain(too_early).collect() }
    }
}
