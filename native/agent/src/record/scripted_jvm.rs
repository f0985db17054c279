//! A JVM that a test scripts: it says what is loaded, linked and initialized, and when the clock moves.

use std::cell::RefCell;
use std::rc::Rc;
use std::time::Duration;

use zinit_formats::{LoaderKey, MILLISECOND, Nanos, Tid};

use super::jvm::{Initializer, Jvm};
use crate::events::{ClassRef, Event, Linking, Subject, ThreadRef};
use crate::jvmti::ClassState;

/// A class or a loader: its place on the heap.
pub type Handle = usize;

/// The script and the recorder each hold a clone.
#[derive(Clone, Default)]
pub struct ScriptedJvm(Rc<RefCell<State>>);

#[derive(Default)]
struct State {
    now: Nanos,
    heap: Vec<Object>,
    events: Vec<Event<Handle>>,
    lost: u64,
    freed_tags: Vec<i64>,
    weak_references: usize,
    has_thread_ended: bool,
}

#[derive(Clone, Default)]
struct Object {
    name: String,
    /// `None` for a loader.
    state: Option<ClassState>,
    loader: Option<Handle>,
    superclass: Option<Handle>,
    has_initializer: bool,
    is_running: bool,
    tag: i64,
    is_collected: bool,
    polls: usize,
}

impl ScriptedJvm {
    pub const THREAD: Tid = 7;

    pub fn pass(&self, milliseconds: u64) {
        self.0.borrow_mut().now += milliseconds * MILLISECOND;
    }

    pub fn end_thread(&self) {
        self.0.borrow_mut().has_thread_ended = true;
    }

    pub fn new_loader(&self) -> Handle {
        self.allocate(Object { name: "Plugins".into(), ..Object::default() })
    }

    pub fn load(&self, name: &str, loader: Option<Handle>) -> Handle {
        let state = Some(ClassState::Loaded);
        let class = self.allocate(Object { name: name.into(), state, loader, ..Object::default() });
        let (at, tid) = (self.now(), Self::THREAD);
        self.send(Event::Loaded { class: self.class_ref(class), at, tid, generated: false });
        class
    }

    pub fn extend(&self, class: Handle, superclass: Handle) {
        self.0.borrow_mut().heap[class].superclass = Some(superclass);
    }

    /// Links the class as reflection does, with no sign that it is about to be initialized.
    pub fn link(&self, class: Handle) {
        self.set_state(class, ClassState::Linked);
        self.send(Event::Linked(Box::new(Linking {
            class: self.class_ref(class),
            at: self.now(),
            thread: ThreadRef {
                tid: Self::THREAD,
                name: Some("worker".into()),
                ..Default::default()
            },
            is_virtual: false,
            context: None,
            for_use: false,
            stack: None,
            kept_frames: 0,
        })));
    }

    /// Runs an initializer that the engine sees.
    pub fn run_initializer(&self, class: Handle, threw: bool, body: impl FnOnce()) {
        self.0.borrow_mut().heap[class].has_initializer = true;
        let (subject, tid) = (Subject::Class(self.class_ref(class)), Self::THREAD);
        self.send(Event::Began { subject, at: self.now(), tid });
        body();
        self.send(Event::Ended { at: self.now(), tid, threw });
        self.set_state(class, if threw { ClassState::Failed } else { ClassState::Initialized });
    }

    /// Begins an initializer before any engine watches.
    pub fn begin_unseen(&self, class: Handle) {
        let class = &mut self.0.borrow_mut().heap[class];
        (class.state, class.has_initializer, class.is_running) =
            (Some(ClassState::Linked), true, true);
    }

    /// Forgets the events so far, as if they had not been enabled.
    pub fn begin_events(&self) {
        let mut state = self.0.borrow_mut();
        state.weak_references -= std::mem::take(&mut state.events).len();
    }

    /// Sends no event, as when a class has no initializer.
    pub fn set_state(&self, class: Handle, state: ClassState) {
        self.0.borrow_mut().heap[class].state = Some(state);
    }

    /// Collects a hidden class, or a loader with its classes.
    pub fn collect(&self, garbage: Handle) {
        let State { heap, freed_tags, .. } = &mut *self.0.borrow_mut();
        for (handle, object) in heap.iter_mut().enumerate() {
            if handle == garbage || object.loader == Some(garbage) {
                object.is_collected = true;
                freed_tags.extend(Some(object.tag).filter(|&tag| tag != 0));
            }
        }
    }

    /// Drops the events that wait, as a full queue does.
    pub fn lose_events(&self) {
        let mut state = self.0.borrow_mut();
        state.lost += std::mem::take(&mut state.events).len() as u64;
    }

