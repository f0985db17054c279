//! The commands that start JVMs, and the harness that all tests stand on.

mod build;
mod cache;
mod cache_fit;
mod fix;
mod generated;
mod harness;
mod loading;
mod manual;
mod proof;
mod requests;
mod run;
mod seals;
mod verdict;

use zinit_tests::{Launch, Scratch, agent_library};

/// The CLI, once the agent that it starts JVMs with has been built beside it.
fn zinit(scratch: &Scratch) -> Launch {
    agent_library();
    zinit_tests::zinit(scratch)
}
