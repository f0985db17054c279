//! How a JVM has defined its classes, which the proof of loading compares between runs.

use serde::{Deserialize, Serialize};
use zinit_formats::Nanos;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Definitions {
    /// All that are loaded, but for arrays and hidden classes.
    pub classes: Vec<Definition>,
    pub replayed: Vec<Replayed>,
    /// What the replay thread does before then, it does for any plan.
    pub first_entry_at: Option<Nanos>,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Definition {
    pub name: String,
    pub definer: Definer,
    /// Its jar, folder or module, as a URL.
    pub source: Option<String>,
    /// A checksum of its constant pool, after whatever has rewritten it.
    /// `None` once its initializer has failed.
    pub constants: Option<u32>,
    /// A checksum of its fields and of its methods' code. A JVM tells them only of a linked class.
    pub members: Option<u32>,
    /// The places of its direct supertypes. A JVM tells the interfaces only of a linked class.
    pub supertypes: Vec<usize>,
    /// For a class that was asked about: the places of the classes that it names, which linking it may load.
    pub mentions: Vec<usize>,
}

/// A class that the replay thread loaded.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Replayed {
    pub class: String,
    /// The one that it was working on.
    pub entry: String,
    /// Its jar or class file has been written since.
    pub is_overwritten: bool,
}

/// As much of a class loader as is the same in every run.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Definer {
    /// `None` for the bootstrap loader.
    pub class: Option<String>,
    pub ancestors: usize,
}
