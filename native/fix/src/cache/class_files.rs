//! The class files of this build, by internal name.
//!
//! The JDK's and those of the class path are what the JVM itself would find. Those of custom loaders are searched for
//! around the application. A wrong find does no harm, since the JVM compares each with the bytes that the loader defines.

use std::collections::hash_map;
use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};

use flate2::read::DeflateDecoder;
use rawzip::{
    CompressionMethod, RECOMMENDED_BUFFER_SIZE, ZipArchive, ZipArchiveEntryWayfinder,
    ZipSliceArchive,
};
use rustc_hash::{FxHashMap, FxHashSet};
use walkdir::{DirEntry, WalkDir};

use super::jimage::{self, Resource};

/// How many files the search for custom loaders' classes looks at in one folder.
const MOST_FILES: usize = 200_000;
const LARGEST_ENTRY: u64 = 1 << 30;
/// A war in an ear has jars, and no deeper ones.
const DEEPEST_NESTING: u32 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    Jdk,
    ClassPath,
    /// Only a custom loader can find it.
    Elsewhere,
}

enum Content {
    Image(Resource),
    Entry(Entry),
    File(PathBuf),
}

#[derive(Clone, Copy)]
struct Entry {
    jar: usize,
    way: ZipArchiveEntryWayfinder,
    is_stored: bool,
}

#[derive(Default)]
pub struct ClassFiles {
    /// The JDK's feature release.
    version: u32,
    image: Option<File>,
    jars: Vec<ZipSliceArchive<Vec<u8>>>,
    classes: FxHashMap<String, (Place, Content)>,
    /// Which of `jars` are on the class path, by their paths.
    class_path: Vec<(PathBuf, usize)>,
}

impl ClassFiles {
    /// `class_path` has jars and folders, in the order in which the JVM searches them.
    pub fn open(home: &Path, version: u32, class_path: &[PathBuf]) -> Self {
        let mut files = Self { version, ..Self::default() };
        if let Some((image, classes)) = jimage::classes(&home.join("lib/modules")) {
            files.image = Some(image);
            let classes = classes.into_iter();
            files
                .classes
                .extend(classes.map(|(name, it)| (name, (Place::Jdk, Content::Image(it)))));
        } else {
            // JDK 8 has jars.
            let jars = walk(&home.join("lib"))
                .filter(|file| is_archive(file.as_os_str().as_encoded_bytes()));
            jars.filter_map(|jar| fs::read(jar).ok())
                .for_each(|jar| _ = files.add_jar(jar, Place::Jdk));
        }
        for entry in class_path {
            if entry.is_dir() {
                for file in walk(entry) {
                    let name = file
                        .strip_prefix(entry)
                        .ok()
                        .and_then(|it| it.to_str()?.strip_suffix(".class"));
                    if let Some(name) = name.map(str::to_owned) {
                        files.add(name, Place::ClassPath, Content::File(file));
                    }
                }
            } else {
                files.add_to_class_path(entry);
            }
        }
        files
    }

    /// Without the JDK's.
    pub fn of_jar(jar: &Path) -> Self {
        let mut files = Self::default();
        files.add_to_class_path(jar);
        files
    }

    /// Adds the jars inside the class path's jars.
    pub fn open_nested(&mut self) {
        self.class_path.clone().into_iter().for_each(|(_, jar)| self.add_nested(jar, 1));
    }

