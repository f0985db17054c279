//! Steps in front of the calls through which a server socket listens and accepts.
//!
//! The imports of the JDK's two network libraries, and `listen` in any other JNI library and in those that it needs, are redirected as each library
//! is loaded. That needs no JVMTI, changes no class, and works however late the agent arrives.

use std::ffi::{CStr, CString, c_char, c_int, c_void};
use std::os::fd::BorrowedFd;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, Ordering};

use libc::{nfds_t, pollfd, sockaddr, socklen_t};

use super::libjava::{self, Import};
use super::own_ports;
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
/// One for each of [`NIO`], [`NET`] and [`OTHER`], since another tool may have redirected only one of them.
static LISTEN: [Import; 3] = [const { Import::new(c"listen") }; 3];
/// JDK 8's `libnet` listens through the JVM.
static JVM_LISTEN: Import = Import::new(c"JVM_Listen");
static ACCEPT: [Import; 2] = [const { Import::new(c"accept") }; 2];
static POLL: [Import; 2] = [const { Import::new(c"poll") }; 2];

const NIO: usize = 0;
const NET: usize = 1;
const OTHER: usize = 2;

pub fn watch_sockets(vm: Vm, observer: &'static dyn SocketObserver, wants_accepts: bool) {
    WATCH.get_or_init(|| Watch { vm, observer, wants_accepts });
    IS_WATCHING.store(true, Ordering::SeqCst);
    // First, so that no library can come between the two steps.
    // SAFETY: the stand-in has the function's signature.
    let redirect = |libjava| unsafe { LOAD_LIBRARY.redirect(&libjava, load_library as _) };
    if !libjava::open().is_some_and(redirect) {
        observer.cannot_see("libjava.so");
    }
    imports::loaded_libraries()
        .iter()
        .for_each(|name| _ = watch_library(name, false, &mut Vec::new()));
}

/// The stand-ins stay in place, and only pass calls on.
pub fn stop_watching_sockets() {
    IS_WATCHING.store(false, Ordering::Relaxed);
}

fn watch() -> Option<&'static Watch> {
    WATCH.get().filter(|_| IS_WATCHING.load(Ordering::Relaxed))
}

fn watch_library(name: &CStr, is_for_java: bool, visited: &mut Vec<CString>) -> Option<()> {
    let (watch, library) = (watch()?, Importer::loaded(name)?);
    // SAFETY: each stand-in has the signature of its function.
    unsafe {
        let redirect_accepts = |place: usize, accept: *const (), poll: *const ()| {
            !watch.wants_accepts
                || (ACCEPT[place].redirect(&library, accept)
                    && POLL[place].redirect(&library, poll))
        };
        match libjava::file_name(name) {
            b"libnio.so" => {
                let is_seen = LISTEN[NIO].redirect(&library, listen::<NIO> as _)
                    && redirect_accepts(NIO, accept::<NIO> as _, poll::<NIO> as _);
                if !is_seen {
                    watch.observer.cannot_see("libnio.so");
                }
            }
            // From JDK 18 on it has no server sockets.
            b"libnet.so" => {
                LISTEN[NET].redirect(&library, listen::<NET> as _);
                JVM_LISTEN.redirect(&library, jvm_listen as _);
                redirect_accepts(NET, accept::<NET> as _, poll::<NET> as _);
            }
            // The JVM listens too, but not for the application. Neither does a debugger's transport, which has no JNI.
            b"libjvm.so" | b"libjava.so" => {}
            _ if is_for_java || library.exports(c"JNI_OnLoad") => {
                LISTEN[OTHER].redirect(&library, listen::<OTHER> as _);
                for needed in library.dependencies() {
                    if !visited.contains(&needed) {
                        visited.push(needed.clone());
                        watch_library(&needed, true, visited);
                    }
                }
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
                if matches!(call, SocketCall::Listen | SocketCall::PlainListen) {
                    own_ports::note_if_own(watch.vm, jni, socket);
                }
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
            guard(|| watch_library(CStr::from_ptr(name), true, &mut Vec::new()));
        }
        handle
    }
}

type Listen = unsafe extern "C" fn(c_int, c_int) -> c_int;

unsafe extern "C" fn listen<const IN: usize>(socket: c_int, backlog: c_int) -> c_int {
    observe(if IN == NET { SocketCall::PlainListen } else { SocketCall::Listen }, socket);
    // SAFETY: see above.
    unsafe { LISTEN[IN].original::<Listen>()(socket, backlog) }
}

unsafe extern "C" fn jvm_listen(socket: c_int, backlog: c_int) -> c_int {
    observe(SocketCall::PlainListen, socket);
    // SAFETY: see above.
    unsafe { JVM_LISTEN.original::<Listen>()(socket, backlog) }
}

unsafe extern "C" fn accept<const IN: usize>(
    socket: c_int,
    address: *mut sockaddr,
    length: *mut socklen_t,
) -> c_int {
    type Accept = unsafe extern "C" fn(c_int, *mut sockaddr, *mut socklen_t) -> c_int;
    observe(if IN == NET { SocketCall::BlockingAccept } else { SocketCall::NioAccept }, socket);
    // SAFETY: see above.
    unsafe { ACCEPT[IN].original::<Accept>()(socket, address, length) }
}

/// An accept with a timeout may wait here first, and accept only once a client is there. A selector never waits
/// for one descriptor alone.
unsafe extern "C" fn poll<const IN: usize>(
    descriptors: *mut pollfd,
    count: nfds_t,
    timeout: c_int,
) -> c_int {
    type Poll = unsafe extern "C" fn(*mut pollfd, nfds_t, c_int) -> c_int;
    // SAFETY: see above. The array has `count` items.
    unsafe {
        if count == 1 && timeout != 0 {
            observe(SocketCall::BlockingAccept, (*descriptors).fd);
        }
        POLL[IN].original::<Poll>()(descriptors, count, timeout)
    }
}
