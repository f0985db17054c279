//! What counts in each kind of object. The rest differs from run to run by construction.

use crate::jvmti::{Field, Shape};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    /// A string, or an array of primitives.
    Bytes,
    /// A number or a boolean in its wrapper.
    Boxed,
    Class,
    Thread,
    /// Only its class counts.
    Opaque,
    /// A weak or soft reference. The collector decides what it holds, and how long a map keeps it.
    Weak,
    Array,
    /// Its entries count, and not where they lie.
    Map(MapLayout),
    /// One of the JDK's other collections or references. What it wraps is no further away than itself.
    Container,
    Plain,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum MapLayout {
    /// Objects with a key and a value, which this field leads to.
    Nodes(&'static str),
    /// An array in this field, with keys and values by turns.
    Pairs(&'static str),
    /// An array of keys in this field.
    Keys(&'static str),
}

/// Classes that are told by name, and their subclasses.
const KINDS: [(&str, Kind); 29] = [
    ("java.lang.String", Kind::Bytes),
    ("java.lang.Class", Kind::Class),
    ("java.lang.Thread", Kind::Thread),
    ("java.util.HashMap", Kind::Map(MapLayout::Nodes("table"))),
    ("java.util.concurrent.ConcurrentHashMap", Kind::Map(MapLayout::Nodes("table"))),
    ("java.util.concurrent.ConcurrentSkipListMap", Kind::Map(MapLayout::Nodes("head"))),
    ("java.util.Hashtable", Kind::Map(MapLayout::Nodes("table"))),
    ("java.util.TreeMap", Kind::Map(MapLayout::Nodes("root"))),
    ("java.util.IdentityHashMap", Kind::Map(MapLayout::Pairs("table"))),
    ("java.util.ImmutableCollections$MapN", Kind::Map(MapLayout::Pairs("table"))),
    ("java.util.ImmutableCollections$SetN", Kind::Map(MapLayout::Keys("elements"))),
    ("java.lang.ref.Reference", Kind::Weak),
    // The collector decides what these hold.
    ("java.lang.ref.ReferenceQueue", Kind::Opaque),
    ("java.util.WeakHashMap", Kind::Opaque),
    ("java.lang.ClassValue", Kind::Opaque),
    // These lead to all that the JVM has done, and say nothing of one initializer.
    ("java.lang.ClassLoader", Kind::Opaque),
    ("java.lang.Module", Kind::Opaque),
    ("java.lang.ModuleLayer", Kind::Opaque),
    ("java.lang.Package", Kind::Opaque),
    ("java.lang.ThreadGroup", Kind::Opaque),
    ("java.security.AccessControlContext", Kind::Opaque),
    ("java.security.ProtectionDomain", Kind::Opaque),
    ("java.lang.StackTraceElement", Kind::Opaque),
    ("java.io.FileDescriptor", Kind::Opaque),
    // The JDK's means of waiting for I/O keep everything by file descriptor.
    ("java.nio.channels.Selector", Kind::Opaque),
    ("java.nio.channels.AsynchronousChannelGroup", Kind::Opaque),
    ("sun.nio.ch.Poller", Kind::Opaque),
    ("sun.nio.fs.AbstractWatchService", Kind::Opaque),
    // A jar remembers what was last read from it, which any plan changes.
    ("java.util.zip.ZipFile", Kind::Opaque),
];

const BOXES: [&str; 8] =
    ["Boolean", "Byte", "Character", "Short", "Integer", "Long", "Float", "Double"];

/// Their objects are full of caches and counters that fill as code runs.
const OPAQUE_PACKAGES: [&str; 9] = [
    "java.lang.invoke.",
    "java.lang.reflect.",
    "java.util.concurrent.locks.",
    "jdk.internal.jimage.",
    "jdk.internal.logger.",
    "jdk.internal.ref.",
    "jdk.internal.reflect.",
    "jdk.internal.misc.",
    "sun.reflect.",
];

/// Fields in `java.util` and below. Collections count their changes and make their views on first use, and a logger holds
/// its children weakly.
const BOOKKEEPING: [&str; 5] = ["modCount", "keySet", "values", "entrySet", "kids"];
/// Fields of a `ForkJoinPool` that follow what its threads are doing. They differ from JDK to JDK.
const POOL_ACTIVITY: [&str; 10] = [
    "ctl",
    "runState",
    "stealCount",
    "stealCounter",
    "queues",
    "workQueues",
    "delayScheduler",
    "threadIds",
    "indexSeed",
    "scanRover",
];
/// Fields of a `ForkJoinPool` that hold its number, which follows the order of making.
const POOL_NAMES: [&str; 3] = ["workerNamePrefix", "poolName", "container"];

const CONTAINER_PACKAGES: [&str; 3] =
    ["java.util", "java.util.concurrent", "java.util.concurrent.atomic"];

impl Kind {
    pub fn of(shape: &Shape) -> Self {
        let name = &*shape.lineage[0];
        let named = |class: &str| KINDS.iter().find(|(known, _)| *known == class);
        let package = name.rsplit_once('.').unwrap_or_default().0;
        if name.starts_with('[') {
            if name.len() == 2 { Self::Bytes } else { Self::Array }
        } else if let Some(&(_, kind)) = shape.lineage.iter().find_map(|class| named(class)) {
            kind
        } else if name.strip_prefix("java.lang.").is_some_and(|name| BOXES.contains(&name)) {
            Self::Boxed
        } else if OPAQUE_PACKAGES.iter().any(|package| name.starts_with(package))
            || shape.lineage.iter().any(|class| is_thread_local(class) || is_generator(class))
        {
            Self::Opaque
        } else if CONTAINER_PACKAGES.contains(&package) {
            Self::Container
        } else {
            Self::Plain
        }
    }
}

/// Thread-locals, the JDK's and others, take their slots in the order of their making.
fn is_thread_local(class: &str) -> bool {
    class.contains("ThreadLocal")
}

/// What a source of random numbers holds depends on when it was last drawn from.
fn is_generator(class: &str) -> bool {
    let simple_name = class.rsplit(['.', '$']).next().unwrap_or(class);
    class.starts_with("java.security.SecureRandom")
        || matches!(simple_name, "Random" | "SplittableRandom" | "RandomIO")
}

pub fn is_lambda(class: &str) -> bool {
    class.contains("$$Lambda")
}

/// A static number that is named like a hash is a setting, such as a count of rounds, and no object's cache.
pub fn counts_as_static(field: &Field) -> bool {
    // The JVM waits for a shutdown hook whether it is a daemon or not.
    let is_hooks = &*field.holder == "java.lang.ApplicationShutdownHooks";
    // These caches and counters follow every lambda that the JVM links, whoever asked for it.
    let is_linkage = field.is_reference() && field.holder.starts_with("java.lang.invoke.");
    !is_hooks && !is_linkage && (field.is_reference() || !is_thread_local(&field.holder))
}

pub fn counts(field: &Field) -> bool {
    let name = field.name.as_str();
    if &*field.holder == "java.lang.Throwable" {
        return matches!(name, "detailMessage" | "cause");
    }
    // Thread pools are numbered in the order of their making, and each has its number in this prefix.
    if &*field.holder == "java.util.concurrent.Executors$DefaultThreadFactory" {
        return name != "namePrefix";
    }
    if &*field.holder == "java.util.concurrent.ForkJoinPool" {
        return !POOL_ACTIVITY.contains(&name) && !POOL_NAMES.contains(&name);
    }
    let is_bookkeeping = field.holder.starts_with("java.util.") && BOOKKEEPING.contains(&name);
    let name = name.to_ascii_lowercase();
    // The system numbers file descriptors in the order of their opening.
    let is_descriptor = name.starts_with("fd") || name.ends_with("fd");
    let is_arbitrary = name.contains("hash") || is_descriptor || is_thread_local(&field.holder);
    !is_bookkeeping && (field.is_reference() || !is_arbitrary)
}

/// Whether a map's field is part of how it keeps its entries. `Properties` keeps them in another map.
pub fn is_part_of_map(field: &Field) -> bool {
    field.holder.starts_with("java.util.")
        && !matches!(&*field.name, "map" | "defaults" | "comparator")
}
