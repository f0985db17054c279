//! The jars that a JVM checks against its cache.

use std::io::Read;
use std::os::unix::fs::MetadataExt;
use std::path::{Component, Path, PathBuf};

use rawzip::{CompressionMethod, ZipArchive};
use zinit_protocol::proof::JvmCommand;
use zinit_protocol::{Inventory, Jar};

/// `cache` is the absolute path that the cache is to have.
pub fn inventory(jvm: &JvmCommand, cache: &Path) -> Inventory {
    let whole = |path: &Path| Path::new(&jvm.folder).join(path);
    let values = |flag: &'static str| {
        jvm.options
            .iter()
            .filter_map(move |it| it.to_str()?.strip_prefix(flag))
            .flat_map(|it| it.split(':'))
    };
    let mut paths = Vec::from_iter(
        jvm.class_path.split(':').chain(values("-Xbootclasspath/a:")).map(PathBuf::from),
    );
    for modules in values("--module-path=").map(Path::new) {
        let files = whole(modules).read_dir().into_iter().flatten().flatten();
        paths.extend(files.map(|file| modules.join(file.file_name())).chain([modules.into()]));
    }
    let mut done = 0;
    while let Some(path) = paths.get(done).cloned() {
        let needed = class_path_of(&whole(&path)).unwrap_or_default();
        let needed = Vec::from_iter(
            needed
                .split_whitespace()
                .map(|it| lexical(&path.with_file_name(it)))
                .filter(|it| !paths.contains(it)),
        );
        paths.extend(needed);
        done += 1;
    }
    paths.retain(|path| whole(path).is_file());
    let first =
        paths.first().map(|first| lexical(&whole(first).with_file_name(""))).unwrap_or_default();
    let way = |to: &Path, from: &Path| {
        pathdiff::diff_paths(lexical(to), lexical(from)).unwrap_or_default().into_os_string()
    };
    let jar = |path: PathBuf| {
        let file = whole(&path);
        let (modified, digest) = (file.metadata().ok()?.mtime(), Jar::digest_of(&file)?);
        Some(Jar { path: path.into(), from_first: way(&file, &first), modified, digest })
    };
    let jars = paths.into_iter().filter_map(jar).collect();
    Inventory { from_cache: way(&first, &cache.with_file_name("")), jars }
}

pub fn holds_jars(jar: &Path) -> bool {
    let bytes = std::fs::read(jar).unwrap_or_default();
    ZipArchive::from_slice(&bytes).is_ok_and(|jar| {
        jar.entries().flatten().any(|it| it.file_path().as_bytes().ends_with(b".jar"))
    })
}

/// The `Class-Path` of the jar's manifest.
fn class_path_of(jar: &Path) -> Option<String> {
    let bytes = std::fs::read(jar).ok()?;
    let jar = ZipArchive::from_slice(&bytes).ok()?;
    let entry =
        jar.entries().flatten().find(|it| it.file_path().as_bytes() == b"META-INF/MANIFEST.MF")?;
    let (mut data, mut manifest) = (jar.get_entry(entry.wayfinder()).ok()?.data(), Vec::new());
    match entry.compression_method() == CompressionMethod::STORE {
        true => data.read_to_end(&mut manifest).ok()?,
        false => flate2::read::DeflateDecoder::new(data).read_to_end(&mut manifest).ok()?,
    };
    let manifest = String::from_utf8_lossy(&manifest).replace("\r\n", "\n").replace("\n ", "");
    manifest.lines().find_map(|line| line.strip_prefix("Class-Path: ")).map(Into::into)
}

/// Without `..`, so that manifests that name each other come to an end.
fn lexical(path: &Path) -> PathBuf {
    path.components().fold(PathBuf::new(), |mut path, part| {
        if part == Component::ParentDir && path.file_name().is_some() {
            path.pop();
        } else if part != Component::CurDir {
            path.push(part);
        }
        path
    })
}
