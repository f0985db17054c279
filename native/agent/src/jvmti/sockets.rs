//! Steps in front of the native methods through which a server socket listens and accepts.
//!
//! The JVM asks an agent before it binds a native method, so this changes no class.

use std::ffi::c_void;
use std::os::fd::BorrowedFd;
use std::ptr;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, AtomicPtr, Ordering};

use jni::{jni_sig, jni_str};
use jni_sys::{JNIEnv, jint, jmethodID, jobject};
use jvmti2_sys::{jvmtiEnv, jvmtiEventCallbacks};

use super::{Capabilities, Error, Event, Jni, Jvmti, MethodId, Object, guard};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SocketCall {
    Listen,
    /// `java.net.ServerSocket`'s own, on old JDKs.
    PlainAccept,
    /// Serves selectors as well as blocking calls.
    NioAccept,
}

pub trait SocketObserver: Sync {
    /// Runs on the application's thread.
    fn before_call(&self, jvmti: Jvmti, jni: Jni<'_>, call: SocketCall, socket: BorrowedFd<'_>);
}

static OBSERVER: OnceLock<(Jvmti, &dyn SocketObserver)> = OnceLock::new();
static IS_WATCHING: AtomicBool = AtomicBool::new(false);

/// Applications often hold several copies of Netty, shaded or in other loaders.
const COPIES: usize = 8;
type Originals = [AtomicPtr<c_void>; COPIES];

/// Native methods of one signature, and a stand-in for each of their implementations.
struct Shape {
    /// Pairs of the end of a class name and a method name.
    methods: &'static [(&'static str, &'static str)],
    signature: &'static str,
    originals: &'static Originals,
    stand_ins: [*mut c_void; COPIES],
}

/// Defines a function that gives a [`Shape`]. `$socket` finds the descriptor from the parameters.
macro_rules! shape {
    ($name:ident, $methods:expr, $signature:literal, $call:ident,
     |$jni:ident, $($parameter:ident: $type:ty),*| -> $result:ty $socket:block) => {
        fn $name() -> Shape {
            static ORIGINALS: Originals = [const { AtomicPtr::new(ptr::null_mut()) }; COPIES];
            type Native = unsafe extern "system" fn(*mut JNIEnv, $($type),*) -> $result;

            unsafe extern "system" fn stand_in<const COPY: usize>(env: *mut JNIEnv, $($parameter: $type),*) -> $result {
                // SAFETY: the JVM calls this as the native method, whose signature `bind` has
                // checked, and whose implementation it stored before it handed out this stand-in.
                unsafe {
                    observe(Jni::from_raw(env), SocketCall::$call, |$jni| $socket);
                    let original = std::mem::transmute::<*mut c_void, Native>(ORIGINALS[COPY].load(Ordering::Acquire));
                    original(env, $($parameter),*)
                }
            }

            let stand_ins: [Native; COPIES] =
                [stand_in::<0>, stand_in::<1>, stand_in::<2>, stand_in::<3>, stand_in::<4>, stand_in::<5>, stand_in::<6>, stand_in::<7>];
            Shape { methods: $methods, signature: $signature, originals: &ORIGINALS, stand_ins: stand_ins.map(|native| native as *mut c_void) }
        }
    };
}

shape!(
    nio_listen,
    &[("sun.nio.ch.Net", "listen")],
    "(Ljava/io/FileDescriptor;I)V",
    Listen,
    |jni, class: jobject, descriptor: jobject, backlog: jint| -> () {
        number_in(jni, &Object::from_raw(descriptor)?)
    }
);
shape!(
    plain_listen,
    &[("java.net.PlainSocketImpl", "socketListen")],
    "(I)V",
    Listen,
    |jni, socket: jobject, backlog: jint| -> () { number_of(jni, &Object::from_raw(socket)?) }
);
shape!(
    netty_listen,
    &[("io.netty.channel.unix.Socket", "listen")],
    "(II)I",
    Listen,
    |_jni, class: jobject, number: jint, backlog: jint| -> jint { Some(number) }
);
shape!(
    plain_accept,
    &[("java.net.PlainSocketImpl", "socketAccept")],
    "(Ljava/net/SocketImpl;)V",
    PlainAccept,
    |jni, socket: jobject, client: jobject| -> () { number_of(jni, &Object::from_raw(socket)?) }
);
shape!(
    nio_accept,
    &[("sun.nio.ch.Net", "accept"), ("sun.nio.ch.ServerSocketChannelImpl", "accept0")],
    "(Ljava/io/FileDescriptor;Ljava/io/FileDescriptor;[Ljava/net/InetSocketAddress;)I",
    NioAccept,
    |jni, holder: jobject, descriptor: jobject, client: jobject, address: jobject| -> jint {
        number_in(jni, &Object::from_raw(descriptor)?)
    }
);

