//! What the Java and C APIs do. While the agent is not running, each does nothing.

use std::path::Path;
use std::time::Duration;

use crate::agent::Agent;
use crate::replay::Report;

pub fn is_active() -> bool {
    running().is_some()
}

pub fn mark_load_start() -> bool {
    running().is_some_and(|agent| agent.moments().mark(agent))
}

pub fn replay(file: &Path) -> Report {
    running().map_or(Report::NoAgent, |agent| agent.replay().replay_file(file))
}

pub fn await_replay(timeout: Duration) -> bool {
    running().is_some_and(|agent| agent.moments().await_replay(agent, timeout))
}

pub fn dump() -> bool {
    running().is_some_and(Agent::dump)
}

fn running() -> Option<&'static Agent> {
    Agent::get().filter(|agent| agent.is_live())
}
