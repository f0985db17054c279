//! Writes the JDK's cache from the names of classes. `docs/cache.md` has the method.
//!
//! A `probe` says how the JVM is started, and `hindrances` whether it can have a cache. The `classes` are found among
//! the build's `class_files` and in the JDK's `jimage`, and make the `class_list`, with its `lambda_forms`, from which the JDK's `dump` writes the
//! cache. That gets an `inventory` of its jars, and leaves the runs' folder only when a JVM has accepted it.
//! `coverage` says what it holds, and `usage` how a JVM is told of it.

mod class_files;
mod class_list;
mod classes;
mod coverage;
mod dump;
pub(crate) mod hindrances;
mod inventory;
mod jimage;
mod lambda_forms;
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
use zinit_formats::{Plan, Startup, escape, write_atomically};
use zinit_protocol::proof::JvmCommand;

pub(crate) use self::class_files::Place;
use self::class_list::Linkage;
pub(crate) use self::classes::Classes;
use self::coverage::Coverage;
pub(crate) use self::coverage::percent;
use self::dump::{Dump, Extent};
use self::probe::INSTRUMENT;
pub(crate) use self::probe::Probe;
pub use self::probe::names_cache;
use crate::launch::Launcher;

/// The first JDK that can archive an application's classes.
pub(crate) const FIRST_WITH_CACHE: u32 = 11;
/// The first that can link them too.
const FIRST_WITH_LINKING: u32 = 24;
/// From this JDK on, a linked cache holds the URLs that the module path had in the build.
const KEEPS_MODULE_URLS: u32 = 26;

/// Builds the cache of a command that is run.
pub struct Builder<'a> {
    launcher: &'a Launcher<'a>,
    file: PathBuf,
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
enum Kind {
    Aot,
    Cds,
}

#[derive(Serialize)]
pub struct Cache {
    pub file: PathBuf,
    kind: Kind,
    jdk: u32,
    bytes: u64,
    #[serde(flatten)]
    coverage: Coverage,
    notes: Vec<String>,
    /// Whether the JVM loads and links all its classes as it starts.
    pub(crate) is_linked: bool,
    /// The JVM that it is for.
    #[serde(skip)]
    pub(crate) jvm: JvmCommand,
    #[serde(skip)]
    pub(crate) held: FxHashSet<String>,
    /// Where it is until it is installed or shipped.
    #[serde(skip)]
    pub(crate) draft: PathBuf,
}

impl<'a> Builder<'a> {
    /// Fails at once if this command can have no cache.
    pub fn new(launcher: &'a Launcher<'a>, file: &Path) -> Result<Self> {
        let file = path::absolute(file)?;
        let is_file = file.parent().is_some_and(Path::is_dir) && (file.is_file() || !file.exists());
        ensure!(is_file, "cannot write {}: name a file in a folder that exists", file.display());
        ensure!(
            !file.to_string_lossy().contains(':'),
            "a JVM cannot use {}, since it takes ':' for the end of a path",
            file.display()
        );
        let Probe { jvm, .. } = Probe::of(launcher, &[])?;
        ensure!(
            jvm.version >= FIRST_WITH_CACHE,
            "no cache is built, because JDK {} cannot archive an application's classes: use JDK 11 or later",
            jvm.version
        );
        // A script's first JVM may be another program.
        if !launcher.java.is_script() || !jvm.is_hotspot {
            hindrances::check(&jvm)?;
        }
        Ok(Self { launcher, file })
    }

    /// With the plan's classes, and all that were loaded in a run of this JVM. `startup` is what its recording says.
    pub fn build(&self, jvm: &JvmCommand, startup: Startup, plan: &Plan) -> Result<Cache> {
        hindrances::check(jvm)?;
        let mut plan = plan.clone();
        let classes = [startup.classes, std::mem::take(&mut plan.startup.classes)].concat();
        plan.set_startup(Startup { classes, ..startup });
        Cache::write(self.launcher, (jvm, &[]), &Classes::find(jvm, &plan)?, self.file.clone())
    }
}

impl Cache {
    /// The JVM is that of the launcher's command, once that has these options too.
    pub(crate) fn write(
        launcher: &Launcher<'_>,
        (jvm, added): (&JvmCommand, &[OsString]),
        classes: &Classes<'_>,
        file: PathBuf,
    ) -> Result<Self> {
        let dump = Dump { launcher, jvm, folder: path::absolute(launcher.folder.join("cache"))? };
        fs::create_dir(&dump.folder)?;
        let objection = objection_to_linking(jvm, classes);
        let may_link = jvm.version >= FIRST_WITH_LINKING;
        let only_jdk = classes.has_booting_agent;
        let extent = Extent::most(jvm.version, may_link && objection.is_none(), only_jdk);
        let (extent, held) = dump.write(classes, extent)?;
        let (draft, is_linked) = (dump.draft(), extent.linkage == Linkage::Constants);
        inventory::seal(&draft, jvm, is_linked)?;

        let check = Probe::of(launcher, &[added, &[usage::flag(&draft)]].concat())?;
        // A script's first JVM may be another program.
        if let Some(trouble) = check.stale_cache.filter(|_| check.jvm.class_path == jvm.class_path)
        {
            bail!("no cache is written, since {trouble}");
        }
        let mut notes = hindrances::notes(jvm);
        notes.extend((may_link && !is_linked).then(|| {
            let objection =
                objection.as_deref().unwrap_or("this JDK does not link them from their names");
            format!(
                "The cache's classes are not linked, which makes it gain less, since {objection}."
            )
        }));
        Ok(Self {
            file,
            kind: if may_link { Kind::Aot } else { Kind::Cds },
            jdk: jvm.version,
            bytes: draft.metadata()?.len(),
            coverage: Coverage::of(classes, &held, &dump.remarks(), only_jdk),
            notes,
            is_linked,
            jvm: jvm.clone(),
            held,
            draft,
        })
    }

    /// For the runs before it is installed.
    pub fn draft_options(&self) -> Vec<OsString> {
        vec![usage::flag(&self.draft)]
    }

    pub fn flags(&self) -> Vec<String> {
        self.flags_at(&self.file)
    }

    pub fn flags_at(&self, file: &Path) -> Vec<String> {
        vec![usage::flag(file).display().to_string()]
    }

    /// Replaces an older cache in one step.
    pub fn install(&self) -> Result<()> {
        write_atomically(&self.file, &fs::read(&self.draft)?)
            .with_context(|| format!("cannot write {}", self.file.display()))
    }
}

/// Linked classes are loaded before any agent starts, which would never see them.
fn objection_to_linking(jvm: &JvmCommand, classes: &Classes<'_>) -> Option<String> {
    let setup = &jvm.setup;
    let other_flag = setup
        .flags
        .iter()
        .find(|&flag| flag == INSTRUMENT || !setup.dump_options().any(|it| it == flag));
    let has_modules =
        jvm.options.iter().any(|it| it.as_encoded_bytes().starts_with(b"--module-path="));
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
        let kind = if self.kind == Kind::Aot { "AOT cache" } else { "CDS archive" };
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
