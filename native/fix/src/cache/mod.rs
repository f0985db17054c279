//! Builds the JDK's cache with a plan's classes in it. `docs/cache.md` has the method.
//!
//! A [`Builder`] looks for `hindrances` in the command, and takes the JDK's `steps`: a training run, and a run that writes
//! the cache. A third run gives the `coverage` of the plan. The cache leaves the runs' folder only when all has gone well,
//! with an `inventory` of its jars.

mod coverage;
mod hindrances;
mod inventory;
mod steps;
mod usage;

use std::ffi::OsString;
use std::fmt;
use std::fs;
use std::path::{self, Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use serde::Serialize;
use zinit_formats::{Action, Plan, escape, write_atomically};
use zinit_protocol::proof::{CallKind, JvmCommand};

use self::coverage::Coverage;
pub use self::steps::names_cache;
use self::steps::{Kind, Steps, is_agent};
use crate::java_command::JavaCommand;
use crate::launch::{Run, Stage, Start, Watch};
use zinit_console::printable;
use zinit_console::tell;

/// What HotSpot says when an agent has added to the bootstrap class path.
const BOOT_PATH_WARNING: &str = "bootstrap classpath has been appended";

pub struct Builder<'a> {
    stage: &'a Stage<'a>,
    steps: Steps,
    file: PathBuf,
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
    /// Whether the application opened a port in training.
    #[serde(skip)]
    pub has_listened: bool,
    /// Where it is until it is installed.
    #[serde(skip)]
    draft: PathBuf,
    #[serde(skip)]
    steps: Steps,
}

impl<'a> Builder<'a> {
    /// Fails at once if this command can have no cache.
    pub fn new(stage: &'a Stage<'a>, file: &Path) -> Result<Self> {
        let file = path::absolute(file)?;
        let is_file = file.parent().is_some_and(Path::is_dir) && (file.is_file() || !file.exists());
        ensure!(is_file, "cannot write {}: name a file in a folder that exists", file.display());
        ensure!(
            !file.to_string_lossy().contains(':'),
            "a JVM cannot use {}, since it takes ':' for the end of a path",
            file.display()
        );
        let start = Start {
            java: stage.java,
            plan: &Plan::default(),
            moment: None,
            warms_up: false,
            watch: Watch::Describe,
        };
        let jvm = stage
            .run("", start)?
            .or_explain("cannot tell which JDK this is")?
            .command
            .unwrap_or_default();
        let steps = Steps::for_jvm(&jvm)?;
        // A script's first JVM may be another program.
        if !stage.java.is_script() {
            hindrances::check(&jvm)?;
        }
        Ok(Self { stage, steps, file })
    }

    pub fn build(&self, plan: &Plan) -> Result<Cache> {
        let mut plan = plan.clone();
        // Training is no place for an initializer without a proof.
        plan.entries
            .iter_mut()
            .filter(|it| it.action == Action::Init)
            .for_each(|it| it.set_action(Action::Link));
        let (cache, output) = self.attempt(&self.steps, &plan)?;
        if self.steps.agents.is_empty()
            || !output.iter().any(|line| line.contains(BOOT_PATH_WARNING))
        {
            return Ok(cache);
        }
        tell(
            "an agent adds to the bootstrap class path, which turns most of the cache off: trying with its jar there from the start",
        );
        self.stage.meter.expect_more(3);
        let mut steps = self.steps.clone();
        steps.boots_agents = true;
        match self.attempt(&steps, &plan) {
            Ok((better, _)) if better.coverage.from_cache > cache.coverage.from_cache => Ok(better),
            _ => self.stage.waiter.check().map(|()| cache),
        }
    }

    /// Also gives what the application printed with the cache.
    fn attempt(&self, steps: &Steps, plan: &Plan) -> Result<(Cache, Vec<String>)> {
        let folder = self.stage.folder.join(format!("cache-{}", self.stage.meter.runs()));
        fs::create_dir(&folder)?;
        let training = self.train(steps, plan, &folder)?;
        let jvm = training.command.unwrap_or_default();
        hindrances::check(&jvm)?;
        let (draft, log) = (folder.join("cache"), folder.join("writing.log"));
        self.write(
            steps,
            &jvm,
            &folder.join(format!("pid{}.record", training.progress.pid)),
            (&draft, &log),
        )?;

        inventory::seal(&draft, &jvm, usage::may_link(&jvm, std::iter::empty()))?;

        let mut options = steps.to_use(&draft);
        options.push(
            format!("-Xlog:class+load:file=\"{}/%p.loads\":none:filecount=0", folder.display())
                .into(),
        );
        let check = self.run(
            "with the cache, to see what comes from it",
            &self.stage.java.with(&options),
            plan,
            false,
        )?;
        let check = check.or_explain("the application does not run with the cache")?;
        if check.progress.stale_cache.is_some() {
            check
                .observed
                .output
                .iter()
                .filter(|line| line.contains("][aot") || line.contains("][cds"))
                .for_each(tell);
            bail!(
                "the JVM does not use the cache that it has just built, so none is written: one of its options may rule a cache out"
            );
        }
        let read =
            |file: &Path| fs::read(file).map(|bytes| String::from_utf8_lossy(&bytes).into_owned());
        let remarks = read(&folder.join(format!("{}.remarks", training.progress.pid)))
            .unwrap_or_default()
            + &read(&log)?;
        let loads = read(&folder.join(format!("{}.loads", check.progress.pid)))
            .context("the JVM left no log of its classes")?;
        let coverage = Coverage::of(plan, &loads, &remarks);

        let cache = Cache {
            file: self.file.clone(),
            kind: steps.kind,
            jdk: jvm.version,
            bytes: draft.metadata()?.len(),
            notes: hindrances::notes(&jvm, &coverage),
            coverage,
            has_listened: training
                .progress
                .socket_calls
                .iter()
                .any(|call| call.kind == CallKind::Listen),
            draft,
            steps: steps.clone(),
        };
        Ok((cache, check.observed.output))
    }

