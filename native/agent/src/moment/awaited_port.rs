//! Says so when `forceat` waits for a port that does not open. Otherwise the service would only never get ready.

use std::thread;
use std::time::{Duration, Instant};

use itertools::Itertools;
use zinit_protocol::Moment;

use super::Moments;
use crate::jvmti::{Vm, guard};
use crate::{class_loads, hotspot, log};

const POLL_INTERVAL: Duration = Duration::from_millis(200);
/// How long start-up may be quiet while the application has another port.
const QUIET_WITH_PORT: Duration = Duration::from_secs(2);
/// How long it may have another port at all, and how long it may be quiet with none.
const LONGEST_WAIT: Duration = Duration::from_secs(8);

pub fn watch(vm: Vm, moments: &'static Moments) {
    let Some(moment) = moments.force_at.as_ref().filter(|it| it.is_of_socket() && moments.has_work)
    else {
        return;
    };
    // A line of advice is not worth a JVMTI environment.
    if !moments.lifecycle.avoids_jvmti() || hotspot::Counters::of(vm).is_some() {
        class_loads::watch_quiet(vm);
    }
    let watcher = thread::Builder::new().name("zinit-moment".to_owned());
    // Without the thread, the line at the JVM's exit still says it.
    let _ = watcher.spawn(move || guard(|| wait(moments, moment)));
}

fn wait(moments: &Moments, moment: &Moment) {
    let (mut other_port_since, mut has_told_of_none) = (None, false);
    loop {
        thread::sleep(POLL_INTERVAL);
        if moments.startup.has_begun()
            || !moments.lifecycle.wait_until_live()
            || !hotspot::addresses_on(moment.port()).is_empty()
        {
            return;
        }
        let (others, quiet) = (hotspot::application_addresses(), class_loads::quiet_for());
        if others.is_empty() {
            if quiet >= LONGEST_WAIT && !std::mem::replace(&mut has_told_of_none, true) {
                log::info(format_args!(
                    "forceat={moment} still waits: the application has no port"
                ));
            }
            if has_told_of_none && moment.port().is_none() {
                return;
            }
        } else {
            let passed = other_port_since.get_or_insert_with(Instant::now).elapsed();
            if passed.min(quiet) >= QUIET_WITH_PORT || passed >= LONGEST_WAIT {
                return log::warn(format_args!(
                    "forceat={moment} still waits for its port, while the application listens on {}: \
                     name the right one, as in ZINIT_OPTIONS=forceat=listen:PORT",
                    others.iter().map(|address| address.port()).dedup().join(", ")
                ));
            }
        }
    }
}
