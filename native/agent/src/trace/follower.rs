//! Follows one thread through the initializers that it runs, and notes what each touches.

use rustc_hash::FxHashSet;
use zinit_protocol::control::{
    CALLS_OF_OTHERS, CALLS_OF_WANTED, ClassNumber, Ending, Member, Shape, Touch, TouchKind,
    Visibility,
};

use super::catalog::{Catalog, Class, Method, Observed};
use super::shape;
use crate::jvmti::{ClassState, FieldId, Jni, MethodExit, MethodId, Modifiers};

/// An initializer with more than these is followed no further.
const MOST_TOUCHES: usize = 5000;

#[derive(Default)]
pub struct Follower {
    /// From the outermost initializer's on.
    frames: Vec<Frame>,
    /// The initializers among them.
    running: Vec<Running>,
    /// The thread's count of allocated bytes at the last event.
    allocated: i64,
}

#[derive(Clone, Copy)]
struct Frame {
    method: &'static Method,
    view: View,
    /// The method through which code outside the JDK entered the JDK.
    through: Option<&'static Method>,
    /// It loads a class or links a call site, which leaves only garbage, and only for the first who needs it.
    is_linking: bool,
}

/// What is noted of the code that runs in a frame.
#[derive(Clone, Copy, PartialEq, Eq)]
enum View {
    Full,
    /// Nothing, until code outside the JDK runs.
    Summary,
    /// With the custom loader, if any, that defined the code of the loader at work.
    Loading(Option<i64>),
    Blind,
}

struct Running {
    class: &'static Class,
    /// The place of its frame.
    depth: usize,
    /// Whether the initializer around it answers for it.
    is_caused: bool,
    is_wanted: bool,
    is_accepted: bool,
    calls: u64,
    /// `None` once it is followed no further.
    observed: Option<Observed>,
    noted: FxHashSet<Noted>,
}

/// Methods and fields go by their keys, and a touch by the class whose code did it too.
#[derive(PartialEq, Eq, Hash)]
enum Noted {
    Class(ClassNumber),
    Method(usize),
    Call(usize, ClassNumber),
    Result(usize, Option<(ClassNumber, Shape)>),
    Throw,
    InLoading(ClassNumber),
    Field(usize, ClassNumber, bool),
}

impl Follower {
    pub fn is_active(&self) -> bool {
        !self.running.is_empty()
    }

    /// At an initializer's breakpoint. If this thread is being followed, its entry has been seen already.
    pub fn begin(&mut self, catalog: &Catalog, jni: Jni<'_>, initializer: &'static Method) {
        // A loop can lead back to the breakpoint.
        if !self.is_active() && initializer.class.observed.lock().ending == Ending::Unseen {
            self.count_bytes(catalog, jni);
            self.open(catalog, initializer, false);
        }
    }

    pub fn enter(&mut self, catalog: &Catalog, jni: Jni<'_>, id: MethodId<'_>) {
        let Some(&caller) = self.frames.last() else { return };
        self.count_bytes(catalog, jni);
        let Some(method) = catalog.method(jni, id) else {
            return self.meet_unknown(catalog, jni, id);
        };
        let (class, view) = (method.class, self.view());
        let is_seen = match view {
            View::Full => true,
            View::Summary => !class.is_of_jdk,
            View::Loading(_) => !class.is_of_jdk && method.is_initializer,
            View::Blind => false,
        };
        let through = caller.through.or(Some(method)).filter(|_| class.is_of_jdk);
        let view = match (view, method.visibility) {
            _ if method.is_initializer => {
                if is_seen {
                    self.note(
                        Noted::Class(class.number),
                        TouchKind::Runs,
                        method.member(),
                        through,
                    );
                }
                return self.open(catalog, method, is_seen);
            }
            (View::Blind, _) | (_, Some(Visibility::Blind)) => View::Blind,
            (View::Loading(machinery), _) => self.in_loading(method, machinery),
            (_, Some(Visibility::Loading)) => View::Loading(class.custom_loader),
            _ if !is_seen => View::Summary,
            (_, None) => View::Full,
            (
                _,
                Some(
                    Visibility::Summary
                    | Visibility::SummaryAndResult
                    | Visibility::Last
                    | Visibility::LastWithName,
                ),
            ) => View::Summary,
        };
        if is_seen && matches!(view, View::Full | View::Summary) {
            let name = (method.visibility == Some(Visibility::LastWithName))
                .then(|| catalog.jvmti.string_argument(jni, id));
            self.note_call(catalog, method, name.flatten(), through);
        }
        self.count_call(is_seen, view);
        if self.is_active() {
            let is_linking = match view {
                View::Full => false,
                View::Summary if is_seen => class.name.starts_with("java.lang.invoke."),
                View::Summary => caller.is_linking,
                View::Loading(_) | View::Blind => true,
            };
            self.frames.push(Frame { method, view, through, is_linking });
        }
    }

