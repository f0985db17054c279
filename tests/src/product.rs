//! Where the agent and the CLI under test are.

use std::env;
use std::os::unix::fs::symlink;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;

use zinit_protocol::warmup::FILE_NAME as WARMUP_LIBRARY;

/// The root of the checkout.
pub fn repository() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap()
}

/// `ZINIT_TEST_AGENT`, else a debug build of `libzinit.so` made on first use. The warm-up library is beside it.
pub fn agent_library() -> &'static Path {
    static PATH: LazyLock<PathBuf> = LazyLock::new(|| {
        if env::var_os("ZINIT_TEST_AGENT").is_none() {
            // Cargo allows no hyphen in a library's name. Another test may have made the link already.
            let library = built("zinit-warmup", "libzinit_warmup.so");
            let _ = symlink(&library, library.with_file_name(WARMUP_LIBRARY));
        }
        given_or_built("ZINIT_TEST_AGENT", "zinit-agent", "libzinit.so")
    });
    &PATH
}

/// `ZINIT_TEST_CLI`, else a debug build of `zinit` made on first use.
pub fn cli() -> &'static Path {
    static PATH: LazyLock<PathBuf> =
        LazyLock::new(|| given_or_built("ZINIT_TEST_CLI", "zinit", "zinit"));
    &PATH
}

/// The `-agentpath` argument for these options, which may be empty.
pub fn agent_flag(options: &str) -> String {
    let separator = if options.is_empty() { "" } else { "=" };
    format!("-agentpath:{}{separator}{options}", agent_library().display())
}

fn given_or_built(variable: &str, package: &str, file: &str) -> PathBuf {
    env::var_os(variable).map(PathBuf::from).unwrap_or_else(|| built(package, file))
}

fn built(package: &str, file: &str) -> PathBuf {
    let built = Command::new(env!("CARGO"))
        .args(["build", "-q", "-p", package])
        .current_dir(repository())
        .status();
    assert!(built.unwrap().success(), "cannot build {package}");
    repository()
        .join(env::var_os("CARGO_TARGET_DIR").unwrap_or("target".into()))
        .join("debug")
        .join(file)
}

/// A list or plan without the lines that are only comments, as a plan's first and last are.
pub fn unframed(plan: &str) -> String {
    plan.split_inclusive('\n').filter(|line| !line.starts_with('#')).collect()
}
