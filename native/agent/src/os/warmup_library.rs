//! Opens the warm-up library, which lies beside this one.

use std::ffi::{CString, OsStr};
use std::os::unix::ffi::OsStrExt;
use std::path::Path;

use zinit_protocol::warmup::{FILE_NAME, Library, SYMBOL, Text, VERSION};

use super::library;

/// It stays loaded for good. The error is the rest of a sentence.
pub fn open() -> Result<&'static Library, String> {
    let own = library::path_holding((open as *const ()).addr());
    let own = own.ok_or("the agent cannot tell where its library lies")?;
    let own = Path::new(OsStr::from_bytes(own.as_bytes()));
    // Either the folder that the flag names or the one that a link leads to may be the whole installation.
    let real = own.canonicalize().unwrap_or(own.into()).with_file_name(FILE_NAME);
    let path = if real.is_file() { real } else { own.with_file_name(FILE_NAME) };
    let name = path.display();
    if !path.is_file() {
        return Err(format!("{name} is missing: keep it beside libzinit.so"));
    }
    // A name without a slash would be searched for.
    let c_path = CString::new(Path::new(".").join(&path).as_os_str().as_bytes());
    let c_path = c_path.map_err(|error| error.to_string())?;
    // SAFETY: the file is trusted as this one is, and has no constructor that needs the JVM. In every release the
    // symbol begins with the version, and with ours it is a whole `Library`.
    unsafe {
        let file = library::Library::load(&c_path)
            .map_err(|error| format!("{FILE_NAME} cannot be loaded: {error}"))?;
        match file.symbol(SYMBOL) {
            Some(it) if it.cast::<Text>().as_ref().bytes() == VERSION.bytes() => {
                Ok(it.cast().as_ref())
            }
            _ => Err(format!("{name} is of another release: take both libraries from the same")),
        }
    }
}
