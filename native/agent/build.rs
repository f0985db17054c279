fn main() {
    // The JVM unloads an agent whose attach fails, but may still hold pointers into this one.
    println!("cargo::rustc-cdylib-link-arg=-Wl,-z,nodelete");
    // The call-stub wrapper must never reach the dynamic loader, whatever the toolchain's default.
    println!("cargo::rustc-cdylib-link-arg=-Wl,-z,now");
    println!("cargo::rerun-if-changed=build.rs");
}
