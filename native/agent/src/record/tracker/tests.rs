//! The tracker's dating, sweeping and forgetting, against a scripted JVM.

use zinit_formats::{Bound, Boundaries, Class, Engine, Init, MILLISECOND, Profile, Tid, Window};

use super::Tracker;
use crate::jvmti::ClassState::{Failed, Initialized};
use crate::record::scripted_jvm::ScriptedJvm;
use crate::record::sink::Sink;

struct Recording {
    jvm: ScriptedJvm,
    tracker: Tracker<ScriptedJvm>,
}

impl Recording {
    fn new() -> (ScriptedJvm, Self) {
        Self::on(Engine::Hotspot)
    }

    fn on(engine: Engine) -> (ScriptedJvm, Self) {
        let (jvm, options) = (ScriptedJvm::default(), "list=unused".parse().unwrap());
        let sink = Sink::new(crate::os::process::identity(), None, &options, None, None);
        (jvm.clone(), Self { tracker: Tracker::new(jvm.clone(), engine, sink), jvm })
    }

    /// Lets time pass, with a pass of the recorder in each millisecond.
    fn run_for(&mut self, milliseconds: u64) {
        for _ in 0..milliseconds {
            self.jvm.pass(1);
            self.tracker.catch_up();
            self.tracker.sweep_due(false, || None);
        }
    }

    fn profile(&self) -> &Profile {
        self.tracker.sink.model().unwrap()
    }

    fn class(&self, name: &str) -> Option<&Class> {
        self.profile().classes.values().find(|class| class.name == name)
    }

    fn init(&self, name: &str) -> Option<&Init> {
        self.profile().init_of(self.class(name)?)
    }

    /// When its initialization began, in milliseconds, and on which thread.
    fn began(&self, name: &str) -> (u64, Tid) {
        let init = self.init(name).unwrap();
        (init.start / MILLISECOND, init.tid)
    }
}

#[test]
fn nested_initializers_get_the_times_that_the_engine_saw() {
    let (jvm, mut recording) = Recording::new();
    let [outer, inner] = ["Outer", "Inner"].map(|name| jvm.load(name, None));
    jvm.link(outer);
    jvm.pass(10);
    jvm.run_initializer(outer, false, || {
        jvm.pass(2);
        jvm.link(inner);
        jvm.run_initializer(inner, false, || jvm.pass(3));
        jvm.pass(4);
    });
    recording.run_for(300);
    assert_eq!(recording.profile().inits.len(), 2, "the sweep must not record them again");
    for (name, start, length) in [("Outer", 10, 9), ("Inner", 12, 3)] {
        assert_eq!(recording.began(name), (start, ScriptedJvm::THREAD));
        let init = recording.init(name).unwrap();
        assert_eq!((init.duration(), init.bound), (Some(length * MILLISECOND), None));
    }
}

#[test]
fn a_class_that_the_first_poll_finds_gets_the_time_and_thread_of_its_link() {
    let (jvm, mut recording) = Recording::new();
    let class = jvm.load("Plain", None);
    jvm.pass(5);
    jvm.link(class);
    jvm.set_state(class, Initialized);
    jvm.pass(20);
    recording.run_for(1);
    assert_eq!(recording.began("Plain"), (5, ScriptedJvm::THREAD));
    let bound = Bound { earliest: 5 * MILLISECOND, latest: 26 * MILLISECOND };
    assert_eq!(recording.init("Plain").unwrap().bound, Some(bound));
}

#[test]
fn a_class_that_a_later_poll_finds_lies_between_two_polls_and_has_no_thread() {
    let (jvm, mut recording) = Recording::new();
    let class = jvm.load("Reflected", None);
    jvm.link(class);
    recording.run_for(1050);
    assert!(recording.init("Reflected").is_none());
    jvm.set_state(class, Initialized);
    recording.run_for(200);
    let Bound { earliest, latest } = recording.init("Reflected").unwrap().bound.unwrap();
    assert!((earliest..=latest).contains(&(1050 * MILLISECOND)), "{earliest} to {latest}");
    assert_eq!(latest - earliest, 200 * MILLISECOND);
    assert_eq!(recording.began("Reflected"), (latest / MILLISECOND, 0));
}

#[test]
fn a_class_that_may_lie_on_either_side_of_a_boundary_is_put_on_the_likelier() {
    // The last poll is at 100 ms and the next at 110 ms. A class at the boundary itself is not late.
    for (boundary, expected) in [(109, 109), (101, 110)] {
        let (jvm, mut recording) = Recording::new();
        let class = jvm.load("Unsure", None);
        jvm.link(class);
        jvm.pass(100);
        recording.tracker.sweep_all(None);
        jvm.set_state(class, Initialized);
        jvm.pass(10);
        recording.tracker.sweep_all(Some(boundary * MILLISECOND));
        assert_eq!(recording.began("Unsure").0, expected);
    }
}

#[test]
fn a_subclass_is_dated_after_its_superclass_and_fails_with_it() {
    for threw in [false, true] {
        let (jvm, mut recording) = Recording::new();
        let [base, derived] = ["Base", "Derived"].map(|name| jvm.load(name, None));
        jvm.extend(derived, base);
        jvm.link(base);
        jvm.link(derived);
        jvm.run_initializer(base, threw, || jvm.pass(30));
        jvm.set_state(derived, if threw { Failed } else { Initialized });
        recording.run_for(10);
        let start = recording.init("Derived").map(|init| init.start);
        assert_eq!(start, (!threw).then_some(30 * MILLISECOND));
        assert_eq!(recording.class("Derived").unwrap().failed, threw);
    }
}

