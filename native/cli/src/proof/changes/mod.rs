//! What differs between a run with a plan and the runs without one, and does not differ among those.
//!
//! An [`Observation`] is all that is compared of one run. Each of `state`, `threads`, `output` and `responses` takes its
//! part of the plain runs and of the other one, and gives a [`Change`] for each difference. No string or number of the
//! application's gets into one.

mod output;
mod responses;
mod state;
mod threads;

use zinit_profile::proof::{Label, State};

pub use responses::Exchange;

#[derive(Default)]
pub struct Observation {
    pub state: State,
    /// Of a program that ends by itself.
    pub output: Vec<String>,
    pub exchanges: Vec<Exchange>,
}

/// By this a change is known again in another run.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Key {
    /// The run went wrong.
    Failure,
    /// A node of the first plain run's state, and one of its slots.
    Slot(u32, Label),
    /// The digest of a name.
    Thread(u64),
    /// The hash of a line.
    Output(u64),
    /// A request's place in its file.
    Response(usize),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Change {
    pub key: Key,
    /// One line for the user.
    pub what: String,
    /// The class whose static field leads to it, or that started the thread.
    pub holder: Option<String>,
    /// It lies in an array, where identity hashes may decide the order, so that two runs agree by chance.
    pub may_be_order: bool,
    /// It is one number in place of another, as a count or a time is when only the pace has changed.
    pub may_be_pace: bool,
}

impl Key {
    pub fn is_of_state(self) -> bool {
        matches!(self, Self::Slot(..))
    }

    /// A value or a thread may differ and do no harm, which a person can know. The rest is harm that was seen.
    pub fn can_be_overruled(self) -> bool {
        matches!(self, Self::Slot(..) | Self::Thread(_) | Self::Output(_))
    }
}

impl Change {
    pub fn new(key: Key, what: String) -> Self {
        Self { key, what, holder: None, may_be_order: false, may_be_pace: false }
    }
}

/// `plain` is not empty. The more runs it has, the fewer differences count.
pub fn changes(plain: &[Observation], other: &Observation) -> Vec<Change> {
    let states: Vec<_> = plain.iter().map(|run| &run.state).collect();
    let outputs: Vec<_> = plain.iter().map(|run| &run.output[..]).collect();
    let exchanges: Vec<_> = plain.iter().map(|run| &run.exchanges[..]).collect();
    [
        responses::changes(&exchanges, &other.exchanges, false),
        state::changes(&states, &other.state),
        threads::changes(&states, &other.state),
        output::changes(&outputs, &other.output),
    ]
    .concat()
}

/// Warm-up is meant to run the application's code, so only responses count. What a repeated request changes, as a
/// counter, is left out too.
pub fn changes_by_warmup(plain: &[Observation], exchanges: &[Exchange]) -> Vec<Change> {
    let plain: Vec<_> = plain.iter().map(|run| &run.exchanges[..]).collect();
    responses::changes(&plain, exchanges, true)
}
