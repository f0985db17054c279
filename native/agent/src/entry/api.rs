//! What the Java and C APIs do. While the agent is not running, each does nothing.

use std::path::Path;
use std::time::Duration;

use crate::agent::Agent;
use crate::record::Recorder;
use crate::replay::Reply;

pub fn is_active() -> bool {
    running().is_some()
}

pub fn mark_load_start() -> bool {
    confirmed().is_some_and(|agent| agent.moments.mark())
}

pub fn replay(file: &Path) -> Reply {
    confirmed().map_or(Reply::NoAgent, |agent| agent.replay.replay_file(file))
}

pub fn forced_replay() -> Reply {
    running().map_or(Reply::NoAgent, |agent| agent.replay.forced())
}

pub fn await_replay(timeout: Duration) -> bool {
    running().is_some_and(|agent| agent.moments.await_replay(timeout))
}

pub fn dump() -> bool {
    confirmed().and_then(|agent| agent.recorder).is_some_and(Recorder::dump)
}

fn confirmed() -> Option<&'static Agent> {
    running().inspect(|agent| agent.startup.confirm())
}

fn running() -> Option<&'static Agent> {
    super::running::agent().filter(|agent| agent.lifecycle.is_live())
}
