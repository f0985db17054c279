//! The time until ready, and the time that the load takes, in fresh JVMs: cold, and with each thing that zinit adds.

use std::fmt;
use std::time::Duration;

use anyhow::Result;
use serde::{Serialize, Serializer};
use zinit_formats::Plan;
use zinit_protocol::Moment;
use zinit_protocol::control::CallKind;

use crate::java_command::JavaCommand;
use crate::launch::{Exchange, Extras, Launcher, Observed, Run, Start};

/// Each has all that the ones before it have.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd)]
pub enum Side {
    Cold,
    Plan,
    Cache,
    Warmup,
    Quickstart,
}

const SIDES: [(Side, &str, &str); 5] = [
    (Side::Cold, "cold", "without the plan"),
    (Side::Plan, "plan", "with the plan"),
    (Side::Cache, "+ cache", "with the plan and the cache"),
    (Side::Warmup, "+ warm-up", "with warm-up too"),
    (Side::Quickstart, "+ quickstart", "with quickstart too"),
];

#[derive(Serialize)]
pub struct Timing {
    /// How many JVMs ran on each side. 0: the times are those of the proof's own runs, which recorded.
    pub runs: usize,
    /// From VM start until a ready file would be written.
    until_ready: Option<Times>,
    /// Of the `--request` command, or of the whole program.
    command: Option<Times>,
    requests: Vec<RequestTimes>,
    #[serde(skip)]
    is_of_program: bool,
}

#[derive(Serialize)]
struct RequestTimes {
    request: String,
    line: usize,
    first: Times,
    /// Without the plan.
    second: Option<Spread>,
}

/// In the order of [`SIDES`].
#[derive(Serialize)]
struct Times(#[serde(serialize_with = "by_side")] [Option<Spread>; 5]);

fn by_side<S: Serializer>(spreads: &[Option<Spread>; 5], out: S) -> Result<S::Ok, S::Error> {
    let fields = ["without_plan", "with_plan", "with_cache", "with_warmup", "with_quickstart"];
    out.collect_map(fields.iter().zip(spreads))
}

#[derive(Clone, Copy, Serialize)]
struct Spread {
    median_ms: f64,
    least_ms: f64,
    most_ms: f64,
}

/// Those that this command has.
pub fn sides(launcher: &Launcher, has_cache: bool) -> Vec<(Side, &'static str)> {
    let has = |side| match side {
        Side::Cold | Side::Plan => true,
        Side::Cache => has_cache,
        Side::Warmup => launcher.setup.has_warmup(),
        Side::Quickstart => launcher.setup.options.quickstart.is_some(),
    };
    SIDES.iter().filter(|it| has(it.0)).map(|&(side, _, words)| (side, words)).collect()
}

/// Starts the application as each side has it.
#[derive(Clone, Copy)]
pub struct Sides<'a> {
    pub launcher: &'a Launcher,
    /// The command with a cache, if one was built.
    pub cached: Option<&'a JavaCommand>,
    pub moment: &'a Moment,
}

