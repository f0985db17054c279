//! The folder that `fix --ship` fills, with which `java @jvm.args` needs nothing else of zinit's.

use std::fs;
use std::path::{Component, Path, PathBuf};

use anyhow::{Context, Result, ensure};
use zinit_formats::write_atomically;
use zinit_protocol::Moment;
use zinit_requests::Requests;

use crate::agent_library::agent_library;
use crate::cache::Cache;
use crate::launch::Stage;
use zinit_console::tell;

const LIBRARY: &str = "libzinit.so";
const PLAN: &str = "zinit.plan";
const ARGUMENTS: &str = "jvm.args";
/// It has a folder of its own, since it may name other files.
const WARMUP: &str = "warmup";

#[derive(clap::Args)]
pub struct ShipArgs {
    /// Also put the library, the plan, the cache and a jvm.args that names them in this folder
    #[arg(long, value_name = "FOLDER")]
    ship: Option<PathBuf>,

    /// Where production has that folder [default: java's working folder]
    #[arg(long, value_name = "PATH", requires = "ship")]
    ship_at: Option<PathBuf>,
}

pub struct Shipment {
    folder: PathBuf,
    at: PathBuf,
    /// Each with its name in the folder. The file of requests is the first.
    warmup_files: Vec<(PathBuf, PathBuf)>,
}

impl ShipArgs {
    /// Fails before any run if the folder could not be filled.
    pub fn prepare(self, stage: &Stage<'_>) -> Result<Option<Shipment>> {
        let Some(folder) = self.ship else { return Ok(None) };
        let at = self.ship_at.unwrap_or(".".into());
        ensure!(
            !at.to_string_lossy().contains(['=', ':']),
            "a JVM takes '=' and ':' for the end of a path: leave out --ship-at, and start java in that folder"
        );
        let warmup_files = stage.setup.warmup_file()?.as_deref().map(warmup_files).transpose()?;
        fs::create_dir_all(&folder)
            .with_context(|| format!("cannot create {}", folder.display()))?;
        Ok(Some(Shipment { folder, at, warmup_files: warmup_files.unwrap_or_default() }))
    }
}

impl Shipment {
    /// `jvm.args` comes last, so a folder that has it is whole.
    pub fn fill(
        &self,
        stage: &Stage<'_>,
        plan: &str,
        moment: &Moment,
        cache: Option<&Cache>,
    ) -> Result<()> {
        fs::remove_file(self.folder.join(ARGUMENTS)).ok();
        self.copy(&agent_library()?, Path::new(LIBRARY))?;
        self.write(Path::new(PLAN), plan.as_bytes())?;
        self.warmup_files.iter().try_for_each(|(file, name)| self.copy(file, name))?;
        let mut arguments = Vec::new();
        if let Some(cache) = cache {
            let name = Path::new(cache.file.file_name().unwrap_or_default());
            self.copy(&cache.file, name)?;
            arguments = cache.flags_at(&self.at.join(name));
        }
        let warmup = self.warmup_files.first().map(|(_, name)| self.at.join(name));
        let options = stage.setup.options_to_ship(&self.at.join(PLAN), moment, warmup.as_deref());
        arguments.push(format!("-agentpath:{}={options}", self.at.join(LIBRARY).display()));
        let text = String::from_iter(arguments.iter().map(|argument| quoted(argument) + "\n"));
        self.write(Path::new(ARGUMENTS), text.as_bytes())
    }

    pub fn arguments_file(&self) -> PathBuf {
        self.folder.join(ARGUMENTS)
    }

    fn copy(&self, file: &Path, name: &Path) -> Result<()> {
        self.write(
            name,
            &fs::read(file).with_context(|| format!("cannot read {}", file.display()))?,
        )
    }

    fn write(&self, name: &Path, content: &[u8]) -> Result<()> {
        let path = self.folder.join(name);
        fs::create_dir_all(path.with_file_name(""))
            .and_then(|()| write_atomically(&path, content))
            .with_context(|| format!("cannot write {}", path.display()))
    }
}

fn warmup_files(file: &Path) -> Result<Vec<(PathBuf, PathBuf)>> {
    let requests = Requests::open(file)?;
    if !requests.secrets().is_empty() {
        tell(
            "warm-up takes variables from outside its file. No private value is shipped: set those in production's environment",
        );
    }
    let own = Path::new(file.file_name().unwrap_or_default());
    let names = [own].into_iter().chain(requests.public_files().iter().map(PathBuf::as_path));
    let place = |name: &Path| {
        ensure!(
            name.components().all(|part| matches!(part, Component::Normal(_) | Component::CurDir)),
            "cannot ship {}, which {} names: move it into that file's folder",
            name.display(),
            file.display()
        );
        Ok((file.with_file_name(name), Path::new(WARMUP).join(name)))
    };
    names.map(place).collect()
}

/// As the launcher reads an `@` file. A plain word stays as it is, so that `$(cat jvm.args)` serves JDK 8.
fn quoted(argument: &str) -> String {
    if !argument.contains(|c: char| c.is_whitespace() || "\"'\\#".contains(c)) {
        return argument.to_owned();
    }
    let escapes = [("\\", "\\\\"), ("\"", "\\\""), ("\n", "\\n"), ("\r", "\\r")];
    format!(
        "\"{}\"",
        escapes.iter().fold(argument.to_owned(), |it, (from, to)| it.replace(from, to))
    )
}