#[test]
fn a_class_that_could_be_unloaded_is_polled_only_while_its_loader_is_active() {
    let (jvm, mut recording) = Recording::new();
    let loader = jvm.new_loader();
    let [permanent, unloadable] = [None, Some(loader)].map(|loader| jvm.load("Idle", loader));
    jvm.link(permanent);
    jvm.link(unloadable);
    recording.run_for(1000);
    let polls = || [permanent, unloadable].map(|class| jvm.polls_of(class));
    let [of_permanent, of_unloadable] = polls();
    recording.run_for(1000);
    assert_eq!(polls(), [of_permanent + 5, of_unloadable]);
    jvm.load("Other", Some(loader));
    recording.run_for(1000);
    assert_eq!(polls(), [of_permanent + 10, of_unloadable + 1]);
}

#[test]
fn after_lost_events_a_census_finds_what_they_told() {
    let (jvm, mut recording) = Recording::new();
    let class = jvm.load("Missed", None);
    jvm.link(class);
    jvm.run_initializer(class, false, || jvm.pass(5));
    jvm.lose_events();
    recording.run_for(5);
    assert_eq!(recording.profile().lost_events, 4);
    let init = recording.init("Missed").unwrap();
    assert!(init.has_initializer && init.bound.is_some_and(|bound| bound.earliest == 0));
}

#[test]
fn what_was_initialized_before_an_attach_is_never_late() {
    let (jvm, mut recording) = Recording::new();
    let [early, late] = ["Early", "Late"].map(|name| jvm.load(name, None));
    jvm.set_state(early, Initialized);
    jvm.begin_events();
    let census = recording.tracker.take_census();
    recording.tracker.apply_census(census);
    jvm.link(late);
    jvm.set_state(late, Initialized);
    recording.run_for(5);
    assert!(recording.class("Early").unwrap().initialized_before_attach);
    assert!(recording.init("Early").is_none() && recording.init("Late").is_some());
}

#[test]
fn a_thread_that_ends_right_after_the_census_keeps_its_context_loader() {
    let (jvm, mut recording) = Recording::new();
    let class = jvm.load("Linked", None);
    jvm.link(class);
    jvm.begin_events();
    let census = recording.tracker.take_census();
    jvm.run_initializer(class, false, || jvm.pass(1));
    jvm.end_thread();
    recording.tracker.apply_census(census);
    assert_eq!(recording.init("Linked").unwrap().context, Some(0));
}

#[test]
fn a_census_names_every_class_and_misses_nothing_that_goes_on_meanwhile() {
    for engine in [Engine::Hotspot, Engine::Bytecode] {
        let (jvm, mut recording) = Recording::on(engine);
        let [unused, base, running, linked, bare] =
            ["Unused", "Base", "Running", "Linked", "Bare"].map(|name| jvm.load(name, None));
        jvm.extend(linked, base);
        [unused, base].into_iter().for_each(|class| jvm.set_state(class, Initialized));
        [linked, bare].into_iter().for_each(|class| jvm.link(class));
        jvm.begin_unseen(running);
        jvm.begin_events();
        let census = recording.tracker.take_census();
        // The application goes on before the recorder knows a single class.
        jvm.run_initializer(linked, false, || jvm.pass(1));
        [bare, running].into_iter().for_each(|class| jvm.set_state(class, Initialized));
        recording.tracker.apply_census(census);
        recording.run_for(5);

        for name in ["Unused", "Base", "Running"] {
            assert!(recording.class(name).unwrap().initialized_before_attach, "{engine}, {name}");
        }
        assert!(recording.init("Bare").is_some());
        assert_eq!(recording.init("Linked").unwrap().context, Some(0));
        assert_eq!(jvm.weak_references(), 0);
    }
}

#[test]
fn collected_classes_are_unloaded_and_leave_no_reference_behind() {
    let (jvm, mut recording) = Recording::new();
    let loader = jvm.new_loader();
    jvm.link(jvm.load("Plugin", Some(loader)));
    let hidden = jvm.load("Host$$Lambda/0x01", None);
    recording.run_for(10);
    assert_eq!(jvm.weak_references(), 2);
    // This one is gone before the recorder meets it.
    jvm.load("Brief", Some(loader));
    jvm.collect(loader);
    jvm.collect(hidden);
    recording.run_for(2);
    for name in ["Plugin", "Host$$Lambda/0x01", "Brief"] {
        assert!(recording.class(name).unwrap().unloaded_at.is_some(), "{name}");
    }
    assert_eq!(jvm.weak_references(), 0);
}

#[test]
fn the_model_forgets_the_unloaded_classes_of_start_up_and_keeps_the_late_ones() {
    let (jvm, mut recording) = Recording::new();
    for name in ["Early", "Late"] {
        let loader = jvm.new_loader();
        let class = jvm.load(name, Some(loader));
        jvm.link(class);
        jvm.run_initializer(class, false, || jvm.pass(1));
        recording.run_for(50);
        jvm.collect(loader);
        recording.run_for(50);
    }
    let boundaries = Boundaries { load_start: 80 * MILLISECOND, window: Window::All };
    recording.tracker.forget_settled(Some(boundaries));
    assert!(recording.class("Early").is_none() && recording.init("Late").is_some());
}
