//! The files that the options name, checked and claimed at start.
//!
//! [`Outputs`] expands their paths and claims them all before any is changed. `claim` has the two kinds of file, and
//! keeps two JVMs from writing the same one.

mod claim;

use std::io;
use std::path::{Path, PathBuf};

use zinit_profile::{Options, PathPattern};

use crate::os::process;
use crate::{clock, log};
use claim::Refusal;
pub use claim::{StreamedFile, WholeFile};

/// An output that cannot be written is `None`, and has a line in `troubles`.
#[derive(Default)]
pub struct Outputs {
    pub profile: Option<StreamedFile>,
    pub list: Option<WholeFile>,
    pub plan: Option<WholeFile>,
    pub ready: Option<WholeFile>,
    pub troubles: Vec<String>,
    taken: Option<PathBuf>,
}

pub fn expand(pattern: &PathPattern) -> Result<PathBuf, String> {
    pattern
        .expand(&process::host(), clock::vm_start())
        .map_err(|problem| format!("{pattern}: {problem}"))
}

impl Outputs {
    /// Destroys nothing yet: see [`Self::clear_stale`].
    pub fn claim(options: &Options) -> Self {
        let mut outputs = Self::claim_with_suffix(options, "");
        if let Some(taken) = outputs.taken.take() {
            let suffix = format!(".{}", std::process::id());
            log::info(format_args!(
                "another JVM is using {}: this one adds {suffix} to its outputs",
                taken.display()
            ));
            outputs = Self::claim_with_suffix(options, &suffix);
            outputs.troubles.extend(
                outputs.taken.take().map(|path| format!("another JVM is using {}", path.display())),
            );
        }
        outputs
    }

    /// Gives up any output that would destroy the file being replayed. A list or plan may replace
    /// it only if it `was_read`, since its entries are then carried over.
    pub fn spare(&mut self, replayed: &Path, was_read: bool) {
        let Ok(replayed) = replayed.canonicalize() else { return };
        let is_it = |path: &Path| path.canonicalize().is_ok_and(|path| path == replayed);
        let given_up = [
            self.profile.take_if(|profile| is_it(&profile.path)).is_some(),
            self.ready.take_if(|ready| is_it(&ready.path)).is_some(),
            self.list.take_if(|list| !was_read && is_it(&list.path)).is_some(),
            self.plan.take_if(|plan| !was_read && is_it(&plan.path)).is_some(),
        ];
        if given_up.contains(&true) {
            self.troubles
                .push(format!("{} is not overwritten, since force names it", replayed.display()));
        }
    }

    /// Empties an earlier run's profile, and removes its ready file.
    pub fn clear_stale(&mut self) {
        let mut troubles = Vec::new();
        self.profile.take_if(|profile| {
            profile
                .empty()
                .map_err(|error| troubles.push(cannot_write(&profile.path, &error)))
                .is_err()
        });
        self.ready.take_if(|ready| {
            match ready.path.is_file().then(|| std::fs::remove_file(&ready.path)) {
                Some(Err(error)) => {
                    troubles.push(cannot_write(&ready.path, &error));
                    true
                }
                _ => false,
            }
        });
        self.troubles.append(&mut troubles);
    }

    fn claim_with_suffix(options: &Options, suffix: &str) -> Self {
        let mut outputs = Self::default();
        outputs.profile = outputs.claim_one(&options.profile, suffix, StreamedFile::claim);
        outputs.list = outputs.claim_one(&options.list, suffix, WholeFile::claim);
        outputs.plan = outputs.claim_one(&options.plan, suffix, WholeFile::claim);
        outputs.ready = outputs.claim_one(&options.ready, suffix, WholeFile::claim);
        outputs
    }

    fn claim_one<T>(
        &mut self,
        pattern: &Option<PathPattern>,
        suffix: &str,
        claim: fn(PathBuf) -> Result<T, Refusal>,
    ) -> Option<T> {
        let mut path =
            expand(pattern.as_ref()?).map_err(|problem| self.troubles.push(problem)).ok()?;
        path.as_mut_os_string().push(suffix);
        match claim(path.clone()) {
            Ok(claimed) => return Some(claimed),
            Err(Refusal::Taken) => _ = self.taken.get_or_insert(path),
            Err(Refusal::Io(error)) => self.troubles.push(cannot_write(&path, &error)),
        }
        None
    }
}

pub fn cannot_write(path: &Path, error: &io::Error) -> String {
    format!("cannot write {}: {error}", path.display())
}
