//! Where the JVM's threads stand. By that the CLI knows the end of start-up again, once it has waited it out in one run.

use std::collections::BTreeSet;
use std::hash::BuildHasher;

use rustc_hash::FxBuildHasher;

use crate::jvmti::{Jni, Jvmti};

const MOST_FRAMES: usize = 256;

/// A frame counts by its place in the bytecode alone, since ids and the names of lambdas differ from run to run.
/// So does the size of a pool, and the agent's own threads have no frames.
pub fn checksum(jvmti: Jvmti, jni: Jni<'_>) -> Option<u64> {
    let threads = jvmti.all_threads(jni).ok()?;
    let stacks = threads.iter().filter_map(|thread| {
        let frames = jvmti.stack(jni, Some(thread), MOST_FRAMES).ok()?;
        Some(Vec::from_iter(frames.map(|(_, place)| place))).filter(|it| !it.is_empty())
    });
    Some(FxBuildHasher.hash_one(BTreeSet::from_iter(stacks)))
}
