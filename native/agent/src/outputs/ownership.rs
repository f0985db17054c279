//! Whether this JVM is the one for which the files were meant.
//!
//! An agent in `JAVA_TOOL_OPTIONS` also reaches the health check and the clean-up job. Such a JVM is *unconfirmed* until
//! it behaves as the service would: a moment comes that is tied to the application, or it lives long enough.

use std::path::PathBuf;
use std::time::Duration;
use std::{io, thread};

use parking_lot::{Condvar, Mutex};
use zinit_profile::{Moment, Options, Window};

use super::claim::{WholeFile, rename};
use super::files::{Files, Wanted};
use super::{PATIENCE, cannot_write, expand};
use crate::jvmti::guard;
use crate::{clock, log, os};

/// A helper that inherited the agent is taken to end sooner than this.
pub const HELPER_LIFE: Duration = Duration::from_secs(10);

pub struct Ownership {
    /// `None` once this JVM is confirmed.
    doubt: Mutex<Option<Doubt>>,
    confirmed: Condvar,
}

/// Whose names an unconfirmed JVM writes under.
pub enum Doubt {
    /// The real ones, since nothing else had a right to them.
    RealNames,
    /// Its own, since another program had left files under the real ones. It holds those in reserve.
    LeftByAnother { own: OwnFiles, real: Box<Files> },
    /// Its own, since a living JVM had the real ones. That may have been a helper which has ended since.
    Taken { own: OwnFiles, wanted: Box<Wanted> },
}

pub struct OwnFiles {
    profile: Option<PathBuf>,
    whole: [Option<WholeFile>; 3],
}

impl Ownership {
    pub fn new(doubt: Option<Doubt>) -> Self {
        Self { doubt: doubt.into(), confirmed: Condvar::new() }
    }

    pub fn is_confirmed(&self) -> bool {
        self.doubt.lock().is_none()
    }

    pub fn is_kept_off_by_leftovers(&self) -> bool {
        matches!(*self.doubt.lock(), Some(Doubt::LeftByAnother { .. }))
    }

    /// Returns whether `forceat` and `loadstart` are tied to the application, so that the caller must [`Self::confirm`]
    /// when they come. If neither is, outliving the window confirms this JVM.
    pub fn await_signs(&'static self, options: &Options) -> (bool, bool) {
        if self.is_confirmed() {
            return (false, false);
        }
        let by_force_at = options.force_at().is_some_and(is_tied);
        let by_load_start = options.records() && is_tied(&options.load_start);
        if !by_force_at && !by_load_start && options.records() && self.is_kept_off_by_leftovers() {
            let load_start = if let Moment::After(delay) = options.load_start { delay } else { 0 };
            let window = match options.window {
                Window::For(length) => Duration::from_nanos(length),
                Window::All => HELPER_LIFE,
            };
            let rest = Duration::from_nanos(load_start.saturating_sub(clock::now()));
            self.confirm_after(rest + window, || {});
        }
        (by_force_at, by_load_start)
    }

    /// For a moment that is tied to the application.
    pub fn confirm(&self) {
        self.settle(true);
    }

    /// Calls `then` on a thread of its own once this JVM is confirmed, as it is when it has lived for another `time`.
    pub fn confirm_after(&'static self, time: Duration, then: impl FnOnce() + Send + 'static) {
        let wait = move || {
            self.confirmed.wait_while_for(&mut self.doubt.lock(), |doubt| doubt.is_some(), time);
            // Time alone must not give the service's files to a child that outlives it.
            self.settle(false);
            then();
        };
        let thread = thread::Builder::new().name("zinit-confirm".to_owned());
        if let Err(error) = thread.spawn(move || guard(wait)) {
            log::warn(format_args!("this JVM's files keep their names: {error}"));
        }
    }

    fn settle(&self, may_claim_again: bool) {
        let mut doubt = self.doubt.lock();
        match doubt.take() {
            Some(Doubt::LeftByAnother { own, real }) => own.move_to(*real),
            Some(Doubt::Taken { own, wanted }) if may_claim_again => {
                let real = Files::claim(&wanted, "");
                if real.taken.is_none() {
                    own.move_to(real);
                }
            }
            _ => {}
        }
        self.confirmed.notify_all();
    }
}

/// Whether a helper would not meet this moment. A file that is there already is there for every JVM.
fn is_tied(moment: &Moment) -> bool {
    match moment {
        Moment::File(pattern) => expand(pattern)
            .is_ok_and(|path| os::within(PATIENCE, move || !path.exists()).unwrap_or(false)),
        _ => moment.is_of_socket() || *moment == Moment::Mark,
    }
}

impl OwnFiles {
    pub fn of(files: &Files) -> Self {
        Self {
            profile: files.profile.as_ref().map(|profile| profile.path.clone()),
            whole: [&files.list, &files.plan, &files.ready].map(Clone::clone),
        }
    }

    fn move_to(self, real: Files) {
        let Files { profile, list, plan, ready, mut troubles, .. } = real;
        let mut note = |path: PathBuf, result: io::Result<()>| {
            troubles.extend(result.err().map(|error| cannot_write(&path, &error)));
        };
        if let Some(ready) = &ready {
            note(ready.path(), ready.remove_stale());
        }
        if let Some((own, real)) = self.profile.zip(profile) {
            let path = real.path.clone();
            note(path, os::within(PATIENCE, move || rename(&own, &real.path)).flatten());
        }
        for (own, real) in self.whole.into_iter().zip([list, plan, ready]) {
            if let Some((own, real)) = own.zip(real) {
                note(real.path(), own.move_to(real));
            }
        }
        if troubles.is_empty() {
            log::info("this JVM is taken for the service: its outputs now have their real names");
        } else {
            log::warn(troubles.join("; "));
        }
    }
}
