//! Files that releases wrote must open, whole, for ever. Never edit or regenerate those in
//! `tests/released/`: a new format version gets a folder of its own.

use std::collections::BTreeSet;

use zinit_formats::{Action, Detail, LoaderKey, Outcome, Plan, read_profile};

use crate::support::{READERS, on};

const PROFILE: &str = include_str!("../released/format-1/shapes.profile");
const LIST: &str = include_str!("../released/format-1/shapes.list");
const PLAN: &str = include_str!("../released/format-1/shapes.plan");

#[test]
fn a_format_1_profile_opens_whole() {
    let profile = read_profile(PROFILE.as_bytes(), Detail::Full).unwrap();
    let count = |mark: &str| PROFILE.matches(mark).count();
    assert_eq!(profile.warnings, [""; 0]);
    let classes_with = |has: fn(&zinit_formats::Class) -> bool| {
        profile.classes.values().filter(|class| has(class)).count()
    };
    for (read, mark) in [
        (profile.classes.len(), "\nClass "),
        (profile.inits.len(), "| ClassInit "),
        (profile.inits.iter().filter(|init| init.bound.is_some()).count(), "\nzinit.bound "),
        (classes_with(|class| class.loaded_at.is_some()), "| ClassLoad "),
        (classes_with(|class| class.link.is_some()), "\nzinit.link "),
        (classes_with(|class| class.failed), "\nzinit.failure "),
        (classes_with(|class| class.source.is_some() || class.generated), "\nzinit.origin "),
        (classes_with(|class| !class.supertypes.is_empty()), "\nzinit.supertypes "),
        (profile.spans.len(), "\nzinit.span "),
        (profile.frames.len(), "\nzinit.frame "),
        (profile.sources.len(), "\nzinit.source "),
        (profile.compilations.len(), "\nzinit.compilation "),
        (profile.replayed.len(), "\nzinit.entry "),
    ] {
        assert!(read > 0 && read == count(mark), "{read} of {mark}");
    }
    let outcomes: Vec<_> =
        profile.replayed.values().map(|replayed| replayed.outcome.unwrap().1).collect();
    assert_eq!(outcomes, [Outcome::Initialized, Outcome::Linked, Outcome::NotFound]);
    assert_eq!(profile.process.unwrap().main, "Shapes");
}

#[test]
fn every_command_reads_it_and_makes_the_same_list_and_plan() {
    for command in READERS {
        let run = on(PROFILE, command);
        assert!(run.status.code() != Some(2) && run.stderr.is_empty(), "{run}");
    }
    assert_eq!(on(PROFILE, "list p").stdout, LIST);
    // A plan has since gained its frame and its comments, and orders by time the classes that it only loads.
    let plan = on(PROFILE, "list p --init costly").stdout;
    let words = plan.lines().filter_map(|line| line.split('#').next().map(str::trim_end));
    let words = words.filter(|words| !words.is_empty());
    assert_eq!(BTreeSet::from_iter(words), BTreeSet::from_iter(PLAN.lines()));
}

#[test]
fn a_format_1_list_and_plan_open_whole() {
    for text in [LIST, PLAN] {
        assert_eq!(Plan::read(text.as_bytes()).unwrap().to_string(), text);
    }
    let plan = Plan::read(PLAN.as_bytes()).unwrap();
    let odd = plan.entries.iter().find(|entry| entry.name == "a | ClassInit 1").unwrap();
    let definer = LoaderKey::Custom { class: "Definer".into(), name: None, home: None };
    assert_eq!(
        (odd.action, &odd.loader, &odd.context),
        (Action::Link, &Some(definer), &Some(LoaderKey::App))
    );
}

#[test]
fn the_files_of_the_second_release_open_whole() {
    let text = include_str!("../released/0.2.0/shop.profile");
    let profile = read_profile(text.as_bytes(), Detail::Full).unwrap();
    assert_eq!(
        (profile.inits.len(), profile.warnings),
        (text.matches("| ClassInit ").count(), vec![])
    );
    for command in READERS {
        assert_ne!(on(text, command).status.code(), Some(2), "{command}");
    }
    let list = include_str!("../released/0.2.0/shop.list");
    assert_eq!(on(text, "list p").stdout, list);
    for text in [list, include_str!("../released/0.2.0/shop.plan")] {
        assert_eq!(Plan::read(text.as_bytes()).unwrap().to_string(), text);
    }
}

#[test]
fn a_format_2_plan_opens_whole() {
    let text = include_str!("../released/format-2/shop.plan");
    let plan = Plan::read(text.as_bytes()).unwrap();
    assert_eq!(plan.to_string(), zinit_tests::unframed(text));
    assert_eq!(
        plan.entries.iter().filter(|it| it.seal.is_some()).count(),
        text.matches(" seal=").count()
    );
}