    pub fn leave(&mut self, catalog: &Catalog, jni: Jni<'_>, exit: &MethodExit<'_>) {
        let id = exit.method;
        self.count_bytes(catalog, jni);
        let Some(Frame { method, through, .. }) =
            self.frames.pop_if(|it| it.method.key == id.key())
        else {
            return self.meet_unknown(catalog, jni, id);
        };
        if let Some(mut ended) = self.running.pop_if(|it| it.depth == self.frames.len()) {
            ended.close(if exit.has_thrown() { Ending::Threw } else { Ending::Returned });
            return self.rest_if_idle();
        }
        if self.view() != View::Full {
            return;
        }
        if exit.has_thrown() {
            self.note(Noted::Throw, TouchKind::Throws, method.member(), through);
        } else if method.visibility == Some(Visibility::SummaryAndResult) {
            let result = exit.object(catalog.jvmti);
            let shape = result.and_then(|result| shape::of_result(catalog, jni, &result));
            let noted = Noted::Result(method.key, shape.clone());
            self.note(noted, TouchKind::Receives(shape), method.member(), through);
        } else if method.is_call_site
            && let Some(class) = exit.object(catalog.jvmti).and_then(|it| jni.class_of(&it))
            && let Some(lambda) = catalog.class(jni, &class).filter(|class| class.is_hidden)
        {
            // Whoever links the site makes the first lambda, and that initializes interfaces with default methods.
            let constructor = Member { class: lambda.number, name: "<init>".to_owned() };
            self.note(Noted::Class(lambda.number), TouchKind::Runs, constructor, None);
        }
    }

    pub fn touch_field(
        &mut self,
        catalog: &Catalog,
        jni: Jni<'_>,
        field: FieldId<'_>,
        is_write: bool,
    ) {
        let (View::Full, Some(&Frame { method, through, .. })) = (self.view(), self.frames.last())
        else {
            return;
        };
        let Some(running) = self.running.last_mut() else { return };
        if !running.noted.insert(Noted::Field(field.key(), method.class.number, is_write)) {
            return;
        }
        let jvmti = catalog.jvmti;
        let Some((class, declared)) = catalog.class(jni, field.class).zip(field.describe(jvmti))
        else {
            return self.abandon();
        };
        if class.number == running.class.number {
            return;
        }
        let is_final = declared.modifiers.has(Modifiers::FINAL);
        let kind = if is_write {
            TouchKind::Writes
        } else {
            let object = is_final.then(|| declared.object(jni, field.class)).flatten();
            TouchKind::Reads {
                is_final,
                is_synthetic: declared.modifiers.has(Modifiers::SYNTHETIC),
                is_initialized: jvmti.class_state(field.class) == Ok(ClassState::Initialized),
                shape: object.map(|object| shape::of(catalog, jni, &object)),
            }
        };
        let is_last = !class.is_of_jdk && (is_write || !is_final);
        self.add(kind, Member { class: class.number, name: declared.name }, through);
        if is_last {
            self.cut_unless_accepted();
        }
    }

    fn view(&self) -> View {
        let is_followed = self.running.last().is_some_and(|running| running.observed.is_some());
        self.frames.last().filter(|_| is_followed).map_or(View::Blind, |frame| frame.view)
    }

    fn open(&mut self, catalog: &Catalog, initializer: &'static Method, is_caused: bool) {
        let class = initializer.class;
        class.observed.lock().ending = Ending::Unfinished;
        let outer = self.running.last().filter(|_| is_caused);
        let is_wanted = class.is_wanted || outer.is_some_and(|outer| outer.is_wanted);
        let is_accepted = class.is_accepted || outer.is_some_and(|outer| outer.is_accepted);
        self.running.push(Running {
            class,
            depth: self.frames.len(),
            is_caused,
            is_wanted,
            is_accepted,
            calls: 0,
            observed: Some(Observed::default()),
            noted: FxHashSet::from_iter([Noted::Class(class.number)]),
        });
        self.frames.push(Frame {
            method: initializer,
            view: View::Full,
            through: None,
            is_linking: false,
        });
        self.note_code(catalog, initializer, None);
    }

    /// A loader's own code is that of the loaders which defined its classes. Any other is an activator's.
    fn in_loading(&mut self, method: &'static Method, machinery: Option<i64>) -> View {
        let Class { custom_loader, is_class_loader, number, .. } = *method.class;
        if is_class_loader {
            return View::Loading(custom_loader.or(machinery));
        }
        if custom_loader.is_some() && custom_loader != machinery {
            self.note(Noted::InLoading(number), TouchKind::RunsInLoading, method.member(), None);
        }
        View::Loading(machinery)
    }

    fn note_call(
        &mut self,
        catalog: &Catalog,
        method: &'static Method,
        name: Option<String>,
        through: Option<&Method>,
    ) {
        if method.is_native || method.visibility.is_some() {
            let by = self.caller_of(method);
            if self.is_new(Noted::Call(method.key, by)) {
                self.push(TouchKind::Calls(name), method.member(), by, through);
            }
        } else {
            self.note_code(catalog, method, through);
        }
        if matches!(method.visibility, Some(Visibility::Last | Visibility::LastWithName)) {
            self.cut_unless_accepted();
        }
    }

