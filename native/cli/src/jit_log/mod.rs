//! Reads the output of `-XX:+PrintCompilation` and `-Xlog:jit+compilation`, mixed with anything else.
//!
//! `line` picks a [`Compilation`] out of one line, and `clock` reads the many ways in which a line gives its time.
//! [`JitLog`] collects them, and settles the times that only the neighbouring lines make certain.

mod clock;
mod compilation;
mod line;

use std::io::{BufRead, BufReader, Read};
use std::path::Path;

use anyhow::{Context, Result, ensure};
use encoding_rs_io::DecodeReaderBytesBuilder;
use zinit_profile::Nanos;

use self::clock::Stamp;
pub use self::compilation::{Compilation, Status};
use self::line::Line;
use crate::input;

const LONGEST_LINE: u64 = 1 << 20;

#[derive(Default)]
pub struct JitLog {
    /// In the order of the file.
    pub compilations: Vec<Compilation>,
    pub warnings: Vec<String>,
}

impl JitLog {
    /// `vm_start` is Unix time, and places the lines that have only a wall-clock time.
    pub fn open(path: &Path, vm_start: Nanos) -> Result<Self> {
        input::open(path)
            .and_then(|file| Self::read(file, vm_start))
            .with_context(|| path.display().to_string())
    }

    fn read(input: impl Read, vm_start: Nanos) -> Result<Self> {
        let mut input = BufReader::new(
            DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(input),
        );
        let mut reader = Reader { vm_start, ..Reader::default() };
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
            text.split(['\r', '\n']).for_each(|line| reader.take(line));
            bytes.clear();
        }
        ensure!(reader.line > 0, "the file is empty");
        ensure!(
            !reader.compilations.is_empty(),
            "no compilation in it: record one with -XX:+PrintCompilation or -Xlog:jit+compilation=debug"
        );
        Ok(reader.finish())
    }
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
}

impl Reader {
    fn take(&mut self, line: &str) {
        match line::parse(line) {
            Line::Event(compilation, stamp) => {
                let at = match stamp {
                    Stamp::None => None,
                    Stamp::Uptime(at) => Some(at),
                    Stamp::Unix(at) => at.checked_sub(self.vm_start),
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
        JitLog { compilations, warnings: damaged.into_iter().collect() }
    }
}
