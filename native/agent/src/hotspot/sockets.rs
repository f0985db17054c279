//! Steps in front of the calls through which a server socket listens and accepts.
//!
//! The imports of the JDK's two network libraries, and `listen` in any other JNI library, are redirected as each library
//! is loaded. That needs no JVMTI, changes no class, and works however late the agent arrives.

use std::ffi::{CStr, c_char, c_int, c_void};
use std::os::fd::BorrowedFd;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, Ordering};

use libc::{nfds_t, pollfd, sockaddr, socklen_t};

use super::libjava::{self, Import};
use crate::jvmti::{Jni, Vm, guard};
use crate::os::imports::{self, Importer};
use crate::os::socket;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SocketCall {
    /// By a channel or a native transport.
    Listen,
    /// By the `ServerSocket` of old JDKs, whose descriptor never blocks although its calls do.
    PlainListen,
    /// An accept that is known to block, or the wait before one.
    BlockingAccept,
    /// Serves selectors as well as blocking calls.
    NioAccept,
}

pub trait SocketObserver: Sync {
    /// Runs on the application's thread.
    fn before_call(&self, jni: Jni<'_>, call: SocketCall, socket: BorrowedFd<'_>);
    /// A library of the JDK's has been loaded whose calls cannot be seen.
    fn cannot_see(&self, library: &str);
}

struct Watch {
    vm: Vm,
    observer: &'static dyn SocketObserver,
    wants_accepts: bool,
}

static WATCH: OnceLock<Watch> = OnceLock::new();
static IS_WATCHING: AtomicBool = AtomicBool::new(false);

static LOAD_LIBRARY: Import = Import::new(c"JVM_LoadLibrary");
static LISTEN: Import = Import::new(c"listen");
/// JDK 8's `libnet` listens through the JVM.
static JVM_LISTEN: Import = Import::new(c"JVM_Listen");
static ACCEPT: Import = Import::new(c"accept");
static POLL: Import = Import::new(c"poll");

pub fn watch_sockets(vm: Vm, observer: &'static dyn SocketObserver, wants_accepts: bool) {
    WATCH.get_or_init(|| Watch { vm, observer, wants_accepts });
    IS_WATCHING.store(true, Ordering::SeqCst);
    // First, so that no library can come between the two steps.
    // SAFETY: the stand-in has the function's signature.
    let redirect = |libjava| unsafe { LOAD_LIBRARY.redirect(&libjava, load_library as _) };
    if !libjava::open().is_some_and(redirect) {
        observer.cannot_see("libjava.so");
    }
    imports::loaded_libraries().iter().for_each(|name| _ = watch_library(name, false));
}

/// The stand-ins stay in place, and only pass calls on.
pub fn stop_watching_sockets() {
    IS_WATCHING.store(false, Ordering::Relaxed);
}

fn watch() -> Option<&'static Watch> {
    WATCH.get().filter(|_| IS_WATCHING.load(Ordering::Relaxed))
}

fn watch_library(name: &CStr, is_loaded_by_java: bool) -> Option<()> {
    let (watch, library) = (watch()?, Importer::loaded(name)?);
    // SAFETY: each stand-in has the signature of its function.
    unsafe {
        let redirect_accepts = |accept: *const ()| {
            !watch.wants_accepts
                || (ACCEPT.redirect(&library, accept) && POLL.redirect(&library, poll as _))
        };
        match libjava::file_name(name) {
            b"libnio.so" => {
                let is_seen = LISTEN.redirect(&library, listen::<false> as _)
                    && redirect_accepts(accept::<false> as _);
                if !is_seen {
                    watch.observer.cannot_see("libnio.so");
                }
            }
            // From JDK 18 on it has no server sockets.
            b"libnet.so" => {
                LISTEN.redirect(&library, listen::<true> as _);
                JVM_LISTEN.redirect(&library, jvm_listen as _);
                redirect_accepts(accept::<true> as _);
            }
            // The JVM and a debugger's transport listen too, but not for the application.
            _ if is_loaded_by_java || library.exports(c"JNI_OnLoad") => {
                LISTEN.redirect(&library, listen::<false> as _);
            }
            _ => {}
        }
    }
    Some(())
}

fn observe(call: SocketCall, number: c_int) {
    let Some(watch) = watch().filter(|_| number >= 0) else { return };
    // SAFETY: the caller keeps the descriptor open for the call that it is about to make.
    let socket = unsafe { BorrowedFd::borrow_raw(number) };
    guard(|| {
        watch.vm.with_jni(|jni| {
            if !jni.has_exception()
                && (call != SocketCall::BlockingAccept || socket::listens(socket))
            {
                watch.observer.before_call(jni, call, socket);
            }
        })
    });
}

// The libraries call each of the following in place of the function whose signature it has.

/// Old JDKs pass no second argument. It travels in a register, which their JVM then ignores.
unsafe extern "C" fn load_library(name: *const c_char, throws: usize) -> *mut c_void {
    // SAFETY: see above. A name with which a library could be loaded is null or a C string.
    unsafe {
        let handle = LOAD_LIBRARY
            .original::<unsafe extern "C" fn(*const c_char, usize) -> *mut c_void>()(
            name, throws
        );
        if !handle.is_null() && !name.is_null() {
            guard(|| watch_library(CStr::from_ptr(name), true));
        }
        handle
    }
}

type Listen = unsafe extern "C" fn(c_int, c_int) -> c_int;

unsafe extern "C" fn listen<const IS_PLAIN: bool>(socket: c_int, backlog: c_int) -> c_int {
    observe(if IS_PLAIN { SocketCall::PlainListen } else { SocketCall::Listen }, socket);
    // SAFETY: see above.
    unsafe { LISTEN.original::<Listen>()(socket, backlog) }
}

unsafe extern "C" fn jvm_listen(socket: c_int, backlog: c_int) -> c_int {
    observe(SocketCall::PlainListen, socket);
    // SAFETY: see above.
    unsafe { JVM_LISTEN.original::<Listen>()(socket, backlog) }
}

unsafe extern "C" fn accept<const IS_PLAIN: bool>(
    socket: c_int,
    address: *mut sockaddr,
    length: *mut socklen_t,
) -> c_int {
    type Accept = unsafe extern "C" fn(c_int, *mut sockaddr, *mut socklen_t) -> c_int;
    observe(if IS_PLAIN { SocketCall::BlockingAccept } else { SocketCall::NioAccept }, socket);
    // SAFETY: see above.
    unsafe { ACCEPT.original::<Accept>()(socket, address, length) }
}

/// An accept with a timeout may wait here first, and accept only once a client is there. A selector never waits
/// for one descriptor alone.
unsafe extern "C" fn poll(descriptors: *mut pollfd, count: nfds_t, timeout: c_int) -> c_int {
    type Poll = unsafe extern "C" fn(*mut pollfd, nfds_t, c_int) -> c_int;
    // SAFETY: see above. The array has `count` items.
    unsafe {
        if count == 1 && timeout != 0 {
            observe(SocketCall::BlockingAccept, (*descriptors).fd);
        }
        POLL.original::<Poll>()(descriptors, count, timeout)
    }
}
