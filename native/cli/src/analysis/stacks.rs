//! Finds each event's stack. The agent takes one only when a class is linked, so the others are
//! read out of the stacks of the classes that were linked while they ran.

use zinit_profile::{Frame, FrameId, Globs, Link, MILLISECOND, Nanos, Profile};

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
    own_classes: Option<&Globs>,
) {
    let application = Application::of(profile, own_classes);
    let stack = |frames: &'r [FrameId], is_trigger| {
        (!frames.is_empty()).then(|| Stack {
            frames,
            is_trigger,
            application: application.place_in(frames),
        })
    };
    for event in events.iter_mut() {
        let Some((class, link)) = event.class.and_then(|class| Some((class, class.link.as_ref()?)))
        else {
            continue;
        };
        event.stack =
            stack(&link.stack, event.kind == Kind::Init && profile.stack_is_trigger(class));
    }
    for (place, &index) in by_thread.iter().enumerate() {
        let Some(link) = events[index].class.and_then(|class| class.link.as_ref()) else {
            continue;
        };
        for load in loads_for(link, &by_thread[place..], events) {
            if load == index || !events[load].stack.is_some_and(|stack| stack.is_trigger) {
                events[load].stack = stack(&link.stack, true);
            }
        }
    }
    for link in profile.classes.values().filter_map(|class| class.link.as_ref()) {
        // Each event around the link left a frame on its stack, so no more than that many can be found.
        let mut frames = &link.stack[..];
        let mut around = innermost_at(link, events, by_thread);
        for _ in 0..link.stack.len() {
            let Some(event) = around.map(|index| &mut events[index]) else { break };
            let Some(callers) = callers_of(event, frames, profile) else { break };
            if event.kind != Kind::Load && !event.stack.is_some_and(|stack| stack.is_trigger) {
                event.stack = stack(callers, true).or(event.stack);
            }
            (frames, around) = (callers, event.parent);
        }
    }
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
        _ => {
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
