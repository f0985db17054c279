//! Writes the JDK's cache from the names of classes. `docs/cache.md` has the method.
//!
//! A `probe` says how the JVM is started, and `preconditions` whether it can have a cache. The `classes` are found among
//! the build's `class_files`, in a `jar` or the JDK's `jimage`, and make the `class_list`, with its `lambda_forms`, from which
//! the JDK's `dump` writes the cache. That gets an `inventory` of its jars, and leaves the runs' folder only when a JVM has accepted it.
//! `coverage` says what it holds, and `usage` how a JVM is told of it.

mod class_files;
mod class_list;
mod classes;
mod coverage;
mod dump;
mod inventory;
mod jar;
mod jimage;
mod lambda_forms;
pub(crate) mod preconditions;
mod probe;
mod usage;

use std::ffi::OsString;
use std::fmt;
use std::fs;
use std::path::{self, Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use rustc_hash::FxHashSet;
use serde::Serialize;
use zinit_console::printable;
use zinit_formats::{Plan, Profile, Startup, escape, write_atomically};
use zinit_protocol::control::JvmDescription;

pub(crate) use self::class_files::Origin;
use self::class_list::Linkage;
pub(crate) use self::classes::Classes;
use self::coverage::Coverage;
pub(crate) use self::coverage::percent;
use self::dump::{Dump, Extent};
use self::probe::INSTRUMENT;
pub use self::probe::{names_cache, probe};
pub(crate) use self::usage::flag;
use crate::java_command::begins_with_any;
use crate::launch::Launcher;

/// The first JDK that can link the classes of a cache.
const FIRST_WITH_LINKING: u32 = 24;
/// From this JDK on, a linked cache holds the URLs that the module path had in the build.
const KEEPS_MODULE_URLS: u32 = 26;

#[derive(Serialize)]
pub struct Cache {
    pub file: PathBuf,
    /// `aot` or `cds`.
    kind: &'static str,
    jdk: u32,
    bytes: u64,
    #[serde(flatten)]
    coverage: Coverage,
    notes: Vec<String>,
    /// Whether the JVM loads and links all its classes as it starts.
    pub(crate) is_linked: bool,
    /// The JVM that it is for.
    #[serde(skip)]
    pub(crate) jvm: JvmDescription,
    #[serde(skip)]
    pub(crate) held: FxHashSet<String>,
    /// Where it is until it is installed or shipped.
    #[serde(skip)]
    pub(crate) draft: PathBuf,
}

impl Cache {
    /// Fails before any run if the command can have no cache, or none in that file.
    pub fn check_possible(launcher: &Launcher, file: &Path) -> Result<()> {
        let file = path::absolute(file)?;
        let is_file = file.parent().is_some_and(Path::is_dir) && (file.is_file() || !file.exists());
        ensure!(is_file, "cannot write {}: name a file in a folder that exists", file.display());
        ensure!(
            !file.to_string_lossy().contains(':'),
            "a JVM cannot use {}, since it takes ':' for the end of a path",
            file.display()
        );
        let (jvm, _) = probe(launcher, &[])?;
        // A script's first JVM may be another program, but hardly of another JDK.
        if launcher.java.is_script() {
            return preconditions::check_jdk(&jvm);
        }
        preconditions::check(&jvm)
    }

    /// With the plan's classes, and all that were loaded in this run of that JVM.
    pub fn of_run(
        launcher: &Launcher,
        (jvm, profile): (&JvmDescription, &Profile),
        plan: &Plan,
        file: &Path,
    ) -> Result<Self> {
        preconditions::check(jvm)?;
        let (mut plan, startup) = (plan.clone(), Startup::of(profile));
        let classes = [startup.classes, std::mem::take(&mut plan.startup.classes)].concat();
        plan.set_startup(Startup { classes, ..startup });
        Self::write(launcher, &[], &Classes::find(jvm, &plan)?, path::absolute(file)?)
    }

    /// The classes' JVM is that of the launcher's command, once that has the `added` options too.
    pub(crate) fn write(
        launcher: &Launcher,
        added: &[OsString],
        classes: &Classes<'_>,
        file: PathBuf,
    ) -> Result<Self> {
        let (jvm, folder) = (classes.jvm, path::absolute(launcher.folder.path().join("cache"))?);
        let dump = Dump { launcher, classes, folder };
        fs::create_dir(&dump.folder)?;
        let obstacle = why_not_linked(classes);
        let may_link = jvm.version >= FIRST_WITH_LINKING;
        let only_jdk = classes.has_boot_agent;
        let extent = Extent::most(jvm.version, may_link && obstacle.is_none(), only_jdk);
        let (extent, held) = dump.write(extent)?;
        let (draft, is_linked) = (dump.draft(), extent.linkage == Linkage::Constants);
        inventory::write(&draft, jvm, is_linked)?;

        let (probed, trouble) = probe(launcher, &[added, &[flag(&draft)]].concat())?;
        // A script's first JVM may be another program.
        if let Some(trouble) = trouble.filter(|_| probed.class_path == jvm.class_path) {
            bail!("no cache is written, since {trouble}");
        }
        let mut notes = preconditions::notes(jvm);
        notes.extend((may_link && !is_linked).then(|| {
            let obstacle =
                obstacle.as_deref().unwrap_or("this JDK does not link them from their names");
            format!(
                "The cache's classes are not linked, which makes it gain less, since {obstacle}."
            )
        }));
        Ok(Self {
            file,
            kind: if may_link { "aot" } else { "cds" },
            jdk: jvm.version,
            bytes: draft.metadata()?.len(),
            coverage: Coverage::of(classes, &held, &dump.remarks()),
            notes,
            is_linked,
            jvm: jvm.clone(),
            held,
            draft,
        })
    }

    /// Replaces an older cache in one step.
    pub fn install(&self) -> Result<()> {
        write_atomically(&self.file, &fs::read(&self.draft)?)
            .with_context(|| format!("cannot write {}", self.file.display()))
    }
}

/// Linked classes are loaded before any agent starts, which would never see them.
fn why_not_linked(classes: &Classes<'_>) -> Option<String> {
    let (jvm, setup) = (classes.jvm, &classes.jvm.setup);
    let other_flag = setup
        .flags
        .iter()
        .find(|&flag| flag == INSTRUMENT || !setup.dump_options().any(|it| it == flag));
    let has_modules = jvm.options.iter().any(|it| begins_with_any(it, &["--module-path="]));
    if let Some(agent) = setup.agents.first() {
        Some(format!("the agent {agent} must see them load"))
    } else if let Some(flag) = other_flag {
        Some(format!("the JVM has {flag}"))
    } else if has_modules && jvm.version >= KEEPS_MODULE_URLS {
        Some("they would keep the paths that the modules have in the build".into())
    } else {
        let class = Some(classes).filter(|_| jvm.version >= FIRST_WITH_LINKING)?.attacher()?;
        Some(format!("{class} shows that an agent may come, which must see them load"))
    }
}

impl fmt::Display for Cache {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Coverage { classes, from_cache, others } = &self.coverage;
        let kind = if self.kind == "aot" { "AOT cache" } else { "CDS archive" };
        let (file, size) = (printable(self.file.display()), self.bytes.div_ceil(1 << 20));
        let share = percent(*from_cache, *classes);
        writeln!(
            out,
            "The {kind} {file} has {size} MiB, and holds {from_cache} of the {classes} classes ({share}%)."
        )?;
        for remainder in others {
            let (count, first) = (remainder.classes.len(), escape(&remainder.classes[0]));
            writeln!(out, "{count:>7}  {}, such as {first}", printable(&remainder.cause))?;
        }
        self.notes.iter().try_for_each(|note| writeln!(out, "{}", printable(note)))
    }
}
