//! Runs the initializers that no request reached, once the traffic has ended. Any of them may hang, or try to end the JVM.

use std::cell::Cell;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, mpsc};
use std::thread;
use std::time::{Duration, Instant};

use zinit_protocol::control::Ending;

use super::catalog::{Catalog, Class};
use crate::jvmti::{Jni, Vm};

/// After this an initializer is left to itself, and another thread goes on with the rest.
const TIMEOUT: Duration = Duration::from_secs(2);
/// How long those that were left get in the end, if they are still being followed.
const LAST_TIMEOUT: Duration = Duration::from_secs(30);

thread_local! {
    static IS_OWN_THREAD: Cell<bool> = const { Cell::new(false) };
}

pub fn run(vm: Vm, catalog: &'static Catalog) {
    let mut classes = catalog.classes();
    classes.retain(|class| class.is_wanted && class.is_watched.load(Ordering::SeqCst));
    // The plan's order is the one in which a cycle of initializers was entered.
    let place = |class: &&Class| catalog.order.wanted.iter().position(|name| *name == class.name);
    classes.sort_by_cached_key(place);
    let (classes, next) = (Arc::new(classes), Arc::new(AtomicUsize::new(0)));
    while next.load(Ordering::SeqCst) < classes.len() {
        let (classes, next) = (classes.clone(), next.clone());
        let (progress, news) = mpsc::channel();
        let work = move |jni: Jni<'_>| {
            IS_OWN_THREAD.set(true);
            while progress.send(()).is_ok()
                && let Some(class) = classes.get(next.fetch_add(1, Ordering::SeqCst))
            {
                initialize(jni, class);
            }
        };
        if vm.spawn_daemon(c"zinit-trace", None, work).is_err() || news.recv().is_err() {
            break;
        }
        while news.recv_timeout(TIMEOUT).is_ok() {}
    }
    let deadline = Instant::now() + LAST_TIMEOUT;
    let is_followed = |class: &&Class| class.observed.lock().ending == Ending::Unfinished;
    while classes.iter().any(is_followed) && Instant::now() < deadline {
        thread::sleep(Duration::from_millis(10));
    }
}

/// Keeps an initializer that runs on the trace's account from ending the JVM.
pub fn stop_if_own_thread() {
    while IS_OWN_THREAD.get() {
        thread::park();
    }
}

/// The trace shows how that went.
fn initialize(jni: Jni<'_>, class: &Class) {
    let loader = jni.definer(&class.reference);
    if let Ok(thread) = jni.current_thread() {
        let _ = jni.set_context_loader(&thread, loader.as_deref());
    }
    let _ = jni.for_name(&class.name, true, loader.as_deref());
}
