//! libzinit.so: records class initialization, and replays it in the next run.
//!
//! Imports point one way, down this list, and `scripts/layers.sh` keeps them so:
//!
//! - `entry` is what the library exports, and the only place where the running agent is looked up.
//! - `agent` builds the parts and hands each what it needs.
//! - `moment` waits for the moment, and `startup` is the way from there to ready.
//! - `quickstart`, `record`, `replay`, `warmup` and `control` have one job each, and know nothing of each other.
//! - `engine` watches the JVM and makes events, and `trace` sees what initializers touch.
//! - `events` carries those to the recorder, `outputs` guards the files, `lifecycle` knows whether the VM runs,
//!   `invocation` how it was started, `class_loads` whether it still loads classes, and `checksums` what code they have.
//! - `hotspot`, `jvmti` and `os` wrap HotSpot's internals, the JVM's interface and Linux. With `entry`, they hold
//!   all the unsafe code.

// A new variant must be a compile error wherever it matters.
#![cfg_attr(
    not(test),
    deny(clippy::wildcard_enum_match_arm, clippy::match_wildcard_for_single_variants)
)]

mod agent;
mod cache;
mod checksums;
mod class_loads;
mod clock;
mod control;
mod definitions;
mod engine;
#[allow(unsafe_code)]
mod entry;
mod events;
#[allow(unsafe_code)]
mod hotspot;
mod invocation;
#[allow(unsafe_code)]
mod jvmti;
mod lifecycle;
mod log;
mod moment;
mod names;
#[allow(unsafe_code)]
mod os;
mod outputs;
mod quickstart;
mod record;
mod replay;
mod startup;
mod trace;
mod warmup;

/// For the agent's parts. The JVM may call them until the process ends, so they are never dropped.
fn leak<T>(part: T) -> &'static T {
    Box::leak(Box::new(part))
}
