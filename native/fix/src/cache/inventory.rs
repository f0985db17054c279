//! Takes the inventory of the jars that a cache is built from, which the agent checks at each start.

use std::collections::HashMap;
use std::ffi::{OsStr, OsString};
use std::os::unix::ffi::OsStrExt;
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use zinit_protocol::control::JvmDescription;
use zinit_protocol::inventory::{Entry, Found, Inventory, SearchPath};

use super::jar::{self, Jar};
use super::usage::class_path_to_dump;

/// Writes the inventory into a cache that the JDK has just written for `jvm`.
pub fn write(cache: &Path, jvm: &JvmDescription, is_linked: bool) -> Result<()> {
    let dumped = JvmDescription { class_path: class_path_to_dump(jvm), ..jvm.clone() };
    let mut inventory = Inventory { jvm: jvm.setup.clone(), is_linked, ..Inventory::default() };
    for (path, entries) in SearchPath::ALL.into_iter().zip(&mut inventory.entries) {
        for found in follow(&dumped, path)? {
            let canonical = found.place.canonicalize()?;
            // An older JDK knows a module by its URL.
            let is_resolved = path == SearchPath::Module && jvm.version < 25;
            let noted = if is_resolved { &canonical } else { &found.spelt };
            entries.push(Entry {
                is_noted: found.is_at(&Path::new(&jvm.folder).join(noted)),
                noted: noted.display().to_string(),
                canonical: canonical.display().to_string(),
                digest: found.digest,
                modified: found.metadata.mtime(),
                bytes: found.metadata.size(),
                needs: found.needs,
            });
        }
        // A folder behind the last jar hides none of the cache's classes.
        while path == SearchPath::Class && entries.pop_if(|it| it.digest.is_none()).is_some() {}
    }
    if duplicate_class(jvm).is_none() {
        let names = jvm.class_path.split(':').filter_map(|entry| entry.rsplit('/').next());
        inventory.order = names.map(Into::into).collect();
    }
    inventory.write_into(cache).context("cannot write the cache's inventory")
}

/// The whole paths of the jars, with those that manifests name, in the order in which the JVM searches them.
pub fn jars(jvm: &JvmDescription, path: SearchPath) -> Result<Vec<PathBuf>> {
    let found = follow(jvm, path)?.into_iter();
    Ok(found.filter(|it| it.digest.is_some()).map(|it| it.place).collect())
}

/// A class file that two jars of one folder on the class path hold with different content, and those jars.
pub fn duplicate_class(jvm: &JvmDescription) -> Option<(String, [&str; 2])> {
    let mut seen = HashMap::new();
    for jar in jvm.class_path.split(':') {
        let mut files = jar::listing(&Path::new(&jvm.folder).join(jar));
        files.retain(|(name, _)| name.ends_with(".class") && !name.ends_with("-info.class"));
        for (name, checksum) in files {
            let key = (Path::new(jar).parent(), name.clone());
            let (first, known) = *seen.entry(key).or_insert((jar, checksum));
            if known != checksum && first != jar {
                return Some((name, [first, jar]));
            }
        }
    }
    None
}

fn follow(jvm: &JvmDescription, path: SearchPath) -> Result<Vec<Found>> {
    let values = |flag: &'static str| {
        let values =
            jvm.options.iter().filter_map(move |it| it.as_bytes().strip_prefix(flag.as_bytes()));
        values.map(OsStr::from_bytes)
    };
    let value: OsString = match path {
        SearchPath::Boot => Vec::from_iter(values("-Xbootclasspath/a:")).join(OsStr::new(":")),
        SearchPath::Class => jvm.class_path.clone().into(),
        SearchPath::Module => values("--module-path=").next_back().unwrap_or_default().into(),
    };
    let needs_of = |jar: &Path, _| {
        let urls = Jar::open(jar).and_then(|jar| jar.attribute("Class-Path")).unwrap_or_default();
        urls.split_ascii_whitespace().map(Into::into).collect()
    };
    path.follow(&value, Path::new(&jvm.folder), needs_of)
        .with_context(|| format!("cannot read the {path}"))
}
