//! What a JDK cache was built from: the JVM, and each jar by its content.
//!
//! A JVM knows a jar by size and date, which copying changes and a rebuild may not. So zinit writes an [`Inventory`] into
//! the cache's file, where the JVM does not look, and the agent checks it. Both find the jars through `search_path`.

mod search_path;

use std::fs::File;
use std::io;
use std::os::unix::fs::FileExt;
use std::path::Path;

use serde::{Deserialize, Serialize};
use zinit_formats::JvmSetup;

pub use search_path::{Found, SearchPath};

/// Ends the file, after the inventory, its checksum and its length. Another layout needs another last byte.
const MARK: &[u8; 12] = b"zinit-jars-2";
/// The mark also stands in the zeros that fill the first page, so that a file that has lost its end is known as ours.
const FIRST_MARK_AT: u64 = 4096 - MARK.len() as u64;
const TAIL: usize = 4 + 8 + MARK.len();
const LARGEST: u64 = 16 << 20;

/// So many slashes in the path by which a cache knows a jar leave the agent room to write another path there.
pub const PADDING: usize = 128;

#[derive(Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Inventory {
    pub jvm: JvmSetup,
    /// Whether the JVM loads the cache's classes before any agent can see them.
    pub is_linked: bool,
    /// For each of [`SearchPath::ALL`], in the order in which the JVM searches it.
    pub entries: [Vec<Entry>; 3],
    /// The file names on the class path. Empty if their order decides which copy of a class runs.
    pub order: Vec<String>,
}

/// A jar, or a folder that is not empty.
#[derive(Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Entry {
    /// The path by which the cache knows it.
    pub noted: String,
    /// Whether that led to it. HotSpot does not follow every URL in a manifest.
    pub is_noted: bool,
    pub canonical: String,
    /// `None` for a folder.
    pub digest: Option<u32>,
    /// In seconds.
    pub modified: i64,
    pub bytes: u64,
    /// The `Class-Path` of its manifest.
    pub needs: Vec<String>,
}

impl Inventory {
    pub fn write_into(&self, cache: &Path) -> io::Result<()> {
        let body = rmp_serde::to_vec(self).map_err(io::Error::other)?;
        let (checksum, length) = (crc32fast::hash(&body), body.len() as u64);
        let file = File::options().read(true).write(true).open(cache)?;
        let trailer = [&body[..], &checksum.to_be_bytes(), &length.to_be_bytes(), MARK].concat();
        file.write_all_at(&trailer, file.metadata()?.len())?;
        if read_at(&file, FIRST_MARK_AT) == Some([0; MARK.len()]) {
            file.write_all_at(MARK, FIRST_MARK_AT)?;
        }
        Ok(())
    }

    /// `None` for a cache that zinit did not build.
    pub fn of_cache(cache: &Path) -> io::Result<Option<Self>> {
        let file = File::open(cache)?;
        let end = file.metadata()?.len().saturating_sub(TAIL as u64);
        let tail: [u8; TAIL] = read_at(&file, end).unwrap_or_default();
        let is_mark = |bytes: &[u8]| bytes.starts_with(&MARK[..MARK.len() - 1]);
        let first: [u8; MARK.len()] = read_at(&file, FIRST_MARK_AT).unwrap_or_default();
        if !is_mark(&first) && !is_mark(&tail[TAIL - MARK.len()..]) {
            return Ok(None);
        }
        let read = || {
            let (checksum, length) = tail.strip_suffix(MARK)?.split_first_chunk()?;
            let length = u64::from_be_bytes(length.try_into().ok()?);
            let mut body = vec![0; Some(length).filter(|&it| it <= LARGEST)? as usize];
            file.read_exact_at(&mut body, end.checked_sub(length)?).ok()?;
            let is_whole = crc32fast::hash(&body) == u32::from_be_bytes(*checksum);
            rmp_serde::from_slice(&body).ok().filter(|_| is_whole)
        };
        read().map(Some).ok_or_else(|| {
            io::Error::other("its inventory of jars is damaged, or of another release of zinit")
        })
    }
}

fn read_at<const N: usize>(file: &File, offset: u64) -> Option<[u8; N]> {
    let mut bytes = [0; N];
    file.read_exact_at(&mut bytes, offset).ok().map(|()| bytes)
}

#[test]
fn no_damage_to_the_inventory_passes_for_a_whole_one_or_for_none() {
    let cache = tempfile::NamedTempFile::new().unwrap();
    let of = |bytes: &[u8]| {
        std::fs::write(&cache, bytes).unwrap();
        Inventory::of_cache(cache.path())
    };
    assert_eq!(of(&[0; 5000]).unwrap(), None);
    let inventory = Inventory { order: vec!["app.jar".into()], ..Inventory::default() };
    inventory.write_into(cache.path()).unwrap();
    let whole = std::fs::read(&cache).unwrap();
    assert_eq!(of(&whole).unwrap(), Some(inventory));
    for place in 5000..whole.len() {
        let mut flipped = whole.clone();
        flipped[place] ^= 1;
        assert!(of(&flipped).is_err() && of(&whole[..place]).is_err(), "{place}");
    }
}
