//! The class files of this build, by internal name.
//!
//! The JDK's and those of the class path are what the JVM itself would find. Those of custom loaders are searched for
//! around the application. A wrong find does no harm, since the JVM compares each with the bytes that the loader defines.

use std::fs::{self, File};
use std::path::{Path, PathBuf};

use rustc_hash::{FxHashMap, FxHashSet};
use walkdir::{DirEntry, WalkDir};

use super::jar::{self, Jar};
use super::jimage::{self, Resource};

/// How many files the search for custom loaders' classes looks at in one folder.
const MOST_FILES: usize = 200_000;
/// A war in an ear has jars, and no deeper ones.
const DEEPEST_NESTING: u32 = 2;

/// The nearest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd)]
pub enum Origin {
    Jdk,
    ClassPath,
    /// Only a custom loader can find it.
    Elsewhere,
}

enum Content {
    Image(Resource),
    /// With the index of its jar.
    Entry(usize, jar::Entry),
    File(PathBuf),
}

#[derive(Default)]
pub struct ClassFiles {
    /// The JDK's feature release.
    version: u32,
    image: Option<File>,
    jars: Vec<Jar>,
    classes: FxHashMap<String, (Origin, Content)>,
    /// Which of `jars` are on the class path, by their paths.
    class_path: Vec<(PathBuf, usize)>,
}

impl ClassFiles {
    /// `class_path` has jars and folders, in the order in which the JVM searches them.
    pub fn open(home: &Path, version: u32, class_path: &[PathBuf]) -> Self {
        let mut files = Self { version, ..Self::default() };
        if let Some((image, classes)) = jimage::classes(&home.join("lib/modules")) {
            files.image = Some(image);
            for (name, resource) in classes {
                files.add(name, Origin::Jdk, Content::Image(resource));
            }
        } else {
            // JDK 8 has jars.
            let jars = walk(&home.join("lib")).filter(|file| is_archive(&file.to_string_lossy()));
            jars.filter_map(|it| Jar::open(&it)).for_each(|it| _ = files.add_jar(it, Origin::Jdk));
        }
        for entry in class_path {
            if let Some(jar) = Jar::open(entry) {
                let index = files.add_jar(jar, Origin::ClassPath);
                files.class_path.extend(entry.canonicalize().map(|path| (path, index)));
            }
            for file in walk(entry) {
                let path = file.strip_prefix(entry).ok().and_then(Path::to_str);
                if let Some(name) = path.and_then(|it| it.strip_suffix(".class")) {
                    files.add(name.into(), Origin::ClassPath, Content::File(file));
                }
            }
        }
        files
    }

    /// Adds the jars inside the class path's jars. Then looks under each of the `folders` in turn, until it has found all `names`.
    pub fn search<'a>(&mut self, names: impl Iterator<Item = &'a str>, folders: &[PathBuf]) {
        let (mut seen, outer): (FxHashSet<_>, Vec<_>) = self.class_path.iter().cloned().unzip();
        outer.into_iter().for_each(|jar| self.add_nested(jar, 1));
        let mut wanted = FxHashSet::from_iter(names.filter(|&name| self.origin(name).is_none()));
        for file in folders.iter().flat_map(|folder| walk(folder)) {
            if wanted.is_empty() {
                break;
            }
            let Some(path) = file.to_str().filter(|_| seen.insert(file.clone())) else { continue };
            let is_wanted = |path: &str| class_at(path).is_some_and(|it| wanted.contains(it.name));
            if let Some(path) = path.strip_suffix(".class") {
                let ends = path.match_indices('/').map(|(at, _)| &path[at + 1..]);
                if let Some(name) = ends.filter_map(|end| wanted.take(end)).next() {
                    self.add(name.into(), Origin::Elsewhere, Content::File(file));
                }
            } else if is_archive(path)
                && jar::listing(&file).iter().any(|(path, _)| is_archive(path) || is_wanted(path))
                && let Some(jar) = Jar::open(&file)
            {
                let index = self.add_jar(jar, Origin::Elsewhere);
                self.add_nested(index, 1);
                wanted.retain(|&name| self.origin(name).is_none());
            }
        }
    }

    pub fn origin(&self, name: &str) -> Option<Origin> {
        self.classes.get(name).map(|&(origin, _)| origin)
    }

    pub fn read(&self, name: &str) -> Option<Vec<u8>> {
        match &self.classes.get(name)?.1 {
            Content::Image(resource) => resource.read(self.image.as_ref()?),
            Content::Entry(jar, entry) => self.jars[*jar].read(*entry),
            Content::File(path) => fs::read(path).ok(),
        }
    }

    /// The first copy of the nearest origin holds.
    fn add(&mut self, name: String, origin: Origin, content: Content) {
        if self.origin(&name).is_none_or(|known| origin < known) {
            self.classes.insert(name, (origin, content));
        }
    }

    fn add_jar(&mut self, jar: Jar, origin: Origin) -> usize {
        let (index, entries) = (self.jars.len(), Vec::from_iter(jar.entries()));
        let mut classes = Vec::from_iter(
            entries.iter().filter_map(|(path, entry)| Some((class_at(path)?, *entry))),
        );
        let has_releases = classes.iter().any(|(class, _)| class.release > 0)
            && jar.attribute("Multi-Release").is_some_and(|it| it.eq_ignore_ascii_case("true"));
        classes.retain(|(it, _)| it.release <= if has_releases { self.version } else { 0 });
        classes.sort_by_key(|(class, _)| std::cmp::Reverse(class.release));
        for (class, entry) in classes {
            let origin = if class.is_nested { Origin::Elsewhere } else { origin };
            self.add(class.name.into(), origin, Content::Entry(index, entry));
        }
        self.jars.push(jar);
        index
    }

    fn add_nested(&mut self, outer: usize, depth: u32) {
        let outer = &self.jars[outer];
        let entries = outer.entries().filter(|it| depth <= DEEPEST_NESTING && is_archive(&it.0));
        for jar in Vec::from_iter(entries.filter_map(|(_, entry)| Jar::new(outer.read(entry)?))) {
            let index = self.add_jar(jar, Origin::Elsewhere);
            self.add_nested(index, depth + 1);
        }
    }
}

struct ClassEntry<'a> {
    name: &'a str,
    /// From which JDK on it counts, in a multi-release jar.
    release: u32,
    /// It is in a folder such as `WEB-INF/classes`, where the JDK's loader does not look.
    is_nested: bool,
}

pub fn classes_in(jar: &Path) -> impl Iterator<Item = String> + use<> {
    jar::listing(jar).into_iter().filter_map(|(path, _)| Some(class_at(&path)?.name.to_owned()))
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

fn is_archive(name: &str) -> bool {
    [".jar", ".war", ".ear"].iter().any(|end| name.ends_with(end))
}

/// The files under a folder in order of name, without hidden ones.
fn walk(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    let is_shown =
        |it: &DirEntry| it.depth() == 0 || !it.file_name().as_encoded_bytes().starts_with(b".");
    let entries = WalkDir::new(folder).same_file_system(true).sort_by_file_name().into_iter();
    let entries = entries.filter_entry(is_shown).flatten().take(MOST_FILES);
    entries.map(DirEntry::into_path).filter(|path| path.is_file())
}
