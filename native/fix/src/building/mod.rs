//! `zinit build`: the folder to ship, from the names in production's profile. `docs/build.md` has the method.
//!
//! The `sources` give the names, and the `target` is the JVM to build for. What its cache cannot bring is left to `linking`.

mod linking;
mod sources;
mod target;

use std::fmt;
use std::path::PathBuf;

use anyhow::{Context, Result, bail};
use serde::Serialize;
use zinit_console::{printable, tell};
use zinit_formats::{LoaderKey, Plan, counted};
use zinit_report::fleet::Share;

use self::target::Target;
use crate::cache::{Cache, Classes, Origin, percent, preconditions};
use crate::launch::Launcher;
use crate::shipping::{CACHE, Contents, ShipArgs};

/// A few classes come and go with every release. Below this share of the application's, its start feels those that are new.
const FRESH_PERCENT: usize = 75;

#[derive(Serialize)]
pub struct Built {
    jvm_args: PathBuf,
    /// What that file has.
    flags: Vec<String>,
    jdk: u32,
    /// How many the files name.
    classes: usize,
    in_build: usize,
    cache: Option<Cache>,
    /// How many the plan links.
    linked: usize,
    forceat: String,
    notes: Vec<String>,
}

pub fn build(
    launcher: &Launcher,
    files: &[PathBuf],
    min_share: Share,
    ship: &ShipArgs,
) -> Result<Built> {
    let given = sources::read(files, &launcher.setup.options.exclude, min_share)?;
    let shipment = ship.prepare(launcher, files, None)?.context("name the folder with --ship")?;
    let mut notes = Vec::new();
    let target = Target::find(launcher, given.startup.jvm.as_ref(), &mut notes)?;
    let jvm = &target.jvm;
    let classes = Classes::find(jvm, &given)?;
    notes.extend(check_fit(&given, &classes)?);

    let cache = match preconditions::check(jvm) {
        Err(cause) => {
            tell(format_args!("warning: the folder gets no cache, since {cause}"));
            notes.push(format!("The folder has no cache, since {cause}."));
            None
        }
        Ok(()) => {
            let file = shipment.place_for(CACHE)?;
            launcher.progress.expect(2, 0);
            Some(Cache::write(launcher, &target.added, &classes, file)?)
        }
    };
    let (plan, moment) = linking::choose(launcher, &given, &classes, cache.as_ref(), &mut notes);
    let needed =
        cache.as_ref().map(|cache| target.flags_to_ship(cache.is_linked)).unwrap_or_default();
    if !needed.is_empty() {
        notes.push(format!("The cache needs {}, so jvm.args has that too.", needed.join(" ")));
    }
    let contents = Contents {
        plan: plan.framed(),
        moment: &moment,
        cache: cache.as_ref(),
        flags: needed,
        is_for_hotspot: jvm.is_hotspot,
    };
    Ok(Built {
        flags: shipment.fill(launcher, contents)?,
        jvm_args: shipment.arguments_file(),
        jdk: jvm.version,
        classes: classes.wanted.len(),
        in_build: classes.wanted.iter().filter(|it| classes.origin(&it.name).is_some()).count(),
        cache,
        linked: plan.entries.len(),
        forceat: moment.to_string(),
        notes,
    })
}

/// Fails if the names are another application's. Says why they are worth little, if so.
fn check_fit(given: &Plan, classes: &Classes<'_>) -> Result<Option<String>> {
    let origins =
        classes.wanted.iter().filter(|it| !it.loader.as_ref().is_some_and(LoaderKey::is_of_jdk));
    let origins = origins.map(|entry| (classes.origin(&entry.name), &entry.name));
    let own = Vec::from_iter(origins.filter(|(origin, _)| *origin != Some(Origin::Jdk)));
    let found = own.iter().filter(|(origin, _)| origin.is_some()).count();
    let has_startup = !given.startup.classes.is_empty();
    if let Some((_, name)) = own.first().filter(|_| found == 0) {
        bail!(
            "the profile is of another application: this one has none of its classes, such as {name}"
        );
    } else if has_startup && classes.are_of_main_jar() == Some(false) {
        bail!(
            "the profile is of another application: it names no class of the jar that this command starts"
        );
    }
    let share = percent(found, own.len());
    Ok(if !has_startup {
        Some("The plan names no class of start-up, so start-up gains little. Give the profile, or a plan from zinit list --plan --startup.".into())
    } else {
        (share < FRESH_PERCENT).then(|| {
            format!(
                "The profile is too old to be worth much, unless it is a test run's: outside the JDK, this build has \
                 only {share}% of its classes. Record production again."
            )
        })
    })
}

impl fmt::Display for Built {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { classes, in_build, linked, forceat, .. } = self;
        let share = percent(*in_build, *classes);
        writeln!(out, "This build has {in_build} of the profile's {classes} classes ({share}%).")?;
        self.cache.iter().try_for_each(|cache| write!(out, "{cache}"))?;
        let linked = counted(*linked, "class", "classes");
        writeln!(out, "The plan links {linked} at forceat={}.", printable(forceat))?;
        self.notes.iter().try_for_each(|note| writeln!(out, "{}", printable(note)))?;
        writeln!(
            out,
            "Start it with java @jvm.args: the flags are in {}",
            printable(self.jvm_args.display())
        )
    }
}

#[test]
fn the_summary_tells_the_share_the_plan_and_the_notes() {
    let built = Built {
        jvm_args: "ship/jvm.args".into(),
        flags: Vec::new(),
        jdk: 8,
        classes: 2000,
        in_build: 1900,
        cache: None,
        linked: 120,
        forceat: "listen".into(),
        notes: vec!["The folder has no cache, since a JVM with -Xshare:off uses none.".into()],
    };
    expect_test::expect_file!["../../tests/snapshots/build.txt"].assert_eq(&built.to_string());
}
