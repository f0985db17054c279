//! Learning that the VM is up without JVMTI, whose first environment slows virtual threads for good.

use std::ptr;

use jni_sys::{JNI_OK, JavaVM, jint, jsize};

use crate::jvmti::Vm;

type GetCreatedJavaVms = unsafe extern "system" fn(*mut *mut JavaVM, jsize, *mut jsize) -> jint;

pub struct CreationProbe(GetCreatedJavaVms);

impl CreationProbe {
    /// Only for HotSpot with virtual threads: elsewhere an environment costs nothing. Must be called while the VM
    /// starts, which shows whether it is one of those that count themselves too soon (JDK-8308341).
    pub fn of(vm: Vm) -> Option<Self> {
        vm.library().filter(|_| vm.is_hotspot())?.symbol(c"JVM_IsContinuationsSupported")?;
        // SAFETY: the JNI specification gives this function its signature.
        let probe = Self(unsafe { vm.function(c"JNI_GetCreatedJavaVMs") }?);
        (!probe.vm_is_up()).then_some(probe)
    }

    pub fn vm_is_up(&self) -> bool {
        let (mut vm, mut count) = (ptr::null_mut(), 0);
        // SAFETY: any thread may call it at any time, and there is room for one VM.
        unsafe { self.0(&mut vm, 1, &mut count) == JNI_OK && count == 1 }
    }
}
