//! Compares a cache's inventory with this JVM, and says what differs.

use std::ffi::OsString;
use std::os::unix::ffi::OsStrExt;
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};
use std::{fmt, io};

use itertools::Itertools;
use zinit_formats::JvmSetup;
use zinit_protocol::inventory::{Entry, Found, Inventory, PADDING, SearchPath};

use crate::hotspot::{PathOverride, StatOverride};

pub const UNEXPLAINED: &str =
    "its own checks refuse that file: -Xlog:cds shows why, and -Xlog:aot from JDK 25 on";
/// From this JDK on, a linked cache holds the URLs that its jars had in the build.
const KEEPS_URLS: u32 = 26;

/// What the JVM must be shown in order to take a cache that fits.
#[derive(Default)]
pub struct Fit {
    pub disguises: Vec<StatOverride>,
    pub moves: Vec<PathOverride>,
    /// The canonical paths of jars in the build and here, where the cache holds their URLs and they differ.
    pub homes: Vec<(String, String)>,
    /// If it needs another order.
    pub class_path: Option<OsString>,
    /// The likeliest cause, should the JVM refuse the cache.
    pub suspect: String,
}

pub enum Mismatch {
    Missing(io::Error),
    /// The cache's code may not be the class path's.
    Stale(String),
    Unfit(String),
}

impl fmt::Display for Mismatch {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Missing(error) => write!(out, "it cannot be read: {error}"),
            Self::Stale(cause) | Self::Unfit(cause) => out.write_str(cause),
        }
    }
}

/// `paths` has the value of each of [`SearchPath::ALL`].
pub fn compare(
    inventory: Inventory,
    jvm: &JvmSetup,
    paths: &[OsString; 3],
) -> Result<Fit, Mismatch> {
    let Inventory { jvm: built, is_linked, entries, .. } = inventory;
    if !built.has_same_jdk(jvm) {
        let other =
            if built.release == jvm.release { "another build or runtime image of " } else { "" };
        return Err(Mismatch::Stale(format!(
            "it was built with JDK {}, and this is {other}JDK {}",
            built.release, jvm.release
        )));
    }
    let mut pairs = Vec::new();
    for ((path, value), old) in SearchPath::ALL.into_iter().zip(paths).zip(&entries) {
        // A jar with the same digest has the same manifest.
        let needs_of = |_: &Path, digest| {
            old.iter()
                .find(|it| it.digest == Some(digest))
                .map(|it| it.needs.clone())
                .unwrap_or_default()
        };
        let new = (path.follow(value, Path::new(""), needs_of))
            .map_err(|error| Mismatch::Stale(format!("its {path} cannot be read: {error}")))?;
        difference(path, old, &new).map_or(Ok(()), |cause| Err(Mismatch::Stale(cause)))?;
        pairs.extend(old.iter().zip(new).filter(|(old, _)| old.digest.is_some()));
    }
    // A linked cache depends on the modules too, and its classes would be loaded before an agent could see them.
    let matters =
        |flag: &str| JvmSetup::is_layout(flag) || is_linked && !JvmSetup::is_collector(flag);
    other_flags(&built, jvm, matters).map_or(Ok(()), |cause| Err(Mismatch::Unfit(cause)))?;

    let suspect = other_flags(&built, jvm, |_| true).unwrap_or(UNEXPLAINED.into());
    let mut fit = Fit { suspect, ..Fit::default() };
    for (old, new) in pairs {
        let metadata = &new.metadata;
        if (metadata.mtime(), metadata.size()) != (old.modified, old.bytes) {
            let (device, inode, bytes) = (metadata.dev(), metadata.ino(), old.bytes as i64);
            fit.disguises.push(StatOverride { device, inode, modified: old.modified, bytes });
        }
        if old.is_noted && !new.is_at(Path::new(&old.noted)) {
            let moved = PathOverride::new(old.noted.as_bytes(), new.place.as_os_str().as_bytes());
            let is_padded = old.noted.contains(&"/".repeat(PADDING));
            fit.moves.push(moved.filter(|_| is_padded).ok_or_else(|| {
                let (old, new) = (shown(&old.noted), shown(&new.spelt));
                Mismatch::Unfit(format!(
                    "it was built for the path {old}, and that jar is now {new}"
                ))
            })?);
        }
        if is_linked && jvm.version >= KEEPS_URLS {
            let home = new.place.canonicalize().unwrap_or(new.place).display().to_string();
            fit.homes.extend((home != old.canonical).then(|| (old.canonical.clone(), home)));
        }
    }
    Ok(fit)
}

/// The first one. What follows the cache's entries on the class path hides none of them.
fn difference(path: SearchPath, old: &[Entry], new: &[Found]) -> Option<String> {
    let same = old.iter().zip(new).take_while(|(old, new)| old.digest == new.digest).count();
    let (old, new) = (&old[same..], &new[same..]);
    let (was, is) = match (old.first(), new.first()) {
        (None, None) => return None,
        (None, Some(_)) if path == SearchPath::Class => return None,
        (None, Some(is)) => return Some(format!("{} is new on the {path}", shown(&is.spelt))),
        (Some(was), None) => {
            return Some(format!("{} is missing from the {path}", shown(&was.noted)));
        }
        (Some(was), Some(is)) => (was, is),
    };
    let has_same_name = Path::new(&was.noted).file_name() == is.spelt.file_name();
    let is_still_there = new.iter().any(|it| it.digest == was.digest);
    let was_there = old.iter().any(|it| it.digest == is.digest);
    let (was, is) = (shown(&was.noted), shown(&is.spelt));
    Some(match (is_still_there, was_there) {
        (true, true) => {
            format!("{is} comes before {was} on the {path}, and came after it in the build")
        }
        (true, false) => format!("{is} is new on the {path}, ahead of {was}"),
        (false, _) if has_same_name => format!("{is} has changed since it was built"),
        (false, true) => format!("{was} is missing from the {path}"),
        (false, false) => format!("the {path} has {is} in the place of {was}"),
    })
}

fn other_flags(built: &JvmSetup, jvm: &JvmSetup, matters: impl Fn(&str) -> bool) -> Option<String> {
    let only_in = |one: &JvmSetup, other: &JvmSetup| {
        let flags = one.flags.iter().filter(|it| matters(it) && !other.flags.contains(it));
        flags.map(|flag| explained(flag)).join(" and ")
    };
    match (only_in(built, jvm), only_in(jvm, built)) {
        (then, now) if then.is_empty() && now.is_empty() => None,
        (then, now) if then.is_empty() => Some(format!("it was built without {now}")),
        (then, now) if now.is_empty() => {
            Some(format!("it was built with {then}, which this JVM lacks"))
        }
        (then, now) => Some(format!("it was built with {then}, and this JVM has {now}")),
    }
}

/// With what makes a JVM choose the flag by itself, since no command shows that.
fn explained(flag: &str) -> String {
    let origin = match flag {
        "-XX:-UseCompressedOops" => "ZGC, or a heap of 32 GiB or more",
        "--add-modules=java.instrument" => "-javaagent",
        "--add-modules=jdk.jfr" => "-XX:StartFlightRecording",
        "--add-modules=jdk.management.agent" => "-Dcom.sun.management",
        _ => return flag.to_owned(),
    };
    format!("{flag} (as set by {origin})")
}

/// Without the padding.
fn shown(path: &impl AsRef<Path>) -> String {
    let path = PathBuf::from_iter(path.as_ref().components());
    path.strip_prefix(".")
        .ok()
        .filter(|it| *it != Path::new(""))
        .unwrap_or(&path)
        .display()
        .to_string()
}
