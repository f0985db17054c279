//! The files that the options name, checked at start.
//!
//! One running JVM at a time has the `name` of each, and [`Ownership`] keeps one that merely inherited the agent off the
//! service's. `profile`, `list` and `ready` are the three kinds of file, and
//! `ready_port` opens with the last. No wait for one is longer than [`IO_TIMEOUT`].

mod list;
mod name;
mod ownership;
mod profile;
mod ready;
mod ready_port;

use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use zinit_protocol::{Options, PathPattern};

use crate::os::{self, process};
use crate::{clock, leak, log};
pub use list::ListFile;
use name::Name;
pub use ownership::Ownership;
pub use profile::StreamedFile;
pub use ready::Ready;

/// After this a file counts as unwritable.
pub const IO_TIMEOUT: Duration = Duration::from_secs(3);

pub struct Wanted<'a> {
    pub options: &'a Options,
    /// This JVM's main class or jar.
    pub main: &'a str,
    /// The file that `force` names, and whether it could be read.
    pub replayed: Option<(PathBuf, bool)>,
    pub is_inherited: bool,
}

/// An output that cannot be written is `None`.
pub struct Outputs {
    pub profile: Option<StreamedFile>,
    pub list: Option<ListFile>,
    pub plan: Option<ListFile>,
    pub ready: &'static Ready,
    pub ownership: &'static Ownership,
}

struct Opener {
    ownership: &'static Ownership,
    replayed: Option<(PathBuf, bool)>,
    troubles: Vec<String>,
}

impl Outputs {
    /// `troubles` are those of the input files. With its own they make one warning, or under `strict` the error.
    pub fn open(wanted: Wanted<'_>, troubles: Vec<String>) -> Result<Self, String> {
        let Wanted { options, main, replayed, is_inherited } = wanted;
        let ownership = leak(Ownership::new(is_inherited));
        let mut opener = Opener { ownership, replayed, troubles };
        let mut profile = opener.open(&options.profile, false, StreamedFile::open);
        let [list, plan] =
            [&options.list, &options.plan].map(|it| opener.open(it, true, ListFile::new));
        let mut ready =
            opener.open(&options.ready, false, |name| name.check_folder().map(|()| name));

        let mut troubles = opener.troubles;
        if !options.strict || troubles.is_empty() {
            let mut fails = |path: &Path, result: io::Result<()>| {
                result.map_err(|error| troubles.push(cannot_write(path, &error))).is_err()
            };
            ready.take_if(|name| fails(&name.path, Ready::remove_stale(name.clone())));
            profile.take_if(|profile| fails(&profile.path, profile.empty()));
        }
        if !troubles.is_empty() {
            if options.strict {
                return Err(troubles.join("; "));
            }
            log::warn(troubles.join("; "));
        }
        Ok(Self {
            profile,
            list,
            plan,
            ready: leak(Ready::new(ready, options.ready_port, ownership, main.to_owned())),
            ownership,
        })
    }
}

impl Opener {
    /// Only a file that `carries_over` the entries may replace the one being replayed, and only if that was read.
    fn open<T: Send + 'static>(
        &mut self,
        pattern: &Option<PathPattern>,
        carries_over: bool,
        open: impl FnOnce(Arc<Name>) -> io::Result<T> + Send + 'static,
    ) -> Option<T> {
        let pattern = pattern.as_ref()?;
        let path = expand(pattern).map_err(|problem| self.troubles.push(problem)).ok()?;
        let spared = self.replayed.clone().filter(|&(_, was_read)| !(carries_over && was_read));
        let (own, ownership) = (path.clone(), self.ownership);
        let is_own = ownership.is_service() || pattern.has_pid();
        let attempt = move || {
            if spared.is_some_and(|(spared, _)| is_same_file(&spared, &own)) {
                return Ok(None);
            }
            let name = Arc::new(Name::new(own)?);
            if is_own {
                name.take()?;
            } else {
                ownership.await_event(&name);
            }
            open(name).map(Some)
        };
        self.troubles.push(match os::within(IO_TIMEOUT, attempt).flatten() {
            Ok(Some(file)) => return Some(file),
            Ok(None) => format!("{} is not overwritten, since force names it", path.display()),
            Err(error) => cannot_write(&path, &error),
        });
        None
    }
}

fn is_same_file(one: &Path, other: &Path) -> bool {
    one.canonicalize().is_ok_and(|one| other.canonicalize().is_ok_and(|other| one == other))
}

pub fn expand(pattern: &PathPattern) -> Result<PathBuf, String> {
    pattern
        .expand(&process::host(), clock::vm_start())
        .map_err(|problem| format!("{pattern}: {problem}"))
}

pub fn cannot_write(path: &Path, error: &io::Error) -> String {
    format!("cannot write {}: {error}", path.display())
}
