//! How this JVM was started, as the CLI must know it to write a cache.

use std::ffi::CStr;

use zinit_protocol::control::JvmDescription;

use crate::hotspot;
use crate::jvmti::{Jvmti, Vm};

/// Before the application can change a property.
pub fn describe(vm: Vm, jvmti: Jvmti) -> JvmDescription {
    let property = |name: &CStr| jvmti.system_property(name).unwrap_or_default();
    JvmDescription {
        vm: property(c"java.vm.name"),
        is_hotspot: vm.is_hotspot(),
        home: property(c"java.home"),
        version: property(c"java.vm.specification.version")
            .trim_start_matches("1.")
            .parse()
            .unwrap_or(0),
        options: hotspot::jvm_options(vm).unwrap_or_default(),
        class_path: property(c"java.class.path"),
        setup: hotspot::jvm_setup(vm).unwrap_or_default(),
        folder: std::env::current_dir().unwrap_or_default().into(),
    }
}
