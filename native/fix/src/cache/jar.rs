//! Reads a jar. Whatever cannot be read counts as absent.

use std::fs::{self, File};
use std::io::Read;
use std::path::Path;

use flate2::read::DeflateDecoder;
use rawzip::{
    CompressionMethod, RECOMMENDED_BUFFER_SIZE, ZipArchive, ZipArchiveEntryWayfinder,
    ZipSliceArchive,
};

const LARGEST_ENTRY: u64 = 1 << 30;

pub struct Jar(ZipSliceArchive<Vec<u8>>);

#[derive(Clone, Copy)]
pub struct Entry(ZipArchiveEntryWayfinder, CompressionMethod);

impl Jar {
    pub fn new(bytes: Vec<u8>) -> Option<Self> {
        ZipArchive::from_slice(bytes).ok().map(Self)
    }

    pub fn open(path: &Path) -> Option<Self> {
        Self::new(fs::read(path).ok()?)
    }

    pub fn entries(&self) -> impl Iterator<Item = (String, Entry)> {
        self.0.entries().map_while(Result::ok).map(|it| {
            let path = String::from_utf8_lossy(it.file_path().as_bytes()).into_owned();
            (path, Entry(it.wayfinder(), it.compression_method()))
        })
    }

    pub fn read(&self, Entry(way, compression): Entry) -> Option<Vec<u8>> {
        let (data, mut bytes) = (self.0.get_entry(way).ok()?.data(), Vec::new());
        if compression == CompressionMethod::STORE {
            return Some(data.to_vec());
        }
        DeflateDecoder::new(data).take(LARGEST_ENTRY).read_to_end(&mut bytes).ok().map(|_| bytes)
    }

    /// From the main section of its manifest. Java takes the names of both in any case.
    pub fn attribute(&self, wanted: &str) -> Option<String> {
        let (_, entry) =
            self.entries().find(|it| it.0.eq_ignore_ascii_case("META-INF/MANIFEST.MF"))?;
        // A line may be folded inside a character.
        let mut unfolded = Vec::new();
        for line in self.read(entry)?.split(|&byte| byte == b'\n') {
            match line.strip_suffix(b"\r").unwrap_or(line) {
                [] => break,
                [b' ', rest @ ..] => unfolded.extend_from_slice(rest),
                line => unfolded.extend([b"\n", line].concat()),
            }
        }
        let manifest = String::from_utf8_lossy(&unfolded);
        let mut attributes = manifest.lines().filter_map(|line| line.split_once(": "));
        Some(attributes.rfind(|(name, _)| name.eq_ignore_ascii_case(wanted))?.1.trim().to_owned())
    }
}

/// The paths in a jar, each with its checksum. Only the jar's directory is read.
pub fn listing(jar: &Path) -> Vec<(String, u32)> {
    let (mut buffer, mut files) = (vec![0; RECOMMENDED_BUFFER_SIZE], Vec::new());
    let jar = File::open(jar).ok().and_then(|file| ZipArchive::from_file(file, &mut buffer).ok());
    let Some(jar) = jar else { return files };
    let mut entries = jar.entries(&mut buffer);
    while let Ok(Some(entry)) = entries.next_entry() {
        files.push((String::from_utf8_lossy(entry.file_path().as_bytes()).into(), entry.crc32()));
    }
    files
}
