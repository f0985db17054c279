//! Builds the agent that the CLI carries, since `cargo install` installs nothing but the executable.
//!
//! Debug builds and `./build.sh` carry none, so that they compile the agent only once. Their CLI finds it on disk.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

fn main() {
    println!("cargo::rerun-if-env-changed=ZINIT_AGENT_ON_DISK");
    let out = PathBuf::from(variable("OUT_DIR"));
    let carries = variable("PROFILE") == "release" && env::var_os("ZINIT_AGENT_ON_DISK").is_none();
    let library = if carries { build_agent(&out.join("agent")) } else { Vec::new() };
    fs::write(out.join("libzinit.so"), library).expect("a writable OUT_DIR");
}

fn build_agent(target_dir: &Path) -> Vec<u8> {
    for input in
        ["../agent", "../classfile", "../formats", "../protocol", "../requests", "../../Cargo.lock"]
    {
        println!("cargo::rerun-if-changed={input}");
    }
    let target = variable("TARGET");
    let status = Command::new(variable("CARGO"))
        .args([
            "build",
            "--release",
            "--locked",
            "-p",
            "zinit-agent",
            "--target",
            &target,
            "--target-dir",
        ])
        .arg(target_dir)
        // Cargo sets this for build scripts, even if empty, and it would override the workspace's flags.
        .env_remove("CARGO_ENCODED_RUSTFLAGS")
        .status();
    assert!(status.is_ok_and(|status| status.success()), "cannot build the agent");
    fs::read(target_dir.join(target).join("release/libzinit.so")).expect("the agent's library")
}

fn variable(name: &str) -> String {
    env::var(name).expect("a variable that Cargo sets")
}
