//! The folder or jar that a code source's URL names, which may lie inside another jar.

use std::ffi::OsStr;
use std::fs::{self, File};
use std::io;
use std::ops::Range;
use std::os::unix::ffi::OsStrExt;
use std::os::unix::fs::FileExt;
use std::path::{Path, PathBuf};

use percent_encoding::percent_decode_str;
use rawzip::{CompressionMethod, RECOMMENDED_BUFFER_SIZE, ReaderAt, ZipArchive, ZipLocator};
use rustc_hash::{FxHashMap, FxHashSet};

const VERSIONS: &[u8] = b"META-INF/versions/";

pub enum Source {
    Folder(PathBuf),
    /// `None` for a file that has several versions, among which only the loader can choose.
    Jar(FxHashMap<Vec<u8>, Option<u32>>),
}

/// The bytes of a jar within a file.
struct Part<'f>(&'f File, Range<u64>);

impl Source {
    /// Takes `file:/lib/a.jar`, `jar:file:/app.jar!/lib/a.jar!/` and the like, whatever their schemes.
    pub fn open(url: &str, wanted: &FxHashSet<Vec<u8>>) -> Option<Self> {
        let schemes = url[..url.find('/').unwrap_or(url.len())].rfind(':')? + 1;
        let mut steps = url[schemes..].split('!').map(|step| step.trim_end_matches('/'));
        let outermost = Vec::from_iter(percent_decode_str(steps.next()?));
        let path = Path::new(OsStr::from_bytes(&outermost));
        let inner = steps.map(|step| step.trim_start_matches('/')).filter(|step| !step.is_empty());
        let inner: Vec<Vec<u8>> = inner.map(|step| percent_decode_str(step).collect()).collect();
        let metadata = path.metadata().ok()?;
        if metadata.is_dir() {
            return inner.is_empty().then(|| Self::Folder(path.to_owned()));
        }
        let file = metadata.is_file().then(|| File::open(path).ok())??;
        read_jar(Part(&file, 0..metadata.len()), &inner, wanted).map(Self::Jar)
    }

    pub fn checksum(&self, file: &str) -> Option<u32> {
        match self {
            Self::Folder(folder) => Some(crc32fast::hash(&fs::read(folder.join(file)).ok()?)),
            Self::Jar(checksums) => *checksums.get(file.as_bytes())?,
        }
    }
}

/// The first of `inner` is a jar that is stored in this one without compression, or a folder of it.
fn read_jar(
    part: Part<'_>,
    inner: &[Vec<u8>],
    wanted: &FxHashSet<Vec<u8>>,
) -> Option<FxHashMap<Vec<u8>, Option<u32>>> {
    let (file, Range { start, end }) = (part.0, part.1.clone());
    let mut buffer = vec![0; RECOMMENDED_BUFFER_SIZE];
    let jar: ZipArchive<_> =
        ZipLocator::new().locate_in_reader(part, &mut buffer, end - start).ok()?;
    let folder = inner.first().map(|step| [step, &b"/"[..]].concat()).unwrap_or_default();
    let mut checksums = FxHashMap::default();
    let mut entries = jar.entries(&mut buffer);
    while let Some(entry) = entries.next_entry().ok()? {
        let path = entry.file_path();
        let path = path.as_bytes();
        if inner.first().is_some_and(|step| step == path) {
            (entry.compression_method() == CompressionMethod::STORE).then_some(())?;
            let (from, to) = jar.get_entry(entry.wayfinder()).ok()?.compressed_data_range();
            return read_jar(Part(file, start + from..start + to), &inner[1..], wanted);
        }
        let Some(path) = path.strip_prefix(&folder[..]) else { continue };
        let versioned =
            path.strip_prefix(VERSIONS).and_then(|it| it.splitn(2, |&c| c == b'/').nth(1));
        if let Some(name) = wanted.get(versioned.unwrap_or(path)) {
            let checksum = versioned.is_none().then(|| entry.crc32());
            checksums.entry(name.clone()).and_modify(|known| *known = None).or_insert(checksum);
        }
    }
    Some(checksums)
}

impl ReaderAt for Part<'_> {
    fn read_at(&self, buffer: &mut [u8], offset: u64) -> io::Result<usize> {
        let Self(file, Range { start, end }) = self;
        let room = (end - start).saturating_sub(offset).min(buffer.len() as u64);
        FileExt::read_at(*file, &mut buffer[..room as usize], start.saturating_add(offset))
    }
}
