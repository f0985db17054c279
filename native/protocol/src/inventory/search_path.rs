//! The jars and folders in which a JVM looks for classes, found as Java finds them.

use std::collections::HashSet;
use std::ffi::{OsStr, OsString};
use std::fs::{File, Metadata};
use std::os::unix::ffi::{OsStrExt, OsStringExt};
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};
use std::{env, fs, io};

use rawzip::{RECOMMENDED_BUFFER_SIZE, ZipArchive};

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
pub enum SearchPath {
    #[strum(to_string = "bootstrap class path")]
    Boot,
    #[strum(to_string = "class path")]
    Class,
    #[strum(to_string = "module path")]
    Module,
}

/// A jar, or a folder that is not empty.
pub struct Found {
    /// As HotSpot spells it.
    pub spelt: PathBuf,
    /// Where Java reads it.
    pub place: PathBuf,
    pub metadata: Metadata,
    /// `None` for a folder.
    pub digest: Option<u32>,
    /// The `Class-Path` of its manifest.
    pub needs: Vec<String>,
}

impl SearchPath {
    pub const ALL: [Self; 3] = [Self::Boot, Self::Class, Self::Module];

    /// What `value` leads to from the working folder `folder`, each once. `needs_of` is given a jar and its digest.
    pub fn follow(
        self,
        value: &OsStr,
        folder: &Path,
        needs_of: impl Fn(&Path, u32) -> Vec<String>,
    ) -> io::Result<Vec<Found>> {
        // An empty entry is the working folder, except to the bootstrap loader.
        let counts =
            |it: &PathBuf| !value.is_empty() && (self != Self::Boot || it != Path::new(""));
        let listed = env::split_paths(value).filter(counts);
        let listed = listed.map(|it| if it.as_os_str().is_empty() { ".".into() } else { it });
        let mut pending = Vec::from_iter(listed.map(|it| (folder.join(&it), it)));
        pending.reverse();
        let (mut found, mut seen) = (Vec::new(), HashSet::new());
        let mut buffer = vec![0; RECOMMENDED_BUFFER_SIZE];
        while let Some((place, spelt)) = pending.pop() {
            let Ok(metadata) = place.metadata() else { continue };
            if !seen.insert((metadata.dev(), metadata.ino())) {
                continue;
            }
            let naming =
                |error: io::Error| io::Error::other(format!("{}: {error}", place.display()));
            if metadata.is_file() {
                let digest = digest_of(&place, &mut buffer).map_err(naming)?;
                let needs = if self == Self::Class { needs_of(&place, digest) } else { Vec::new() };
                if !needs.is_empty() {
                    let jar = place.canonicalize().map_err(naming)?;
                    let needed = |url: &String| {
                        (jar.with_file_name("").join(path_of(url)), beside(&spelt, url))
                    };
                    pending.extend(needs.iter().rev().map(needed));
                }
                found.push(Found { spelt, place, metadata, digest: Some(digest), needs });
            } else if self == Self::Module && !is_exploded_module(&place) {
                let mut names = Vec::from_iter(names_in(&place).map_err(naming)?.filter(|name| {
                    name.as_bytes().ends_with(b".jar") || is_exploded_module(&place.join(name))
                }));
                names.sort();
                pending.extend(names.iter().rev().map(|name| (place.join(name), spelt.join(name))));
            } else if names_in(&place).map_or(true, |mut names| names.next().is_some()) {
                found.push(Found { spelt, place, metadata, digest: None, needs: Vec::new() });
            }
        }
        Ok(found)
    }
}

impl Found {
    pub fn is_at(&self, path: &Path) -> bool {
        let identity = |it: &Metadata| (it.dev(), it.ino());
        path.metadata().is_ok_and(|it| identity(&it) == identity(&self.metadata))
    }
}

fn names_in(folder: &Path) -> io::Result<impl Iterator<Item = OsString> + use<>> {
    Ok(folder.read_dir()?.flatten().map(|it| it.file_name()))
}

fn is_exploded_module(folder: &Path) -> bool {
    folder.join("module-info.class").is_file()
}

/// HotSpot joins the two as text. `Path` would drop the slashes that pad the first.
fn beside(jar: &Path, url: &str) -> PathBuf {
    let jar = jar.as_os_str().as_bytes();
    let folder = jar.iter().rposition(|&byte| byte == b'/').map_or(0, |slash| slash + 1);
    OsString::from_vec([&jar[..folder], url.as_bytes()].concat()).into()
}

fn path_of(url: &str) -> PathBuf {
    let path = url.strip_prefix("file:").unwrap_or(url);
    OsString::from_vec(percent_encoding::percent_decode_str(path).collect()).into()
}

/// Of the names and checksums in a jar's directory, and so not of any date. Of any other file, of all its bytes.
fn digest_of(path: &Path, buffer: &mut [u8]) -> io::Result<u32> {
    let file = File::open(path)?;
    let of_directory = || {
        let jar = ZipArchive::from_file(file, buffer).ok()?;
        let (mut entries, mut listing) = (jar.entries(buffer), Vec::new());
        while let Some(entry) = entries.next_entry().ok()? {
            listing.extend_from_slice(entry.file_path().as_bytes());
            listing.extend_from_slice(&entry.crc32().to_be_bytes());
        }
        Some(listing)
    };
    Ok(crc32fast::hash(&of_directory().map_or_else(|| fs::read(path), Ok)?))
}