impl<'a> Sides<'a> {
    pub fn start(self, side: Side, plan: &'a Plan) -> Start<'a> {
        let java = self.cached.filter(|_| side >= Side::Cache).unwrap_or(&self.launcher.java);
        let warmup = side >= Side::Warmup && self.launcher.setup.has_warmup();
        let extras = Extras { warmup, quickstart: side >= Side::Quickstart };
        Start { java, plan, moment: Some(self.moment), extras }
    }

    /// For the search, whose runs without a plan have neither the cache nor warm-up.
    pub fn starter(self, side: Side) -> impl Fn(&str, &Plan) -> Result<Observed> {
        move |purpose, plan| {
            let side = if plan.entries.is_empty() { Side::Cold } else { side };
            Ok(self.launcher.observe(purpose, self.start(side, plan))?.observed)
        }
    }

    /// Without any rounds, warm-up is still tried once.
    pub fn time(self, plan: &Plan, rounds: usize) -> Result<Vec<(Side, Run)>> {
        let (empty, mut runs) = (&Plan::default(), Vec::new());
        let mut sides = sides(self.launcher, self.cached.is_some());
        sides.retain(|&(side, _)| rounds > 0 || side == Side::Warmup);
        self.launcher.progress.expect(rounds.max(1) * sides.len(), 0);
        for round in 0..rounds.max(1) {
            // The sides take turns to go first, so that a machine that drifts favours none.
            for &(side, words) in sides.iter().cycle().skip(round).take(sides.len()) {
                let start = self.start(side, if side == Side::Cold { empty } else { plan });
                let run = self.launcher.time(&format!("timing {words}"), start)?;
                run.check(&format!("a timed run {words} went wrong"))?;
                runs.push((side, run));
            }
        }
        Ok(runs)
    }
}

impl Timing {
    /// `moment` is `None` for a program that ends by itself.
    pub fn of(runs: &[(Side, &Run)], rounds: usize, moment: Option<&Moment>) -> Self {
        let is_of_program = moment.is_none();
        // The first run may have had no moment, and then tells only when it listened.
        let until_ready = |Run { progress, .. }: &Run| {
            let mut listens = progress.socket_calls.iter().filter(|it| it.kind == CallKind::Listen);
            let listen = listens.find(|it| {
                [Moment::Listen(None), Moment::Listen(it.port)].iter().any(|it| Some(it) == moment)
            });
            progress.ready_at.or(listen.map(|call| call.first)).map(Duration::from_nanos)
        };
        let spread = |wanted: Side, time: &dyn Fn(&Run) -> Option<Duration>| {
            let of_side = runs.iter().filter(|(side, _)| *side == wanted);
            Spread::of(of_side.filter_map(|(_, run)| time(run)).collect())
        };
        let times_of =
            |time: &dyn Fn(&Run) -> Option<Duration>| Times(SIDES.map(|it| spread(it.0, time)));
        let request = |(index, exchange): (usize, &Exchange)| RequestTimes {
            request: exchange.label.clone(),
            line: exchange.line,
            first: times_of(&|run| Some(run.observed.exchanges.get(index)?.first.time)),
            second: spread(Side::Cold, &|run| {
                Some(run.observed.exchanges.get(index)?.second.as_ref()?.time)
            }),
        };
        let exchanges = runs.first().into_iter().flat_map(|(_, run)| &run.observed.exchanges);
        let if_timed =
            |sides: Times| Some(sides).filter(|sides| sides.0[Side::Plan as usize].is_some());
        Self {
            runs: rounds,
            until_ready: if_timed(times_of(&until_ready)).filter(|_| !is_of_program),
            command: if_timed(times_of(&|run| run.took)),
            requests: exchanges.enumerate().map(request).collect(),
            is_of_program,
        }
    }

    fn rows(&self) -> impl Iterator<Item = (&str, &Times, Option<Spread>)> {
        let command = if self.is_of_program { "the whole program" } else { "the request command" };
        let ready = self.until_ready.iter().map(|sides| ("until ready", sides, None));
        let requests = self.requests.iter().map(|it| (&*it.request, &it.first, it.second));
        ready.chain(requests).chain(self.command.iter().map(move |sides| (command, sides, None)))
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

impl fmt::Display for Timing {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.runs {
            _ if self.rows().next().is_none() => return Ok(()),
            0 => writeln!(out, "Times in ms, from single runs that recording has slowed:")?,
            1 => writeln!(out, "Times in ms, from one fresh JVM for each column:")?,
            runs => writeln!(out, "Median times in ms, from {runs} fresh JVMs for each column:")?,
        }
        let times = |(_, sides, second): (_, &Times, _)| [&sides.0[..], &[second]].concat();
        let headings = SIDES.iter().map(|side| side.1).chain(["repeated"]).enumerate();
        let is_shown = |&(index, _): &(usize, _)| {
            self.rows().any(|row| times(row)[index].is_some())
                || (index == SIDES.len() && !self.requests.is_empty())
        };
        let columns = Vec::from_iter(headings.filter(is_shown));
        let cell = |heading: &str, text: &str| format!("{text:>0$}", 11.max(heading.len() + 2));
        writeln!(out, "{}", String::from_iter(columns.iter().map(|(_, it)| cell(it, it))))?;
        for row in self.rows() {
            for &(index, heading) in &columns {
                let time = times(row)[index].map(|it| format!("{:.1}", it.median_ms));
                out.write_str(&cell(heading, &time.unwrap_or_default()))?;
            }
            writeln!(out, "  {}", row.0)?;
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
        let (cold, planned) = ([10, 900, 25, 20].map(run), [1, 2, 70].map(run));
        let runs = cold
            .iter()
            .map(|run| (Side::Cold, run))
            .chain(planned.iter().map(|run| (Side::Plan, run)));
        assert_eq!(
            Vec::from_iter(
                Timing::of(&Vec::from_iter(runs), 4, Some(&Moment::Mark))
                    .to_string()
                    .lines()
                    .skip(1)
            ),
            ["       cold       plan", "       22.5        2.0  the request command"]
        );
    }
}
