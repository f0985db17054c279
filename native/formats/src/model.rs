//! What a profile says, gathered by class. All times count from VM start.

use std::collections::BTreeMap;
use std::sync::Arc;

use indexmap::IndexMap;
use rustc_hash::{FxBuildHasher, FxHashMap};

use crate::{
    Bound, ClassId, Compilation, EndReason, Engine, Entry, Frame, FrameId, JvmSetup, LoaderId,
    LoaderKey, Nanos, Outcome, Process, Record, Role, SourceId, Span, StackDepths, Tid, WarmupRun,
    Window,
};

#[derive(Debug, Default)]
pub struct Profile {
    /// Unix time in nanoseconds.
    pub vm_start: Option<u64>,
    pub zing_version: Option<String>,
    /// `None` in a profile that Zing wrote, as is everything else that only our records give.
    pub format_version: Option<u64>,
    pub process: Option<Process>,
    pub jvm: Option<JvmSetup>,
    pub engine: Option<Engine>,
    pub attached_at: Option<Nanos>,
    /// With `from=loadstart`, recording began at `attached_at`. Older classes have no times.
    pub is_deferred: bool,
    /// The JVM was seen to use a cache that it was given.
    pub is_cached: bool,
    /// When `quickstart` first kept the optimizing compiler back, and when it last let go.
    pub held_at: Option<Nanos>,
    pub released_at: Option<Nanos>,
    /// The `loadstart` option as it was given.
    pub awaited_moment: Option<String>,
    pub load_start: Option<Nanos>,
    pub window: Option<Window>,
    /// `None` where the profile does not say which stacks were cut.
    pub stack_depths: Option<StackDepths>,
    /// The latest time that the profile speaks of.
    pub observed_until: Nanos,
    pub end_reason: Option<EndReason>,
    /// Its last record is none that the agent ends a write with, so the file was cut short.
    pub is_cut: bool,
    /// When the JVM began to shut down, if the agent saw a sign of it.
    pub shutdown: Option<Nanos>,
    pub lost_events: u64,
    /// Between which times events were lost.
    pub losses: Vec<Bound>,

    pub classes: IndexMap<ClassId, Class, FxBuildHasher>,
    /// Every ClassInit record, in file order, which is only roughly the order of time.
    pub inits: Vec<Init>,
    pub spans: Vec<Span>,
    /// For each of `spans`, the name that its thread had at the time.
    pub span_threads: Vec<Option<Arc<str>>>,
    pub loaders: FxHashMap<LoaderId, LoaderKey>,
    pub sources: FxHashMap<SourceId, String>,
    pub frames: FxHashMap<FrameId, Frame>,
    /// The last name of each thread. [`Init::thread`] has the name at the time.
    pub threads: FxHashMap<Tid, Arc<str>>,
    pub compilations: Vec<Compilation>,
    pub replayers: Vec<Tid>,
    pub replayed: BTreeMap<u64, ReplayedEntry>,
    pub warmup: Option<WarmupRun>,
    /// What the reader found odd about the file.
    pub warnings: Vec<String>,

    pub(crate) pending: Pending,
}

#[derive(Debug, Default)]
pub struct Class {
    pub id: ClassId,
    /// `unknown(id=N)` if the profile has no Class line for it.
    pub name: String,
    /// Opaque in Zing's profiles.
    pub loader: LoaderId,
    pub source: Option<SourceId>,
    /// The agent saw it defined from bytes made at run time. See also [`Class::unlistable`].
    pub generated: bool,
    pub supertypes: Vec<ClassId>,
    pub loaded_at: Option<Nanos>,
    pub link: Option<Link>,
    /// Whether the outer frames of its link's stack are missing.
    pub has_cut_stack: bool,
    /// Its place in [`Profile::inits`].
    pub init: Option<usize>,
    /// Of the thread that last loaded, linked or initialized it.
    pub role: Role,
    pub initialized_before_attach: bool,
    pub failed: bool,
    pub unloaded_at: Option<Nanos>,
}

#[derive(Debug)]
pub struct Link {
    pub at: Nanos,
    pub tid: Tid,
    /// The JVM linked it on the way to initializing it or a subtype, and not for reflection.
    pub for_use: bool,
    pub context: Option<LoaderId>,
    /// Innermost first. [`Profile::stack_is_trigger`] says whether it also caused the initialization.
    pub stack: Vec<FrameId>,
}

#[derive(Debug)]
pub struct Init {
    pub class: ClassId,
    pub start: Nanos,
    /// `None` if the sweep found the class, or the initializer never ended.
    pub end: Option<Nanos>,
    /// `Some` if the sweep found the class: then `start` is an estimate within this bound.
    pub bound: Option<Bound>,
    pub has_initializer: bool,
    pub has_default_methods: bool,
    pub tid: Tid,
    pub thread: Option<Arc<str>>,
    /// The context loader that its thread was last seen with.
    pub context: Option<LoaderId>,
}

#[derive(Debug)]
pub struct ReplayedEntry {
    pub entry: Entry,
    /// When, and with what result. `None` if replay did not reach it.
    pub outcome: Option<(Nanos, Outcome)>,
    pub cause: Option<String>,
}

impl Profile {
    pub fn class_of(&self, init: &Init) -> &Class {
        &self.classes[&init.class]
    }

    pub fn init_of(&self, class: &Class) -> Option<&Init> {
        class.init.map(|index| &self.inits[index])
    }

    /// Whether it has an initializer that may have taken any time: it never ended, or no engine saw it.
    pub fn is_untimed(&self, init: &Init) -> bool {
        // The hotspot engine misses only the empty initializers, which the VM skips.
        let is_empty = init.bound.is_some_and(|bound| {
            let overlaps =
                |loss: &Bound| loss.earliest <= bound.latest && bound.earliest <= loss.latest;
            self.engine == Some(Engine::Hotspot) && !self.losses.iter().any(overlaps)
        });
        init.has_initializer && init.end.is_none() && !is_empty
    }

    /// Whether its initializer was still running when the profile stopped.
    pub fn is_unfinished(&self, init: &Init) -> bool {
        // A lost event may have been its end, and a profile of Zing's may have no ends at all.
        init.has_initializer
            && init.end.is_none()
            && init.bound.is_none()
            && self.losses.iter().all(|loss| loss.latest < init.start)
            && (self.format_version.is_some() || self.inits.iter().any(|it| it.end.is_some()))
    }

    /// `None` in Zing's profiles.
    pub fn loader_of(&self, class: &Class) -> Option<&LoaderKey> {
        self.loaders.get(&class.loader)
    }

    pub fn is_of_jdk(&self, class: &Class) -> bool {
        self.loader_of(class).is_some_and(LoaderKey::is_of_jdk)
    }

    /// The jar, folder or module that the class came from, as a URL.
    pub fn source_of(&self, class: &Class) -> Option<&str> {
        self.sources.get(&class.source?).map(String::as_str)
    }
}

impl Class {
    /// When it was loaded, or else linked.
    pub fn first_seen(&self) -> Option<Nanos> {
        self.loaded_at.or(self.link.as_ref().map(|link| link.at))
    }
}

impl Init {
    pub fn duration(&self) -> Option<Nanos> {
        self.end.map(|end| end.saturating_sub(self.start))
    }
}

/// What earlier records mean for later ones.
#[derive(Debug, Default)]
pub(crate) struct Pending {
    pub ahead_of_vm_start: Vec<Record<'static>>,
    /// The last Observed record.
    pub last_heartbeat: Nanos,
    pub next_bound: Option<(ClassId, Bound)>,
    pub contexts: FxHashMap<Tid, LoaderId>,
}
