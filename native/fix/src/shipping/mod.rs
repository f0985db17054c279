//! The folder that `build` and `fix --ship` fill, with which `java @jvm.args` needs nothing else of zinit's.
//!
//! A [`Shipment`] chooses the files and the flags, with some `defaults`. The `folder` takes them in one step, and knows by its
//! manifest which older ones it may replace.

mod defaults;
mod folder;

use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use zinit_console::{is_same_file, tell};
use zinit_formats::Plan;
use zinit_protocol::control::JvmDescription;
use zinit_protocol::warmup::FILE_NAME as WARMUP_LIBRARY;
use zinit_protocol::{Key, Moment, Options};
use zinit_requests::Requests;

pub use self::defaults::with_defaults;
use self::folder::{Folder, MANIFEST, is_inside};
use crate::agent_library::agent_library;
use crate::cache::{self, Cache};
use crate::java_command::quoted;
use crate::launch::Launcher;
use crate::os;

pub(crate) const CACHE: &str = "zinit.cache";
const LIBRARY: &str = "libzinit.so";
const PLAN: &str = "zinit.plan";
/// The plan's name where the user's own has the usual one.
const OTHER_PLAN: &str = "zinit-shipped.plan";
const ARGUMENTS: &str = "jvm.args";
/// It has a folder of its own, since it may name other files.
const WARMUP: &str = "warmup";

/// Names in the folder, each with its content.
type Files = Vec<(PathBuf, Vec<u8>)>;

#[derive(clap::Args)]
pub struct ShipArgs {
    /// Put the library, the plan, the cache and a jvm.args that names them in this folder
    #[arg(long, value_name = "FOLDER")]
    ship: Option<PathBuf>,

    /// Where production has that folder [default: java's working folder]
    #[arg(long, value_name = "PATH", requires = "ship")]
    ship_at: Option<PathBuf>,
}

pub struct Shipment {
    folder: Folder,
    at: PathBuf,
    /// Those that are known before any run.
    fixed_files: Files,
    warmup: Option<PathBuf>,
}

/// What the command has made.
pub struct Contents<'a> {
    pub plan: String,
    pub moment: &'a Moment,
    pub cache: Option<&'a Cache>,
    /// More for the JVM.
    pub flags: Vec<String>,
    /// On any other JVM `quickstart` would only say, at each start, that it has nothing to do.
    pub is_for_hotspot: bool,
}

impl ShipArgs {
    pub fn is_given(&self) -> bool {
        self.ship.is_some()
    }

    /// Fails before any run if the folder could not be filled. It spares the launcher's inputs, and these other files.
    /// `cache` is a file that the command writes too.
    pub fn prepare(
        &self,
        launcher: &Launcher,
        spared: &[PathBuf],
        cache: Option<&Path>,
    ) -> Result<Option<Shipment>> {
        let Some(path) = self.ship.clone() else { return Ok(None) };
        let at = self.ship_at.clone().unwrap_or(".".into());
        ensure!(
            !at.to_string_lossy().contains(['=', ':']),
            "a JVM takes '=' and ':' for the end of a path: leave out --ship-at, and start java in that folder"
        );
        let requests = launcher.setup.warmup_file.as_deref();
        let mut fixed_files = requests.map(warmup_files).transpose()?.unwrap_or_default();
        let warmup = fixed_files.first().map(|(name, _)| name.clone());
        fixed_files.push((LIBRARY.into(), read(&agent_library()?)?));
        // Also without warm-up, which a deployment may turn on.
        match read(&agent_library()?.with_file_name(WARMUP_LIBRARY)) {
            Ok(library) => fixed_files.push((WARMUP_LIBRARY.into(), library)),
            Err(error) if warmup.is_some() => return Err(error),
            Err(error) => tell(format_args!("the folder will have no warm-up: {error:#}")),
        }

        let cache_name = cache.and_then(Path::file_name).map(PathBuf::from);
        let is_in_place =
            |name: &PathBuf| cache.is_some_and(|it| is_same_file(it, &path.join(name)));
        let mut unlisted = files_without_manifest(&path).unwrap_or_default();
        unlisted.extend(cache_name.clone().filter(is_in_place));
        let folder = Folder::open(path, unlisted, &[spared, &launcher.inputs].concat())?;
        folder.check(ARGUMENTS.as_ref(), None)?;
        fixed_files.iter().try_for_each(|(name, content)| folder.check(name, Some(content)))?;
        if let Some(name) = &cache_name {
            let taken = [LIBRARY, WARMUP_LIBRARY, PLAN, OTHER_PLAN, ARGUMENTS, WARMUP, MANIFEST];
            ensure!(
                !taken.iter().any(|it| name.as_os_str() == *it),
                "the folder has another file of the name {}: give the cache another",
                name.display()
            );
            folder.check(name, None)?;
        }
        Ok(Some(Shipment { folder, at, fixed_files, warmup }))
    }
}

impl Shipment {
    /// The path that a file of this name is to have. Fails if that is taken.
    pub fn place_for(&self, name: &str) -> Result<PathBuf> {
        self.folder.check(name.as_ref(), None).map(|()| self.folder.path.join(name))
    }

