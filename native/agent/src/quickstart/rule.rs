//! When to hold.

use zinit_formats::{MILLISECOND, Nanos, SECOND};

/// Start-up is under way for as long as it loads or initializes this many classes in each [`LONGEST_PAUSE`].
const PROGRESS: u64 = 6;
/// Held code that computes is three to eight times slower, so it must not wait for long.
const LONGEST_PAUSE: Nanos = 250 * MILLISECOND;
/// For a service that keeps loading classes, and never becomes ready.
pub const LONGEST_START: Nanos = 60 * SECOND;

#[derive(Clone, Copy)]
pub struct Sample {
    pub at: Nanos,
    pub classes: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Decision {
    Hold,
    /// Until classes come again.
    GiveWay,
    Warm,
    NeverReady,
}

pub struct Rule {
    after_ready: Nanos,
    last_progress: Nanos,
    /// What the next progress counts from.
    counted_from: Sample,
}

impl Rule {
    pub fn new(after_ready: Nanos, first: Sample) -> Self {
        Self { after_ready, last_progress: first.at, counted_from: first }
    }

    pub fn decide(&mut self, now: Sample, ready_at: Option<Nanos>) -> Decision {
        if now.classes >= self.counted_from.classes + PROGRESS {
            (self.last_progress, self.counted_from) = (now.at, now);
        } else if now.at - self.counted_from.at >= LONGEST_PAUSE {
            self.counted_from = now;
        }
        match ready_at {
            Some(ready_at) if now.at < ready_at.saturating_add(self.after_ready) => Decision::Hold,
            Some(_) => Decision::Warm,
            None if now.at >= LONGEST_START => Decision::NeverReady,
            None if now.at - self.last_progress < LONGEST_PAUSE => Decision::Hold,
            None => Decision::GiveWay,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::Decision::{GiveWay, Hold, NeverReady, Warm};
    use super::*;

    /// Each change of decision with its time in ms, for a count of classes by the same time.
    fn changes(classes: fn(u64) -> u64, ready_ms: Option<u64>) -> Vec<(u64, Decision)> {
        let sample = |ms: u64| Sample { at: ms * MILLISECOND, classes: classes(ms) };
        let mut rule = Rule::new(3 * SECOND, sample(0));
        let decide = |ms: u64| {
            let ready_at = ready_ms.filter(|&ready| ready <= ms).map(|it| it * MILLISECOND);
            (ms, rule.decide(sample(ms), ready_at))
        };
        let mut decisions = Vec::from_iter((0..=60_000).step_by(10).map(decide));
        decisions.dedup_by_key(|it| it.1);
        decisions.split_off(1)
    }

    #[test]
    fn it_holds_only_while_classes_come_and_after_ready() {
        assert_eq!(changes(|ms| ms, Some(4000)), [(7000, Warm)]);
        assert_eq!(changes(|_| 0, Some(100)), [(3100, Warm)]);
        assert_eq!(changes(|ms| ms, None), [(60_000, NeverReady)]);
        assert_eq!(changes(|_| 0, None), [(250, GiveWay), (60_000, NeverReady)]);
        assert_eq!(changes(|ms| ms / 100, None), [(250, GiveWay), (60_000, NeverReady)]);
        let with_a_pause = |ms: u64| ms.min(1000) + ms.saturating_sub(2000);
        assert_eq!(
            changes(with_a_pause, Some(4000)),
            [(1250, GiveWay), (2010, Hold), (7000, Warm)]
        );
    }
}
