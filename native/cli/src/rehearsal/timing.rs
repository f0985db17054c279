//! The time that the load takes in fresh JVMs: without the plan, with it, and with warm-up too.

use std::fmt;
use std::time::Duration;

use anyhow::Result;
use serde::Serialize;
use zinit_profile::{Moment, Plan};

use crate::launch::{Exchange, Run, Stage, Start, Watch};

const SIDES: [&str; 3] = ["without the plan", "with the plan", "with warm-up too"];

#[derive(Serialize)]
pub struct Timing {
    /// How many JVMs ran on each side. 0: the times are those of the proof's own runs, which recorded.
    pub runs: usize,
    /// Of the `--request` command, or of the whole program.
    command: Option<Sides>,
    requests: Vec<RequestTimes>,
    #[serde(skip)]
    is_of_program: bool,
}

#[derive(Serialize)]
struct RequestTimes {
    request: String,
    line: usize,
    first: Sides,
    /// Without the plan.
    second: Option<Spread>,
}

#[derive(Serialize)]
struct Sides {
    without_plan: Option<Spread>,
    with_plan: Option<Spread>,
    with_warmup: Option<Spread>,
}

#[derive(Clone, Copy, Serialize)]
struct Spread {
    median_ms: f64,
    least_ms: f64,
    most_ms: f64,
}

/// Returns the runs of each of [`SIDES`].
pub fn measure(
    stage: &Stage<'_>,
    plan: &Plan,
    moment: &Moment,
    rounds: usize,
) -> Result<[Vec<Run>; 3]> {
    let (empty, mut runs) = (Plan::default(), [const { Vec::new() }; 3]);
    let count = if stage.setup.has_warmup() { 3 } else { 2 };
    stage.meter.expect_left((rounds * count) as u32);
    for round in 0..rounds {
        // The sides take turns to go first, so that a machine that drifts favours none.
        for place in (round..round + count).map(|place| place % count) {
            let plan = if place == 0 { &empty } else { plan };
            let start =
                Start { plan, moment: Some(moment), warms_up: place == 2, watch: Watch::Time };
            let run = stage.run(&format!("timing {}", SIDES[place]), start)?;
            runs[place].push(run.or_explain(&format!("a timed run {} went wrong", SIDES[place]))?);
        }
    }
    Ok(runs)
}

impl Timing {
    pub fn of(sides: &[Vec<&Run>; 3], runs: usize, is_of_program: bool) -> Self {
        let sides_of = |time: &dyn Fn(&Run) -> Option<Duration>| {
            let [without_plan, with_plan, with_warmup] = sides
                .each_ref()
                .map(|side| Spread::of(side.iter().filter_map(|run| time(run)).collect()));
            Sides { without_plan, with_plan, with_warmup }
        };
        let request = |(place, exchange): (usize, &Exchange)| {
            let repeats = sides[0].iter().filter_map(|run| run.observed.exchanges.get(place));
            RequestTimes {
                request: exchange.label.clone(),
                line: exchange.line,
                first: sides_of(&|run| Some(run.observed.exchanges.get(place)?.first.time)),
                second: Spread::of(repeats.map(|exchange| exchange.second.time).collect()),
            }
        };
        let exchanges = sides[0].first().into_iter().flat_map(|run| &run.observed.exchanges);
        let command = Some(sides_of(&|run| run.took)).filter(|sides| sides.without_plan.is_some());
        Self {
            runs,
            command,
            requests: exchanges.enumerate().map(request).collect(),
            is_of_program,
        }
    }
}

impl Spread {
    fn of(mut times: Vec<Duration>) -> Option<Self> {
        times.sort();
        let (ms, last) =
            (|time: Duration| time.as_secs_f64() * 1000.0, times.len().checked_sub(1)?);
        let median_ms = ms((times[last / 2] + times[last.div_ceil(2)]) / 2);
        Some(Self { median_ms, least_ms: ms(times[0]), most_ms: ms(times[last]) })
    }
}

impl Sides {
    fn each(&self) -> [Option<Spread>; 3] {
        [self.without_plan, self.with_plan, self.with_warmup]
    }
}

impl fmt::Display for Timing {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let method = match self.runs {
            0 => "in one JVM a side, slowed by recording".to_owned(),
            runs => format!("in {runs} fresh JVMs a side"),
        };
        if let Some(RequestTimes { first, .. }) = self.requests.first() {
            let warmup = if first.with_warmup.is_some() { "  with warm-up" } else { "" };
            writeln!(
                out,
                "Median time in ms {method}:\n  first, cold  with the plan{warmup}  second"
            )?;
        }
        for RequestTimes { request, first, second, .. } in &self.requests {
            let columns = first.each().into_iter().chain([*second]).zip([13, 15, 14, 8]);
            for (spread, width) in columns {
                spread.iter().try_for_each(|it| write!(out, "{:width$.1}", it.median_ms))?;
            }
            writeln!(out, "  {request}")?;
        }
        let Some(command) = &self.command else { return Ok(()) };
        let timed = if self.is_of_program { "whole program" } else { "request" };
        writeln!(out, "Time of the {timed} {method}:")?;
        for (side, spread) in SIDES.iter().zip(command.each()) {
            match spread {
                Some(Spread { median_ms, least_ms, most_ms }) if self.runs > 0 => writeln!(
                    out,
                    "  {side:<16}  median {median_ms:7.1} ms, range {least_ms:.1} to {most_ms:.1} ms"
                )?,
                Some(spread) => writeln!(out, "  {side:<16}  {:7.1} ms", spread.median_ms)?,
                None => {}
            }
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_median_of_an_even_count_is_between_the_middle_two() {
        let run = |ms| Run { took: Some(Duration::from_millis(ms)), ..Run::default() };
        let (without, with) = ([10, 900, 25, 20].map(run), [1, 2, 70].map(run));
        let timing =
            Timing::of(&[without.iter().collect(), with.iter().collect(), Vec::new()], 4, false);
        assert_eq!(
            timing.to_string(),
            "Time of the request in 4 fresh JVMs a side:\n  \
               without the plan  median    22.5 ms, range 10.0 to 900.0 ms\n  \
               with the plan     median     2.0 ms, range 1.0 to 70.0 ms\n"
        );
    }
}