    /// The nearest class on the stack other than the method's own.
    fn caller_of(&self, method: &Method) -> ClassNumber {
        let mut callers = self.frames.iter().rev().map(|frame| frame.method.class.number);
        callers.find(|&caller| caller != method.class.number).unwrap_or(method.class.number)
    }

    /// How much loading a wanted class meets depends on the run, and must not decide its verdict.
    fn count_call(&mut self, is_seen: bool, view: View) {
        let Some(running) = self.running.last_mut().filter(|it| it.observed.is_some()) else {
            return;
        };
        running.calls +=
            u64::from(is_seen || (!running.is_wanted && matches!(view, View::Loading(_))));
        if running.calls > if running.is_wanted { CALLS_OF_WANTED } else { CALLS_OF_OTHERS } {
            self.cut(Ending::OverBudget);
        }
    }

    /// What was allocated since the last event is the doing of the innermost frame.
    fn count_bytes(&mut self, catalog: &Catalog, jni: Jni<'_>) {
        let now = catalog.allocation.so_far(jni);
        let bytes = now - std::mem::replace(&mut self.allocated, now);
        let is_own = self.frames.last().is_some_and(|frame| !frame.is_linking);
        if let Some(observed) = self.observed().filter(|_| is_own) {
            observed.allocated += bytes;
        }
    }

    fn note_code(&mut self, catalog: &Catalog, method: &'static Method, through: Option<&Method>) {
        if method.code.as_ref().is_some_and(|code| !code.calls.is_empty()) {
            let by = self.caller_of(method);
            if self.is_new(Noted::Call(method.key, by)) {
                self.observed()
                    .into_iter()
                    .for_each(|observed| observed.callers.push((method, by)));
            }
        }
        if !self.is_new(Noted::Method(method.key)) {
            return;
        }
        let Some(code) = &method.code else { return self.abandon() };
        self.note(Noted::Class(method.class.number), TouchKind::Runs, method.member(), through);
        if let Some(observed) = self.observed().filter(|_| !method.class.is_of_jdk) {
            observed.methods.push(method);
        }
        let linking = code.linker.clone().map(TouchKind::LinksBy);
        for kind in code.locks.then_some(TouchKind::Locks).into_iter().chain(linking) {
            self.add(kind, method.member(), through);
        }
        if code.asks_for_thread {
            let classes = catalog.classes();
            let thread = classes.iter().find(|it| it.is_of_jdk && it.name == "java.lang.Thread");
            let Some(thread) = thread else { return self.abandon() };
            let member = Member { class: thread.number, name: "currentThread".to_owned() };
            self.push(TouchKind::Calls(None), member, method.class.number, through);
        }
    }

    fn observed(&mut self) -> Option<&mut Observed> {
        self.running.last_mut()?.observed.as_mut()
    }

    fn is_new(&mut self, noted: Noted) -> bool {
        self.running.last_mut().is_some_and(|running| running.noted.insert(noted))
    }

    fn note(&mut self, noted: Noted, kind: TouchKind, member: Member, through: Option<&Method>) {
        if self.is_new(noted) {
            self.add(kind, member, through);
        }
    }

    fn add(&mut self, kind: TouchKind, member: Member, through: Option<&Method>) {
        let by = self.frames.last().map_or(member.class, |frame| frame.method.class.number);
        self.push(kind, member, by, through);
    }

    fn push(&mut self, kind: TouchKind, member: Member, by: ClassNumber, through: Option<&Method>) {
        let Some(observed) = self.observed() else { return };
        observed.touches.push(Touch { kind, member, by, through: through.map(Method::member) });
        if observed.touches.len() > MOST_TOUCHES {
            self.cut(Ending::OverBudget);
        }
    }

    fn cut_unless_accepted(&mut self) {
        if !self.running.last().is_some_and(|running| running.is_accepted) {
            self.cut(Ending::Cut);
        }
    }

    /// Follows the innermost initializer no further, nor those that answer for it.
    fn cut(&mut self, mut ending: Ending) {
        for running in self.running.iter_mut().rev() {
            running.close(std::mem::replace(&mut ending, Ending::Cut));
            if !running.is_caused {
                break;
            }
        }
        self.rest_if_idle();
    }

    fn meet_unknown(&mut self, catalog: &Catalog, jni: Jni<'_>, id: MethodId<'_>) {
        if !catalog.is_probe(jni, id) {
            self.abandon();
        }
    }

    /// For when the JVM's answers do not add up.
    fn abandon(&mut self) {
        self.running.iter_mut().for_each(|running| running.close(Ending::Lost));
        *self = Self::default();
    }

    fn rest_if_idle(&mut self) {
        if self.running.iter().all(|running| running.observed.is_none()) {
            *self = Self::default();
        }
    }
}

impl Running {
    fn close(&mut self, ending: Ending) {
        if let Some(observed) = self.observed.take() {
            *self.class.observed.lock() = Observed { ending, ..observed };
        }
    }
}
