//! The sections that print the findings.

use zinit_console::printable;
use zinit_formats::{counted, format_duration};

use super::{Report, heading, indented, inside, row, table, time, timestamp};
use crate::analysis::Analysis;
use crate::findings::{Findings, Linked, NoteKind, Pin, Step, Verdict};

impl Report<'_, '_> {
    pub(super) fn unfinished(&self) -> String {
        let Findings { notes, unfinished, .. } = self.findings;
        let note = notes.iter().find(|note| note.kind == NoteKind::Unfinished);
        let title = format!("NEVER ENDED: {}", note.map_or("", |note| &note.text));
        table(heading(&title, &["ran for", "from"]) + "  class", unfinished, self.top, |each| {
            let lines = [
                Some(format!("{} on {}", each.name, each.thread)),
                each.parent.map(inside),
                each.trigger.as_ref().map(|frame| format!("from {frame}")),
                (!each.late).then(|| "began before load start".to_owned()),
            ];
            format!(
                "{:>9}{:>9}  {}",
                timestamp(each.running),
                timestamp(each.start),
                indented(lines, 22)
            )
        })
    }

    pub(super) fn verdict(&self) -> String {
        let Analysis { profile, boundaries, .. } = self.analysis;
        let Findings { verdict, late_count: late, initialized_count, .. } = *self.findings;
        let all = format!("{initialized_count} class initializations");
        let headline = match verdict {
            Verdict::StartUp => {
                format!("START-UP PROFILE: {} initialized", counted(late, "class", "classes"))
            }
            Verdict::Clean => format!("RESULT: CLEAN: none of {all} was late"),
            Verdict::Uncertain => format!("RESULT: UNCERTAIN: none of {all} is known to be late"),
            Verdict::Late => format!("RESULT: ANALYSIS NEEDED: {late} of {all} came late"),
        };
        let (load_start, window) = (format_duration(boundaries.load_start), boundaries.window);
        let engine = profile.engine.map_or(String::new(), |engine| format!(", engine {engine}"));
        let mut lines = vec![headline, format!("Load start {load_start}, window {window}{engine}")];
        let process = profile.process.iter();
        lines.extend(
            process.map(|it| format!("{} (pid {} on {}), {}", it.main, it.pid, it.host, it.vm)),
        );
        lines.extend(self.findings.warnings.iter().map(|warning| format!("WARNING: {warning}")));
        lines.extend(self.findings.notes.iter().filter_map(|note| match note.kind {
            NoteKind::Unfinished => None,
            NoteKind::Uncertain => Some(format!("UNCERTAIN: {} (listed at the end)", note.text)),
            NoteKind::Untimed | NoteKind::Unmeasured | NoteKind::Replay => {
                Some(format!("NOTE: {}", note.text))
            }
        }));
        lines.iter().map(|line| printable(line) + "\n").collect()
    }

    pub(super) fn time_by_kind(&self) -> String {
        let Findings { verdict, late_time, .. } = self.findings;
        let title = if *verdict == Verdict::StartUp { "Time" } else { "Late time" };
        let total = match late_time.total {
            Some(_) => time(late_time.total) + " ms over all threads, nested time counted once",
            None => "unknown, since this profile has no durations".into(),
        };
        table(format!("{title}: {}", total.trim()), &late_time.parts, usize::MAX, |part| {
            let shown = part.time.map_or("unknown".to_owned(), |_| time(part.time) + " ms");
            format!("  {:12}{shown:>12}  {}", part.label, part.description)
        })
    }

    pub(super) fn remedies(&self, can: &str, removable: bool) -> String {
        let title = format!("What replay {can} remove");
        let rows =
            Vec::from_iter(self.findings.replay.iter().filter(|it| it.removable == removable));
        if rows.is_empty() {
            return title + ": nothing\n";
        }
        let heading = heading(&title, &["self ms", "events"]);
        table(heading, &rows, usize::MAX, |it| row(it.time, it.events, it.description))
    }

    pub(super) fn linked(&self) -> String {
        let heading = heading("Only linked by this run's plan, and why", &["init ms"]);
        table(
            heading,
            &self.findings.linked,
            self.top,
            |Linked { name, reason, time: self_time }| {
                format!("{}  {}", time(*self_time), printable(format!("{name}: {reason}")))
            },
        )
    }

    pub(super) fn pins(&self) -> String {
        let title = "Pinned in this run's plan".into();
        table(title, &self.findings.pins, self.top, |Pin { name, action, comment }| {
            let comment = comment.map(|comment| format!("  # {comment}")).unwrap_or_default();
            format!("{action:>9}  {}", printable(format!("{name}{comment}")))
        })
    }

    pub(super) fn advice(&self) -> String {
        let row = |Step { text, command }: &Step| format!("  {text}\n      {command}");
        table("What to do".into(), &self.findings.advice, usize::MAX, row)
    }

    pub(super) fn uncertain_classes(&self) -> String {
        let title = "Known only to have begun between two times, with a boundary between them";
        table(title.into(), &self.findings.uncertain, self.top, |it| {
            format!(
                "{:>9}{:>9}  {}",
                timestamp(it.earliest),
                timestamp(it.latest),
                printable(it.name)
            )
        })
    }
}