/// Takes an environment of its own. Methods that the JVM has already bound are missed.
pub fn watch_sockets(jvmti: Jvmti, observer: &'static dyn SocketObserver) -> Result<(), Error> {
    OBSERVER.get_or_init(|| (jvmti, observer));
    IS_WATCHING.store(true, Ordering::Relaxed);
    jvmti.add_capabilities(Capabilities::CAN_GENERATE_NATIVE_METHOD_BIND_EVENTS)?;
    // SAFETY: zero is None for each callback. The JVM copies the table, and the library is never unloaded.
    unsafe {
        let mut callbacks: jvmtiEventCallbacks = std::mem::zeroed();
        callbacks.v1.NativeMethodBind = Some(bind);
        jvmti_call!(
            jvmti,
            v1.SetEventCallbacks(&callbacks, size_of::<jvmtiEventCallbacks>() as jint)
        )?;
    }
    jvmti.enable(&[Event::JVMTI_EVENT_NATIVE_METHOD_BIND])
}

/// The stand-ins stay bound, and only pass calls on.
pub fn stop_watching_sockets() {
    if let (true, Some((jvmti, _))) = (IS_WATCHING.swap(false, Ordering::Relaxed), OBSERVER.get()) {
        jvmti.disable(&[Event::JVMTI_EVENT_NATIVE_METHOD_BIND]);
    }
}

fn observe(jni: Jni<'_>, call: SocketCall, find_socket: impl FnOnce(Jni<'_>) -> Option<jint>) {
    if IS_WATCHING.load(Ordering::Relaxed) {
        guard(|| {
            let (jvmti, observer) = OBSERVER.get()?;
            let number = find_socket(jni).filter(|&number| number >= 0)?;
            // SAFETY: the caller keeps the descriptor open for the call that it is about to make.
            observer.before_call(*jvmti, jni, call, unsafe { BorrowedFd::borrow_raw(number) });
            Some(())
        });
    }
}

/// From a `java.io.FileDescriptor`.
fn number_in(jni: Jni<'_>, descriptor: &Object) -> Option<jint> {
    jni.field(descriptor, jni_str!("fd"), jni_sig!("I")).ok()?.number().try_into().ok()
}

/// From a `java.net.SocketImpl`.
fn number_of(jni: Jni<'_>, socket: &Object) -> Option<jint> {
    let descriptor =
        jni.field(socket, jni_str!("fd"), jni_sig!("Ljava/io/FileDescriptor;")).ok()?.nullable()?;
    number_in(jni, &descriptor)
}

unsafe extern "system" fn bind(
    env: *mut jvmtiEnv,
    jni: *mut JNIEnv,
    _: jobject,
    method: jmethodID,
    original: *mut c_void,
    replacement: *mut *mut c_void,
) {
    // The first bindings come before JNI works, and none of them is a socket's.
    if !jni.is_null() {
        // SAFETY: the JVM passes its environments, a method that it holds, and a place for the new address.
        guard(|| unsafe {
            if let Some(stand_in) = stand_in_for(
                Jvmti::from_raw(env),
                Jni::from_raw(jni),
                MethodId::from_raw(method),
                original,
            ) {
                *replacement = stand_in;
            }
        });
    }
}

fn stand_in_for(
    jvmti: Jvmti,
    jni: Jni<'_>,
    method: MethodId<'_>,
    original: *mut c_void,
) -> Option<*mut c_void> {
    let name = jvmti.method_name(method)?;
    let is_this_class = |suffix: &str| {
        let class = jvmti.declaring_class(jni, method).and_then(|class| jvmti.class_name(&class));
        class.is_some_and(|class| class.ends_with(suffix))
    };
    let shape = [nio_listen(), plain_listen(), netty_listen(), plain_accept(), nio_accept()]
        .into_iter()
        .find(|shape| {
            shape.methods.iter().any(|&(class, wanted)| wanted == name && is_this_class(class))
                && jvmti
                    .method_signature(method)
                    .is_some_and(|signature| signature == shape.signature)
        })?;
    let copy = shape.originals.iter().position(|slot| {
        let claim =
            slot.compare_exchange(ptr::null_mut(), original, Ordering::AcqRel, Ordering::Acquire);
        claim.is_ok() || claim == Err(original)
    })?;
    Some(shape.stand_ins[copy])
}
