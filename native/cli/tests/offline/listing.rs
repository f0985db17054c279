//! What a list or plan of one profile holds, and in which order.

use zinit_tests::unframed;

use crate::support::{Recorder, on};

fn listed(profile: &mut Recorder, flags: &str) -> String {
    unframed(&on(profile.finish(), format!("list p {flags}").trim()).assert_code(0).stdout)
        .replace(" loader=app", "")
        .replace('\n', "; ")
}

/// `Base` starts first and pulls in `Helper`; then its subclass `Sub` starts.
fn hierarchy(sub_linked: Option<(f64, bool)>, sub_starts: f64) -> String {
    let mut profile = Recorder::new(1000.0);
    profile.class("Base").init(2000.0, 2010.0).class("Helper").init(2001.0, 2002.0);
    profile.class("Sub").line("zinit.supertypes 3 1");
    sub_linked.into_iter().for_each(|(at, for_use)| _ = profile.link(at, for_use, "-"));
    listed(profile.init(sub_starts, sub_starts + 1.0), "")
}

#[test]
fn a_subclass_goes_first_only_if_it_was_the_trigger() {
    let (sub_first, base_first) = ("Sub; Base; Helper; ", "Base; Helper; Sub; ");
    assert_eq!(hierarchy(Some((1999.0, true)), 2010.1), sub_first);
    assert_eq!(
        hierarchy(Some((1999.0, true)), 2200.0),
        sub_first,
        "the thread lost its core in between"
    );
    assert_eq!(hierarchy(Some((2010.05, true)), 2010.1), base_first, "linked only afterwards");
    assert_eq!(
        hierarchy(Some((500.0, false)), 2010.1),
        sub_first,
        "linked long before, by reflection"
    );
    assert_eq!(hierarchy(Some((500.0, false)), 3000.0), base_first);
    assert_eq!(hierarchy(None, 2010.1), sub_first, "from an AOT cache");
    assert_eq!(hierarchy(None, 3000.0), base_first);
}

#[test]
fn a_plan_only_links_unless_it_is_asked_for_the_costly_classes_and_those_that_pulled_them_in() {
    let mut profile = Recorder::new(1000.0);
    profile.class("Trigger").init(2000.0, 2005.2).class("Costly").init(2000.1, 2005.1);
    profile.class("Waiting").init(3000.0, 3005.2).class("OnlyLoaded").load(3000.1, 3005.1);
    assert_eq!(
        listed(&mut profile, "--init costly"),
        "Trigger; Costly #in=Trigger; Waiting link; OnlyLoaded link #loaded; "
    );
    assert_eq!(
        listed(&mut profile, "--plan"),
        "Trigger link; Costly link #in=Trigger; Waiting link; OnlyLoaded link #loaded; "
    );
    assert_eq!(
        listed(&mut profile, "--plan --init all"),
        "Trigger; Costly #in=Trigger; Waiting; OnlyLoaded link #loaded; "
    );
    assert_eq!(
        listed(&mut profile, "--plan --init none"),
        "Trigger link; Costly link #in=Trigger; Waiting link; OnlyLoaded link #loaded; "
    );
    assert_eq!(listed(&mut profile, "--exclude Tr*"), "Waiting; ");
}

#[test]
fn replayed_entries_are_carried_unless_they_failed_or_were_not_found() {
    let mut profile = Recorder::new(1000.0);
    let entries = [
        ("Forced", "initialized"),
        ("Catcher", "initialized"),
        ("Poisoned", "failed"),
        ("Unknown", "not-found"),
        ("Waits", "no-loader"),
        ("Demoted link", "linked"),
    ];
    for (number, (entry, outcome)) in entries.iter().enumerate() {
        profile.line(format_args!(
            "zinit.entry {number} {entry}\nzinit.outcome {number} 5 {outcome} -"
        ));
    }
    profile
        .line("zinit.replayer 7")
        .class("Catcher")
        .init(500.0, 503.0)
        .class("Poisoned")
        .init(501.0, 502.0)
        .failed();
    profile.class("Demoted").init(2000.0, 2050.0).class("New").init(3000.0, 3050.0);
    assert_eq!(listed(&mut profile, "--init costly"), "Forced; Waits; Demoted link; New; ");
    assert_eq!(listed(&mut profile, ""), "Forced; Waits; Demoted; New; ");
}

#[test]
fn pins_outlast_every_policy_and_outcome_and_hold_back_their_families() {
    let mut profile = Recorder::new(1000.0);
    profile.line(r"zinit.entry 0 Rates link pinned # time\u0020zone");
    profile.line("zinit.entry 1 Bad skip loader=app\nzinit.outcome 1 5 excluded -");
    profile.line("zinit.entry 2 Wanted pinned\nzinit.outcome 2 5 not-found -");
    profile.class("Shop").init(2000.0, 2020.0).class("Rates").init(2001.0, 2009.0);
    profile.class("Sibling").init(2010.0, 2015.0).class("Bad").init(3000.0, 3005.0);
    profile.class("Free").init(4000.0, 4005.0);
    let held =
        "Shop link; Rates link pinned #in=Shop  # time zone; Sibling link #in=Shop; Bad skip";
    for flags in ["--init costly", "--init all"] {
        assert_eq!(listed(&mut profile, flags), format!("Wanted pinned; {held}; Free; "));
    }
    assert_eq!(listed(&mut profile, "--init none"), format!("Wanted pinned; {held}; Free link; "));
    assert_eq!(listed(&mut profile, ""), "Wanted; Free; ");
    assert_eq!(
        listed(&mut profile, "--init costly --exclude Rates:Bad"),
        "Wanted pinned; Free; Rates link pinned #in=Shop  # time zone; Bad skip; "
    );
}

#[test]
fn every_subclass_would_pull_in_a_class_that_is_pinned_or_excluded() {
    let mut profile = Recorder::new(1000.0);
    profile.class("Base").init(2000.0, 2005.0).class("Free").init(3000.0, 3005.0);
    profile.class("Sub").line("zinit.supertypes 3 1").init(4000.0, 4005.0);
    assert_eq!(listed(&mut profile, "--exclude Base"), "Free; ");
    assert_eq!(listed(profile.line("zinit.entry 0 Base link pinned"), ""), "Free; ");
}

#[test]
fn an_initializer_that_began_in_start_up_makes_no_family() {
    let mut profile = Recorder::new(1000.0);
    profile.class("Main").init(500.0, 9000.0);
    profile.class("A").init(2000.0, 2005.0).class("B").init(3000.0, 3005.0);
    assert_eq!(listed(&mut profile, "--init costly --exclude A"), "B; ");
}

#[test]
fn an_outer_class_that_someone_only_linked_holds_back_a_costly_inner_one() {
    let mut profile = Recorder::new(1000.0);
    profile.line("zinit.entry 0 Outer link loader=app");
    profile.class("Outer").init(2000.0, 2005.2).class("Inner").init(2000.1, 2005.1);
    assert_eq!(listed(&mut profile, "--init costly"), "Outer link; Inner link #in=Outer; ");
}
