//! What `Agent_OnAttach` returns in place of 0. The JVM hands the number to `zinit attach`, which explains it.

use strum::FromRepr;

/// Stands for a comma in the options of an attach, since OpenJ9's `jcmd` takes that for the end of an argument.
pub const ATTACH_COMMA: &str = "\x1f";

#[derive(Clone, Copy, Debug, PartialEq, Eq, FromRepr, thiserror::Error)]
#[repr(i32)]
pub enum AttachRefusal {
    #[error("the agent could not start: the JVM's stderr says why")]
    CannotStart = 1,
    #[error("zinit is already loaded in that JVM, and carries on as it was")]
    AlreadyLoaded = 2,
    #[error("the JVM is still starting, or is ending: nothing was changed, so try again")]
    NotRunning = 3,
}
