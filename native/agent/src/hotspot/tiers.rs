//! The highest tier at which HotSpot compiles, which it looks up anew for each decision.

use std::ptr;
use std::sync::atomic::{AtomicU8, Ordering};

use super::{Counters, Flags};
use crate::jvmti::Vm;

const LIMIT: &str = "TieredStopAtLevel";
/// Code of this tier counts its calls and loops, so it climbs on by itself later, and nothing is deoptimized.
const COUNTING: u8 = 2;
const OPTIMIZING: u8 = 4;

pub struct Tiers {
    /// The flag's lowest byte, whatever its width.
    limit: &'static AtomicU8,
    pub counters: Counters,
}

/// Shows that the VM has set its compilers up.
pub struct Compilers(&'static AtomicU8);

/// The optimizing compiler is kept back until this is dropped.
#[must_use]
pub struct Hold(&'static AtomicU8);

impl Tiers {
    /// The error says why this JVM's compilers must be left alone.
    pub fn of(vm: Vm) -> Result<Self, String> {
        const UNKNOWN: &str = "this JVM does not have HotSpot's tiered compilers";
        let flags = Flags::of(vm).filter(|_| cfg!(target_endian = "little")).ok_or(UNKNOWN)?;
        let is_given = |name: &&&str| flags.is_default(name) == Some(false);
        if let Some(name) = [LIMIT, "CompilationMode"].iter().find(is_given) {
            return Err(format!("-XX:{name} is set"));
        }
        let training = ["AOTConfiguration", "AOTCacheOutput", "DumpLoadedClassList"];
        if let Some(name) = training.iter().find(is_given) {
            return Err(format!("this run trains a cache, by -XX:{name}"));
        }
        for (name, needed, cause) in [
            ("UseCompiler", true, "this JVM only interprets"),
            ("UseInterpreter", true, "this JVM compiles every method at once"),
            ("TieredCompilation", true, "tiered compilation is off"),
            ("UseJVMCICompiler", false, "this JVM has another optimizing compiler"),
            ("UsePerfData", true, "-XX:-UsePerfData hides whether start-up is still under way"),
        ] {
            if flags.boolean(name).unwrap_or(false) != needed {
                return Err(cause.to_owned());
            }
        }
        let address = flags.address(LIMIT).ok_or(UNKNOWN)?;
        // SAFETY: the flag is a variable of the VM's library, which is never unloaded.
        let limit: &AtomicU8 = unsafe { &*ptr::with_exposed_provenance(address) };
        let counters = Counters::of(vm).filter(|_| limit.load(Ordering::Relaxed) == OPTIMIZING);
        Ok(Self { limit, counters: counters.ok_or(UNKNOWN)? })
    }

    /// `None` until a method has been compiled. A VM that sets its compilers up under a lower limit never gets the optimizing one.
    pub fn compilers(&self) -> Option<Compilers> {
        (self.counters.find(c"sun.ci.totalCompiles")?.load(Ordering::Relaxed) > 0)
            .then_some(Compilers(self.limit))
    }
}

impl Compilers {
    pub fn hold(&self) -> Hold {
        self.0.store(COUNTING, Ordering::SeqCst);
        Hold(self.0)
    }
}

impl Drop for Hold {
    fn drop(&mut self) {
        self.0.store(OPTIMIZING, Ordering::SeqCst);
    }
}
