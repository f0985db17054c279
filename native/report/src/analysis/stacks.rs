//! Finds each event's stack. The agent takes one only when a class is linked, so the others are
//! read out of the stacks of the classes that were linked while they ran.

use zinit_formats::{Boundaries, Class, Frame, FrameId, Globs, Link, MILLISECOND, Nanos, Profile};

use super::application::Application;
use super::{Event, Kind, Stack};

/// A class that its thread links with no longer a pause than this was loaded for that use.
const LINKED_AT_ONCE: Nanos = 50 * MILLISECOND;
/// Bounds the search for the loads between a class's own and its link.
const MOST_VERIFIER_LOADS: usize = 1000;
const LINKER: &str = "java.lang.invoke.MethodHandleNatives";

pub(super) fn assign<'r>(
    profile: &'r Profile,
    events: &mut [Event<'r>],
    by_thread: &[usize],
    app_classes: Option<&Globs>,
) {
    let application = Application::of(profile, app_classes);
    let stack = |class: &Class, frames: &'r [FrameId], is_trigger| {
        let is_cut = class.has_cut_stack;
        (!frames.is_empty()).then(|| Stack {
            frames,
            is_trigger,
            is_cut,
            application_frame: application.innermost_frame(frames, is_cut),
            entry_point: application.entry_point(frames),
        })
    };
    for event in events.iter_mut() {
        let Some((class, link)) = event.class.and_then(with_link) else { continue };
        event.stack =
            stack(class, &link.stack, event.kind == Kind::Init && profile.stack_is_trigger(class));
    }
    for (place, &index) in by_thread.iter().enumerate() {
        let Some((class, link)) = events[index].class.and_then(with_link) else { continue };
        for load in loads_for(link, &by_thread[place..], events) {
            if load == index || !events[load].stack.is_some_and(|stack| stack.is_trigger) {
                events[load].stack = stack(class, &link.stack, true);
            }
        }
    }
    for (class, link) in profile.classes.values().filter_map(with_link) {
        // Each event around the link left a frame on its stack, so no more than that many can be found.
        let mut frames = &link.stack[..];
        let mut around = innermost_at(link, events, by_thread);
        for _ in 0..link.stack.len() {
            let Some(event) = around.map(|index| &mut events[index]) else { break };
            let Some(callers) = callers_of(event, frames, profile) else { break };
            if event.kind != Kind::Load && !event.stack.is_some_and(|stack| stack.is_trigger) {
                event.stack = stack(class, callers, true).or(event.stack);
            }
            (frames, around) = (callers, event.parent);
        }
    }
}

/// One line for each way in which the profile lacks the stacks of late work.
pub(super) fn warnings(profile: &Profile, events: &[Event<'_>]) -> Vec<String> {
    let Some(depths) = profile.stack_depths else { return Vec::new() };
    let late_inits = || events.iter().filter(|event| event.late && event.kind == Kind::Init);
    if depths.in_window == 0 {
        let warning = "it was recorded with stacks=0, so no trigger is known";
        return late_inits().next().map(|_| warning.to_owned()).into_iter().collect();
    }
    let recorded = (profile.load_start.zip(profile.window))
        .map(|(load_start, window)| Boundaries { load_start, window });
    let was_shallow = |link: &Link| {
        depths.outside < depths.in_window && !recorded.is_some_and(|window| window.is_late(link.at))
    };
    let lacking = late_inits().filter(|event| event.stack.is_none());
    let lacking = lacking.filter_map(|event| event.class?.link.as_ref());
    let lacking = lacking.filter(|link| link.for_use && was_shallow(link)).count();
    let lacks_application = |stack: Stack<'_>| stack.is_cut && stack.application_frame.is_none();
    let cut = late_inits().filter(|event| event.stack.is_some_and(lacks_application)).count();
    [
        (lacking > 0).then(|| {
            let have = if lacking == 1 { "has" } else { "have" };
            format!(
                "{lacking} of the late classes {have} no stack, since few are kept outside the recorded window: \
                 record with stacks={} to keep them all",
                depths.outside
            )
        }),
        (cut > 0).then(|| {
            format!(
                "the stacks of {cut} of the late classes were cut before any frame of the application: \
                 record with a larger stacks="
            )
        }),
    ]
    .into_iter()
    .flatten()
    .collect()
}

fn with_link(class: &Class) -> Option<(&Class, &Link)> {
    Some((class, class.link.as_ref()?))
}

/// The load of a class, which `sequence` begins with, and those that the verifier then asked
/// for, if they lead straight to its `link`. Otherwise none.
fn loads_for(link: &Link, sequence: &[usize], events: &[Event<'_>]) -> Vec<usize> {
    let first = &events[sequence[0]];
    if first.kind != Kind::Load || first.tid != link.tid {
        return Vec::new();
    }
    let until_link = (sequence.iter().copied().take(MOST_VERIFIER_LOADS))
        .take_while(|&index| events[index].tid == link.tid && events[index].start < link.at);
    let (mut loads, mut busy, mut last_end) = (Vec::new(), 0, first.start);
    for index in until_link {
        let event = &events[index];
        // A supertype that the sweep found is stamped with its link, ahead of its subtype's.
        if event.start < last_end || !event.exact {
            continue;
        }
        if event.kind != Kind::Load || event.parent != first.parent {
            return Vec::new();
        }
        loads.push(index);
        (busy, last_end) = (event.total.unwrap_or(0).saturating_add(busy), end_of(event));
    }
    let pause = link.at.saturating_sub(first.start).saturating_sub(busy);
    if pause <= LINKED_AT_ONCE { loads } else { Vec::new() }
}

fn end_of(event: &Event<'_>) -> Nanos {
    event.start.saturating_add(event.total.unwrap_or(0))
}

fn innermost_at(link: &Link, events: &[Event<'_>], by_thread: &[usize]) -> Option<usize> {
    let started = by_thread
        .partition_point(|&index| (events[index].tid, events[index].start) < (link.tid, link.at));
    let last = by_thread[..started].last().copied().filter(|&index| events[index].tid == link.tid);
    std::iter::successors(last, |&index| events[index].parent)
        .find(|&index| end_of(&events[index]) > link.at)
}

/// What is left of `frames` outside `event`. A load has no frame that marks it, and leaves all.
fn callers_of<'r>(
    event: &Event<'_>,
    frames: &'r [FrameId],
    profile: &Profile,
) -> Option<&'r [FrameId]> {
    let is_entry = |frame: &Frame| match event.kind {
        Kind::Init => frame.method == "<clinit>" && frame.class == event.name,
        Kind::Load | Kind::Linkage => {
            frame.class == LINKER
                && frame.method.starts_with("link")
                && !frame.method.ends_with("Impl")
        }
    };
    if event.kind == Kind::Load {
        return Some(frames);
    }
    let entry = frames.iter().position(|id| profile.frames.get(id).is_some_and(is_entry))?;
    Some(&frames[entry + 1..])
}
