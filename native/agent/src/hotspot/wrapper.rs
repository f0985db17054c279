//! The function that stands in for HotSpot's call stub, through which the VM makes every call into Java.
//!
//! Here the thread counts as running Java, so no safepoint can begin. That makes reading metadata safe. It also means
//! that any wait here can stop the whole JVM: a thread that holds a lock may itself be stopped for the safepoint that
//! waits for us, or be as slow as it likes. So nothing on this path takes a lock or retries. It only
//!
//! - reads the VM's structures, and uses atomics on memory that exists from the start;
//! - calls `clock_gettime`, `gettid`, a futex wake and, on trial, `rt_sigprocmask`, none of which waits.
//!
//! That rules out JNI, JVMTI, logging and the heap. It rules out thread-locals too: in a library that was loaded by
//! `dlopen`, a thread's first use of one calls `malloc`, and one with a destructor takes the dynamic loader's lock. The
//! library is linked to bind its imports when it is loaded, so no call from here reaches that loader either.
//!
//! Frames stay small because nested initializers pay for them in stack.

use std::sync::OnceLock;

use zinit_formats::{Nanos, SpanKind};

use super::layout::Layout;
use super::trial::Trial;
use crate::clock;
use crate::jvmti::guard;

/// Call wrapper, result address, result type, method, entry point, parameters, their count, thread.
pub type CallStub = unsafe extern "C" fn(usize, usize, i32, usize, usize, usize, i32, usize);

/// Its methods run under the rules above.
pub trait CallObserver: Sync {
    /// `class` is HotSpot's name for it, and `klass` its `Klass*`. After `true`, and only then, its end is told.
    fn initializer_began(&self, class: &[u8], klass: usize) -> bool;
    /// The innermost one on this thread.
    fn initializer_ended(&self, threw: bool);
    /// A load or a linkage has ended. `loaded` names the class that a loader returned.
    fn spanned(&self, kind: SpanKind, start: Nanos, loaded: Option<&[u8]>);
}

pub struct Target {
    pub observer: &'static dyn CallObserver,
    pub stub: CallStub,
    pub layout: &'static Layout,
    pub trial: &'static Trial,
}

/// Set before the VM is pointed at [`wrapper`].
pub static TARGET: OnceLock<Target> = OnceLock::new();

/// Takes the place of [`wrapper`] until the layout has passed its trial.
///
/// # Safety
/// As for [`wrapper`].
pub unsafe extern "C" fn on_trial(
    link: usize,
    result: usize,
    result_type: i32,
    method: usize,
    entry: usize,
    parameters: usize,
    count: i32,
    thread: usize,
) {
    // SAFETY: as in `wrapper`, which is reached only once the offsets that it reads are trusted.
    unsafe {
        let Target { stub, layout, trial, .. } = TARGET.get().unwrap_unchecked();
        let is_known_call = guard(|| trial.before_call(layout, method, thread)) == Some(true);
        let next: CallStub = if trial.reads_methods() { wrapper } else { *stub };
        next(link, result, result_type, method, entry, parameters, count, thread);
        if is_known_call {
            guard(|| trial.after_known_call(layout, result, thread));
        }
    }
}

/// # Safety
/// Only the VM calls this, as it would the call stub.
pub unsafe extern "C" fn wrapper(
    link: usize,
    result: usize,
    result_type: i32,
    method: usize,
    entry: usize,
    parameters: usize,
    count: i32,
    thread: usize,
) {
    // SAFETY: TARGET is set before this can be called. The VM holds the method, and the next
    // function gets the arguments that were meant for the stub.
    unsafe {
        let Target { stub, layout, .. } = TARGET.get().unwrap_unchecked();
        // Every JNI upcall comes this way, so most calls must leave after a glance at the name.
        let next: CallStub =
            match layout.trusted().method_name(method).and_then(<[u8]>::first_chunk) {
                Some(b"<cli" | b"load" | b"link") => watched,
                _ => *stub,
            };
        next(link, result, result_type, method, entry, parameters, count, thread);
    }
}

/// # Safety
/// As for [`wrapper`].
#[inline(never)]
unsafe extern "C" fn watched(
    link: usize,
    result: usize,
    result_type: i32,
    method: usize,
    entry: usize,
    parameters: usize,
    count: i32,
    thread: usize,
) {
    // SAFETY: as in `wrapper`; `thread` is the current thread.
    unsafe {
        let target = TARGET.get().unwrap_unchecked();
        let call = begin(target, method);
        (target.stub)(link, result, result_type, method, entry, parameters, count, thread);
        if let Some(call) = call {
            end(target, call, result, thread);
        }
    }
}

#[derive(Clone, Copy)]
enum Call {
    Initializer,
    Span(SpanKind, u64),
}

/// # Safety
/// `method` is about to be called.
#[inline(never)]
unsafe fn begin(Target { layout, observer, .. }: &Target, method: usize) -> Option<Call> {
    let reader = layout.trusted();
    // SAFETY: the caller's promise; the slices are not kept.
    let (name, signature, klass) = unsafe {
        (reader.method_name(method)?, reader.method_signature(method)?, reader.holder(method)?)
    };
    // SAFETY: the method keeps its class alive.
    let holder = unsafe { reader.klass_name(klass) }?;
    let kind = match (name, holder) {
        (b"<clinit>", _) => {
            return guard(|| observer.initializer_began(holder, klass))?
                .then_some(Call::Initializer);
        }
        (b"loadClass", _) if signature == b"(Ljava/lang/String;)Ljava/lang/Class;" => {
            SpanKind::Load
        }
        (b"linkCallSite", b"java/lang/invoke/MethodHandleNatives") => SpanKind::CallSite,
        (
            b"linkMethodHandleConstant" | b"linkDynamicConstant",
            b"java/lang/invoke/MethodHandleNatives",
        ) => SpanKind::Constant,
        (b"linkMethod", b"java/lang/invoke/MethodHandleNatives") => SpanKind::Invoker,
        _ => return None,
    };
    Some(Call::Span(kind, clock::now()))
}

/// # Safety
/// The call that `begin` saw has just returned on `thread`, with its value at `result`.
#[inline(never)]
unsafe fn end(
    Target { layout, observer, trial, .. }: &Target,
    call: Call,
    result: usize,
    thread: usize,
) {
    // SAFETY: the caller's promise.
    let threw = unsafe { layout.trusted().has_pending_exception(thread) } == Some(true);
    match call {
        Call::Initializer => _ = guard(|| observer.initializer_ended(threw)),
        Call::Span(kind, start) => {
            // SAFETY: `loadClass` returned normally, so its value is null or a Class.
            let loaded = (kind == SpanKind::Load && !threw && trial.reads_classes())
                .then(|| unsafe { layout.trusted().returned_class(result) })
                .flatten();
            guard(|| observer.spanned(kind, start, loaded));
        }
    }
}
