//! What the recorder asks of a JVM. `live_jvm` answers for the real one, and tests script another.

use std::time::Duration;

use zinit_formats::{LoaderKey, Nanos};

use crate::events::{Event, ThreadRef};
use crate::jvmti::ClassState;

pub struct Initializer {
    /// As in [`Jvm::running_methods`].
    pub method: usize,
    pub is_empty: bool,
}

/// `None` is the answer about a class that is gone, and to every question once the VM has died.
pub trait Jvm {
    /// A class, a loader or a thread, kept alive for as long as this is held.
    type Object;
    /// A reference that keeps nothing alive. It must be released.
    type Weak;

    fn now(&self) -> Nanos;
    /// The processor time that the calling thread has used.
    fn cpu_time(&self) -> Duration;

    /// The events so far, in order.
    fn take_events(&self) -> impl Iterator<Item = Event<Self::Weak>> + use<Self>;
    /// How many events were dropped since the last call.
    fn take_lost(&self) -> u64;
    /// The tags of the objects that were collected since the last call.
    fn take_freed_tags(&self) -> Vec<i64>;

    fn downgrade(&self, object: &Self::Object) -> Option<Self::Weak>;
    /// Keeps the object alive for the current GC cycle.
    fn upgrade(&self, weak: &Self::Weak) -> Option<Self::Object>;
    fn release(&self, weak: Self::Weak);
    /// 0 for an object with no tag.
    fn tag(&self, object: &Self::Object) -> Option<i64>;
    fn set_tag(&self, object: &Self::Object, tag: i64) -> Option<()>;

    /// Those whose id is known, each with its context loader. `None` is the bootstrap loader.
    fn threads(&self) -> Vec<(ThreadRef, Option<Self::Object>)>;
    /// A number for each method that is on some thread's stack. Stops every thread for the answer.
    fn running_methods(&self) -> Vec<usize>;

    /// Those of one loader newest first.
    fn loaded_classes(&self) -> Vec<Self::Object>;
    /// Keeps the class alive for the current GC cycle.
    fn state(&self, class: &Self::Weak) -> Option<ClassState>;
    fn state_of(&self, class: &Self::Object) -> Option<ClassState>;
    fn name(&self, class: &Self::Object) -> Option<String>;
    fn is_interface(&self, class: &Self::Object) -> Option<bool>;
    /// Of a linked class: its superclass unless that is `Object`, then its direct superinterfaces.
    fn supertypes(&self, class: &Self::Object) -> Option<Vec<Self::Object>>;
    fn initializer(&self, class: &Self::Object) -> Option<Initializer>;
    fn has_concrete_instance_method(&self, class: &Self::Object) -> Option<bool>;
    /// The jar, folder or module that the class came from.
    fn source(&self, class: &Self::Object) -> Option<String>;
    /// Whether this is the class that the hotspot engine knows as `klass`.
    fn is_klass(&self, class: &Self::Object, klass: usize) -> Option<bool>;

    /// `Some(None)` is the bootstrap loader.
    fn loader(&self, class: &Self::Object) -> Option<Option<Self::Object>>;
    /// `Some` for the JDK's own loaders, which never go away.
    fn built_in(&mut self, loader: &Self::Object) -> Option<LoaderKey>;
    /// Any other loader, without its home.
    fn describe(&self, loader: &Self::Object) -> Option<LoaderKey>;
}
