//! Threads that became daemons. A new thread takes after its creator, and replay's is a daemon: the JVM would then
//! end without waiting for the thread's work.

use zinit_profile::escape;
use zinit_profile::proof::{State, Thread};

use super::{Change, Key};

pub fn changes(plain: &[&State], other: &State) -> Vec<Change> {
    let count = |state: &State, name, is_daemon| {
        state.threads.iter().filter(|it| (it.name, it.is_daemon) == (name, is_daemon)).count()
    };
    let mut changes: Vec<Change> = Vec::new();
    for thread in other.threads.iter().filter(|thread| thread.is_daemon) {
        let name = thread.name;
        let is_extra = plain.iter().all(|run| count(run, name, true) < count(other, name, true));
        let was_no_daemon =
            plain.iter().all(|run| count(run, name, false) > count(other, name, false));
        let has_starter = |it: &Thread| it.started_by.is_some();
        let is_explained = other.threads.iter().any(|it| it.name == name && has_starter(it));
        let what = match &thread.started_by {
            Some(class) if is_extra => {
                format!("{} starts a thread that is now a daemon", escape(class))
            }
            None if is_extra && was_no_daemon && !is_explained => "a thread is now a daemon".into(),
            _ => continue,
        };
        if changes.iter().all(|known| known.what != what) {
            let holder = thread.started_by.clone();
            changes.push(Change { holder, ..Change::new(Key::Thread(name), what) });
        }
    }
    changes
}
