//! The time until ready, and the time that the load takes, in fresh JVMs: cold, and with each thing that zinit adds.

use std::fmt;
use std::time::Duration;

use anyhow::Result;
use serde::Serialize;
use zinit_formats::Plan;
use zinit_protocol::Moment;
use zinit_protocol::proof::CallKind;

use crate::java_command::JavaCommand;
use crate::launch::{Exchange, Run, Stage, Start, Watch};

/// Each has all that the ones before it have.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Side {
    Cold,
    Plan,
    Cache,
    Warmup,
}

const SIDES: [(Side, &str, &str); 4] = [
    (Side::Cold, "cold", "without the plan"),
    (Side::Plan, "plan", "with the plan"),
    (Side::Cache, "+ cache", "with the plan and the cache"),
    (Side::Warmup, "+ warm-up", "with warm-up too"),
];

#[derive(Serialize)]
pub struct Timing {
    /// How many JVMs ran on each side. 0: the times are those of the proof's own runs, which recorded.
    pub runs: usize,
    /// From VM start until a ready file would be written.
    until_ready: Option<Sides>,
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
    with_cache: Option<Spread>,
    with_warmup: Option<Spread>,
}

#[derive(Clone, Copy, Serialize)]
struct Spread {
    median_ms: f64,
    least_ms: f64,
    most_ms: f64,
}

/// `cached` is the command with a cache, if one was built.
pub fn measure(
    stage: &Stage<'_>,
    plan: &Plan,
    moment: &Moment,
    cached: Option<&JavaCommand>,
    rounds: usize,
) -> Result<Vec<(Side, Run)>> {
    let (empty, mut runs) = (Plan::default(), Vec::new());
    let start_of = |side| {
        let (java, plan) = match side {
            Side::Cold => (stage.java, &empty),
            Side::Plan => (stage.java, plan),
            Side::Cache => (cached?, plan),
            Side::Warmup => {
                stage.setup.has_warmup().then(|| (cached.unwrap_or(stage.java), plan))?
            }
        };
        Some(Start {
            java,
            plan,
            moment: Some(moment),
            warms_up: side == Side::Warmup,
            watch: Watch::Time,
        })
    };
    let mut sides = Vec::from_iter(
        SIDES.iter().filter_map(|&(side, _, words)| Some((side, words, start_of(side)?))),
    );
    stage.meter.expect_left((rounds * sides.len()) as u32);
    for _ in 0..rounds {
        for &(side, words, start) in &sides {
            let run = stage.run(&format!("timing {words}"), start)?;
            runs.push((side, run.or_explain(&format!("a timed run {words} went wrong"))?));
        }
        // The sides take turns to go first, so that a machine that drifts favours none.
        sides.rotate_left(1);
    }
    Ok(runs)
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
            Spread::of(
                runs.iter()
                    .filter(|(side, _)| *side == wanted)
                    .filter_map(|(_, run)| time(run))
                    .collect(),
            )
        };
        let sides_of = |time: &dyn Fn(&Run) -> Option<Duration>| {
            let [without_plan, with_plan, with_cache, with_warmup] =
                SIDES.map(|(side, ..)| spread(side, time));
            Sides { without_plan, with_plan, with_cache, with_warmup }
        };
        let request = |(place, exchange): (usize, &Exchange)| RequestTimes {
            request: exchange.label.clone(),
            line: exchange.line,
            first: sides_of(&|run| Some(run.observed.exchanges.get(place)?.first.time)),
            second: spread(Side::Cold, &|run| {
                Some(run.observed.exchanges.get(place)?.second.as_ref()?.time)
            }),
        };
        let exchanges = runs.first().into_iter().flat_map(|(_, run)| &run.observed.exchanges);
        let if_timed = |sides: Sides| Some(sides).filter(|sides| sides.with_plan.is_some());
        Self {
            runs: rounds,
            until_ready: if_timed(sides_of(&until_ready)).filter(|_| !is_of_program),
            command: if_timed(sides_of(&|run| run.took)),
            requests: exchanges.enumerate().map(request).collect(),
            is_of_program,
        }
    }

    fn rows(&self) -> impl Iterator<Item = (&str, &Sides, Option<Spread>)> {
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

impl Sides {
    fn each(&self) -> [Option<Spread>; 4] {
        [self.without_plan, self.with_plan, self.with_cache, self.with_warmup]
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
        let is_shown =
            |place: &usize| self.rows().any(|(_, sides, _)| sides.each()[*place].is_some());
        let (columns, has_second) =
            (Vec::from_iter((0..SIDES.len()).filter(is_shown)), !self.requests.is_empty());
        let headings =
            columns.iter().map(|&place| SIDES[place].1).chain(has_second.then_some("repeated"));
        writeln!(out, "{}", String::from_iter(headings.map(|heading| format!("{heading:>11}"))))?;
        for (label, sides, second) in self.rows() {
            for spread in
                columns.iter().map(|&place| sides.each()[place]).chain(has_second.then_some(second))
            {
                write!(
                    out,
                    "{:>11}",
                    spread.map_or(String::new(), |it| format!("{:.1}", it.median_ms))
                )?;
            }
            writeln!(out, "  {label}")?;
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
