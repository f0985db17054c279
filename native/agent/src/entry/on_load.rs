//! How a JVM starts an agent.

use std::ffi::{CStr, c_char, c_void};
use std::time::Duration;

use jni_sys::{JNI_ERR, JNI_OK, JavaVM, jint};
use zinit_protocol::{ATTACH_COMMA, AttachRefusal, Options};

use super::running;
use crate::agent::Agent;
use crate::invocation::StartMode;
use crate::jvmti::{Vm, guard};
use crate::log;

/// How long an attach waits for a JVM that is still starting.
const LONGEST_START: Duration = Duration::from_secs(60);

/// # Safety
/// The JVM calls this with itself, and with null or a C string.
#[unsafe(no_mangle)]
pub unsafe extern "system" fn Agent_OnLoad(
    vm: *mut JavaVM,
    options: *const c_char,
    _: *mut c_void,
) -> jint {
    // SAFETY: the caller's promise.
    if unsafe { start(vm, options, StartMode::AgentPath) } != JNI_OK {
        // Given an error, the JVM would add lines of its own on the application's stdout.
        std::process::exit(1);
    }
    JNI_OK
}

/// # Safety
/// As for [`Agent_OnLoad`].
#[unsafe(no_mangle)]
pub unsafe extern "system" fn Agent_OnAttach(
    vm: *mut JavaVM,
    options: *const c_char,
    _: *mut c_void,
) -> jint {
    // SAFETY: the caller's promise.
    let wait =
        || unsafe { Vm::from_raw(vm) }.is_some_and(|vm| vm.wait_for_live_phase(LONGEST_START));
    if guard(wait) != Some(true) {
        return AttachRefusal::NotRunning as jint;
    }
    // SAFETY: the caller's promise.
    match unsafe { start(vm, options, StartMode::Attach) } {
        JNI_OK => JNI_OK,
        _ if guard(running::is_loaded) == Some(true) => AttachRefusal::AlreadyLoaded as jint,
        _ => AttachRefusal::CannotStart as jint,
    }
}

/// The only notice of the VM's end that needs no JVMTI environment.
#[unsafe(no_mangle)]
pub extern "system" fn Agent_OnUnload(_: *mut JavaVM) {
    guard(|| running::agent().map(Agent::end));
}

/// # Safety
/// As for [`Agent_OnLoad`].
unsafe fn start(vm: *mut JavaVM, options: *const c_char, start_mode: StartMode) -> jint {
    // SAFETY: the caller's promise.
    let (vm, options) = unsafe {
        (Vm::from_raw(vm), if options.is_null() { c"" } else { CStr::from_ptr(options) })
    };
    let start = |vm| {
        running::start(
            vm,
            &Options::text_of(options.to_bytes()).replace(ATTACH_COMMA, ","),
            start_mode,
        )
    };
    match guard(|| vm.map(start)).flatten() {
        Some(Err(refusal)) => {
            log::error(refusal);
            JNI_ERR
        }
        // A fault of ours has been logged, and is no reason to stop the application.
        Some(Ok(())) | None => JNI_OK,
    }
}
