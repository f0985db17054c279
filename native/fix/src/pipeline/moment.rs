//! Finds a moment for replay in the recording of a run that had none.
//!
//! A moment that holds the traffic back is best, but only if the application is built by then: a class that is
//! initialized in the middle of start-up may find its loader missing, or its settings.

use std::collections::HashMap;

use zinit_formats::{Class, LoaderKey, Nanos, Plan};
use zinit_protocol::Moment;
use zinit_protocol::control::{CallKind, Progress, SocketCall};
use zinit_report::input::Recording;

use crate::launch::safe_pause;

/// A start-up with more classes than this still to load, and more than a fifth of them, is not near its end.
const FEW_CLASSES: usize = 500;

#[derive(Clone)]
pub struct Choice {
    pub moment: Moment,
    /// Why, as the end of a sentence. `None` if the user named it.
    pub reason: Option<String>,
}

/// The best first. The last is `settled`, which every application has.
pub fn candidates(recording: &Recording, progress: &Progress, plan: &Plan) -> Vec<Choice> {
    let load_start = recording.boundaries.load_start;
    let calls = || progress.socket_calls.iter().filter(|call| call.first <= load_start);
    let is_served = |listen: &&SocketCall| {
        let mut accepts = progress.socket_calls.iter().filter(|it| it.kind != CallKind::Listen);
        accepts.any(|accept| accept.port == listen.port && accept.last > load_start)
    };
    let mut listens = calls().filter(|call| call.kind == CallKind::Listen);
    // Where no request was seen to come in, the last port is the likeliest to be the application's own.
    let listen = listens.clone().find(is_served).or_else(|| listens.next_back());

    let (mut choices, mut objection) = (Vec::new(), "the application opens no port".to_owned());
    for kind in [CallKind::Listen, CallKind::BlockingAccept] {
        let mut of_kind = calls().filter(|call| call.kind == kind);
        let is_first = of_kind.clone().next().map(|call| call.port) == listen.map(|call| call.port);
        let Some(call) = of_kind.find(|call| Some(call.port) == listen.map(|call| call.port))
        else {
            continue;
        };
        let port = call.port.filter(|_| !is_first);
        let socket = call.port.map_or("the socket".into(), |port| format!("port {port}"));
        let (moment, held, event) = if kind == CallKind::Listen {
            (Moment::Listen(port), format!("{socket} shut"), "opens")
        } else {
            (Moment::Accept(port), "clients waiting".into(), "accepts")
        };
        let mut reason = format!("it keeps {held} until replay has ended");
        if kind != CallKind::Listen && choices.is_empty() {
            reason += &format!(", and {objection}");
        }
        match unfinished(recording, plan, call.first) {
            Some(what) => objection = format!("{what} when {socket} {event}"),
            None if is_first || port.is_some() => {
                choices.push(Choice { moment, reason: Some(reason) })
            }
            None => {}
        }
    }
    if !choices.is_empty() {
        objection = "replay at an earlier moment left classes late".into();
    }
    let moment = Moment::Settled(safe_pause(progress.longest_quiet));
    choices.push(Choice { moment, reason: Some(objection) });
    choices
}

/// When the moment came in that run, or else the first that could be chosen.
pub fn earliest(recording: &Recording, progress: &Progress) -> Nanos {
    let load_start = recording.boundaries.load_start;
    let first_call = progress.socket_calls.first().map(|call| call.first);
    progress.replay_began.or(first_call).map_or(load_start, |at| at.min(load_start))
}

/// What start-up has yet to do at that time, if it matters.
fn unfinished(
    Recording { profile, boundaries }: &Recording,
    plan: &Plan,
    at: Nanos,
) -> Option<String> {
    let startup = || {
        let dated = profile.classes.values().map(|class| (class, class.first_seen().unwrap_or(0)));
        dated.filter(|&(_, loaded)| loaded <= boundaries.load_start)
    };
    let rest = startup().filter(|&(_, loaded)| loaded > at).count();
    if rest > FEW_CLASSES.max(startup().count() / 5) {
        return Some(format!("start-up has {rest} classes yet to load"));
    }
    let mut transformers = profile.transformers().filter_map(Class::first_seen);
    if transformers.any(|loaded| at < loaded && loaded <= boundaries.load_start) {
        return Some("start-up has yet to register a transformer".into());
    }
    let mut first_seen: HashMap<&LoaderKey, Nanos> = HashMap::new();
    for (class, loaded) in startup() {
        if let Some(key @ LoaderKey::Custom { .. }) = profile.loader_of(class) {
            first_seen.entry(key).and_modify(|first| *first = loaded.min(*first)).or_insert(loaded);
        }
    }
    let mut loaders =
        plan.entries.iter().filter_map(|entry| first_seen.get(entry.loader.as_ref()?));
    loaders.any(|&first| first > at).then(|| "a class loader of the plan does not exist yet".into())
}
