//! Whether the VM is up yet, and whether it has ended.

use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;
use std::time::Duration;

use crate::hotspot::CreationProbe;

pub struct Lifecycle {
    /// Takes the place of JVMTI's events, where the production mode can do without them.
    probe: Option<CreationProbe>,
    has_gone_live: AtomicBool,
    has_ended: AtomicBool,
}

impl Lifecycle {
    pub fn new(probe: Option<CreationProbe>) -> Self {
        Self { probe, has_gone_live: false.into(), has_ended: false.into() }
    }

    pub fn avoids_jvmti(&self) -> bool {
        self.probe.is_some()
    }

    pub fn go_live(&self) {
        self.has_gone_live.store(true, Ordering::SeqCst);
    }

    /// Returns whether this is the first call.
    pub fn end(&self) -> bool {
        !self.has_ended.swap(true, Ordering::SeqCst)
    }

    /// Whether the VM can run Java code, and threads of ours.
    pub fn is_live(&self) -> bool {
        let is_up = self
            .probe
            .as_ref()
            .map_or_else(|| self.has_gone_live.load(Ordering::SeqCst), CreationProbe::vm_is_up);
        is_up && !self.has_ended.load(Ordering::SeqCst)
    }

    /// Returns `false` if the VM has ended instead.
    pub fn wait_until_live(&self) -> bool {
        while !self.is_live() && !self.has_ended.load(Ordering::SeqCst) {
            thread::sleep(Duration::from_millis(2));
        }
        self.is_live()
    }
}
