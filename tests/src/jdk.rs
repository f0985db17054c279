//! The JDKs that tests run on.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::LazyLock;
use std::{env, fmt, fs, thread};

use crate::{Launch, cache_dir, cached};

const MATRIX: [u32; 8] = [8, 11, 17, 21, 25, 26, 27, 28];

/// JDK 8's launcher draws this for its arguments, with no agent too. Ours would end in `MethodA`.
pub const LAUNCHER_WARNING: &str = "WARNING in native method: JNI call made without checking exceptions \
    when required to from CallStaticObjectMethod\n";

#[derive(Clone, Debug)]
pub struct Jdk {
    /// The feature release: 8, 11, 17 and so on.
    pub version: u32,
    pub home: PathBuf,
    pub is_openj9: bool,
}

impl Jdk {
    /// This JDK's `java`, to run in `dir`.
    pub fn java(&self, dir: impl AsRef<Path>) -> Launch {
        self.tool("java", dir)
    }

    /// The same without the optimizing compiler, which takes half the processor time of a short, busy run.
    pub fn light_java(&self, dir: impl AsRef<Path>) -> Launch {
        self.java(dir).arg("-XX:TieredStopAtLevel=1")
    }

    /// One of this JDK's programs (`javac`, `jar`, `jcmd`), to run in `dir`.
    pub fn tool(&self, name: &str, dir: impl AsRef<Path>) -> Launch {
        Launch::new(self.bin(name), dir)
    }

    pub fn bin(&self, name: &str) -> PathBuf {
        self.home.join("bin").join(name)
    }

    pub fn is_long_term(&self) -> bool {
        matches!(self.version, 8 | 11) || (self.version >= 17 && self.version % 4 == 1)
    }

    /// Asks javac where there is no `release` file, as in some of conda-forge's builds.
    fn at(dir: &Path) -> Option<Self> {
        let javac = dir.join("bin/javac").canonicalize().ok()?;
        let home = javac.parent()?.parent()?.to_owned();
        let version = match fs::read_to_string(home.join("release")) {
            Ok(release) => feature_release(release.split_once("JAVA_VERSION=\"")?.1),
            Err(_) => {
                let asked = cached("javac-version", &javac, |dir| {
                    let run = Launch::new(&javac, &home).arg("-version").run();
                    fs::write(dir.join("answer"), run.stdout + &run.stderr).unwrap();
                });
                let answer = fs::read_to_string(asked.join("answer")).ok()?;
                feature_release(answer.split_once("javac ")?.1)
            }
        }?;
        let is_openj9 = ["default", "compressedrefs"]
            .iter()
            .any(|it| home.join("lib").join(it).join("libj9vm29.so").exists());
        Some(Self { version, home, is_openj9 })
    }
}

impl fmt::Display for Jdk {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "JDK {}{}", self.version, if self.is_openj9 { " with OpenJ9" } else { "" })
    }
}

fn feature_release(version: &str) -> Option<u32> {
    version
        .strip_prefix("1.")
        .unwrap_or(version)
        .split(|c: char| !c.is_ascii_digit())
        .next()?
        .parse()
        .ok()
}

/// One HotSpot JDK of each version on this machine, oldest first.
static INSTALLED: LazyLock<Vec<Jdk>> = LazyLock::new(|| {
    let parents = [cache_dir(), "/usr/lib/jvm".into()];
    let mut dirs: Vec<_> =
        parents.iter().flat_map(fs::read_dir).flatten().flatten().map(|e| e.path()).collect();
    dirs.sort();
    dirs.extend(env::var_os("JAVA_HOME").map(PathBuf::from));
    dirs.extend(
        env::split_paths(&env::var_os("PATH").unwrap_or_default()).map(|bin| bin.join("..")),
    );
    let mut found: Vec<_> =
        dirs.iter().filter_map(|dir| Jdk::at(dir)).filter(|it| !it.is_openj9).collect();
    found.sort_by_key(|jdk| jdk.version);
    found.dedup_by_key(|jdk| jdk.version);
    found
});

static SELECTED: LazyLock<Vec<Jdk>> = LazyLock::new(|| {
    let wanted = versions_in("ZINIT_JDKS").unwrap_or(MATRIX.into());
    let mut selected: Vec<_> =
        INSTALLED.iter().filter(|jdk| wanted.contains(&jdk.version)).cloned().collect();
    for version in
        MATRIX.into_iter().filter(|version| selected.iter().all(|jdk| jdk.version != *version))
    {
        let reason =
            if wanted.contains(&version) { "it is not installed" } else { "ZINIT_JDKS omits it" };
        assert!(env::var_os("CI").is_none(), "CI needs JDK {version}, but {reason}");
        announce(&format!("JDK {version} is left out: {reason}"));
    }
    let variable = format!("ZINIT_JDKS_{}", test_program().to_uppercase());
    if let Some(fewer) = versions_in(&variable) {
        announce(&format!("{variable} leaves out all JDKs but {fewer:?}"));
        selected.retain(|jdk| fewer.contains(&jdk.version));
    }
    assert!(!selected.is_empty(), "none of the JDKs {wanted:?} is installed");
    selected
});

