//! What the launcher was asked to run, learnt without JVMTI.

use std::ffi::{CStr, c_char};

use super::read;
use super::vm_structs::{Kind, VmStructs};
use crate::jvmti::Vm;

/// The value of `sun.java.command`, which is empty if there is none. `None` if this VM does not tell.
pub fn java_command(vm: Vm) -> Option<String> {
    let structs = VmStructs::of(&vm.library()?)?;
    let field = structs.address("Arguments", "_java_command", Kind::PointerTo("char")).ok()?;
    // SAFETY: the VM declares the field as a `char*`. It sets it before it loads an agent, and never again.
    unsafe {
        let command: *const c_char = read(field);
        let command = if command.is_null() { c"" } else { CStr::from_ptr(command) };
        Some(command.to_string_lossy().into_owned())
    }
}
