//! Whether a file still fits the application that replays it.

use std::path::PathBuf;
use std::sync::Arc;
use std::thread;
use std::time::{Duration, Instant};

use parking_lot::Mutex;

use super::counts::Counts;
use crate::log;

/// A few classes come and go with every build. From this share on, the first requests feel it.
const MUCH: f64 = 0.25;

/// How long entries may wait while no loader arrives, before that counts against their file.
const GRACE_PERIOD: Duration = Duration::from_secs(5);

/// The replayed files that have not been judged yet.
#[derive(Default)]
pub struct Staleness(Mutex<Vec<(PathBuf, Arc<Mutex<Counts>>)>>);

impl Staleness {
    /// Warns of the file at once, unless a loader may yet come for what is missing. `is_busy` tells that one has come.
    pub fn watch(
        &'static self,
        path: PathBuf,
        counts: Arc<Mutex<Counts>>,
        is_busy: impl Fn() -> bool + Send + 'static,
    ) {
        let may_recover = {
            let counts = counts.lock();
            counts.may_come_later > 0 && finding(&counts).is_some()
        };
        self.0.lock().push((path, counts));
        let wait = move || {
            let mut last_busy = Instant::now();
            while last_busy.elapsed() < GRACE_PERIOD {
                thread::sleep(GRACE_PERIOD / 20);
                last_busy = if is_busy() { Instant::now() } else { last_busy };
            }
            self.judge();
        };
        if !may_recover
            || thread::Builder::new().name("zinit-stale".to_owned()).spawn(wait).is_err()
        {
            self.judge();
        }
    }

    pub fn judge(&self) {
        for (path, counts) in std::mem::take(&mut *self.0.lock()) {
            let finding = finding(&counts.lock());
            finding.inspect(|finding| {
                log::warn(format_args!("{} is stale: {finding}", path.display()))
            });
        }
    }
}

fn finding(counts: &Counts) -> Option<String> {
    let is_much = |part: u32, whole: u32| part > 0 && f64::from(part) >= MUCH * f64::from(whole);
    let Counts { missed, of_application, unsealed, wanted, waiting, .. } = *counts;
    let absent = is_much(missed, of_application).then(|| {
        let how = if waiting > 0 {
            "were not found, or still wait for their class loader"
        } else {
            "were not found"
        };
        format!("{missed} of its {of_application} entries for the application {how}")
    });
    let mismatched = is_much(unsealed, wanted).then(|| {
        format!("{unsealed} of its {wanted} classes to initialize were only linked, because it was made on another build, layout or JDK, beside other agents, or by an older zinit")
    });
    let advice = match absent {
        Some(_) => {
            "Make it again on this build, or choose a later forceat; log=debug names the classes"
        }
        None => "Run zinit fix on this build",
    };
    let faults: Vec<String> = absent.into_iter().chain(mismatched).collect();
    (!faults.is_empty()).then(|| format!("{}. {advice}", faults.join(", and ")))
}
