//! The `hotspot` engine. HotSpot runs every initializer through one function pointer,
//! `StubRoutines::_call_stub_entry`; pointing it at a wrapper changes no code and no class.
//!
//! The pointer is not exported. JVMTI tells where the stub is, and libjvm's data is then searched
//! for the one word that holds that address. If any check fails, nothing is changed.

mod creation;
mod layout;
mod libjvm;
mod mirror;
mod vm_structs;
mod wrapper;

use std::ffi::CStr;
use std::ops::Range;
use std::ptr;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicU32, AtomicUsize, Ordering};

use crate::jvmti::{Event, Events, Jvmti, Vm};
pub use creation::CreationProbe;
use layout::Layout;
use libjvm::LibJvm;
pub use mirror::KlassReader;
use vm_structs::VmStructs;
use wrapper::{CallStub, TARGET, Target};

/// The VM stores the pointer just after it announces the stub, so the next event should do.
const EARLY_ATTEMPTS: u32 = 4;
const STUB_EVENT: Event = Event::JVMTI_EVENT_DYNAMIC_CODE_GENERATED;

static ENGINE: OnceLock<Result<Hotspot, String>> = OnceLock::new();

struct Hotspot {
    jvmti: Jvmti,
    library: LibJvm,
    layout: Layout,
    stub: OnceLock<Range<usize>>,
    attempts: AtomicU32,
    swapped: OnceLock<&'static AtomicUsize>,
}

/// Waits for the call stub, so as to be in place before the VM's first initializer.
pub fn prepare(vm: Vm) {
    ENGINE.get_or_init(|| {
        let library = LibJvm::of(vm).ok_or("the JVM's library cannot be found")?;
        let structs =
            VmStructs::of(&library).filter(|_| passes("structs")).ok_or("this is not HotSpot")?;
        let layout = Layout::of(&structs)?;
        let jvmti = vm.new_jvmti().ok_or("this JVM has no JVMTI")?;
        jvmti
            .set_callbacks::<Hotspot>()
            .and_then(|()| jvmti.enable(&[STUB_EVENT]))
            .map_err(|error| error.to_string())?;
        Ok(Hotspot {
            jvmti,
            library,
            layout,
            stub: OnceLock::new(),
            attempts: AtomicU32::new(0),
            swapped: OnceLock::new(),
        })
    });
}

/// Whether the wrapper is in place, and if not, why.
pub fn start() -> Result<(), String> {
    let engine = ENGINE.get().ok_or("it was not prepared")?.as_ref()?;
    if engine.stub.get().is_none() {
        // After an attach. If this fails, the missing stub is reported below.
        let _ = engine.jvmti.generate_events(STUB_EVENT);
    }
    engine.jvmti.disable(&[STUB_EVENT]);
    engine.install().map_err(str::to_owned)
}

/// Puts the original pointer back. Calls that are inside the wrapper finish as they would.
pub fn stop() {
    if let (Some(Ok(engine)), Some(target)) = (ENGINE.get(), TARGET.get())
        && let Some(word) = engine.swapped.get()
    {
        let _ = word.compare_exchange(
            wrapper_address(),
            target.stub as usize,
            Ordering::SeqCst,
            Ordering::SeqCst,
        );
    }
}

impl Hotspot {
    fn install(&'static self) -> Result<(), &'static str> {
        if self.swapped.get().is_some() {
            return Ok(());
        }
        let stub = self.stub.get().filter(|_| passes("stub")).ok_or("this VM has no call stub")?;
        if !(stub.contains(&self.layout.call_stub_return_address()) && passes("return-address")) {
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
        // SAFETY: the VM names this code call_stub and calls it through the pointer, with this signature.
        let original = unsafe {
            std::mem::transmute::<*const (), CallStub>(ptr::with_exposed_provenance(stub.start))
        };
        TARGET.get_or_init(|| Target { stub: original, layout: &self.layout });
        self.swapped.get_or_init(|| {
            word.store(wrapper_address(), Ordering::SeqCst);
            word
        });
        Ok(())
    }
}

impl Events for Hotspot {
    fn dynamic_code_generated(name: &CStr, code: Range<usize>) {
        let Some(Ok(engine)) = ENGINE.get() else { return };
        // Exactly this name: JDK 25 also has upcall_stub_load_target.
        if name == c"call_stub" {
            let _ = engine.stub.set(code);
        } else if engine.stub.get().is_some()
            && engine.attempts.fetch_add(1, Ordering::Relaxed) < EARLY_ATTEMPTS
        {
            // `start` tries once more, and reports.
            let _ = engine.install();
        }
    }
}

fn wrapper_address() -> usize {
    wrapper::wrapper as CallStub as usize
}

/// Lets a test fail each part of the self-check on a VM that would pass it.
fn passes(part: &str) -> bool {
    std::env::var_os("ZINIT_FAIL_SELF_CHECK").is_none_or(|failing| failing != part)
}

/// # Safety
/// `address` is that of a live, aligned `T`.
#[inline]
unsafe fn read<T: Copy>(address: usize) -> T {
    // SAFETY: the caller's promise.
    unsafe { ptr::with_exposed_provenance::<T>(address).read() }
}
