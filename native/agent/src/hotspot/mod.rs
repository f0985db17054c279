//! HotSpot's internals, found by name and probed by feature, never by version.
//!
//! `vm_structs` reads the tables in which the VM describes itself. On them rest `flags`, `arguments`, `properties`, `counters` and
//! `java_thread`. `setup` sums up what a cache depends on, `tiers` limits the JIT, and `creation` learns that the VM is up.
//!
//! A [`CallHook`] puts the function of `wrapper` in front of every call from the VM into Java, and tells a [`CallObserver`] of
//! initializers, loads and linkage. `layout` gets from a `Method*` to its names, once it has passed the `trial`, and `mirror`
//! from a `jclass` to the `Klass*` that the wrapper saw.
//!
//! `redirects` lists the imports of `libjava` and other libraries that `archives`, `boot`, `class_loading` and `sockets` hook.
//! `callers` tells who made a socket call, and so which are the JVM's `own_ports`.

mod archives;
mod arguments;
mod boot;
mod call_hook;
mod callers;
mod class_loading;
mod counters;
mod creation;
mod flags;
mod java_thread;
mod layout;
mod libjava;
mod mirror;
mod own_ports;
mod properties;
mod redirects;
mod setup;
mod sockets;
mod tiers;
mod trial;
mod vm_structs;
mod wrapper;

use std::ffi::{CStr, c_char};
use std::ptr;

pub use archives::{PathOverride, StatOverride, show_jars, swap_file};
pub use arguments::{java_command, jvm_options};
pub use boot::{before_java, before_main};
pub use call_hook::CallHook;
pub use callers::accept_blocks;
pub use class_loading::{LoaderObserver, identity_hash, stop_watching_loaders, watch_loaders};
pub use counters::Counters;
pub use creation::CreationProbe;
pub use flags::Flags;
pub use java_thread::{Allocation, ThreadIds};
pub use mirror::KlassReader;
pub use own_ports::{
    addresses_on, application_addresses, exclude_open_ports, exclude_port, first_port, is_own_port,
};
pub use properties::Properties;
pub use setup::{jvm_setup, sharing};
pub use sockets::{
    PortObserver, ServerCall, SocketObserver, stop_watching_ports, stop_watching_sockets,
    watch_ports, watch_sockets,
};
pub use tiers::Tiers;
pub use wrapper::CallObserver;

/// Lets a test fail each part of the self-check on a VM that would pass it, or make it panic.
pub fn passes(part: &str) -> bool {
    let failing = std::env::var_os("ZINIT_FAIL_SELF_CHECK").unwrap_or_default();
    assert!(failing != "panic", "a planted fault");
    failing != part
}

/// # Safety
/// `address` is that of a live `T`.
#[inline]
unsafe fn read<T: Copy>(address: usize) -> T {
    // SAFETY: the caller's promise.
    unsafe { ptr::with_exposed_provenance::<T>(address).read_unaligned() }
}

/// # Safety
/// `address` is that of a word which holds null, or a pointer to a C string that outlasts the result's use.
unsafe fn text_at(address: usize) -> Option<&'static CStr> {
    // SAFETY: the caller's promise.
    unsafe { ptr::NonNull::new(read::<*mut c_char>(address)).map(|it| CStr::from_ptr(it.as_ptr())) }
}
