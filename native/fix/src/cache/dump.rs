//! The JDK writes a cache from a class list, and says what is in it.
//!
//! Neither step runs the application. Neither gets its environment or its properties, so a cache can hold no value of theirs.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Instant;

use anyhow::{Context, Result, bail, ensure};
use rustc_hash::FxHashSet;
use zinit_console::tell;

use super::class_files::Origin;
use super::class_list::{ClassList, Linkage};
use super::classes::{Classes, internal};
use super::usage;
use crate::java_command::{begins_with_any, quoted};
use crate::launch::{Failure, Launcher};

/// The JVM needs these to start, and to read paths that are not ASCII.
const KEPT_VARIABLES: [&str; 4] = ["LD_LIBRARY_PATH", "LANG", "LC_ALL", "LC_CTYPE"];
/// These say where classes are.
const KEPT_OPTIONS: [&str; 3] = ["-Xbootclasspath/a:", "--module-path=", "-Djdk.module.main="];
/// The first JDK whose class list can have lambdas.
const FIRST_WITH_LAMBDAS: u32 = 16;
/// JDK 28 says so, since it links only the classes of a training run. It goes on without.
const NO_LINKING: &str = "AOTClassLinking is not supported";

pub struct Dump<'a> {
    pub launcher: &'a Launcher,
    pub classes: &'a Classes<'a>,
    /// Its own, for the draft and the logs.
    pub folder: PathBuf,
}

/// What goes into the class list.
#[derive(Clone, Copy)]
pub struct Extent {
    /// The classes of this origin, and those of the nearer ones.
    pub farthest: Origin,
    pub linkage: Linkage,
}

impl Extent {
    /// The most that this JDK offers.
    pub fn most(version: u32, is_linked: bool, only_jdk: bool) -> Self {
        let linkage = match version {
            _ if is_linked => Linkage::Constants,
            FIRST_WITH_LAMBDAS.. => Linkage::Lambdas,
            _ => Linkage::None,
        };
        Self { farthest: if only_jdk { Origin::Jdk } else { Origin::Elsewhere }, linkage }
    }

    /// What to try if the JDK refuses this, and what is then lost.
    fn less(self, classes: &Classes<'_>) -> Option<(Self, &'static str)> {
        let is_custom = |name| classes.origin(name) == Some(Origin::Elsewhere);
        if self.farthest == Origin::Elsewhere && classes.wanted.iter().any(|it| is_custom(&it.name))
        {
            return Some((
                Self { farthest: Origin::ClassPath, ..self },
                "the classes of custom loaders",
            ));
        }
        let unlinked = Self { linkage: Linkage::None, ..self };
        (self.linkage != Linkage::None).then_some((unlinked, "lambdas and linked classes"))
    }
}

