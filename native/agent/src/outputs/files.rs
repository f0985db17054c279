//! All the files that the options name, claimed together.

use std::io;
use std::path::{Path, PathBuf};

use zinit_profile::{Options, PathPattern};

use super::claim::{Claimed, Refusal, StreamedFile, WholeFile};
use super::{PATIENCE, cannot_write, expand};
use crate::os;

/// What is needed to claim them.
#[derive(Clone)]
pub struct Wanted {
    pub options: Options,
    /// This JVM's main class or jar.
    pub main: String,
    /// The file that `force` names, and whether it could be read.
    pub replayed: Option<(PathBuf, bool)>,
}

/// A file that cannot be written is `None`, and has a line in `troubles`.
#[derive(Default)]
pub struct Files {
    pub profile: Option<StreamedFile>,
    pub list: Option<WholeFile>,
    pub plan: Option<WholeFile>,
    pub ready: Option<WholeFile>,
    pub troubles: Vec<String>,
    /// The first that a living JVM writes.
    pub taken: Option<PathBuf>,
    /// The first that another program left, and that program.
    pub foreign: Option<(PathBuf, String)>,
}

impl Files {
    /// Destroys nothing yet: see [`Self::clear_stale`]. `suffix` goes on every name but that of a pipe or device.
    pub fn claim(wanted: &Wanted, suffix: &str) -> Self {
        let Options { profile, list, plan, ready, .. } = &wanted.options;
        let whole = || {
            let main = wanted.main.clone();
            |path| WholeFile::claim(path, main)
        };
        let mut files = Self::default();
        files.profile = files.claim_one(wanted, profile, suffix, false, StreamedFile::claim);
        files.list = files.claim_one(wanted, list, suffix, true, whole());
        files.plan = files.claim_one(wanted, plan, suffix, true, whole());
        files.ready = files.claim_one(wanted, ready, suffix, false, whole());
        files
    }

    /// Empties an earlier run's profile, and removes its ready file.
    pub fn clear_stale(&mut self) {
        let mut fails = |path: &Path, result: io::Result<()>| {
            result.map_err(|error| self.troubles.push(cannot_write(path, &error))).is_err()
        };
        self.ready.take_if(|ready| fails(&ready.path(), ready.remove_stale()));
        self.profile.take_if(|profile| fails(&profile.path, profile.empty()));
    }

    /// Only a file that `carries_over` the entries may replace the one being replayed, and only if that was read.
    fn claim_one<T: Send + 'static>(
        &mut self,
        wanted: &Wanted,
        pattern: &Option<PathPattern>,
        suffix: &str,
        carries_over: bool,
        claim: impl FnOnce(PathBuf) -> Result<Claimed<T>, Refusal> + Send + 'static,
    ) -> Option<T> {
        let plain =
            expand(pattern.as_ref()?).map_err(|problem| self.troubles.push(problem)).ok()?;
        let mut path = plain.clone();
        path.as_mut_os_string().push(suffix);
        let spared = wanted.replayed.clone().filter(|&(_, was_read)| !(carries_over && was_read));
        let own = path.clone();
        let attempt = move || {
            let is_special = plain.metadata().is_ok_and(|metadata| !metadata.is_file());
            let path = if is_special { plain } else { own };
            let is_spared = spared.is_some_and(|(spared, _)| is_same_file(&spared, &path));
            (!is_spared).then(|| claim(path))
        };
        match os::within(PATIENCE, attempt).unwrap_or_else(|error| Some(Err(error.into()))) {
            Some(Ok(Claimed { file, left_by })) => {
                let other = left_by.filter(|other| is_another_program(other, &wanted.main));
                self.foreign = self.foreign.take().or(other.map(|other| (path, other)));
                return Some(file);
            }
            Some(Err(Refusal::Taken)) => _ = self.taken.get_or_insert(path),
            Some(Err(Refusal::Io(error))) => self.troubles.push(cannot_write(&path, &error)),
            None => self
                .troubles
                .push(format!("{} is not overwritten, since force names it", path.display())),
        }
        None
    }
}

fn is_same_file(one: &Path, other: &Path) -> bool {
    one.canonicalize().is_ok_and(|one| other.canonicalize().is_ok_and(|other| one == other))
}

/// A new version, or a new folder, does not make another program.
fn is_another_program(one: &str, other: &str) -> bool {
    let stem = |main: &str| -> String {
        let name = main.rsplit('/').next().unwrap_or_default();
        name.chars().filter(|c| c.is_alphabetic()).collect()
    };
    !one.is_empty() && stem(one) != stem(other)
}

#[test]
fn programs_differ_by_more_than_version_and_folder() {
    assert!(!is_another_program("/v1/shop-1.9.jar", "shop-2.0.1.jar"));
    assert!(!is_another_program("", "shop.Main"));
    assert!(is_another_program("shop.Main", "shop.CleanUp"));
}
