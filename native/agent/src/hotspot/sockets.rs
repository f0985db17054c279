//! Steps in front of the calls through which a server socket listens and accepts, and for the gate those that connect.
//!
//! The imports of the JDK's two network libraries, and `listen` in any other JNI library and in those that it needs, are redirected as each library
//! is loaded. That needs no JVMTI, changes no class, and works however late the agent arrives.

use std::ffi::{CStr, CString, c_char, c_int, c_void};
use std::net::SocketAddr;
use std::os::fd::BorrowedFd;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, Ordering};

use libc::{nfds_t, pollfd, sockaddr, socklen_t};
use rustix::net::SocketAddrAny;

use super::libjava;
use super::own_ports;
use super::redirects::{ACCEPT, CONNECT, JVM_LISTEN, LISTEN, LOAD_LIBRARY, POLL};
use crate::jvmti::{Jni, Vm, guard};
use crate::os::{Library, loaded_libraries, socket};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ServerCall {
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
    fn before_call(&self, jni: Jni<'_>, call: ServerCall, socket: BorrowedFd<'_>);
    /// A library of the JDK's has been loaded whose calls cannot be seen.
    fn cannot_see(&self, library: &str);
}

/// For warm-up, which needs every port whatever the moment. It runs on the application's thread.
pub trait PortObserver: Sync {
    /// Only for a port of the application's, and after any wait for replay.
    fn will_listen(&'static self, socket: BorrowedFd<'_>, port: u16);
    fn will_connect(&self, socket: BorrowedFd<'_>, to: SocketAddr);
}

struct Watch<T> {
    vm: Vm,
    observer: T,
    /// Beyond `listen`: the accepts for a [`SocketObserver`], and the connects for a [`PortObserver`].
    wants_all: bool,
}

static WATCH: OnceLock<Watch<&dyn SocketObserver>> = OnceLock::new();
static IS_WATCHING: AtomicBool = AtomicBool::new(false);
static PORT_WATCH: OnceLock<Watch<&dyn PortObserver>> = OnceLock::new();
static IS_WATCHING_PORTS: AtomicBool = AtomicBool::new(false);

const NIO: usize = 0;
const NET: usize = 1;
const OTHER: usize = 2;

pub fn watch_sockets(vm: Vm, observer: &'static dyn SocketObserver, wants_accepts: bool) {
    WATCH.get_or_init(|| Watch { vm, observer, wants_all: wants_accepts });
    IS_WATCHING.store(true, Ordering::SeqCst);
    watch_libraries();
}

pub fn watch_ports(vm: Vm, observer: &'static dyn PortObserver, wants_connects: bool) {
    PORT_WATCH.get_or_init(|| Watch { vm, observer, wants_all: wants_connects });
    IS_WATCHING_PORTS.store(true, Ordering::SeqCst);
    watch_libraries();
}

fn watch_libraries() {
    // First, so that no library can come between the two steps.
    // SAFETY: the hook has the function's signature.
    let redirect = |libjava| unsafe { LOAD_LIBRARY.redirect(&libjava, load_library as _) };
    if !libjava::open().is_some_and(redirect) {
        watch().inspect(|watch| watch.observer.cannot_see("libjava.so"));
    }
    loaded_libraries().iter().for_each(|name| _ = watch_library(name, false, &mut Vec::new()));
}

/// The hooks stay in place, and only pass calls on.
pub fn stop_watching_sockets() {
    IS_WATCHING.store(false, Ordering::Relaxed);
}

pub fn stop_watching_ports() {
    IS_WATCHING_PORTS.store(false, Ordering::Relaxed);
}

fn port_watch() -> Option<&'static Watch<&'static dyn PortObserver>> {
    PORT_WATCH.get().filter(|_| IS_WATCHING_PORTS.load(Ordering::Relaxed))
}

fn watch() -> Option<&'static Watch<&'static dyn SocketObserver>> {
    WATCH.get().filter(|_| IS_WATCHING.load(Ordering::Relaxed))
}

fn watch_library(name: &CStr, is_for_java: bool, visited: &mut Vec<CString>) -> Option<()> {
    let (watch, port_watch) = (watch(), port_watch());
    let library = (watch.is_some() || port_watch.is_some()).then(|| Library::loaded(name))??;
    // SAFETY: each hook has the signature of its function.
    unsafe {
        let redirect_accepts = |place: usize, accept: *const (), poll: *const ()| {
            !watch.is_some_and(|watch| watch.wants_all)
                || (ACCEPT[place].redirect(&library, accept)
                    && POLL[place].redirect(&library, poll))
        };
        let redirect_connects = |place: usize, connect: *const ()| {
            if port_watch.is_some_and(|watch| watch.wants_all) {
                CONNECT[place].redirect(&library, connect);
            }
        };
        match libjava::file_name(name) {
            b"libnio.so" => {
                redirect_connects(NIO, connect::<NIO> as _);
                let is_seen = LISTEN[NIO].redirect(&library, listen::<NIO> as _)
                    && redirect_accepts(NIO, accept::<NIO> as _, poll::<NIO> as _);
                if !is_seen {
                    watch?.observer.cannot_see("libnio.so");
                }
            }
            // From JDK 18 on it has no server sockets.
            b"libnet.so" => {
                redirect_connects(NET, connect::<NET> as _);
                LISTEN[NET].redirect(&library, listen::<NET> as _);
                JVM_LISTEN.redirect(&library, jvm_listen as _);
                redirect_accepts(NET, accept::<NET> as _, poll::<NET> as _);
            }
            // The JVM listens too, but not for the application. Neither does a debugger's transport, which has no JNI.
            b"libjvm.so" | b"libjava.so" => {}
            _ if is_for_java || library.symbol(c"JNI_OnLoad").is_some() => {
                redirect_connects(OTHER, connect::<OTHER> as _);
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

fn observe(call: ServerCall, number: c_int) {
    let Some(watch) = watch().filter(|_| number >= 0) else { return };
    // SAFETY: the caller keeps the descriptor open for the call that it is about to make.
    let socket = unsafe { BorrowedFd::borrow_raw(number) };
    guard(|| {
        watch.vm.with_jni(|jni| {
            if !jni.has_exception()
                && (call != ServerCall::BlockingAccept || socket::listens(socket))
            {
                watch.observer.before_call(jni, call, socket);
            }
        })
    });
}

fn before_listen(call: ServerCall, number: c_int) {
    let vm = watch().map(|it| it.vm).or(port_watch().map(|it| it.vm));
    let Some(vm) = vm.filter(|_| number >= 0) else { return };
    // SAFETY: as in `observe`.
    let socket = unsafe { BorrowedFd::borrow_raw(number) };
    let port = socket::port(socket).filter(|&port| port > 0);
    let note = |jni: Jni<'_>| {
        (!jni.has_exception()).then(|| own_ports::note_opening(vm, jni, port.unwrap_or(0)))
    };
    guard(|| vm.with_jni(note));
    observe(call, number);
    if let Some((watch, port)) = port_watch().zip(port.filter(|&it| !own_ports::is_own_port(it))) {
        guard(|| watch.observer.will_listen(socket, port));
    }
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
    before_listen(if IN == NET { ServerCall::PlainListen } else { ServerCall::Listen }, socket);
    // SAFETY: see above.
    unsafe { LISTEN[IN].original::<Listen>()(socket, backlog) }
}

unsafe extern "C" fn jvm_listen(socket: c_int, backlog: c_int) -> c_int {
    before_listen(ServerCall::PlainListen, socket);
    // SAFETY: see above.
    unsafe { JVM_LISTEN.original::<Listen>()(socket, backlog) }
}

unsafe extern "C" fn connect<const IN: usize>(
    socket: c_int,
    address: *const sockaddr,
    length: socklen_t,
) -> c_int {
    type Connect = unsafe extern "C" fn(c_int, *const sockaddr, socklen_t) -> c_int;
    let is_of_ip = (size_of::<libc::sockaddr_in>()..=size_of::<libc::sockaddr_storage>())
        .contains(&(length as usize));
    // SAFETY: see above. The caller keeps the descriptor open, and the address has `length` bytes.
    unsafe {
        if let Some(watch) = port_watch().filter(|_| is_of_ip && socket >= 0 && !address.is_null())
        {
            guard(|| {
                let to = SocketAddr::try_from(SocketAddrAny::read(address.cast(), length));
                to.map(|to| watch.observer.will_connect(BorrowedFd::borrow_raw(socket), to))
            });
        }
        CONNECT[IN].original::<Connect>()(socket, address, length)
    }
}

unsafe extern "C" fn accept<const IN: usize>(
    socket: c_int,
    address: *mut sockaddr,
    length: *mut socklen_t,
) -> c_int {
    type Accept = unsafe extern "C" fn(c_int, *mut sockaddr, *mut socklen_t) -> c_int;
    observe(if IN == NET { ServerCall::BlockingAccept } else { ServerCall::NioAccept }, socket);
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
            observe(ServerCall::BlockingAccept, (*descriptors).fd);
        }
        POLL[IN].original::<Poll>()(descriptors, count, timeout)
    }
}
