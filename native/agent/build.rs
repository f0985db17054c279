fn main() {
    // The JVM unloads an agent whose attach fails, but may still hold pointers into this one.
    println!("cargo::rustc-cdylib-link-arg=-Wl,-z,nodelete");
    println!("cargo::rerun-if-changed=build.rs");
}