    /// Looks under each of the `folders` in turn, until it has found them all.
    pub fn search<'a>(&mut self, names: impl Iterator<Item = &'a str>, folders: &[PathBuf]) {
        let mut wanted = FxHashSet::from_iter(names.filter(|&name| self.place(name).is_none()));
        let known = self.class_path.iter().map(|(jar, _)| jar.clone());
        let mut seen = FxHashSet::from_iter(known);
        for file in folders.iter().flat_map(|folder| walk(folder)) {
            if wanted.is_empty() {
                break;
            }
            let Some(path) = file.to_str().filter(|_| seen.insert(file.clone())) else { continue };
            if let Some(path) = path.strip_suffix(".class") {
                let ends = path.match_indices('/').map(|(at, _)| &path[at + 1..]);
                if let Some(name) = ends.filter_map(|end| wanted.take(end)).next() {
                    self.add(name.into(), Place::Elsewhere, Content::File(file));
                }
            } else if is_archive(path.as_bytes())
                && may_hold(&file, &wanted) == Some(true)
                && let Some(jar) =
                    fs::read(&file).ok().and_then(|it| self.add_jar(it, Place::Elsewhere))
            {
                self.add_nested(jar, 1);
                wanted.retain(|&name| self.place(name).is_none());
            }
        }
    }

    pub fn place(&self, name: &str) -> Option<Place> {
        self.classes.get(name).map(|&(place, _)| place)
    }

    pub fn read(&self, name: &str) -> Option<Vec<u8>> {
        match &self.classes.get(name)?.1 {
            Content::Image(resource) => resource.read(self.image.as_ref()?),
            Content::Entry(entry) => self.unpack(*entry),
            Content::File(path) => fs::read(path).ok(),
        }
    }

    /// The classes that are taken from this jar of the class path.
    pub fn classes_in(&self, jar: &Path) -> impl Iterator<Item = &str> {
        let jar = self.number_of(jar);
        let is_in = move |it: &Content| matches!(it, Content::Entry(it) if Some(it.jar) == jar);
        self.classes.iter().filter(move |(_, (_, content))| is_in(content)).map(|(name, _)| &**name)
    }

    /// From the manifest of this jar of the class path.
    pub fn attribute(&self, jar: &Path, key: &str) -> Option<String> {
        self.manifest(self.number_of(jar)?, key)
    }

    fn number_of(&self, jar: &Path) -> Option<usize> {
        let jar = jar.canonicalize().ok()?;
        self.class_path.iter().find(|(path, _)| *path == jar).map(|&(_, number)| number)
    }

    fn add_to_class_path(&mut self, path: &Path) {
        let jar = fs::read(path).ok().and_then(|bytes| self.add_jar(bytes, Place::ClassPath));
        self.class_path.extend(path.canonicalize().ok().zip(jar));
    }

    fn manifest(&self, jar: usize, key: &str) -> Option<String> {
        let (_, entry) = self.entries(jar).into_iter().find(|it| it.0 == "META-INF/MANIFEST.MF")?;
        let text =
            String::from_utf8_lossy(&self.unpack(entry)?).replace("\r\n", "\n").replace("\n ", "");
        let value = text.lines().find_map(|line| line.strip_prefix(key)?.strip_prefix(": "));
        value.map(|it| it.trim().to_owned())
    }

    fn add(&mut self, name: String, place: Place, content: Content) {
        match self.classes.entry(name) {
            hash_map::Entry::Vacant(vacant) => _ = vacant.insert((place, content)),
            // A jar of the class path has classes for a loader of its own, which a later one has for the JDK's loader.
            hash_map::Entry::Occupied(mut known)
                if known.get().0 == Place::Elsewhere && place != Place::Elsewhere =>
            {
                known.insert((place, content));
            }
            hash_map::Entry::Occupied(_) => {}
        }
    }

    fn add_jar(&mut self, bytes: Vec<u8>, place: Place) -> Option<usize> {
        self.jars.push(ZipArchive::from_slice(bytes).ok()?);
        let (jar, entries) = (self.jars.len() - 1, self.entries(self.jars.len() - 1));
        let mut classes = Vec::from_iter(
            entries.iter().filter_map(|(path, entry)| Some((class_at(path)?, *entry))),
        );
        let has_releases = classes.iter().any(|(class, _)| class.release > 0)
            && self
                .manifest(jar, "Multi-Release")
                .is_some_and(|it| it.eq_ignore_ascii_case("true"));
        classes.retain(|(it, _)| it.release <= if has_releases { self.version } else { 0 });
        classes.sort_by_key(|(class, _)| std::cmp::Reverse(class.release));
        for (class, entry) in classes {
            let place = if class.is_nested { Place::Elsewhere } else { place };
            self.add(class.name.into(), place, Content::Entry(entry));
        }
        Some(jar)
    }

    fn add_nested(&mut self, jar: usize, depth: u32) {
        for (_, entry) in self.entries(jar).into_iter().filter(|it| is_archive(it.0.as_bytes())) {
            let inner = self.unpack(entry).and_then(|bytes| self.add_jar(bytes, Place::Elsewhere));
            inner
                .into_iter()
                .filter(|_| depth < DEEPEST_NESTING)
                .for_each(|it| self.add_nested(it, depth + 1));
        }
    }

    fn entries(&self, jar: usize) -> Vec<(String, Entry)> {
        let records = self.jars[jar].entries().map_while(Result::ok);
        Vec::from_iter(records.map(|record| {
            let is_stored = record.compression_method() == CompressionMethod::STORE;
            let path = String::from_utf8_lossy(record.file_path().as_bytes()).into_owned();
            (path, Entry { jar, way: record.wayfinder(), is_stored })
        }))
    }

    fn unpack(&self, Entry { jar, way, is_stored }: Entry) -> Option<Vec<u8>> {
        let (data, mut bytes) = (self.jars[jar].get_entry(way).ok()?.data(), Vec::new());
        if is_stored {
            return Some(data.to_vec());
        }
        DeflateDecoder::new(data).take(LARGEST_ENTRY).read_to_end(&mut bytes).ok().map(|_| bytes)
    }
}

