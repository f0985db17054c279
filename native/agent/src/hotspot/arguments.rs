//! What the launcher was asked to run, learnt without JVMTI.

use std::ffi::{CStr, OsStr, OsString, c_char};
use std::os::unix::ffi::OsStrExt;

use super::read;
use super::vm_structs::{Kind, VmStructs};
use crate::jvmti::Vm;

/// The value of `sun.java.command`, which is empty if there is none. `None` if this VM does not tell.
pub fn java_command(vm: Vm) -> Option<String> {
    // SAFETY: the VM sets it before it loads an agent, and never again.
    let command = unsafe { VmStructs::of(vm)?.text("Arguments", "_java_command") }.ok()?;
    Some(command.unwrap_or_default().to_string_lossy().into_owned())
}

/// The JVM's options, from the command line, its `@` files and the environment, in the order in which they count.
pub fn jvm_options(vm: Vm) -> Option<Vec<OsString>> {
    let structs = VmStructs::of(vm)?;
    let array = structs.address("Arguments", "_jvm_args_array", Kind::PointerTo("char*")).ok()?;
    let count = structs.address("Arguments", "_num_jvm_args", Kind::Value(4)).ok()?;
    // SAFETY: the VM declares an array of that many C strings. It fills both before it loads an agent.
    unsafe {
        let (array, count): (*const *const c_char, i32) = (read(array), read(count));
        let option =
            |place| OsStr::from_bytes(CStr::from_ptr(*array.add(place)).to_bytes()).to_owned();
        Some((0..usize::try_from(count).ok()?).map(option).collect())
    }
}
