//! Load times: from the moment the JVM has a class's bytes until it has defined the class.

use std::cell::RefCell;

use zinit_formats::{Nanos, SpanKind};

use crate::events::QUEUE;
use crate::hotspot::CallObserver;
use crate::jvmti::{Jni, Jvmti};
use crate::{clock, names};

/// A load that fails never ends, so the oldest is forgotten. Real ones nest only as deep as a hierarchy.
const MOST_UNFINISHED: usize = 64;

thread_local! {
    /// The JVM's name of each class, and when its load began. Innermost last.
    static UNFINISHED: RefCell<Vec<(Box<[u8]>, Nanos)>> = const { RefCell::new(Vec::new()) };
}

/// Whether the initializer that has just called the probe runs inside a loader's search, which no event shows.
pub fn is_under_way(jvmti: Jvmti, jni: Jni<'_>, depth: usize) -> bool {
    let Ok(frames) = jvmti.stack(jni, None, depth) else { return true };
    let mut callers = frames.skip(2).filter_map(|(method, _)| jvmti.method_name(method));
    callers
        .find(|name| name == "loadClass" || name == "<clinit>")
        .is_some_and(|it| it == "loadClass")
}

pub fn began(symbol: &[u8]) {
    let _ = UNFINISHED.try_with(|loads| {
        let mut loads = loads.borrow_mut();
        if loads.len() == MOST_UNFINISHED {
            loads.remove(0);
        }
        loads.push((symbol.into(), clock::now()));
    });
}

pub fn ended(name: &str) {
    let _ = UNFINISHED.try_with(|loads| {
        let mut loads = loads.borrow_mut();
        let position = loads.iter().rposition(|(symbol, _)| names::from_symbol(symbol) == name);
        if let Some((symbol, start)) = position.and_then(|position| loads.drain(position..).next())
        {
            QUEUE.spanned(SpanKind::Load, start, Some(&symbol));
        }
    });
}
