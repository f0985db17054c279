//! What the library exports. A panic ends here, since unwinding into the agent would abort the JVM.

use std::ffi::OsStr;
use std::os::unix::ffi::OsStrExt;
use std::panic::{self, AssertUnwindSafe};
use std::path::Path;

use parking_lot::Mutex;
use zinit_formats::WarmupEnd;
use zinit_protocol::warmup::{Callbacks, Library, Settings, Summary, Text, VERSION};
use zinit_requests::Requests;

use crate::{agent, rounds, stats};

const FAULT: &str = "it met an internal error";

#[unsafe(export_name = "zinit_warmup")]
static LIBRARY: Library = Library { version: VERSION, open, send, stop };

static REQUESTS: Mutex<Option<Requests>> = Mutex::new(None);

extern "C" fn open(callbacks: &'static Callbacks, path: &Text) -> Text {
    let open = || {
        agent::CALLBACKS.get_or_init(|| callbacks);
        panic::set_hook(Box::new(|panic| {
            agent::warn(format_args!("internal error, please report it: {panic}"))
        }));
        let requests = Requests::open(Path::new(OsStr::from_bytes(path.bytes())));
        requests.map(|it| *REQUESTS.lock() = Some(it)).err().map(Text::of).unwrap_or_default()
    };
    guard(open).unwrap_or_else(|| Text::of(FAULT))
}

extern "C" fn send(settings: &Settings) {
    let Some(requests) = REQUESTS.lock().take() else { return };
    match guard(|| rounds::send(requests, settings)) {
        Some(_) => stats::end(WarmupEnd::Done, ""),
        None => stats::refuse(FAULT),
    };
}

extern "C" fn stop() -> Summary {
    guard(stats::close).unwrap_or_default()
}

fn guard<T>(work: impl FnOnce() -> T) -> Option<T> {
    panic::catch_unwind(AssertUnwindSafe(work)).ok()
}
