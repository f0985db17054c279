//! What the library exports. A panic ends here, since unwinding into the agent would abort the JVM.

use std::ffi::OsStr;
use std::os::unix::ffi::OsStrExt;
use std::panic::{self, AssertUnwindSafe};
use std::path::Path;

use parking_lot::Mutex;
use zinit_protocol::warmup::{Ending, Host, Library, Settings, Summary, Text, VERSION};
use zinit_requests::Requests;

use crate::sender::Stop;
use crate::{host, rounds, tally};

const FAULT: &str = "it met an internal error";

#[unsafe(export_name = "zinit_warmup")]
static LIBRARY: Library = Library { version: VERSION, open, send, stop };

static REQUESTS: Mutex<Option<Requests>> = Mutex::new(None);

extern "C" fn open(host: &'static Host, path: &Text) -> Text {
    let open = || {
        host::set(host);
        panic::set_hook(Box::new(|panic| {
            host::warn(format_args!("internal error, please report it: {panic}"))
        }));
        let requests = Requests::open(Path::new(OsStr::from_bytes(path.bytes())));
        requests.map(|it| *REQUESTS.lock() = Some(it)).err().map(Text::of).unwrap_or_default()
    };
    guard(open).unwrap_or_else(|| Text::of(FAULT))
}

extern "C" fn send(settings: &Settings) -> Ending {
    let send = || {
        let requests = REQUESTS.lock().take()?;
        Some(rounds::send(requests, settings))
    };
    match guard(send).flatten() {
        Some(Ok(())) => Ending::Done,
        Some(Err(Stop::Timeout)) => Ending::Timeout,
        Some(Err(Stop::Because(reason))) => Ending::Stopped(Text::of(reason)),
        Some(Err(Stop::Shutdown)) => Ending::Stopped(Text::of("the JVM is shutting down")),
        None => Ending::Stopped(Text::of(FAULT)),
    }
}

extern "C" fn stop() -> Summary {
    guard(tally::close).unwrap_or_default()
}

fn guard<T>(work: impl FnOnce() -> T) -> Option<T> {
    panic::catch_unwind(AssertUnwindSafe(work)).ok()
}