struct ClassEntry<'a> {
    name: &'a str,
    /// From which JDK on it counts, in a multi-release jar.
    release: u32,
    /// It is in a folder such as `WEB-INF/classes`, where the JDK's loader does not look.
    is_nested: bool,
}

fn class_at(path: &str) -> Option<ClassEntry<'_>> {
    let path = path.strip_suffix(".class")?;
    if let Some((release, name)) =
        path.strip_prefix("META-INF/versions/").and_then(|it| it.split_once('/'))
    {
        return Some(ClassEntry { name, release: release.parse().ok()?, is_nested: false });
    }
    let nested = path.split_once("-INF/classes/").map(|(_, name)| name);
    Some(ClassEntry { name: nested.unwrap_or(path), release: 0, is_nested: nested.is_some() })
}

/// By the jar's directory alone, so that no other jar is read whole.
fn may_hold(jar: &Path, wanted: &FxHashSet<&str>) -> Option<bool> {
    let mut buffer = vec![0; RECOMMENDED_BUFFER_SIZE];
    let jar = ZipArchive::from_file(File::open(jar).ok()?, &mut buffer).ok()?;
    let mut entries = jar.entries(&mut buffer);
    while let Some(entry) = entries.next_entry().ok()? {
        let path = entry.file_path().as_bytes();
        let class = str::from_utf8(path).ok().and_then(class_at);
        if is_archive(path) || class.is_some_and(|class| wanted.contains(class.name)) {
            return Some(true);
        }
    }
    Some(false)
}

fn is_archive(name: &[u8]) -> bool {
    [b".jar", b".war", b".ear"].iter().any(|end| name.ends_with(*end))
}

/// The files under a folder in order of name, without hidden ones.
fn walk(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    let is_shown =
        |it: &DirEntry| it.depth() == 0 || !it.file_name().as_encoded_bytes().starts_with(b".");
    let entries = WalkDir::new(folder).same_file_system(true).sort_by_file_name().into_iter();
    let entries = entries.filter_entry(is_shown).flatten().take(MOST_FILES);
    entries.map(DirEntry::into_path).filter(|path| path.is_file())
}
