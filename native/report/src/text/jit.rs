//! The JIT's work in the window, beside the late classes.

use std::collections::BTreeMap;
use std::fmt::{self, Write};

use zinit_formats::{MILLISECOND, Nanos};

use super::{Writer, moment, time};
use crate::analysis::{Compilation, Cost, JitSource, Kind, Status, ranked};
use zinit_console::printable;
use zinit_formats::counted;

/// The most rows that the window is cut into.
const MOST_SLICES: Nanos = 12;

#[derive(Default)]
struct Slice {
    classes: usize,
    cost: Cost,
    compiled: usize,
    deoptimized: usize,
}

impl Writer<'_, '_> {
    pub(super) fn jit(&mut self) -> fmt::Result {
        let analysis = self.analysis;
        let Some(jit) = &analysis.jit else { return Ok(()) };
        let all = jit.compilations.iter().filter(|each| each.status == Status::Compiled).count();
        let source = match jit.source {
            JitSource::Log => "in the log",
            JitSource::Live => "recorded live; ids, tiers and deoptimizations need --jit-log",
        };
        writeln!(self.out, "\nJIT: {} {source}", counted(all, "compilation", "compilations"))?;

        let with = |place| {
            jit.compilations
                .iter()
                .filter(|each| analysis.in_window(each) == place)
                .collect::<Vec<_>>()
        };
        let (in_window, untimed) = (with(Some(true)), with(None));
        if untimed.len() < jit.compilations.len() {
            self.jit_counts(&in_window, jit.source)?;
            self.slices(&in_window, jit.source)?;
            let deoptimized: Vec<_> =
                in_window.iter().copied().filter(|each| is_setback(each)).collect();
            self.jit_rows("Deoptimized in the window", &deoptimized)?;
            let mut compiled: Vec<_> =
                in_window.into_iter().filter(|each| each.status == Status::Compiled).collect();
            compiled.sort_by_key(|each| std::cmp::Reverse((each.tier, each.bytecode_size)));
            self.jit_rows("Compiled in the window, the highest tier and largest first", &compiled)?;
        }
        self.jit_rows("Without a time, so on no known side of load start", &untimed)
    }

    fn jit_counts(&mut self, in_window: &[&Compilation], source: JitSource) -> fmt::Result {
        let compiled = in_window.iter().filter(|each| each.status == Status::Compiled).count();
        writeln!(self.out, "{:9}  compiled in the window", compiled)?;
        if source == JitSource::Live {
            return Ok(());
        }
        let kinds = in_window.iter().map(|each| match (each.status, each.tier) {
            (Status::Compiled, Some(tier)) => format!("  of them at {}", tier_in_words(tier)),
            (Status::Compiled, None) => "  of them without a tier".to_owned(),
            _ if each.superseded => {
                "made not entrant because another tier took over, which is routine".to_owned()
            }
            _ => outcome(each),
        });
        let mut kinds = ranked(kinds.map(|kind| (kind, Cost { time: None, count: 1 })));
        kinds.sort_by(|(a, _), (b, _)| a.cmp(b));
        kinds.iter().try_for_each(|(kind, cost)| {
            writeln!(self.out, "{:9}  {}", cost.count, printable(kind))
        })
    }

    fn slices(&mut self, in_window: &[&Compilation], source: JitSource) -> fmt::Result {
        let analysis = self.analysis;
        let times = || {
            analysis
                .late_events()
                .map(|(_, event)| event.start)
                .chain(in_window.iter().filter_map(|each| each.at))
        };
        let (Some(first), Some(last)) = (times().min(), times().max()) else { return Ok(()) };
        let width = round_up((last - first) / MOST_SLICES);
        let mut slices: BTreeMap<Nanos, Slice> = BTreeMap::new();
        for (_, event) in analysis.late_events() {
            let slice = slices.entry(event.start / width).or_default();
            slice.classes += usize::from(event.kind == Kind::Init);
            slice.cost.add(Cost::of(event));
        }
        for each in in_window {
            let slice = slices.entry(each.at.unwrap_or(0) / width).or_default();
            slice.compiled += usize::from(each.status == Status::Compiled);
            slice.deoptimized += usize::from(is_setback(each));
        }
        writeln!(
            self.out,
            "\nSide by side, in steps of {} ms. Coming together does not show that one caused the other.",
            width / MILLISECOND
        )?;
        writeln!(
            self.out,
            "{:>9}{:>14}{:>9}{:>10}{:>13}",
            "from", "late classes", "self ms", "compiled", "deoptimized"
        )?;
        for (number, Slice { classes, cost, compiled, deoptimized }) in slices {
            let deoptimized =
                if source == JitSource::Log { deoptimized.to_string() } else { "-".to_owned() };
            writeln!(
                self.out,
                "{:>9}{classes:14}{}{compiled:10}{deoptimized:>13}",
                moment(number * width),
                time(cost.time)
            )?;
        }
        Ok(())
    }

    fn jit_rows(&mut self, title: &str, rows: &[&Compilation]) -> fmt::Result {
        if rows.is_empty() {
            return Ok(());
        }
        let known = |value: Option<String>| value.unwrap_or("-".to_owned());
        let number = |value: Option<u64>| known(value.map(|value| value.to_string()));
        writeln!(self.out, "\n{title}\n{:>9}{:>7}{:>6}{:>7}  method", "at", "id", "tier", "bytes")?;
        for each in rows.iter().take(self.top) {
            let (at, id) = (known(each.at.map(moment)), number(each.compile_id));
            let (tier, size) = (number(each.tier.map(u64::from)), number(each.bytecode_size));
            let mut remarks: Vec<String> = each.flags().map(str::to_owned).collect();
            remarks.extend((each.status != Status::Compiled).then(|| outcome(each)));
            let remarks = if remarks.is_empty() {
                String::new()
            } else {
                format!(" [{}]", remarks.join(", "))
            };
            writeln!(
                self.out,
                "{at:>9}{id:>7}{tier:>6}{size:>7}  {}",
                printable(format!("{}{remarks}", each.method))
            )?;
        }
        self.more(rows.len())
    }
}

/// Compiled code was thrown away with nothing better in its place.
fn is_setback(compilation: &Compilation) -> bool {
    compilation.status == Status::NotEntrant && !compilation.superseded
}

fn outcome(compilation: &Compilation) -> String {
    let status = compilation.status.label();
    compilation.reason.as_ref().map_or(status.to_owned(), |reason| format!("{status}: {reason}"))
}

fn tier_in_words(tier: u8) -> &'static str {
    match tier {
        0 => "tier 0 (native wrapper)",
        1 => "tier 1 (C1, final)",
        2 => "tier 2 (C1, light profiling)",
        3 => "tier 3 (C1, full profiling)",
        _ => "tier 4 (C2, optimized)",
    }
}

/// The next of 1, 2, 5, 10, 20... milliseconds.
fn round_up(length: Nanos) -> Nanos {
    let decades = std::iter::successors(Some(MILLISECOND), |decade| decade.checked_mul(10));
    let mut steps =
        decades.flat_map(|decade| [1, 2, 5].map(|factor| decade.saturating_mul(factor)));
    steps.find(|&step| step > length).unwrap_or(Nanos::MAX)
}
