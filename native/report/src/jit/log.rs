//! Collects the compilations of a log, and resolves the times that only the neighbouring lines make certain.

use std::collections::HashMap;
use std::io::{BufRead, BufReader, Read};
use std::path::Path;

use anyhow::{Context, Result, ensure};
use serde_json::{Map, Value};
use zinit_formats::{EndReason, Nanos, Profile, SECOND, decoded, format_duration};

use super::clock::{self, Timestamp};
use super::line::{self, Line};
use super::{Compilation, Status};

const LONGEST_LINE: u64 = 1 << 20;
/// A JVM has compiled its first method long before this.
const LATEST_FIRST_COMPILATION: Nanos = 10 * SECOND;
const HOW_TO_RECORD: &str =
    "record one with -XX:+PrintCompilation or -Xlog:jit+compilation=debug:file=jit.log";

/// In the order of the file. `profile` places the lines that have only a wall-clock time.
pub fn read_log(
    path: &Path,
    profile: &Profile,
    warnings: &mut Vec<String>,
) -> Result<Vec<Compilation>> {
    let reader = read_lines(path, profile).with_context(|| path.display().to_string())?;
    let Reader { mut compilations, mut ambiguous, damaged, too_early, .. } = reader;
    let mut next = None;
    for (index, compilation) in compilations.iter_mut().enumerate().rev() {
        if let Some((_, digits, previous)) = ambiguous.pop_if(|(at, ..)| *at == index) {
            compilation.at = clock::resolve(&digits, previous, next);
        }
        next = compilation.at.or(next);
    }
    mark_superseded(&mut compilations);
    warnings.extend(damaged.map(|(first, count)| {
        format!("skipped {count} line(s) of the JIT log that are cut off or torn by other output, the first on line {first}")
    }));
    warnings.extend((too_early > 0).then(|| {
        format!(
            "{too_early} line(s) of the JIT log are older than this JVM: it may be another run's"
        )
    }));
    warnings.extend(mismatch(profile, &compilations));
    Ok(compilations)
}

fn read_lines(path: &Path, profile: &Profile) -> Result<Reader> {
    let mut input = BufReader::new(decoded(zinit_console::open(path)?));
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
    Ok(reader)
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
    last_certain: Option<Nanos>,
    /// Each compilation whose time follows other text, with its digits and `last_certain` at that point.
    ambiguous: Vec<(usize, String, Option<Nanos>)>,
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
            Line::Compilation(compilation, _) if self.is_repeat(&compilation, line) => {}
            Line::Compilation(compilation, stamp) => {
                let at = match stamp {
                    Timestamp::None => None,
                    Timestamp::Uptime(at) => Some(at),
                    Timestamp::Unix(at) => {
                        self.too_early += usize::from(at.saturating_add(SECOND) < self.vm_start);
                        at.checked_sub(self.vm_start)
                    }
                    Timestamp::Nanos(at) => {
                        self.first_in_nanos.get_or_insert((compilation.compile_id, at));
                        Some(at)
                    }
                    Timestamp::AfterText(digits) => {
                        let index = self.compilations.len();
                        self.ambiguous.push((index, digits.to_owned(), self.last_certain));
                        None
                    }
                };
                self.last_certain = at.or(self.last_certain);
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
}

/// Signs that the log is not that of the profile's run alone.
fn mismatch(profile: &Profile, compilations: &[Compilation]) -> Option<String> {
    let times: Vec<Nanos> = compilations.iter().filter_map(|compilation| compilation.at).collect();
    if times.windows(2).any(|pair| pair[1].saturating_add(SECOND) < pair[0]) {
        return Some(
            "time runs backwards in the JIT log: it may hold more than one JVM's output".to_owned(),
        );
    }
    let exited = profile.end_reason == Some(EndReason::Exit);
    let last = times
        .last()
        .filter(|&&last| exited && last > profile.observed_until.saturating_add(SECOND))?;
    Some(format!(
        "the JIT log goes on to {}, but this JVM exited at {}: it may be another run's",
        format_duration(*last),
        format_duration(profile.observed_until)
    ))
}

/// Before JDK 25 the log gives no reason, so this goes by the tier that the method was last compiled at.
fn mark_superseded(compilations: &mut [Compilation]) {
    let mut last_tier = HashMap::new();
    for Compilation { method, bytecode_size, is_osr, tier, status, reason, superseded, .. } in
        compilations
    {
        let key = (&*method, *bytecode_size, *is_osr);
        match (status, reason.as_deref()) {
            (Status::Compiled, _) => _ = last_tier.insert(key, *tier),
            (Status::NotEntrant, Some(reason)) => {
                *superseded = reason.starts_with("not used")
                    || reason.starts_with("OSR invalidation of lower level");
            }
            // Tiers 2 and 3 only gather a profile for the next one, which may be tier 1.
            (Status::NotEntrant, None) => {
                *superseded = matches!(tier, Some(2 | 3))
                    && last_tier.get(&key).is_some_and(|last| last != tier);
            }
            _ => {}
        }
    }
}
