//! The function that stands in for HotSpot's call stub, through which the VM makes every call into Java.
//!
//! Here the thread counts as running Java. So no safepoint can begin, which makes reading metadata
//! safe; and there must be no JNI, no JVMTI, no blocking and no panic. Frames stay small because
//! nested initializers pay for them in stack.

use std::sync::OnceLock;

use zinit_profile::{Nanos, SpanKind};

use super::layout::Layout;
use super::read;
use crate::clock;
use crate::jvmti::guard;

/// Call wrapper, result address, result type, method, entry point, parameters, their count, thread.
pub type CallStub = unsafe extern "C" fn(usize, usize, i32, usize, usize, usize, i32, usize);

/// Its methods run under the rules above.
pub trait CallObserver: Sync {
    /// `class` is HotSpot's name for it, and `klass` its `Klass*`.
    fn initializer_began(&self, class: &[u8], klass: usize);
    fn initializer_ended(&self, threw: bool);
    /// A load or a linkage has ended. `loaded` names the class that a loader returned.
    fn spanned(&self, kind: SpanKind, start: Nanos, loaded: Option<&[u8]>);
}

pub struct Target {
    pub observer: &'static dyn CallObserver,
    pub stub: CallStub,
    pub layout: &'static Layout,
}

/// Set before the VM is pointed at [`wrapper`].
pub static TARGET: OnceLock<Target> = OnceLock::new();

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
        let next: CallStub = match layout.method_name(method).first_chunk() {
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
        end(target, call, result, thread);
    }
}

#[derive(Clone, Copy)]
enum Call {
    Initializer,
    Span(SpanKind, u64),
    Other,
}

/// # Safety
/// `method` is about to be called.
#[inline(never)]
unsafe fn begin(Target { layout, observer, .. }: &Target, method: usize) -> Call {
    // SAFETY: the caller's promise; the slices are not kept.
    let (name, signature, klass) = unsafe {
        (layout.method_name(method), layout.method_signature(method), layout.holder(method))
    };
    // SAFETY: the method keeps its class alive.
    let holder = unsafe { layout.klass_name(klass) };
    let kind = match (name, holder) {
        (b"<clinit>", _) => {
            let began = guard(|| observer.initializer_began(holder, klass));
            return began.map_or(Call::Other, |()| Call::Initializer);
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
        _ => return Call::Other,
    };
    Call::Span(kind, clock::now())
}

/// # Safety
/// The call that `begin` saw has just returned on `thread`, with its value at `result`.
#[inline(never)]
unsafe fn end(Target { layout, observer, .. }: &Target, call: Call, result: usize, thread: usize) {
    // SAFETY: the caller's promise.
    let threw = unsafe { layout.has_pending_exception(thread) };
    match call {
        Call::Initializer => _ = guard(|| observer.initializer_ended(threw)),
        Call::Span(kind, start) => {
            // SAFETY: `loadClass` returned normally, so its value is null or a Class.
            let loaded = (kind == SpanKind::Load && !threw)
                .then(|| unsafe { returned_class(layout, result) })
                .flatten();
            guard(|| observer.spanned(kind, start, loaded));
        }
        Call::Other => {}
    }
}

/// # Safety
/// `result` holds null or the address of a `java.lang.Class`, which cannot move until a safepoint.
unsafe fn returned_class(layout: &Layout, result: usize) -> Option<&[u8]> {
    let present = |word: usize| (word != 0).then_some(word);
    // SAFETY: the caller's promise. A primitive's mirror has no Klass.
    unsafe {
        let klass = present(read(present(read(result))? + present(layout.mirror_klass_offset())?))?;
        Some(layout.klass_name(klass))
    }
}
