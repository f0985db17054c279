//! Says when `warmuprounds=auto` has done what it can.
//!
//! The JIT works in steps that lie ever further apart, so each batch has as many rounds as all before it.

use std::time::Duration;

const FIRST_BATCH: usize = 10;
/// A median below this share of the best one so far is still a gain.
const GAIN: f64 = 0.95;
/// One batch without a gain may be noise, or lie between two steps.
const FLAT_BATCHES: u32 = 2;

#[derive(Default)]
pub struct Plateau {
    before_batch: usize,
    batch: Vec<Duration>,
    best: Option<Duration>,
    flat_batches: u32,
}

impl Plateau {
    /// Takes the time of one more round.
    pub fn is_falling(&mut self, time: Duration) -> bool {
        self.batch.push(time);
        if self.batch.len() == self.before_batch.max(FIRST_BATCH) {
            self.batch.sort();
            let median = self.batch[self.batch.len() / 2];
            if self.best.is_none_or(|best| median < best.mul_f64(GAIN)) {
                (self.best, self.flat_batches) = (Some(median), 0);
            } else {
                self.flat_batches += 1;
            }
            self.before_batch += std::mem::take(&mut self.batch).len();
        }
        self.flat_batches < FLAT_BATCHES
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn rounds(micros: impl Fn(u64) -> u64) -> u64 {
        let mut plateau = Plateau::default();
        (1..).find(|&round| !plateau.is_falling(Duration::from_micros(micros(round)))).unwrap()
    }

    #[test]
    fn it_ends_two_batches_after_the_last_gain_and_a_pause_is_no_gain() {
        assert_eq!(rounds(|_| 900), 40);
        assert_eq!(rounds(|round| if round % 7 == 0 { 90_000 } else { 900 }), 40);
        assert_eq!(rounds(|round| 100_000 / round.min(200)), 1280);
    }
}
