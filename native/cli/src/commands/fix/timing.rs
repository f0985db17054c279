//! The time of fresh JVMs with and without a plan.

use std::fmt;
use std::time::Duration;

use anyhow::{Context, Result};
use zinit_profile::Plan;

use super::stage::Stage;
use crate::output::tell;

const SIDES: [&str; 2] = ["without the plan", "with the plan"];

/// For each of [`SIDES`], sorted, and as many on one as on the other.
pub struct Timing([Vec<Duration>; 2]);

impl Timing {
    /// `rounds` is at least 1.
    pub fn measure(stage: &Stage<'_>, plan: &Plan, rounds: usize) -> Result<Self> {
        let plans = [&Plan::default(), plan];
        let mut times = [Vec::new(), Vec::new()];
        for round in 0..rounds {
            tell(format_args!("timing, round {} of {rounds}", round + 1));
            // The sides take turns to go first, so that a machine that drifts favours neither.
            for side in [round % 2, 1 - round % 2] {
                let time = stage
                    .time(plans[side])
                    .with_context(|| format!("a timed run {} went wrong", SIDES[side]))?;
                times[side].push(time);
            }
        }
        times.iter_mut().for_each(|side| side.sort());
        Ok(Self(times))
    }
}

impl fmt::Display for Timing {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let ms = |time: Duration| time.as_secs_f64() * 1000.0;
        for (side, times) in SIDES.iter().zip(&self.0) {
            let last = times.len() - 1;
            let median = (times[last / 2] + times[last.div_ceil(2)]) / 2;
            let (median, least, most) = (ms(median), ms(times[0]), ms(times[last]));
            writeln!(
                out,
                "  {side:<16}  median {median:7.1} ms, range {least:.1} to {most:.1} ms"
            )?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_median_of_an_even_count_is_between_the_middle_two() {
        let side = |times: &[u64]| times.iter().copied().map(Duration::from_millis).collect();
        assert_eq!(
            Timing([side(&[10, 20, 25, 900]), side(&[1, 2, 70])]).to_string(),
            "  without the plan  median    22.5 ms, range 10.0 to 900.0 ms\n  \
               with the plan     median     2.0 ms, range 1.0 to 70.0 ms\n"
        );
    }
}
