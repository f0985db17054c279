//! Runs zinit on real JVMs. Whatever goes wrong here panics, with the command and its output.
//!
//! ```text
//! on_each_jdk!(a_short_run_cannot_be_judged);
//! fn a_short_run_cannot_be_judged(jdk: &Jdk) {
//!     let scratch = Scratch::new();
//!     let run = jdk.java(&scratch).agent("profile=app.profile").class_path([fixture("echo")]).arg("Echo").run();
//!     run.assert_code(0);
//!     zinit(&scratch).args(["detect", "app.profile"]).run().assert_code(2);
//! }
//! ```

pub mod apps;
mod cache;
mod fixture;
mod jar;
mod jdk;
mod launch;
pub mod maven;
mod net;
mod process;
mod product;
mod scratch;
mod wait;

pub use cache::{cache_dir, cached};
pub use fixture::{Fixture, c_library, c_library_with, fixture};
pub use jar::write_jar;
pub use jdk::{Jdk, LAUNCHER_WARNING, announce, jdk_of, jdks, jdks_from, newest_jdk, openj9};
pub use launch::{Launch, zinit};
pub use net::{Response, free_port, http_get};
pub use process::{Finished, Running};
pub use product::{agent_flag, agent_library, cli, repository, unframed};
pub use rustix::process::Signal;
pub use scratch::Scratch;
pub use wait::{TIMEOUT, wait_for, wait_until};
