//! Finds each event's stack. The agent takes one only when a class is linked, so the others are
//! read out of the stacks of the classes that were linked while they ran.

use zinit_profile::{Frame, FrameId, Globs, Link, MILLISECOND, Nanos, Profile};

use super::application::Application;
use super::{Event, Kind, Stack};

/// A class linked this soon after its load, on the same thread, was loaded for that use.
const LINKED_AT_ONCE: Nanos = 50 * MILLISECOND;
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
        let is_trigger = match event.kind {
            Kind::Init => profile.stack_is_trigger(class),
            _ => link.tid == event.tid && link.at.saturating_sub(end_of(event)) <= LINKED_AT_ONCE,
        };
        event.stack = stack(&link.stack, is_trigger);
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
