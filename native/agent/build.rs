use std::path::PathBuf;
use std::{env, fs};

/// musl's loader stands in for glibc's libraries, but has no `libgcc_s` and no `ld-linux`. These linker scripts take the
/// place of the two that would name those, so that one library loads on both.
const SCRIPTS: [(&str, &str); 2] = [
    ("libgcc_s.so", "INPUT(-l:libgcc_eh.a)"),
    ("libc.so", "GROUP(-l:libc.so.6 -l:libc_nonshared.a)"),
];

fn main() {
    // The JVM unloads an agent whose attach fails, but may still hold pointers into this one.
    println!("cargo::rustc-cdylib-link-arg=-Wl,-z,nodelete");
    // The call-stub wrapper must never reach the dynamic loader, whatever the toolchain's default.
    println!("cargo::rustc-cdylib-link-arg=-Wl,-z,now");
    if env::var("CARGO_CFG_TARGET_ENV").is_ok_and(|libc| libc == "gnu") {
        let folder = PathBuf::from(env::var_os("OUT_DIR").expect("a variable that Cargo sets"));
        for (name, script) in SCRIPTS {
            fs::write(folder.join(name), script).expect("a writable OUT_DIR");
        }
        println!("cargo::rustc-cdylib-link-arg=-L{}", folder.display());
    }
    // Warm-up's library has this script too, and a path that is missing would rebuild it every time.
    println!("cargo::rerun-if-changed=../agent/build.rs");
}
