//! The sections that print the findings.

use std::fmt::{self, Write};

use zinit_formats::format_duration;

use super::{Writer, moment, time};
use crate::analysis::{Analysis, Kind};
use crate::findings::{Findings, Lateness, Linked, NoteKind, Pin, Step, Straddler};
use zinit_console::printable;
use zinit_formats::counted;

impl Writer<'_, '_> {
    pub(super) fn unfinished(&mut self) -> fmt::Result {
        let Findings { notes, unfinished, .. } = self.findings;
        let Some(note) = notes.iter().find(|note| note.kind == NoteKind::Unfinished) else {
            return Ok(());
        };
        writeln!(self.out, "NEVER ENDED: {}\n{:>9}{:>9}  class", note.text, "ran for", "from")?;
        for each in unfinished.iter().take(self.top) {
            let lines = [
                Some(format!("{} on {}", each.name, each.thread)),
                each.parent.map(|parent| format!("inside the initializer of {parent}")),
                each.trigger.as_ref().map(|frame| format!("from {frame}")),
                (!each.late).then(|| "began before load start".to_owned()),
            ];
            let lines: Vec<_> = lines.iter().flatten().map(printable).collect();
            let about = lines.join(&format!("\n{:22}", ""));
            writeln!(self.out, "{:>9}{:>9}  {about}", moment(each.running), moment(each.start))?;
        }
        self.more(unfinished.len())?;
        writeln!(self.out)
    }

    pub(super) fn verdict(&mut self) -> fmt::Result {
        let Analysis { profile, boundaries, .. } = self.analysis;
        let Findings { verdict, late_count: late, initialized_count: all, .. } = *self.findings;
        let headline = match verdict {
            Lateness::StartUp => {
                format!("START-UP PROFILE: {} initialized", counted(late, "class", "classes"))
            }
            Lateness::Clean => {
                format!("RESULT: CLEAN: none of {all} class initializations was late")
            }
            Lateness::Uncertain => {
                format!(
                    "RESULT: UNCERTAIN: none of {all} class initializations is known to be late"
                )
            }
            Lateness::Late => {
                format!("RESULT: ANALYSIS NEEDED: {late} of {all} class initializations came late")
            }
        };
        let (load_start, window) = (format_duration(boundaries.load_start), boundaries.window);
        write!(self.out, "{headline}\nLoad start {load_start}, window {window}")?;
        profile.engine.iter().try_for_each(|engine| write!(self.out, ", engine {engine}"))?;
        writeln!(self.out)?;
        if let Some(process) = &profile.process {
            let about = format!(
                "{} (pid {} on {}), {}",
                process.main, process.pid, process.host, process.vm
            );
            writeln!(self.out, "{}", printable(about))?;
        }
        for warning in &self.findings.warnings {
            writeln!(self.out, "WARNING: {}", printable(warning))?;
        }
        self.findings.notes.iter().try_for_each(|note| match note.kind {
            NoteKind::Unfinished => Ok(()),
            NoteKind::Uncertain => {
                writeln!(self.out, "UNCERTAIN: {} (listed at the end)", note.text)
            }
            NoteKind::Untimed | NoteKind::Unmeasured | NoteKind::Replay => {
                writeln!(self.out, "NOTE: {}", printable(&note.text))
            }
        })
    }

    pub(super) fn time_by_kind(&mut self) -> fmt::Result {
        let Findings { verdict, late_time, .. } = self.findings;
        let title = if *verdict == Lateness::StartUp { "Time" } else { "Late time" };
        match late_time.total {
            Some(total) => writeln!(
                self.out,
                "\n{title}: {} ms over all threads, nested time counted once",
                time(Some(total)).trim()
            )?,
            None => writeln!(self.out, "\n{title}: unknown, since this profile has no durations")?,
        }
        for part in &late_time.parts {
            let label = match part.kind {
                Kind::Load => "loading",
                Kind::Init => "initializers",
                Kind::Linkage => "linkage",
            };
            let shown = part.time.map_or("unknown".to_owned(), |_| time(part.time) + " ms");
            writeln!(self.out, "  {label:12}{shown:>12}  {}", part.description)?;
        }
        Ok(())
    }

    pub(super) fn remedies(&mut self) -> fmt::Result {
        if self.findings.verdict == Lateness::StartUp {
            return Ok(());
        }
        for (title, removable) in [("can", true), ("cannot", false)] {
            let shares = self.findings.replay.iter();
            let mut rows = shares.filter(|share| share.removable == removable).peekable();
            if rows.peek().is_none() {
                writeln!(self.out, "\nWhat replay {title} remove: nothing")?;
                continue;
            }
            writeln!(self.out, "\nWhat replay {title} remove\n{:>9}{:>9}", "self ms", "events")?;
            for row in rows {
                writeln!(self.out, "{}{:9}  {}", time(row.time), row.events, row.description)?;
            }
        }
        Ok(())
    }

    pub(super) fn linked(&mut self) -> fmt::Result {
        let linked = &self.findings.linked;
        if linked.is_empty() {
            return Ok(());
        }
        writeln!(self.out, "\nOnly linked by this run's plan, and why\n{:>9}", "init ms")?;
        for Linked { name, reason, time: own } in linked.iter().take(self.top) {
            writeln!(self.out, "{}  {}", time(*own), printable(format!("{name}: {reason}")))?;
        }
        self.more(linked.len())
    }

    pub(super) fn pins(&mut self) -> fmt::Result {
        let pins = &self.findings.pins;
        if pins.is_empty() {
            return Ok(());
        }
        writeln!(self.out, "\nPinned in this run's plan")?;
        for Pin { name, action, comment } in pins.iter().take(self.top) {
            let comment = comment.map(|comment| format!("  # {comment}")).unwrap_or_default();
            writeln!(self.out, "{action:>9}  {}", printable(format!("{name}{comment}")))?;
        }
        self.more(pins.len())
    }

    pub(super) fn advice(&mut self) -> fmt::Result {
        if !self.findings.advice.is_empty() {
            writeln!(self.out, "\nWhat to do")?;
        }
        (self.findings.advice.iter())
            .try_for_each(|Step { text, command }| writeln!(self.out, "  {text}\n      {command}"))
    }

    pub(super) fn uncertain_classes(&mut self) -> fmt::Result {
        let uncertain = &self.findings.uncertain;
        if uncertain.is_empty() {
            return Ok(());
        }
        writeln!(
            self.out,
            "\nKnown only to have begun between two times, with a boundary between them"
        )?;
        for &Straddler { name, earliest, latest } in uncertain.iter().take(self.top) {
            writeln!(
                self.out,
                "{:>9}{:>9}  {}",
                moment(earliest),
                moment(latest),
                printable(name)
            )?;
        }
        self.more(uncertain.len())
    }
}
