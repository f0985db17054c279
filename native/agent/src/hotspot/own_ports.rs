//! The ports that the JVM's management and debugging agents open, and Java agents before `main`. They are none of the application's.

use std::net::SocketAddr;
use std::sync::atomic::{AtomicBool, Ordering};

use jni_sys::{JNIEnv, jobject};
use parking_lot::Mutex;

use super::callers;
use crate::jvmti::{Jni, Vm};
use crate::os::socket;

/// It opens every port of JMX's, at start or when a tool asks for one.
const JMX_AGENT: &str = "sun.management.jmxremote.ConnectorBootstrap";
/// It calls every Java agent.
const INSTRUMENTATION: &str = "sun.instrument.InstrumentationImpl";
const CALLS_PREMAIN: &str = "loadClassAndCallPremain";

static PORTS: Mutex<Vec<u16>> = Mutex::new(Vec::new());
/// The application's, as far as their opening was seen, in its order.
static OPENED: Mutex<Vec<u16>> = Mutex::new(Vec::new());
static HAS_MAIN_BEGUN: AtomicBool = AtomicBool::new(false);

pub fn exclude_port(port: u16) {
    PORTS.lock().push(port);
}

pub fn is_own_port(port: u16) -> bool {
    PORTS.lock().contains(&port)
}

/// For an agent that is a Java agent itself: those before it have opened these. An inherited server socket is descriptor 0.
pub fn exclude_open_ports() {
    socket::each(socket::descriptors().filter(|&number| number > 0), |socket| {
        socket::port(socket).filter(|_| socket::listens(socket)).into_iter().for_each(exclude_port);
    });
}

/// Where a client on this machine reaches each socket on which the application listens, in the order of opening.
pub fn application_addresses() -> Vec<SocketAddr> {
    addresses_on(None)
}

/// The same, or those on a port that the user has named, whoever opened it.
pub fn addresses_on(named: Option<u16>) -> Vec<SocketAddr> {
    let mut addresses = socket::listening_addresses();
    addresses.retain(|it| named.map_or_else(|| !is_own_port(it.port()), |port| it.port() == port));
    let opened = OPENED.lock();
    addresses.sort_by_key(|it| (opened.iter().position(|&port| port == it.port()), it.port()));
    addresses
}

/// That of the first socket on which the application was seen to listen.
pub fn first_port() -> Option<u16> {
    OPENED.lock().first().copied().filter(|&port| port > 0)
}

/// For a port that this thread is about to listen on. A socket without one has 0.
pub(super) fn note_opening(vm: Vm, jni: Jni<'_>, port: u16) {
    // Taking a stack runs Java code, which most JVMs are spared.
    let is_loaded = |class| is_loaded(vm, jni, class) != Some(false);
    let is_caller = |class| is_loaded(class) && callers::include(jni, usize::MAX, &[class]);
    // An agent may have another thread open its port, and wait for that.
    let is_before_main = || {
        !HAS_MAIN_BEGUN.load(Ordering::Relaxed)
            && is_loaded(INSTRUMENTATION)
            && callers::any_thread_is_in(jni, CALLS_PREMAIN)
    };
    let is_own = is_caller(JMX_AGENT) || is_caller(INSTRUMENTATION) || is_before_main();
    HAS_MAIN_BEGUN.fetch_or(!is_own, Ordering::Relaxed);
    let mut ports = if is_own { PORTS.lock() } else { OPENED.lock() };
    if !ports.contains(&port) {
        ports.push(port);
    }
}

/// Of a class of the bootstrap loader's. `None` if this JVM does not tell.
fn is_loaded(vm: Vm, jni: Jni<'_>, class: &str) -> Option<bool> {
    type FindLoadedClass = unsafe extern "C" fn(*mut JNIEnv, jobject, jobject) -> jobject;
    let name = jni.string(class).ok()?;
    // SAFETY: `jvm.h` gives the function this signature, and its result is null or a new local reference.
    let found = unsafe {
        let find = vm.function::<FindLoadedClass>(c"JVM_FindLoadedClass")?;
        jni.own(find(jni.as_raw(), std::ptr::null_mut(), name.as_raw()))
    };
    Some(!jni.clear_exception() && found.is_some())
}
