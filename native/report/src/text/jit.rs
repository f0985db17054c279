//! The JIT's work in the window, beside the late classes.

use std::collections::BTreeMap;

use zinit_formats::{MILLISECOND, Nanos};

use super::{Report, table, time, timestamp};
use crate::analysis::{Cost, Kind};
use crate::jit::{Compilation, JitSource, Status};
use zinit_console::printable;
use zinit_formats::counted;

/// The most rows that the window is cut into.
const MOST_BUCKETS: Nanos = 12;

#[derive(Default)]
struct Bucket {
    classes: usize,
    cost: Cost,
    compiled: usize,
    deoptimized: usize,
}

impl Report<'_, '_> {
    pub(super) fn jit(&self) -> Vec<String> {
        let Some(source) = self.analysis.jit_source else { return Vec::new() };
        let compilations = &self.analysis.compilations;
        let is_compiled = |each: &Compilation| each.status == Status::Compiled;
        let all = compilations.iter().filter(|each| is_compiled(each)).count();
        let origin = match source {
            JitSource::Log => "in the log",
            JitSource::Live => "recorded live; ids, tiers and deoptimizations need --jit-log",
        };
        let mut counts = format!("JIT: {} {origin}\n", counted(all, "compilation", "compilations"));

        let with = |place, is_wanted: fn(&Compilation) -> bool| {
            let placed = compilations.iter().filter(|it| self.analysis.in_window(it) == place);
            Vec::from_iter(placed.filter(|it| is_wanted(it)))
        };
        let (in_window, untimed) = (with(Some(true), |_| true), with(None, |_| true));
        let mut compiled = with(Some(true), is_compiled);
        compiled.sort_by_key(|each| std::cmp::Reverse((each.tier, each.bytecode_size)));
        let mut buckets = String::new();
        if untimed.len() < compilations.len() {
            counts += &format!("{:9}  compiled in the window\n", compiled.len());
            counts.extend((source == JitSource::Log).then(|| counts_by_kind(&in_window)));
            buckets = self.buckets(&in_window, source);
        }
        vec![
            counts,
            buckets,
            self.jit_rows(
                "Deoptimized in the window",
                &with(Some(true), Compilation::is_invalidation),
            ),
            self.jit_rows("Compiled in the window, the highest tier and largest first", &compiled),
            self.jit_rows("Without a time, so on no known side of load start", &untimed),
        ]
    }

    fn buckets(&self, in_window: &[&Compilation], source: JitSource) -> String {
        let analysis = self.analysis;
        let times = || {
            analysis
                .late_events()
                .map(|(_, event)| event.start)
                .chain(in_window.iter().filter_map(|each| each.at))
        };
        let (Some(first), Some(last)) = (times().min(), times().max()) else {
            return String::new();
        };
        let width = round_up((last - first) / MOST_BUCKETS);
        let mut buckets: BTreeMap<Nanos, Bucket> = BTreeMap::new();
        for (_, event) in analysis.late_events() {
            let bucket = buckets.entry(event.start / width).or_default();
            bucket.classes += usize::from(event.kind == Kind::Init);
            bucket.cost.add(Cost::of(event));
        }
        for each in in_window {
            let bucket = buckets.entry(each.at.unwrap_or(0) / width).or_default();
            bucket.compiled += usize::from(each.status == Status::Compiled);
            bucket.deoptimized += usize::from(each.is_invalidation());
        }
        let heading = format!(
            "Side by side, in steps of {} ms. Coming together does not show that one caused the other.\n     \
             from  late classes  self ms  compiled  deoptimized",
            width / MILLISECOND
        );
        table(heading, &Vec::from_iter(buckets), usize::MAX, |(number, bucket)| {
            let Bucket { classes, cost, compiled, deoptimized } = bucket;
            let deoptimized = known(Some(deoptimized).filter(|_| source == JitSource::Log));
            let (from, self_time) = (timestamp(number * width), time(cost.time));
            format!("{from:>9}{classes:14}{self_time}{compiled:10}{deoptimized:>13}")
        })
    }

    fn jit_rows(&self, title: &str, rows: &[&Compilation]) -> String {
        table(format!("{title}\n       at     id  tier  bytes  method"), rows, self.top, |each| {
            let (at, id) = (known(each.at.map(timestamp)), known(each.compile_id));
            let (tier, size) = (known(each.tier), known(each.bytecode_size));
            let mut remarks: Vec<String> = each.flags().map(str::to_owned).collect();
            remarks.extend((each.status != Status::Compiled).then(|| status_and_reason(each)));
            let mut method = each.method.clone();
            method.extend((!remarks.is_empty()).then(|| format!(" [{}]", remarks.join(", "))));
            format!("{at:>9}{id:>7}{tier:>6}{size:>7}  {}", printable(method))
        })
    }
}

fn counts_by_kind(compilations: &[&Compilation]) -> String {
    let mut counts = BTreeMap::<_, usize>::new();
    for each in compilations {
        let kind = match (each.status, each.tier) {
            (Status::Compiled, Some(tier)) => format!("  of them at {}", tier_in_words(tier)),
            (Status::Compiled, None) => "  of them without a tier".to_owned(),
            _ if each.superseded => {
                "made not entrant because another tier took over, which is routine".to_owned()
            }
            _ => status_and_reason(each),
        };
        *counts.entry(kind).or_default() += 1;
    }
    counts.iter().map(|(kind, count)| format!("{count:9}  {}\n", printable(kind))).collect()
}

fn known(value: Option<impl ToString>) -> String {
    value.map_or("-".to_owned(), |value| value.to_string())
}

fn status_and_reason(compilation: &Compilation) -> String {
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