fn versions_in(variable: &str) -> Option<Vec<u32>> {
    let version = |text: &str| text.trim().parse().expect("a list of JDKs like 17,25");
    Some(env::var(variable).ok()?.split(',').map(version).collect())
}

/// Cargo puts a dash and a hash after the name.
fn test_program() -> String {
    let program = env::current_exe().unwrap();
    program.file_name().unwrap().to_string_lossy().split('-').next().unwrap().to_owned()
}

/// The JDKs of the matrix as far as they are installed, or those in `ZINIT_JDKS=17,25`. Oldest first.
/// Where the variable `CI` is set, one that is missing is a failure.
pub fn jdks() -> Vec<&'static Jdk> {
    SELECTED.iter().collect()
}

/// Those of [`jdks`] from `version` on. Says so if there is none.
pub fn jdks_from(version: u32) -> Vec<&'static Jdk> {
    let found: Vec<_> = SELECTED.iter().filter(|jdk| jdk.version >= version).collect();
    if found.is_empty() {
        announce(&format!(
            "{} is left out: it needs JDK {version}",
            thread::current().name().unwrap_or("a test")
        ));
    }
    found
}

/// The newest installed long-term JDK, whatever `ZINIT_JDKS` says: for building, and for tests that need just one JVM.
pub fn newest_jdk() -> &'static Jdk {
    INSTALLED
        .iter()
        .max_by_key(|jdk| jdk.is_long_term())
        .expect("a JDK: install one, or set JAVA_HOME")
}

/// The JDK that `ZINIT_OPENJ9` names. No registry has one, so without the variable its tests are left out, and say so.
pub fn openj9() -> Option<&'static Jdk> {
    static JDK: LazyLock<Option<Jdk>> = LazyLock::new(|| {
        let Some(home) = env::var_os("ZINIT_OPENJ9") else {
            announce("OpenJ9 is left out: set ZINIT_OPENJ9 to the home of such a JDK");
            return None;
        };
        let jdk = Jdk::at(home.as_ref()).filter(|it| it.is_openj9);
        Some(jdk.expect("ZINIT_OPENJ9 names no JDK with OpenJ9"))
    });
    JDK.as_ref()
}

/// For [`on_each_jdk!`], to which 0 stands for OpenJ9.
pub fn jdk_of(version: u32) -> Option<&'static Jdk> {
    if version == 0 { openj9() } else { SELECTED.iter().find(|jdk| jdk.version == version) }
}

/// Says what a test left out. Runners hide the output of a test that passes, so `scripts/test.sh` names a file for this.
pub fn announce(line: &str) {
    let line = format!("note: {line}\n");
    match env::var_os("ZINIT_TEST_NOTES") {
        Some(file) => fs::File::options()
            .append(true)
            .open(file)
            .and_then(|mut it| it.write_all(line.as_bytes())),
        None => io::stderr().write_all(line.as_bytes()),
    }
    .unwrap();
}

/// Makes the tests `NAME::jdk8` to `NAME::jdk28` of a function `NAME(&Jdk)`. `NAME from 17` leaves the older ones out.
#[macro_export]
macro_rules! on_each_jdk {
    ($test:ident) => { $crate::on_each_jdk!($test from 8); };
    ($test:ident from 8 $($rest:ident = $version:literal)*) => { $crate::on_each_jdk!($test from 11 $($rest = $version)* jdk8 = 8); };
    ($test:ident from 11 $($rest:ident = $version:literal)*) => { $crate::on_each_jdk!($test from 17 $($rest = $version)* jdk11 = 11); };
    ($test:ident from 17 $($rest:ident = $version:literal)*) => { $crate::on_each_jdk!($test from 21 $($rest = $version)* jdk17 = 17); };
    ($test:ident from 21 $($rest:ident = $version:literal)*) => { $crate::on_each_jdk!($test from 25 $($rest = $version)* jdk21 = 21); };
    ($test:ident from 25 $($rest:ident = $version:literal)*) => { $crate::on_each_jdk!($test on $($rest = $version)* jdk25 = 25 jdk26 = 26 jdk27 = 27 jdk28 = 28); };
    ($test:ident on $($name:ident = $version:literal)*) => {
        mod $test {
            $(#[test]
            fn $name() {
                $crate::jdk_of($version).into_iter().for_each(super::$test);
            })*
        }
    };
}

/// The same, and `NAME::openj9`.
#[macro_export]
macro_rules! on_each_jvm {
    ($test:ident) => { $crate::on_each_jvm!($test from 8); };
    ($test:ident $($jdks:tt)+) => { $crate::on_each_jdk!($test $($jdks)+ openj9 = 0); };
}