    /// Without the command's own agents if it can be, since the JDK leaves out the classes that they have changed.
    fn train(&self, steps: &Steps, plan: &Plan, folder: &Path) -> Result<Run> {
        let (java, purpose) = (self.stage.java, "training the cache");
        if steps.has_agents() && java.jvm_options().iter().any(|option| is_agent(option)) {
            let run = self.run(
                purpose,
                &java.without(is_agent).with(&steps.to_train(folder, false)),
                plan,
                true,
            )?;
            let Some(failure) = &run.observed.failure else { return Ok(run) };
            tell(format_args!("without its agents, {}: training with them", failure.what));
            self.stage.meter.expect_more(1);
        }
        self.run(purpose, &java.with(&steps.to_train(folder, steps.has_agents())), plan, true)?
            .or_explain("training went wrong")
    }

    fn write(
        &self,
        steps: &Steps,
        jvm: &JvmCommand,
        record: &Path,
        (draft, log): (&Path, &Path),
    ) -> Result<()> {
        ensure!(
            record.is_file(),
            "the JVM left no record of its training: it must end in order on SIGTERM, so leave out -Xrs"
        );
        let write = |purpose| self.stage.execute(purpose, steps.to_write(jvm, record, draft), log);
        let mut failure = write("the JDK writes the cache")?;
        // A JDK may refuse its own class list for the lines of custom loaders.
        if failure.is_some()
            && steps.kind == Kind::Cds
            && String::from_utf8_lossy(&fs::read(log)?).contains("class list format error")
        {
            let list = fs::read_to_string(record)?;
            fs::write(
                record,
                String::from_iter(
                    list.split_inclusive('\n').filter(|line| !line.contains(" source: ")),
                ),
            )?;
            self.stage.meter.expect_more(1);
            failure = write("the JDK writes the cache, without the classes of custom loaders")?;
        }
        failure.map_or(Ok(()), |failure| bail!("no cache was written: {}", failure.explain()))
    }

    fn run(&self, purpose: &str, java: &JavaCommand, plan: &Plan, sends_load: bool) -> Result<Run> {
        self.stage.run(
            purpose,
            Start { java, plan, moment: None, warms_up: false, watch: Watch::Train { sends_load } },
        )
    }
}

impl Cache {
    /// For the runs before it is installed.
    pub fn draft_options(&self) -> Vec<OsString> {
        self.steps.to_use(&self.draft)
    }

    pub fn flags(&self) -> Vec<String> {
        self.flags_at(&self.file)
    }

    pub fn flags_at(&self, file: &Path) -> Vec<String> {
        self.steps.to_use(file).iter().map(|flag| flag.display().to_string()).collect()
    }

    /// Replaces an older cache in one step.
    pub fn install(&self) -> Result<()> {
        write_atomically(&self.file, &fs::read(&self.draft)?)
            .with_context(|| format!("cannot write {}", self.file.display()))
    }
}

impl fmt::Display for Cache {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Coverage { classes, from_cache, others, .. } = &self.coverage;
        let kind = if self.kind == Kind::Aot { "AOT cache" } else { "CDS archive" };
        let (file, size) =
            (printable(self.file.display().to_string()), self.bytes.div_ceil(1 << 20));
        let share = (100 * from_cache).checked_div(*classes).unwrap_or(100);
        writeln!(
            out,
            "The {kind} {file} has {size} MiB. The JVM took {from_cache} of the plan's {classes} classes from it ({share}%)."
        )?;
        for remainder in others {
            let first = escape(&remainder.classes[0]);
            writeln!(
                out,
                "{:>7}  {}, such as {first}",
                remainder.classes.len(),
                printable(&remainder.cause)
            )?;
        }
        self.notes.iter().try_for_each(|note| writeln!(out, "{}", printable(note)))
    }
}