    /// Returns the JVM's arguments.
    pub fn fill(&self, launcher: &Launcher, contents: Contents<'_>) -> Result<Vec<String>> {
        let Contents { plan, moment, cache, flags: mut arguments, is_for_hotspot } = contents;
        let is_free = self.folder.takes(PLAN.as_ref(), Some(plan.as_bytes()));
        let plan_name = if is_free { PLAN } else { OTHER_PLAN };
        let mut files = self.fixed_files.clone();
        let mut needs = vec![("machine", format!("linux {}", std::env::consts::ARCH))];
        files.push((plan_name.into(), plan.into()));
        if let Some(cache) = cache {
            let name = Path::new(cache.file.file_name().unwrap_or_default());
            files.push((name.into(), read(&cache.draft)?));
            arguments.push(cache::flag(&self.at.join(name)).display().to_string());
            needs.extend(needs_of(&cache.jvm));
        }
        let warmup = self.warmup.as_ref().map(|name| self.at.join(name));
        let options =
            launcher.setup.options_to_ship(&self.at.join(plan_name), moment, warmup.as_deref());
        let options = options.only(|key| is_for_hotspot || key != Key::Quickstart);
        arguments.push(format!("-agentpath:{}={options}", self.at.join(LIBRARY).display()));
        // It comes last, so that it never names a file which is not there yet.
        let text = String::from_iter(arguments.iter().map(|argument| quoted(argument) + "\n"));
        files.push((ARGUMENTS.into(), text.into()));

        os::check_interrupt()?;
        self.folder.replace(&files, &needs)?;
        Ok(arguments)
    }

    pub fn arguments_file(&self) -> PathBuf {
        self.folder.path.join(ARGUMENTS)
    }
}

/// The JVM that a cache is for.
fn needs_of(
    JvmDescription { setup, class_path, .. }: &JvmDescription,
) -> Vec<(&'static str, String)> {
    let flags = setup.flags.iter().map(|flag| ("flag", flag.clone()));
    let agents = setup.agents.iter().map(|jar| ("agent", jar.clone()));
    let jars =
        class_path.split(':').filter(|it| !it.is_empty()).map(|it| ("class-path", it.into()));
    [("jdk", setup.release.clone())].into_iter().chain(flags).chain(agents).chain(jars).collect()
}

/// Release 0.3.0 wrote no manifest. Its files are those that `jvm.args` names, if that has nothing but zinit's own flags.
fn files_without_manifest(folder: &Path) -> Option<Vec<PathBuf>> {
    let text = fs::read_to_string(folder.join(ARGUMENTS)).ok();
    let text = text.filter(|_| !folder.join(MANIFEST).exists())?;
    let mut lines = text.lines().map(|line| line.trim_matches('"'));
    let (at, options) =
        lines.next_back()?.strip_prefix("-agentpath:")?.split_once(&format!("/{LIBRARY}="))?;
    options.strip_prefix("force=")?.split_once(&format!("/{PLAN},forceat="))?;
    let mut names = vec![PathBuf::from(ARGUMENTS), LIBRARY.into()];
    for line in lines.filter(|line| !line.starts_with("-Xbootclasspath/a:")) {
        let cache =
            line.strip_prefix("-XX:AOTCache=").or(line.strip_prefix("-XX:SharedArchiveFile="));
        names.push(Path::new(cache?).strip_prefix(at).ok().filter(|it| is_inside(it))?.into());
    }
    // A pin may be the user's work.
    let plan = fs::File::open(folder.join(PLAN)).ok().and_then(|file| Plan::read(file).ok())?;
    names.extend(plan.entries.iter().all(|entry| entry.pin.is_none()).then(|| PLAN.into()));
    if let Some((_, file)) = Options::pairs(options).find(|&(key, _)| key == "warmup") {
        let name = Path::new(WARMUP).join(Path::new(file).file_name()?);
        let named = Requests::open(&folder.join(&name)).map(|it| it.public_files);
        let named = named.unwrap_or_default().into_iter().filter(|it| is_inside(it));
        names.extend(named.map(|it| Path::new(WARMUP).join(it)).chain([name]));
    }
    Some(names)
}

/// The file of requests is the first.
fn warmup_files(file: &Path) -> Result<Files> {
    let requests = Requests::open(file)?;
    if !requests.secrets.is_empty() {
        tell(
            "warm-up takes variables from outside its file. No private value is shipped: set those in production's environment",
        );
    }
    let own = Path::new(file.file_name().unwrap_or_default());
    let names = [own].into_iter().chain(requests.public_files.iter().map(PathBuf::as_path));
    let place = |name: &Path| {
        ensure!(
            is_inside(name),
            "cannot ship {}, which {} names: move it into that file's folder",
            name.display(),
            file.display()
        );
        Ok((Path::new(WARMUP).join(name).components().collect(), read(&file.with_file_name(name))?))
    };
    let mut seen = HashSet::new();
    let mut files = names.map(place).collect::<Result<Files>>()?;
    files.retain(|(name, _)| seen.insert(name.clone()));
    Ok(files)
}

fn read(file: &Path) -> Result<Vec<u8>> {
    fs::read(file).with_context(|| format!("cannot read {}", file.display()))
}
