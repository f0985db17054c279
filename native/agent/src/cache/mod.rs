//! The AOT cache or CDS archive that the JVM was given: whether it still fits, and whether the JVM uses it.
//!
//! A JVM drops a cache whose jars were merely copied, and can keep one whose jars have changed, and then run the old
//! code. If zinit built the cache, the agent decides instead. `fit` compares its inventory with this JVM, after
//! `wildcards` has undone the file system's order. Any doubt withholds the cache. `locations` tells its classes where
//! their jars are now.

mod fit;
mod locations;
mod wildcards;

use std::ffi::{CString, OsStr, OsString};
use std::os::unix::ffi::OsStringExt;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use zinit_formats::JvmSetup;
use zinit_protocol::inventory::Inventory;

use self::fit::{Fit, Mismatch};
use crate::hotspot::{self, Flags, Properties};
use crate::invocation::StartMode;
use crate::jvmti::Vm;
use crate::os::{self, process};
use crate::{leak, log};

const LONGEST_CHECK: Duration = Duration::from_secs(5);
/// The properties that hold each of `SearchPath::ALL`.
const SEARCH_PATHS: [&str; 3] = ["jdk.boot.class.path.append", CLASS_PATH, "jdk.module.path"];
const CLASS_PATH: &str = "java.class.path";

pub struct Cache {
    path: PathBuf,
    /// If it fits, the likeliest cause should the JVM refuse it all the same.
    check: Result<String, Mismatch>,
    /// Only from `-agentpath` can the agent withhold a cache. From `-javaagent` it can still stop the JVM.
    start_mode: StartMode,
    is_required: bool,
}

impl Cache {
    /// An error means that the JVM must not start.
    pub fn check(
        vm: Vm,
        start_mode: StartMode,
        is_strict: bool,
    ) -> Result<Option<&'static Self>, String> {
        let (Some(flags), Some(options)) = (Flags::of(vm), hotspot::jvm_options(vm)) else {
            return Ok(None);
        };
        let began = Instant::now();
        let (mode, sharing) = (flags.aot_mode(), hotspot::sharing(&options));
        let is_written = mode == "record" || mode == "create" || sharing == Some("dump");
        let Some(given) = flags.cache().filter(|it| !is_written && !it.is_empty()) else {
            return Ok(None);
        };
        // Of two archives the second rests on the first, and only that can be zinit's.
        let files = Vec::from_iter(std::env::split_paths(&given));
        let (base, path) = (files[0].clone(), files[files.len() - 1].clone());
        let (jvm, properties) = (hotspot::jvm_setup(vm), Properties::of(vm));
        let fallback = default_archive(&flags, properties.as_ref());
        let paths = properties
            .as_ref()
            .map(|all| SEARCH_PATHS.map(|key| all.get(key).unwrap_or_default().into()));
        let file = base.clone();
        let fit = os::within(LONGEST_CHECK, move || examine(&file, jvm, paths, start_mode))
            .unwrap_or_else(|error| Err(Mismatch::Stale(format!("checking it failed: {error}"))));
        // The JVM then makes such a cache by itself, and again whenever it does not fit.
        if flags.boolean("AutoCreateSharedArchive") == Some(true)
            && matches!(fit, Ok(None) | Err(Mismatch::Missing(_)))
        {
            return Ok(None);
        }
        let check = fit.and_then(|fit| match fit {
            Some(fit) if start_mode == StartMode::AgentPath => admit(fit, properties),
            Some(fit) => Ok(fit.suspect),
            None => Ok(fit::UNEXPLAINED.to_owned()),
        });
        let is_required = is_strict || sharing == Some("on") || mode == "on" || mode == "required";
        let cache = leak(Self { path, check, start_mode, is_required });
        if start_mode != StartMode::AgentPath {
            cache.report()?;
        } else if let Err(mismatch) = &cache.check {
            let as_text =
                |path: PathBuf| CString::new(path.into_os_string().into_vec()).unwrap_or_default();
            if !is_required && !hotspot::swap_file(as_text(base), as_text(fallback)) {
                return Err(format!(
                    "the JVM cannot be kept from the cache {}, though {mismatch}",
                    given.display()
                ));
            }
            cache.report()?;
        } else {
            hotspot::before_java(|| {
                if let Err(refusal) = cache.report() {
                    log::error(refusal);
                    process::end_at_once();
                }
            });
        }
        let took = began.elapsed().as_secs_f64() * 1e3;
        log::debug(format_args!("checking the cache took {took:.2} ms"));
        Ok(Some(cache))
    }

    /// A whole sentence. For a cache that fits, only once the JVM has decided.
    pub fn trouble(&self) -> Option<String> {
        let path = self.path.display();
        let cause = match (&self.check, self.is_mapped()) {
            (Err(Mismatch::Stale(cause)), true) => {
                return Some(format!(
                    "the JVM may run old code from the cache {path}, because {cause}"
                ));
            }
            (_, true) => return None,
            (Err(mismatch), false) => mismatch.to_string(),
            (Ok(suspect), false) => suspect.clone(),
        };
        Some(format!("the JVM does not use the cache {path}, because {cause}"))
    }

    fn is_mapped(&self) -> bool {
        let is_withheld = self.start_mode == StartMode::AgentPath && self.check.is_err();
        !is_withheld
            && self.path.canonicalize().is_ok_and(|it| process::has_mapped(&it) != Some(false))
    }

    fn report(&self) -> Result<(), String> {
        let Some(trouble) = self.trouble() else { return Ok(()) };
        if self.start_mode != StartMode::Attach && (self.is_required || self.is_mapped()) {
            return Err(trouble);
        }
        log::warn(trouble);
        Ok(())
    }
}

