//! The agent's option string. Every front end goes through this one parser.
//!
//! An [`OptionList`] is what was written, and [`Options`] the checked result. The kinds of value with a grammar of their own have a file each: a
//! [`Moment`] says when something happens, and a [`PathPattern`] names a file that may differ from process to process.

mod list;
mod moment;
mod path_pattern;
mod ready_port;
mod warmup_base;

use std::str::FromStr;

use strum::{EnumString, VariantNames};

use crate::control::Channel;
use zinit_formats::DEFAULT_LOAD_START;
use zinit_formats::parse_size;
use zinit_formats::{Action, Globs, InitPolicy, Nanos, SECOND, Window, parse_duration};

pub use list::{Key, OptionList};
pub use moment::Moment;
pub use path_pattern::PathPattern;
pub use ready_port::ReadyPort;
pub use warmup_base::WarmupBase;

const MOST_FRAMES: usize = 2048;
const MOST_ROUNDS: usize = 100_000;
const MOST_CLIENTS: usize = 256;
const FRAMES_IN_WINDOW: usize = 256;
const FRAMES_OUTSIDE: usize = 32;

#[derive(Clone, Debug, PartialEq)]
pub struct Options {
    pub profile: Option<PathPattern>,
    pub list: Option<PathPattern>,
    pub plan: Option<PathPattern>,
    pub init: InitPolicy,
    pub load_start: Moment,
    pub window: Window,
    pub from: RecordFrom,
    pub until: Until,
    pub max_size: u64,
    /// How many frames of a stack are kept in the window.
    pub stacks: usize,
    /// The same outside it. Where this is less, only some stacks are kept there.
    pub stacks_outside: usize,
    pub jit: bool,
    pub engine: EngineChoice,
    pub force: Option<PathPattern>,
    /// The moment of replay and of the warm-up that follows it, or the one that `quickstart` takes without `forceat`.
    pub force_at: Option<Moment>,
    pub has_forceat: bool,
    pub force_timeout: Nanos,
    pub force_mode: Action,
    pub warmup: Option<Warmup>,
    /// How long after the service is ready the optimizing compiler is still kept back.
    pub quickstart: Option<Nanos>,
    pub exclude: Globs,
    pub ready: Option<PathPattern>,
    pub ready_port: Option<ReadyPort>,
    pub strict: bool,
    pub log: LogLevel,
    /// Only the CLI sets this and the rest.
    pub proof: Option<Channel>,
    /// The file of a [`TraceOrder`](crate::control::TraceOrder).
    pub trace: Option<PathPattern>,
    /// The JVM only answers questions, and never starts the application.
    pub describe: bool,
}

