//! Notices loaders that come after a replay, for the entries that wait for one. This takes no thread.

use std::thread;
use std::time::{Duration, Instant};

use parking_lot::Mutex;

use super::loaders::{ARRIVING, IGNORED, is_for_one_class};
use crate::jvmti::{Event, Jni, Jvmti, Object, Weak};

/// How long after a replay its entries go on waiting.
const PATIENCE: Duration = Duration::from_secs(600);
/// A loader that is still defining classes is starting up, and replay would race with that.
const QUIET: Duration = Duration::from_millis(250);
const LONGEST_START: Duration = Duration::from_secs(10);

#[derive(Default)]
pub struct Arrivals(Mutex<State>);

#[derive(Default)]
struct State {
    /// `None` while nothing waits.
    watch_until: Option<Instant>,
    /// The first class of each new loader.
    first_classes: Vec<Weak>,
    last_activity: Option<Instant>,
    is_announced: bool,
}

impl Arrivals {
    pub fn watch(&self, jvmti: Jvmti) {
        self.0.lock().watch_until = Some(Instant::now() + PATIENCE);
        let _ = jvmti.enable(&[Event::JVMTI_EVENT_CLASS_LOAD]);
    }

    pub fn stop(&self, jvmti: Jvmti, jni: Jni<'_>) {
        jvmti.disable(&[Event::JVMTI_EVENT_CLASS_LOAD]);
        let state = std::mem::take(&mut *self.0.lock());
        state.first_classes.into_iter().for_each(|class| class.release(jni));
    }

    pub fn is_watching(&self) -> bool {
        self.0.lock().watch_until.is_some_and(|end| Instant::now() < end)
    }

    /// Runs on application threads. Returns whether the replay thread has to be called.
    pub fn note(&self, jvmti: Jvmti, jni: Jni<'_>, class: &Object) -> bool {
        let tag = tag_definer(jvmti, jni, class);
        let first_class = (tag == Some(0)).then(|| jni.weak(class)).flatten();
        let (mut state, now) = (self.0.lock(), Instant::now());
        if matches!(tag, Some(0 | ARRIVING)) {
            state.last_activity = Some(now);
        }
        let has_news = first_class.is_some() || state.watch_until.is_some_and(|end| now >= end);
        state.first_classes.extend(first_class);
        has_news && !std::mem::replace(&mut state.is_announced, true)
    }

    /// Waits until the new loaders have gone quiet, and gives the first class of each.
    pub fn take_when_quiet(&self) -> Vec<Weak> {
        let began = Instant::now();
        loop {
            let mut state = self.0.lock();
            let rest = state
                .last_activity
                .map_or(Duration::ZERO, |last| QUIET.saturating_sub(last.elapsed()));
            if rest.is_zero() || began.elapsed() >= LONGEST_START {
                state.is_announced = false;
                return std::mem::take(&mut state.first_classes);
            }
            drop(state);
            thread::sleep(rest);
        }
    }
}

/// Gives a tag to the class's loader if it has none. The result is 0 for a new loader that is of interest.
fn tag_definer(jvmti: Jvmti, jni: Jni<'_>, class: &Object) -> Option<i64> {
    let loader = jvmti.class_loader(jni, class).ok()??;
    let tag = jvmti.tag(&loader).ok()?;
    if tag != 0 {
        return Some(tag);
    }
    let is_ignored = is_for_one_class(&jvmti.class_name(&*jni.class_of(&loader)?)?);
    jvmti.set_tag(&loader, if is_ignored { IGNORED } else { ARRIVING }).ok()?;
    (!is_ignored).then_some(0)
}
