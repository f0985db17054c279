//! The AOT cache or CDS archive that the JVM was given: whether it still fits, and whether the JVM uses it.
//!
//! A JVM drops a cache whose jars were merely copied, and some keep one whose jars have changed, and then run the old
//! code. If `zinit cache` built it, the agent decides by the jars' content instead.

use std::ffi::{CString, OsStr, OsString};
use std::os::unix::ffi::OsStrExt;
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};
use std::sync::Once;
use std::time::Duration;

use zinit_protocol::{Inventory, Jar};

use crate::hotspot::{self, Date};
use crate::jvmti::Vm;
use crate::log;
use crate::os::{self, process};

const FLAGS: [&[u8]; 2] = [b"-XX:AOTCache=", b"-XX:SharedArchiveFile="];
/// With one of these the file is what the JVM writes.
const WRITING: [&str; 5] = [
    "-XX:AOTMode=record",
    "-XX:AOTMode=create",
    "-XX:AOTMode=off",
    "-Xshare:dump",
    "-XX:+AutoCreateSharedArchive",
];
const LONGEST_CHECK: Duration = Duration::from_secs(5);

pub struct Cache {
    path: PathBuf,
    changed_jar: Option<PathBuf>,
    warning: Once,
}

impl Cache {
    /// Only an agent that `precedes_mapping` can still change the JVM's mind.
    pub fn of(vm: Vm, options: &[OsString], precedes_mapping: bool) -> Option<Self> {
        let value = |option: &OsString| {
            FLAGS.iter().find_map(|flag| option.as_bytes().strip_prefix(*flag)).map(<[u8]>::to_vec)
        };
        let given = options
            .iter()
            .rev()
            .find_map(value)
            .filter(|_| !options.iter().any(|it| WRITING.iter().any(|flag| it == flag)))?;
        // Of two archives, the second rests on the first.
        let path = PathBuf::from(OsStr::from_bytes(given.rsplit(|&byte| byte == b':').next()?));
        let (own, command) = (path.clone(), hotspot::java_command(vm).unwrap_or_default());
        let changed_jar =
            match os::within(LONGEST_CHECK, move || compare(&own, &command)).ok().flatten() {
                Some(Ok(dates)) if precedes_mapping && !dates.is_empty() => {
                    hotspot::show_dates(dates);
                    None
                }
                Some(Err(jar)) => {
                    CString::new(given)
                        .into_iter()
                        .filter(|_| precedes_mapping)
                        .for_each(hotspot::hide_file);
                    Some(jar)
                }
                Some(Ok(_)) | None => None,
            };
        Some(Self { path, changed_jar, warning: Once::new() })
    }

    /// Once the VM is up.
    pub fn trouble(&self) -> Option<String> {
        let (path, is_mapped) =
            (self.path.display(), self.path.canonicalize().map(|it| process::has_mapped(&it)));
        let why = match (&self.changed_jar, is_mapped) {
            (Some(jar), Ok(Some(true))) => {
                return Some(format!(
                    "the JVM runs old code from the cache {path}, since {} has changed",
                    jar.display()
                ));
            }
            (Some(jar), _) => format!("{} has changed since it was built", jar.display()),
            (None, Err(error)) => format!("it cannot be read: {error}"),
            (None, Ok(Some(false))) => {
                "it does not fit this JDK, these flags or this class path".to_owned()
            }
            (None, Ok(Some(true) | None)) => return None,
        };
        Some(format!("the JVM does not use the cache {path}, because {why}"))
    }

    pub fn warn_if_stale(&self) {
        self.warning.call_once(|| {
            self.trouble().inspect(|trouble| {
                log::warn(format_args!("{trouble}: build it again with zinit cache"))
            });
        });
    }
}

/// The jars that have only another date, or else one with other content. `None` if the cache has no inventory.
fn compare(cache: &Path, command: &str) -> Option<Result<Vec<Date>, PathBuf>> {
    let Inventory { from_cache, jars } = Inventory::of_cache(cache)?;
    let first = Path::new(&jars.first()?.path);
    let name = Path::new(first.file_name()?);
    // The JVM does not tell its class path yet. An application may have moved, alone or together with its cache.
    let launched = command
        .find(".jar")
        .map(|end| PathBuf::from(&command[..end + 4]))
        .filter(|it| it.ends_with(name));
    let places = [
        launched,
        first.is_relative().then(|| first.into()),
        Some(cache.with_file_name(from_cache).join(name)),
        Some(first.into()),
    ];
    let first = places.into_iter().flatten().find(|place| place.is_file())?;
    let mut dates = Vec::new();
    for Jar { path, from_first, modified, digest } in jars {
        let mut places = [first.with_file_name(from_first), path.into()].into_iter();
        let Some((metadata, place)) =
            places.find_map(|place| Some((place.metadata().ok()?, place)))
        else {
            continue;
        };
        if Jar::digest_of(&place) != Some(digest) {
            return Some(Err(place));
        }
        if metadata.mtime() != modified {
            dates.push(Date { device: metadata.dev(), inode: metadata.ino(), seconds: modified });
        }
    }
    Some(Ok(dates))
}
