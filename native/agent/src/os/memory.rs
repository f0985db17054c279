//! Asking whether an address can be read or written, and reading one that may go away.

use std::fs::File;
use std::os::unix::fs::FileExt;
use std::ptr;
use std::sync::atomic::AtomicUsize;

/// No page is smaller.
const PAGE: usize = 4096;

/// Takes no lock and no descriptor, so any thread may ask at any time.
pub fn is_readable(address: usize, length: usize) -> bool {
    let Some(last) = address.checked_add(length.saturating_sub(1)) else { return false };
    (address / PAGE..=last / PAGE).all(|page| page != 0 && is_word_readable(page * PAGE))
}

/// The kernel copies a new signal mask in before it looks at what to do with it. Told to do something that does not
/// exist, it fails either way, and the error says whether it could read.
fn is_word_readable(address: usize) -> bool {
    const NO_SUCH_ACTION: libc::c_long = -1;
    const MASK_BYTES: usize = 8;
    // SAFETY: the call changes nothing, and the kernel checks the address.
    unsafe {
        libc::syscall(
            libc::SYS_rt_sigprocmask,
            NO_SUCH_ACTION,
            address,
            ptr::null::<u8>(),
            MASK_BYTES,
        )
    };
    std::io::Error::last_os_error().raw_os_error() == Some(libc::EINVAL)
}

/// The kernel is asked to add zero to the word, which it refuses on a read-only page.
pub fn is_writable(word: &AtomicUsize) -> bool {
    let (wakes_none, operation) =
        (0usize, libc::FUTEX_OP(libc::FUTEX_OP_ADD, 0, libc::FUTEX_OP_CMP_EQ, 0));
    let (command, word) = (libc::FUTEX_WAKE_OP | libc::FUTEX_PRIVATE_FLAG, word.as_ptr());
    // SAFETY: the addition is atomic and changes nothing, and no thread waits on the word.
    unsafe {
        libc::syscall(libc::SYS_futex, word, command, wakes_none, wakes_none, word, operation) >= 0
    }
}

/// The kernel copies from it, so no address can fault.
pub struct OwnMemory(File);

impl OwnMemory {
    pub fn open() -> Option<Self> {
        File::open("/proc/self/mem").ok().map(Self)
    }

    pub fn read<const N: usize>(&self, address: usize) -> Option<[u8; N]> {
        let mut bytes = [0; N];
        self.0.read_exact_at(&mut bytes, address as u64).ok().map(|()| bytes)
    }
}

#[test]
fn only_mapped_memory_is_readable() {
    let bytes = vec![0u8; 3 * PAGE];
    assert!(is_readable(bytes.as_ptr().addr(), bytes.len()));
    for address in [0, 8, 2 * PAGE, 1 << 62, usize::MAX - 3] {
        assert!(!is_readable(address, 8), "{address:#x}");
    }
}
