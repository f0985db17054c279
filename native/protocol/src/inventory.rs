//! The jars that a JDK cache was built from, by content.
//!
//! A JVM knows them by size and date, which copying changes and a rebuild may not. So `zinit cache` appends an
//! [`Inventory`] to the cache's file, where the JVM does not look, and the agent checks it.

use std::ffi::OsString;
use std::fs::File;
use std::io;
use std::os::unix::fs::FileExt;
use std::path::Path;

use rawzip::{RECOMMENDED_BUFFER_SIZE, ZipArchive};
use serde::{Deserialize, Serialize};

/// Ends the file, after the inventory and its length. Another layout needs another mark.
const MARK: &[u8; 12] = b"zinit-jars-1";
const LARGEST: u64 = 16 << 20;

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct Inventory {
    /// The way from the cache's folder to the folder of the first jar.
    pub from_cache: OsString,
    pub jars: Vec<Jar>,
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct Jar {
    /// As the JVM was given it.
    pub path: OsString,
    /// The way to it from the folder of the first jar.
    pub from_first: OsString,
    /// In seconds, as the JVM noted it.
    pub modified: i64,
    pub digest: u32,
}

impl Inventory {
    pub fn to_trailer(&self) -> io::Result<Vec<u8>> {
        let body = rmp_serde::to_vec(self).map_err(io::Error::other)?;
        Ok([&body[..], &(body.len() as u64).to_be_bytes(), MARK].concat())
    }

    /// `None` for a cache that zinit did not build.
    pub fn of_cache(cache: &Path) -> Option<Self> {
        let (file, mut tail) = (File::open(cache).ok()?, [0; 8 + MARK.len()]);
        let end = file.metadata().ok()?.len().checked_sub(tail.len() as u64)?;
        file.read_exact_at(&mut tail, end).ok()?;
        let length = u64::from_be_bytes(tail.strip_suffix(MARK)?.try_into().ok()?);
        let mut body = vec![0; Some(length).filter(|&it| it <= LARGEST)? as usize];
        file.read_exact_at(&mut body, end.checked_sub(length)?).ok()?;
        rmp_serde::from_slice(&body).ok()
    }
}

impl Jar {
    /// Of the names and checksums in the jar's directory, and so not of any date.
    pub fn digest_of(path: &Path) -> Option<u32> {
        let mut buffer = vec![0; RECOMMENDED_BUFFER_SIZE];
        let jar = ZipArchive::from_file(File::open(path).ok()?, &mut buffer).ok()?;
        let (mut entries, mut digest) = (jar.entries(&mut buffer), crc32fast::Hasher::new());
        while let Some(entry) = entries.next_entry().ok()? {
            digest.update(entry.file_path().as_bytes());
            digest.update(&entry.crc32().to_be_bytes());
        }
        Some(digest.finalize())
    }
}
