//! The files that the options name, checked and claimed at start.
//!
//! [`Outputs`] claims all the `files` before any is changed. `claim` has the two kinds of file, and keeps two JVMs from
//! writing the same one. [`Ownership`] keeps a JVM that merely inherited the agent off the service's files, and
//! [`Ready`] writes or withholds the ready file. No wait for a file is longer than [`PATIENCE`].

mod claim;
mod files;
mod ownership;
mod ready;

use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

use zinit_profile::PathPattern;

use crate::os::process;
use crate::{clock, leak, log};
pub use claim::{StreamedFile, WholeFile};
use files::Files;
pub use files::Wanted;
pub use ownership::Ownership;
use ownership::{Doubt, OwnFiles};
pub use ready::Ready;

/// After this a file counts as unwritable.
pub const PATIENCE: Duration = Duration::from_secs(3);

/// An output that cannot be written is `None`.
pub struct Outputs {
    pub profile: Option<StreamedFile>,
    pub list: Option<WholeFile>,
    pub plan: Option<WholeFile>,
    pub ready: &'static Ready,
    pub ownership: &'static Ownership,
}

impl Outputs {
    /// `troubles` are those of the input files. With its own they make one warning, or under `strict` the error.
    pub fn open(
        wanted: Wanted,
        is_inherited: bool,
        mut troubles: Vec<String>,
    ) -> Result<Self, String> {
        let is_strict = wanted.options.strict;
        let main = wanted.main.clone();
        let (mut files, doubt) = claim(wanted, is_inherited);
        if !is_strict || (troubles.is_empty() && files.troubles.is_empty()) {
            files.clear_stale();
        }
        troubles.append(&mut files.troubles);
        if !troubles.is_empty() {
            if is_strict {
                return Err(troubles.join("; "));
            }
            log::warn(troubles.join("; "));
        }
        let Files { profile, list, plan, ready, .. } = files;
        let ownership = leak(Ownership::new(doubt));
        Ok(Self { profile, list, plan, ready: leak(Ready::new(ready, main, ownership)), ownership })
    }
}

fn claim(wanted: Wanted, is_inherited: bool) -> (Files, Option<Doubt>) {
    let real = Files::claim(&wanted, "");
    let obstacle = match (&real.taken, &real.foreign) {
        (Some(path), _) => format!("another JVM is using {}", path.display()),
        (None, Some((path, main))) if is_inherited => format!("{main} left {}", path.display()),
        _ => return (real, is_inherited.then_some(Doubt::RealNames)),
    };
    let suffix = format!(".{}", std::process::id());
    log::info(format_args!("{obstacle}: this one adds {suffix} to its outputs"));
    let mut files = Files::claim(&wanted, &suffix);
    let taken = files.taken.take();
    files.troubles.extend(taken.map(|path| format!("another JVM is using {}", path.display())));
    let own = OwnFiles::of(&files);
    let doubt = match real.taken {
        Some(_) => Doubt::Taken { own, wanted: wanted.into() },
        None => Doubt::LeftByAnother { own, real: real.into() },
    };
    (files, is_inherited.then_some(doubt))
}

pub fn expand(pattern: &PathPattern) -> Result<PathBuf, String> {
    pattern
        .expand(&process::host(), clock::vm_start())
        .map_err(|problem| format!("{pattern}: {problem}"))
}

pub fn cannot_write(path: &Path, error: &io::Error) -> String {
    format!("cannot write {}: {error}", path.display())
}
