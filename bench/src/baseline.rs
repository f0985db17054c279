//! Another build of zinit, to measure this one against in the same rounds.

use std::path::PathBuf;

/// A folder laid out like `dist/`.
#[derive(Clone)]
pub struct Baseline(pub PathBuf);

impl Baseline {
    pub fn cli(&self) -> PathBuf {
        self.0.join("bin/zinit")
    }

    pub fn agent_flag(&self, options: &str) -> String {
        format!("-agentpath:{}={options}", self.0.join("lib/libzinit.so").display())
    }
}