    pub fn polls_of(&self, class: Handle) -> usize {
        self.0.borrow().heap[class].polls
    }

    pub fn weak_references(&self) -> usize {
        self.0.borrow().weak_references
    }

    fn allocate(&self, object: Object) -> Handle {
        let heap = &mut self.0.borrow_mut().heap;
        heap.push(object);
        heap.len() - 1
    }

    fn send(&self, event: Event<Handle>) {
        self.0.borrow_mut().events.push(event);
    }

    fn class_ref(&self, class: Handle) -> ClassRef<Handle> {
        ClassRef { name: self.name(&class).unwrap(), weak: self.downgrade(&class).unwrap() }
    }

    fn live(&self, handle: Handle) -> Option<Object> {
        Some(self.0.borrow().heap[handle].clone()).filter(|object| !object.is_collected)
    }
}

impl Jvm for ScriptedJvm {
    type Object = Handle;
    type Weak = Handle;

    fn now(&self) -> Nanos {
        self.0.borrow().now
    }

    fn cpu_time(&self) -> Duration {
        Duration::ZERO
    }

    fn take_events(&self) -> impl Iterator<Item = Event<Handle>> + use<> {
        std::mem::take(&mut self.0.borrow_mut().events).into_iter()
    }

    fn take_lost(&self) -> u64 {
        std::mem::take(&mut self.0.borrow_mut().lost)
    }

    fn take_freed_tags(&self) -> Vec<i64> {
        std::mem::take(&mut self.0.borrow_mut().freed_tags)
    }

    fn downgrade(&self, &object: &Handle) -> Option<Handle> {
        self.0.borrow_mut().weak_references += 1;
        Some(object)
    }

    fn upgrade(&self, &weak: &Handle) -> Option<Handle> {
        self.live(weak).map(|_| weak)
    }

    fn release(&self, _: Handle) {
        self.0.borrow_mut().weak_references -= 1;
    }

    fn tag(&self, &object: &Handle) -> Option<i64> {
        Some(self.live(object)?.tag)
    }

    fn set_tag(&self, &object: &Handle, tag: i64) -> Option<()> {
        self.0.borrow_mut().heap[object].tag = tag;
        Some(())
    }

    fn threads(&self) -> Vec<(ThreadRef, Option<Handle>)> {
        let worker =
            ThreadRef { tid: Self::THREAD, name: Some("worker".into()), ..Default::default() };
        Vec::from_iter((!self.0.borrow().has_thread_ended).then_some((worker, None)))
    }

    fn running_methods(&self) -> Vec<usize> {
        let is_running = |&class: &Handle| self.0.borrow().heap[class].is_running;
        self.loaded_classes().into_iter().filter(is_running).collect()
    }

    fn loaded_classes(&self) -> Vec<Handle> {
        let is_class = |&handle: &Handle| self.live(handle).is_some_and(|it| it.state.is_some());
        (0..self.0.borrow().heap.len()).rev().filter(is_class).collect()
    }

    fn state(&self, &class: &Handle) -> Option<ClassState> {
        self.0.borrow_mut().heap[class].polls += 1;
        self.live(class)?.state
    }

    fn state_of(&self, &class: &Handle) -> Option<ClassState> {
        self.live(class)?.state
    }

    fn name(&self, &class: &Handle) -> Option<String> {
        Some(self.live(class)?.name)
    }

    fn is_interface(&self, _: &Handle) -> Option<bool> {
        Some(false)
    }

    fn supertypes(&self, &class: &Handle) -> Option<Vec<Handle>> {
        Some(self.live(class)?.superclass.into_iter().collect())
    }

    fn initializer(&self, &class: &Handle) -> Option<Initializer> {
        self.live(class)?.has_initializer.then_some(Initializer { method: class, is_empty: false })
    }

    fn has_concrete_instance_method(&self, _: &Handle) -> Option<bool> {
        Some(false)
    }

    fn source(&self, _: &Handle) -> Option<String> {
        None
    }

    fn is_klass(&self, &class: &Handle, klass: usize) -> Option<bool> {
        Some(class == klass)
    }

    fn loader(&self, &class: &Handle) -> Option<Option<Handle>> {
        Some(self.live(class)?.loader)
    }

    fn built_in(&mut self, _: &Handle) -> Option<LoaderKey> {
        None
    }

    fn describe(&self, &loader: &Handle) -> Option<LoaderKey> {
        Some(LoaderKey::Custom { class: self.live(loader)?.name, name: None, home: None })
    }
}
