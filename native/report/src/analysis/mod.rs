//! What was late, what it cost and who caused it: the one structure that every report and export reads.
//!
//! An [`Analysis`] holds an [`Event`] for each load, initialization and linkage of a profile. `stacks` gives each event
//! the stack that set it off, and `application` tells the user's frames in it from a library's. `costs` adds the events
//! up, and `remedy` says which of them a plan would remove.

mod application;
mod args;
mod costs;
mod event;
mod remedy;
mod stacks;

use std::collections::HashMap;
use std::path::Path;

use anyhow::{Context, Result};
use zinit_formats::{Boundaries, Class, ClassId, Frame, FrameId, Globs, Profile, Timeline};

pub use self::args::AnalysisArgs;
pub use self::costs::{ClassCost, Cost, Grouping, Trigger, ranked};
pub use self::event::{Event, Kind, Stack, events};
pub use self::remedy::{PlanEffect, Remedy, custom_loaders_first_seen};
use crate::input::Recording;
use crate::jit::{self, Compilation, JitSource};

pub struct Analysis<'r> {
    pub profile: &'r Profile,
    pub boundaries: Boundaries,
    /// [`Profile::inits`] at their own indexes, then the loads and linkages.
    pub events: Vec<Event<'r>>,
    /// Indexes of `events` by thread and then by start, each parent ahead of its children.
    pub by_thread: Vec<usize>,
    /// `None` if nothing watched the JIT.
    pub jit_source: Option<JitSource>,
    pub compilations: Vec<Compilation>,
    pub warnings: Vec<String>,
    /// The event that loaded each class, where it was timed.
    loads: HashMap<ClassId, usize>,
}

impl<'r> Analysis<'r> {
    pub(crate) fn of(file: &Path, recording: &'r Recording, args: &AnalysisArgs) -> Result<Self> {
        let (profile, boundaries) = (&recording.profile, recording.boundaries);
        let timeline = Timeline::of(profile).with_context(|| file.display().to_string())?;
        let (mut events, by_thread) = (events(profile, boundaries, &timeline), timeline.by_thread);
        let app: Option<Globs> = (!args.app.is_empty()).then(|| args.app.iter().cloned().collect());
        stacks::assign(profile, &mut events, &by_thread, app.as_ref());
        let loads = (events.iter().enumerate())
            .filter(|(_, event)| event.kind == Kind::Load)
            .filter_map(|(index, event)| Some((event.class?.id, index)))
            .collect();
        let mut warnings = recording.warnings();
        warnings.extend(stacks::warnings(profile, &events));
        // The log says more than the agent saw.
        let (source, compilations) = match &args.jit_log {
            Some(log) => (JitSource::Log, jit::read_log(log, profile, &mut warnings)?),
            None => (JitSource::Live, profile.compilations.iter().map(Into::into).collect()),
        };
        let jit_source = (!compilations.is_empty()).then_some(source);
        Ok(Self {
            profile,
            boundaries,
            events,
            by_thread,
            jit_source,
            compilations,
            warnings,
            loads,
        })
    }

    pub fn late_events(&self) -> impl Iterator<Item = (usize, &Event<'r>)> {
        self.events.iter().enumerate().filter(|(_, event)| event.late)
    }

    pub fn late_count(&self) -> usize {
        self.boundaries.late(self.profile).count()
    }

    pub fn init_of(&self, class: &Class) -> Option<&Event<'r>> {
        class.init.map(|index| &self.events[index])
    }

    pub fn load_of(&self, class: &Class) -> Option<&Event<'r>> {
        self.loads.get(&class.id).map(|&index| &self.events[index])
    }

    /// Whether it is an initializer that was still running when the profile stopped.
    pub fn is_unfinished(&self, event: &Event<'r>) -> bool {
        let init = event.class.and_then(|class| self.profile.init_of(class));
        event.kind == Kind::Init && init.is_some_and(|init| self.profile.is_unfinished(init))
    }

    /// The class whose initializer was running on the thread.
    pub fn parent_class(&self, event: &Event<'r>) -> Option<&'r Class> {
        self.events[event.enclosing_init?].class
    }

    /// `None` for an id that the profile does not describe.
    pub fn frame(&self, id: FrameId) -> Option<&'r Frame> {
        self.profile.frames.get(&id)
    }

    /// Innermost first.
    pub fn frames(&self, stack: Stack<'r>) -> impl DoubleEndedIterator<Item = &'r Frame> {
        stack.frames.iter().filter_map(|&id| self.frame(id))
    }

    /// The application's frame that set off `event`, where that was seen.
    pub fn trigger_of(&self, event: &Event<'r>) -> Option<&'r Frame> {
        let stack = event.stack.filter(|stack| stack.is_trigger)?;
        self.frame(stack.frames[stack.application_frame?])
    }

    pub fn in_window(&self, compilation: &Compilation) -> Option<bool> {
        compilation.at.map(|at| self.boundaries.is_late(at))
    }
}