/// `None` for a cache that zinit did not build, which is left to the JVM.
fn examine(
    cache: &Path,
    jvm: Option<JvmSetup>,
    paths: Option<[OsString; 3]>,
    start_mode: StartMode,
) -> Result<Option<Fit>, Mismatch> {
    if let Some(flag) = jvm.as_ref().and_then(JvmSetup::rules_out_cache) {
        return Err(Mismatch::Unfit(format!("a JVM with {flag} uses none")));
    }
    let inventory = Inventory::of_cache(cache).map_err(|error| {
        match error.kind() == std::io::ErrorKind::NotFound {
            true => Mismatch::Missing(error),
            false => Mismatch::Stale(format!("it cannot be read: {error}")),
        }
    })?;
    let Some(inventory) = inventory else { return Ok(None) };
    let (Some(jvm), Some(mut paths)) = (jvm, paths) else {
        return Err(Mismatch::Stale("this JVM does not tell its class path".into()));
    };
    let sorted = wildcards::sorted(&paths[1], &inventory.order)
        .filter(|_| start_mode == StartMode::AgentPath);
    sorted.iter().for_each(|sorted| paths[1].clone_from(sorted));
    fit::compare(inventory, &jvm, &paths).map(|fit| Some(Fit { class_path: sorted, ..fit }))
}

/// Has the JVM see the jars as the cache knows them.
fn admit(fit: Fit, properties: Option<Properties>) -> Result<String, Mismatch> {
    let Fit { disguises, moves, homes, class_path, suspect } = fit;
    let sort = |sorted: &OsStr| properties.is_some_and(|it| it.overwrite(CLASS_PATH, sorted));
    let is_shown = (disguises.is_empty() && moves.is_empty()
        || hotspot::show_jars(disguises, moves))
        && (homes.is_empty()
            || hotspot::before_main(move |jni, loader| locations::mend(jni, loader, &homes)))
        && class_path.as_deref().is_none_or(sort);
    is_shown
        .then_some(suspect)
        .ok_or(Mismatch::Unfit("this JVM cannot be told where its jars are".into()))
}

/// The archive that this JVM would use if it were given none, so that it loses no more than the cache. Empty if there is none.
fn default_archive(flags: &Flags, properties: Option<&Properties>) -> PathBuf {
    let home = Path::new(properties.and_then(|it| it.get("java.home")).unwrap_or_default());
    let oops = if flags.boolean("UseCompressedOops") == Some(false) { "_nocoops" } else { "" };
    let headers =
        if flags.boolean("UseCompactObjectHeaders") == Some(true) { "_coh" } else { "_nocoh" };
    let names =
        [headers, ""].map(|headers| home.join(format!("lib/server/classes{oops}{headers}.jsa")));
    names.into_iter().find(|it| it.is_file()).unwrap_or_default()
}