/// `warmup` and its limits, and the `forceat` that it needs.
#[derive(Clone, Debug, PartialEq)]
pub struct Warmup {
    pub file: PathPattern,
    pub at: Moment,
    pub rounds: WarmupRounds,
    pub clients: usize,
    pub timeout: Nanos,
    pub base: WarmupBase,
    pub has_gate: bool,
    /// Only the CLI sets this. Warm-up then keeps to this JVM's ports, and writes there the secrets that it sends.
    pub secrets: Option<PathPattern>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WarmupRounds {
    Count(usize),
    Auto,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum RecordFrom {
    Start,
    LoadStart,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum Until {
    Exit,
    Window,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum EngineChoice {
    Auto,
    Hotspot,
    Bytecode,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, EnumString, VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum LogLevel {
    Quiet,
    Info,
    Debug,
}

#[derive(Debug, PartialEq, thiserror::Error)]
pub enum OptionError {
    #[error("unknown option '{}'; the options are {}", .0.escape_debug(), Key::documented().join(", "))]
    Unknown(String),
    #[error("bad option '{key}={}': {problem}", .value.escape_debug())]
    BadValue { key: String, value: String, problem: String },
    #[error("option '{0}' needs '{1}' too")]
    Needs(&'static str, &'static str),
    #[error("options '{0}' and '{1}' name the same file")]
    SameFile(&'static str, &'static str),
}

impl Options {
    /// Whether anything is recorded. If not, this is the production mode.
    pub fn records(&self) -> bool {
        self.profile.is_some() || self.list.is_some() || self.plan.is_some()
    }

    /// If so, the end of warm-up is load start. A mark overrides a duration, so it stands for `loadstart=mark`.
    pub fn load_start_follows_warmup(&self) -> bool {
        self.warmup.as_ref().is_some_and(|warmup| {
            let is_duration = matches!(self.load_start, Moment::After(_));
            warmup.at == self.load_start || (warmup.at == Moment::Mark && is_duration)
        })
    }

    /// An option string as a JVM passes it. A path is bytes, so those that are not UTF-8 become `%xNN`.
    pub fn text_of(bytes: &[u8]) -> String {
        let mut text = String::new();
        for chunk in bytes.utf8_chunks() {
            text.push_str(chunk.valid());
            text.extend(chunk.invalid().iter().map(|byte| format!("%x{byte:02X}")));
        }
        text
    }

    /// Splits an option string into keys and values. A comma splits only before `key=`.
    pub fn pairs(text: &str) -> impl Iterator<Item = (&str, &str)> {
        let text = text.trim().trim_matches(',');
        let is_key = |word: &str| {
            !word.is_empty() && word.chars().all(|c| c.is_ascii_alphanumeric() || "_-".contains(c))
        };
        let cuts = (text.match_indices(',').map(|(comma, _)| comma)).filter(move |&comma| {
            text[comma + 1..].split_once('=').is_some_and(|(key, _)| is_key(key.trim()))
        });
        let mut start = 0;
        cuts.chain((!text.is_empty()).then_some(text.len())).map(move |end| {
            let option = text[std::mem::replace(&mut start, end + 1)..end].trim_end_matches(',');
            let (key, value) = option.split_once('=').unwrap_or((option, ""));
            (key.trim(), value.trim())
        })
    }

    fn check_files_differ(&self) -> Result<(), OptionError> {
        let files = [
            ("profile", self.profile.as_ref()),
            ("ready", self.ready.as_ref()),
            ("list", self.list.as_ref()),
            ("plan", self.plan.as_ref()),
            ("force", self.force.as_ref()),
            ("warmup", self.warmup.as_ref().map(|warmup| &warmup.file)),
        ];
        for (index, &(first, path)) in files.iter().enumerate() {
            let may_be_replayed = matches!(first, "list" | "plan");
            let clash = (files[index + 1..].iter()).find(|&&(second, other)| {
                path.is_some() && path == other && !(may_be_replayed && second == "force")
            });
            if let Some(&(second, _)) = clash {
                return Err(OptionError::SameFile(first, second));
            }
        }
        Ok(())
    }
}

impl FromStr for Options {
    type Err = OptionError;

    fn from_str(text: &str) -> Result<Self, OptionError> {
        let given: OptionList = text.parse()?;
        let (force, warmup) =
            (given.get(Key::Force, str::parse)?, given.get(Key::Warmup, str::parse)?);
        let at: Option<Moment> = given.get(Key::ForceAt, str::parse)?;
        let quickstart = given.get(Key::Quickstart, duration_or_off)?;
        match (&force, &warmup, &at) {
            (Some(_), _, None) => return Err(OptionError::Needs("force", "forceat")),
            (_, Some(_), None) => return Err(OptionError::Needs("warmup", "forceat")),
            (None, None, Some(_)) if quickstart.is_none() => {
                return Err(OptionError::Needs("forceat", "force"));
            }
            _ => {}
        }
        let rounds = given.get(Key::WarmupRounds, rounds)?.unwrap_or(WarmupRounds::Count(20));
        let clients =
            given.get(Key::WarmupClients, |value| count(value, MOST_CLIENTS))?.unwrap_or(1);
        let timeout = given.get(Key::WarmupTimeout, parse_duration)?.unwrap_or(30 * SECOND);
        let base = given.get(Key::WarmupBase, str::parse)?.unwrap_or_default();
        let has_gate = given.get(Key::WarmupGate, boolean)?.unwrap_or(false);
        let secrets = given.get(Key::WarmupSecrets, str::parse)?;
        let has_forceat = at.is_some();
        let force_at = at.clone().or(quickstart.flatten().map(|_| Moment::Listen(None)));
        let warmup = warmup.zip(at).map(|(file, at)| Warmup {
            file,
            at,
            rounds,
            clients,
            timeout,
            base,
            has_gate,
            secrets,
        });
        let stacks = given.get(Key::Stacks, frame_count)?;
        let mut options = Self {
            profile: given.get(Key::Profile, str::parse)?,
            list: given.get(Key::List, str::parse)?,
            plan: given.get(Key::Plan, str::parse)?,
            init: given.get(Key::Init, keyword)?.unwrap_or_default(),
            load_start: given
                .get(Key::LoadStart, str::parse)?
                .unwrap_or(Moment::After(DEFAULT_LOAD_START)),
            window: given.get(Key::Window, str::parse)?.unwrap_or_default(),
            from: given.get(Key::From, keyword)?.unwrap_or(RecordFrom::Start),
            until: given.get(Key::Until, keyword)?.unwrap_or(Until::Exit),
            max_size: given.get(Key::MaxSize, parse_size)?.unwrap_or(256 << 20),
            stacks: stacks.unwrap_or(FRAMES_IN_WINDOW),
            stacks_outside: stacks.unwrap_or(FRAMES_OUTSIDE),
            jit: given.get(Key::Jit, boolean)?.unwrap_or(false),
            engine: given.get(Key::Engine, keyword)?.unwrap_or(EngineChoice::Auto),
            force,
            warmup,
            force_timeout: given.get(Key::ForceTimeout, parse_duration)?.unwrap_or(60 * SECOND),
            force_mode: given.get(Key::ForceMode, keyword)?.unwrap_or_default(),
            quickstart: quickstart.flatten(),
            force_at,
            has_forceat,
            exclude: given.get(Key::Exclude, str::parse)?.unwrap_or_default(),
            ready: given.get(Key::Ready, str::parse)?,
            ready_port: given.get(Key::ReadyPort, str::parse)?,
            strict: given.get(Key::Strict, boolean)?.unwrap_or(false),
            log: given.get(Key::Log, keyword)?.unwrap_or(LogLevel::Info),
            proof: given.get(Key::Proof, str::parse)?,
            trace: given.get(Key::Trace, str::parse)?,
            describe: given.get(Key::Describe, boolean)?.unwrap_or(false),
        };
        let has_job = options.records() || options.force_at.is_some() || quickstart.is_some();
        if !has_job && options.proof.is_none() {
            (options.profile, options.list) =
                ("zinit-%p.profile".parse().ok(), "zinit-%p.list".parse().ok());
        }
        options.check_files_differ()?;
        Ok(options)
    }
}

fn keyword<T: FromStr + VariantNames>(value: &str) -> Result<T, String> {
    value.parse().map_err(|_| format!("expected one of {}", T::VARIANTS.join(", ")))
}

fn duration_or_off(value: &str) -> Result<Option<Nanos>, String> {
    (value != "off")
        .then(|| parse_duration(value).map_err(|problem| problem + ", or off"))
        .transpose()
}

fn boolean(value: &str) -> Result<bool, String> {
    value.parse().map_err(|_| "expected true or false".to_owned())
}

fn frame_count(value: &str) -> Result<usize, String> {
    value
        .parse()
        .ok()
        .filter(|&count| count <= MOST_FRAMES)
        .ok_or_else(|| format!("expected a number from 0 to {MOST_FRAMES}"))
}

fn rounds(value: &str) -> Result<WarmupRounds, String> {
    if value == "auto" {
        return Ok(WarmupRounds::Auto);
    }
    count(value, MOST_ROUNDS).map(WarmupRounds::Count).map_err(|problem| problem + ", or auto")
}

fn count(value: &str, most: usize) -> Result<usize, String> {
    (value.parse().ok().filter(|count| (1..=most).contains(count)))
        .ok_or_else(|| format!("expected a number from 1 to {most}"))
}
