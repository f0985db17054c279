//! Builds the two libraries that the CLI carries, since `cargo install` installs nothing but the executable.
//!
//! Debug builds and `./build.sh` carry none, so that they compile the agent only once. Their CLI finds it on disk.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

fn main() {
    println!("cargo::rerun-if-env-changed=ZINIT_AGENT_ON_DISK");
    let out = PathBuf::from(variable("OUT_DIR"));
    let carries = variable("PROFILE") == "release" && env::var_os("ZINIT_AGENT_ON_DISK").is_none();
    let built = carries.then(|| build_libraries(&out.join("agent")));
    for name in ["libzinit.so", "libzinit_warmup.so"] {
        let library = built.as_ref().map(|it| fs::read(it.join(name)).expect("a built library"));
        fs::write(out.join(name), library.unwrap_or_default()).expect("a writable OUT_DIR");
    }
}

/// Returns their folder.
fn build_libraries(target_dir: &Path) -> PathBuf {
    for input in
        ["agent", "classfile", "elf", "formats", "protocol", "requests", "warmup", "../Cargo.lock"]
    {
        println!("cargo::rerun-if-changed=../{input}");
    }
    let target = variable("TARGET");
    let status = Command::new(variable("CARGO"))
        .args([
            "build",
            "--release",
            "--locked",
            "-p",
            "zinit-agent",
            "-p",
            "zinit-warmup",
            "--target",
            &target,
            "--target-dir",
        ])
        .arg(target_dir)
        // Cargo sets this for build scripts, even if empty, and it would override the workspace's flags.
        .env_remove("CARGO_ENCODED_RUSTFLAGS")
        .env("CARGO_PROFILE_RELEASE_STRIP", "symbols")
        .status();
    assert!(status.is_ok_and(|status| status.success()), "cannot build the agent");
    target_dir.join(target).join("release")
}

fn variable(name: &str) -> String {
    env::var(name).expect("a variable that Cargo sets")
}
