//! The ports that the JVM's own management and debugging agents open. They are none of the application's.

use std::ffi::c_void;
use std::net::SocketAddr;
use std::os::fd::BorrowedFd;

use jni_sys::{JNIEnv, jobject};
use parking_lot::Mutex;

use super::callers;
use crate::jvmti::{Jni, Vm};
use crate::os::socket;

/// It opens every port of JMX's, at start or when a tool asks for one.
const JMX_AGENT: &str = "sun.management.jmxremote.ConnectorBootstrap";

static PORTS: Mutex<Vec<u16>> = Mutex::new(Vec::new());

pub fn pass_over_port(port: u16) {
    PORTS.lock().push(port);
}

pub fn is_own_port(port: u16) -> bool {
    PORTS.lock().contains(&port)
}

/// Where a client on this machine reaches each socket on which the application listens.
pub fn application_addresses() -> Vec<SocketAddr> {
    let mut addresses = socket::listening_addresses();
    addresses.retain(|address| !is_own_port(address.port()));
    addresses
}

/// For a socket that this thread is about to listen on.
pub(super) fn note_if_own(vm: Vm, jni: Jni<'_>, socket: BorrowedFd<'_>) {
    // Taking a stack runs Java code, which most JVMs are spared.
    if is_loaded(vm, jni, JMX_AGENT) == Some(true)
        && callers::include(jni, usize::MAX, &[JMX_AGENT])
    {
        socket::port(socket).into_iter().for_each(pass_over_port);
    }
}

/// Of a class of the bootstrap loader's.
fn is_loaded(vm: Vm, jni: Jni<'_>, class: &str) -> Option<bool> {
    type FindLoadedClass = unsafe extern "C" fn(*mut JNIEnv, jobject, jobject) -> jobject;
    let (function, name) = (vm.library()?.symbol(c"JVM_FindLoadedClass")?, jni.string(class).ok()?);
    // SAFETY: `jvm.h` gives the function this signature, and its result is null or a new local reference.
    let found = unsafe {
        let find = std::mem::transmute::<*mut c_void, FindLoadedClass>(function.as_ptr());
        jni.own(find(jni.as_raw(), std::ptr::null_mut(), name.as_raw()))
    };
    Some(!jni.clear_exception() && found.is_some())
}