impl Dump<'_> {
    pub fn draft(&self) -> PathBuf {
        self.folder.join("cache")
    }

    /// Returns the extent that the JDK took, and the names of the classes in the cache.
    pub fn write(&self, extent: Extent) -> Result<(Extent, FxHashSet<String>)> {
        let began = Instant::now();
        let failure = self.attempt(extent)?;
        if extent.linkage == Linkage::Constants && self.remarks().contains(NO_LINKING) {
            self.launcher.progress.expect(2, 0);
            return self.write(Extent { linkage: Linkage::Lambdas, ..extent });
        }
        let failure = failure.map_or_else(|| self.list(), |it| Ok(Some(it)))?;
        let Some(failure) = failure else { return Ok((extent, self.listed()?)) };
        match extent.less(self.classes).filter(|_| began.elapsed() < self.launcher.timeout) {
            Some((less, lost)) => {
                tell(format_args!(
                    "warning: {}, so it tries again without {lost}",
                    failure.explain()
                ));
                self.launcher.progress.expect(2, 0);
                self.write(less)
            }
            None => bail!("no cache was written: {}", failure.explain()),
        }
    }

    /// What the JDK said as it wrote the cache.
    pub fn remarks(&self) -> String {
        ["remarks.log", "writing.log"].map(|name| self.read(name).unwrap_or_default()).concat()
    }

    fn list(&self) -> Result<Option<Failure>> {
        let mut options = vec!["-Xshare:on".into(), "-XX:+PrintSharedArchiveAndExit".into()];
        options
            .extend((self.classes.jvm.version <= 11).then(|| "-XX:+PrintSharedDictionary".into()));
        self.run("the JDK lists the cache", options, "listing")
    }

    fn listed(&self) -> Result<FxHashSet<String>> {
        let name = |line: &str| {
            let (_, rest) =
                line.split_once(": ").filter(|it| it.0.trim().parse::<u32>().is_ok())?;
            // JDK 11 marks a name, and puts a comma after it.
            Some(rest.split(' ').next()?.trim_start_matches('^').trim_end_matches(',').to_owned())
        };
        let names = FxHashSet::from_iter(self.read("listing.log")?.lines().filter_map(name));
        ensure!(
            names.contains("java.lang.Object"),
            "this JDK does not list the classes of a cache"
        );
        Ok(names)
    }

    fn attempt(&self, extent: Extent) -> Result<Option<Failure>> {
        let classes = self.classes;
        let [file, source, remarks] = ["classes.list", "custom", "remarks.log"]
            .map(|name| self.folder.join(name).display().to_string());
        let mut list = ClassList::new(&classes.files, &source);
        // The cache takes the place of the JDK's own, which is written from this list.
        let usual = fs::read_to_string(Path::new(&classes.jvm.home).join("lib/classlist"))
            .unwrap_or_default();
        usual.lines().filter_map(|line| line.split(' ').next()).for_each(|name| list.add(name));
        let names = classes.wanted.iter().map(|entry| &entry.name);
        (names.filter(|name| classes.origin(name).is_some_and(|it| it <= extent.farthest)))
            .for_each(|name| list.add(&internal(name)));
        let invokers = usual.lines().filter(|line| line.starts_with("@lambda-form-invoker "));
        list.write(extent.linkage, &Vec::from_iter(invokers), file.as_ref())
            .context("cannot write the class list")?;

        let tags = if self.classes.jvm.version >= 25 { "cds,aot" } else { "cds" };
        let mut options = vec![
            "-Xshare:dump".into(),
            format!("-XX:SharedClassListFile={file}"),
            format!("-Xlog:{tags}:file=\"{remarks}\"::filecount=0"),
        ];
        options
            .extend((extent.linkage == Linkage::Constants).then(|| "-XX:+AOTClassLinking".into()));
        let failure = self.run("the JDK writes the cache", options, "writing")?;
        let has_code = || holds_machine_code(&self.remarks());
        let tie = "the JDK put machine code in the cache, which may not run on another processor";
        Ok(failure.or_else(|| has_code().then(|| Failure::new(tie))))
    }

    fn run(&self, purpose: &str, mut options: Vec<String>, step: &str) -> Result<Option<Failure>> {
        let jvm = self.classes.jvm;
        // Some collectors and layouts need it.
        options.push("-XX:+UnlockExperimentalVMOptions".into());
        options.extend(jvm.setup.dump_options().map(Into::into));
        let kept = jvm.options.iter().filter(|option| begins_with_any(option, &KEPT_OPTIONS));
        options.extend(kept.map(|option| option.display().to_string()));
        options.push(usage::flag(&self.draft()).display().to_string());
        if !jvm.class_path.is_empty() {
            options.extend(["-cp".into(), usage::class_path_to_dump(jvm)]);
        }
        // A class path may be longer than one argument can be.
        let file = self.folder.join(format!("{step}.args"));
        fs::write(&file, String::from_iter(options.iter().map(|option| quoted(option) + "\n")))?;

        let mut command = Command::new(Path::new(&jvm.home).join("bin/java"));
        let variables =
            KEPT_VARIABLES.iter().filter_map(|name| Some((name, std::env::var_os(name)?)));
        command.current_dir(&jvm.folder).env_clear().envs(variables);
        // A crash must leave nothing in the application's folder.
        command.arg(format!("-XX:ErrorFile={}", self.folder.join("crash.log").display()));
        command.arg(format!("@{}", file.display()));
        self.launcher.execute(purpose, command, &self.folder.join(format!("{step}.log")))
    }

    fn read(&self, log: &str) -> Result<String> {
        Ok(String::from_utf8_lossy(&fs::read(self.folder.join(log))?).into_owned())
    }
}

/// From JDK 25 on, a cache has a region for it. So far only a training run fills that, and a class list does not.
fn holds_machine_code(remarks: &str) -> bool {
    let size = |line: &str| -> Option<u64> {
        line.split_once("region (ac)")?.1.split_once(':')?.1.split_whitespace().next()?.parse().ok()
    };
    remarks.lines().filter_map(size).any(|bytes| bytes > 0)
}

#[test]
fn a_training_run_leaves_machine_code_and_a_class_list_none() {
    let Some(jdk) = zinit_tests::jdks_from(25).pop() else { return };
    let scratch = zinit_tests::Scratch::new();
    let holds_code = |options: &str| {
        let run = jdk.java(&scratch).arg("-Xlog:cds,aot").args(options.split(' ')).run();
        holds_machine_code(&run.assert_code(0).assert_stdout_has("region (ac)").stdout)
    };
    assert!(holds_code("-XX:AOTCacheOutput=trained -m jdk.jartool/sun.tools.jar.Main --version"));
    assert!(!holds_code("-Xshare:dump -XX:+AOTClassLinking -XX:SharedArchiveFile=listed"));
}
