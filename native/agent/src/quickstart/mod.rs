//! Keeps the optimizing compiler back until the service is warm. `docs/quickstart.md` has the rules.
//!
//! One thread holds whenever the `rule` says so, and lets go however it ends. It waits for nothing else.

mod rule;

use std::sync::OnceLock;
use std::thread;
use std::time::Duration;

use zinit_formats::{Nanos, Record, format_duration};

use self::rule::{Decision, LONGEST_START, Rule, Sample};
use crate::hotspot::{self, Tiers};
use crate::jvmti::{Vm, guard};
use crate::{clock, leak, log};

const FIRST_LOOKS: Duration = Duration::from_millis(4);
const LOOKS: Duration = Duration::from_millis(25);

pub struct Quickstart {
    after_ready: Nanos,
    ready_at: OnceLock<Nanos>,
    has_planted_fault: bool,
}

impl Quickstart {
    /// `note` takes the records for the profile, and never waits.
    pub fn begin(
        vm: Vm,
        after_ready: Nanos,
        note: impl Fn(Record<'static>) + Send + 'static,
    ) -> Result<&'static Self, String> {
        let tiers = Tiers::of(vm)?;
        let has_planted_fault = !hotspot::passes("hold");
        let this = leak(Self { after_ready, ready_at: OnceLock::new(), has_planted_fault });
        let run = move || this.hold(&tiers, note);
        let thread = thread::Builder::new().name("zinit-hold".to_owned());
        thread.spawn(move || guard(run)).map_err(|error| format!("it has no thread: {error}"))?;
        Ok(this)
    }

    /// The first call counts.
    pub fn service_is_ready(&self) {
        self.ready_at.get_or_init(clock::now);
    }

    /// Unwinding drops the hold, too.
    fn hold(&self, tiers: &Tiers, note: impl Fn(Record<'static>)) {
        let compilers = loop {
            match tiers.compilers() {
                Some(compilers) => break compilers,
                None if clock::now() > LONGEST_START => return,
                None => thread::sleep(FIRST_LOOKS),
            }
        };
        let sample = || Sample { at: clock::now(), classes: tiers.counters.class_activity() };
        let (mut rule, mut hold) = (Rule::new(self.after_ready, sample()), None);
        loop {
            let decision = rule.decide(sample(), self.ready_at.get().copied());
            if (decision == Decision::Hold) != hold.is_some() {
                hold = hold.is_none().then(|| compilers.hold());
                let at = clock::now();
                note(if hold.is_some() { Record::Hold { at } } else { Record::Release { at } });
                log::debug(format_args!("quickstart: {decision:?} at {}", format_duration(at)));
            }
            assert!(!self.has_planted_fault, "a planted fault");
            match decision {
                Decision::Hold | Decision::GiveWay => thread::sleep(LOOKS),
                Decision::Warm => return,
                Decision::NeverReady => {
                    let time = format_duration(LONGEST_START);
                    return log::info(format_args!(
                        "quickstart ends, since the service was not ready within {time}"
                    ));
                }
            }
        }
    }
}
