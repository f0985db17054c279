//! HotSpot runs every initializer through one function pointer, `StubRoutines::_call_stub_entry`. Pointing it at a
//! wrapper changes no code and no class.
//!
//! The pointer is not exported, but the address to which the stub's calls return is. JVMTI tells of each piece of
//! code that the VM makes, and the one around that address is the stub. libjvm's data is then searched for the one
//! word that points to it. If any check fails, the pointer is left or put back as it was.

use std::ops::Range;
use std::ptr;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicU32, AtomicUsize, Ordering};

use super::layout::Layout;
use super::trial::Trial;
use super::vm_structs::VmStructs;
use super::wrapper::{self, CallStub, TARGET, Target};
use super::{CallObserver, KlassReader, passes};
use crate::jvmti::{Event, EventHandler, Jni, Jvmti, Vm};
use crate::leak;
use crate::os::Library;

/// The VM stores the pointer just after it announces the stub, so the next event should do.
const EARLY_ATTEMPTS: u32 = 4;
/// The stub has about 250 bytes. The block that holds it with other stubs has tens of thousands.
const LONGEST_STUB: usize = 4096;
const STUB_EVENT: Event = Event::JVMTI_EVENT_DYNAMIC_CODE_GENERATED;

pub struct CallHook {
    jvmti: Jvmti,
    library: &'static Library,
    layout: Layout,
    observer: &'static dyn CallObserver,
    trial: Trial,
    stub: OnceLock<Range<usize>>,
    attempts: AtomicU32,
    swapped: OnceLock<&'static AtomicUsize>,
}

impl CallHook {
    /// Waits for the call stub, so as to be in place before the VM's first initializer.
    pub fn prepare(vm: Vm, observer: &'static dyn CallObserver) -> Result<&'static Self, String> {
        let library = vm.library().ok_or("the JVM's library cannot be found")?;
        let structs =
            VmStructs::of(vm).filter(|_| passes("structs")).ok_or("this is not HotSpot")?;
        let layout = Layout::of(&structs)?;
        let jvmti = vm.new_jvmti().ok_or("this JVM has no JVMTI")?;
        let (trial, stub, attempts, swapped) = Default::default();
        let hook = leak(Self { jvmti, library, layout, observer, trial, stub, attempts, swapped });
        jvmti.subscribe(hook, &[STUB_EVENT]).map_err(|error| error.to_string())?;
        Ok(hook)
    }

    /// Whether the wrapper is in place, and if not, why.
    pub fn start(&'static self, jni: Jni<'_>) -> Result<(), String> {
        if self.stub.get().is_none() {
            // After an attach. If this fails, the missing stub is reported below.
            let _ = self.jvmti.generate_events(STUB_EVENT);
        }
        self.jvmti.disable(&[STUB_EVENT]);
        self.install()?;
        self.trial.conclude(&self.layout, self.jvmti, jni).inspect_err(|_| self.stop())?;
        self.replace(wrapper::on_trial, wrapper::wrapper);
        Ok(())
    }

    /// Puts the original pointer back. Calls that are inside the wrapper finish as they would.
    pub fn stop(&self) {
        if let Some(target) = TARGET.get() {
            self.replace(wrapper::on_trial, target.stub);
            self.replace(wrapper::wrapper, target.stub);
        }
    }

    fn replace(&self, old: CallStub, new: CallStub) {
        let swap = |word: &&AtomicUsize| {
            word.compare_exchange(old as usize, new as usize, Ordering::SeqCst, Ordering::SeqCst)
        };
        self.swapped.get().map(swap);
    }

    pub fn klass_reader(&self, jni: Jni<'_>) -> Option<KlassReader> {
        self.trial
            .reads_classes()
            .then(|| KlassReader::new(self.jvmti, jni, self.layout.mirror_klass_offset()))?
    }

    /// No call returns to a stub's first byte. A word that points there is some stub's entry, read by a wrong address.
    fn returns_into(&self, code: &Range<usize>) -> bool {
        (code.start + 1..code.end).contains(&self.layout.call_stub_return_address())
    }

    fn install(&'static self) -> Result<(), &'static str> {
        if self.swapped.get().is_some() {
            return Ok(());
        }
        let stub = self.stub.get().filter(|_| passes("stub")).ok_or("this VM has no call stub")?;
        if !(self.returns_into(stub) && passes("return-address")) {
            return Err("the call stub is not the one that the VM returns to");
        }
        let word = match self.library.words_holding(stub.start)[..] {
            [word] if passes("pointer") => word,
            [] => {
                return Err(
                    "nothing points to the call stub: another copy of the agent may be loaded",
                );
            }
            _ => return Err("several words point to the call stub"),
        };
        // SAFETY: the VM returns into this code from every call, and calls it through the pointer with this signature.
        let original = unsafe {
            std::mem::transmute::<*const (), CallStub>(ptr::with_exposed_provenance(stub.start))
        };
        TARGET.get_or_init(|| Target {
            stub: original,
            layout: &self.layout,
            trial: &self.trial,
            observer: self.observer,
        });
        self.swapped.get_or_init(|| {
            word.store(wrapper::on_trial as CallStub as usize, Ordering::SeqCst);
            word
        });
        Ok(())
    }
}

impl EventHandler for CallHook {
    fn dynamic_code_generated(&'static self, code: Range<usize>) {
        // Its name differs from one JDK to the next.
        if code.len() <= LONGEST_STUB && self.returns_into(&code) {
            let _ = self.stub.set(code);
        } else if self.stub.get().is_some()
            && self.attempts.fetch_add(1, Ordering::Relaxed) < EARLY_ATTEMPTS
        {
            // `start` tries once more, and reports.
            let _ = self.install();
        }
    }
}
