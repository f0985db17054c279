//! Opens the warm-up library, which lies beside this one.

use std::ffi::{CStr, CString, OsStr, c_void};
use std::mem::MaybeUninit;
use std::os::unix::ffi::OsStrExt;
use std::path::{Path, PathBuf};

use zinit_protocol::warmup::{FILE_NAME, Library, SYMBOL, Text, VERSION};

/// It stays loaded for good. The error is the rest of a sentence.
pub fn open() -> Result<&'static Library, String> {
    let own = own_path().ok_or("the agent cannot tell where its library lies")?;
    // Either the folder that the flag names or the one that a link leads to may be the whole installation.
    let real = own.canonicalize().unwrap_or(own.clone()).with_file_name(FILE_NAME);
    let path = if real.is_file() { real } else { own.with_file_name(FILE_NAME) };
    let name = path.display();
    if !path.is_file() {
        return Err(format!("{name} is missing: keep it beside libzinit.so"));
    }
    // A name without a slash would be searched for.
    let c_path = CString::new(Path::new(".").join(&path).as_os_str().as_bytes());
    let c_path = c_path.map_err(|error| error.to_string())?;
    let is_foreign = || format!("{name} is of another release: take both libraries from the same");
    // SAFETY: the file is trusted as this one is, and has no constructor that needs the JVM. In every release the
    // symbol begins with the version, and with ours it is a whole `Library`. The handle is never closed.
    unsafe {
        let handle = libc::dlopen(c_path.as_ptr(), libc::RTLD_NOW | libc::RTLD_LOCAL);
        if handle.is_null() {
            let error = libc::dlerror();
            let error = if error.is_null() { c"" } else { CStr::from_ptr(error) };
            return Err(format!("{FILE_NAME} cannot be loaded: {}", error.to_string_lossy()));
        }
        let library = libc::dlsym(handle, SYMBOL.as_ptr());
        match library.cast::<Text>().as_ref() {
            Some(version) if version.bytes() == VERSION.bytes() => Ok(&*library.cast()),
            _ => Err(is_foreign()),
        }
    }
}

fn own_path() -> Option<PathBuf> {
    let mut info = MaybeUninit::<libc::Dl_info>::zeroed();
    // SAFETY: `dladdr` takes any address. Zeros are a valid `Dl_info`, and a name that it fills in is a C string.
    unsafe {
        libc::dladdr(own_path as *const c_void, info.as_mut_ptr());
        let name = info.assume_init().dli_fname;
        (!name.is_null()).then(|| OsStr::from_bytes(CStr::from_ptr(name).to_bytes()).into())
    }
}
