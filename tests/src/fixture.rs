//! Small Java programs under `tests/fixtures/<name>/`, compiled once for each content.

use std::fs;
use std::path::{Path, PathBuf};

use crate::cache::{Tree, cached};
use crate::{Launch, newest_jdk, repository};

/// The classes of `tests/fixtures/<name>/`, as Java 8 bytecode.
pub fn fixture(name: &str) -> PathBuf {
    Fixture::new(name).compile()
}

/// A fixture that needs a later Java release or other classes.
pub struct Fixture {
    sources: PathBuf,
    release: u32,
    class_path: Vec<PathBuf>,
}

impl Fixture {
    pub fn new(name: &str) -> Self {
        Self::at(repository().join("tests/fixtures").join(name))
    }

    /// Sources that live elsewhere, generated ones for example.
    pub fn at(sources: impl Into<PathBuf>) -> Self {
        Self { sources: sources.into(), release: 8, class_path: Vec::new() }
    }

    pub fn release(mut self, release: u32) -> Self {
        self.release = release;
        self
    }

    pub fn class_path(mut self, entries: impl IntoIterator<Item = impl AsRef<Path>>) -> Self {
        self.class_path.extend(entries.into_iter().map(|entry| entry.as_ref().into()));
        self
    }

    /// A folder with the classes, and with every other file of the fixture as a resource. Tests must not change it.
    pub fn compile(&self) -> PathBuf {
        let tree = Tree::read(&self.sources);
        let jdk = newest_jdk();
        assert!(
            jdk.version >= self.release,
            "{} needs JDK {}",
            self.sources.display(),
            self.release
        );
        let name = self.sources.file_name().unwrap().to_string_lossy();
        cached(&name, (&tree, self.release, &self.class_path, jdk.version), |classes| {
            tree.write(classes);
            let paths = tree.0.iter().map(|(path, _)| path);
            let sources: Vec<_> =
                paths.filter(|path| path.extension() == Some("java".as_ref())).collect();
            // "options" only says that Java 8 is old, and "path" is about the manifests of others' jars.
            let mut javac = jdk.tool("javac", classes).args([
                "-Xlint:all,-options,-path",
                "-Werror",
                "-proc:none",
            ]);
            javac = javac.args(["-g", "-encoding", "UTF-8", "-d", "."]);
            javac = javac.args(["-J-XX:TieredStopAtLevel=1", "-J-XX:+UseSerialGC"]);
            if jdk.version > 8 {
                javac = javac.args(["--release", &self.release.to_string()]);
            }
            javac.class_path(&self.class_path).args(&sources).run().assert_code(0);
            sources.iter().for_each(|source| fs::remove_file(classes.join(source)).unwrap());
        })
    }
}

/// A C file of the repository, built as a shared library that may use JNI and JVMTI.
pub fn c_library(path: &str) -> PathBuf {
    c_library_with(path, &[])
}

/// The same, with more arguments for the compiler.
pub fn c_library_with(path: &str, arguments: &[&str]) -> PathBuf {
    let (source, include) = (repository().join(path), newest_jdk().home.join("include"));
    let built = cached(path, (fs::read(&source).unwrap(), arguments), |dir| {
        Launch::new("cc", dir)
            .args(["-shared", "-fPIC", "-O2", "-Wall", "-Wextra", "-Werror", "-o", "library.so"])
            .args([format!("-I{}", include.display()), format!("-I{}/linux", include.display())])
            .arg(&source)
            .args(arguments)
            .run()
            .assert_code(0);
    });
    built.join("library.so")
}
