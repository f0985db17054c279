use proptest::option;
use proptest::prelude::*;
use zinit_formats::{Action, Entry, LoaderKey, Pin, Plan, PlanError, Seal};

use crate::{as_saved_elsewhere, class_name, damage, damaged, invariants, seeded, text};

pub fn loader() -> impl Strategy<Value = LoaderKey> {
    prop_oneof![
        prop::sample::select(vec![LoaderKey::Boot, LoaderKey::Platform, LoaderKey::App]),
        (prop_oneof![class_name(), "app|boot"], option::of(text()), option::of(text()))
            .prop_map(|(class, name, home)| LoaderKey::Custom { class, name, home }),
    ]
}

fn decision() -> impl Strategy<Value = (Action, Option<Pin>)> {
    prop::sample::select(vec![
        (Action::Init, None),
        (Action::Link, None),
        (Action::Init, Some(Pin::Action)),
        (Action::Link, Some(Pin::Action)),
        (Action::Link, Some(Pin::Skip)),
    ])
}

fn seal() -> impl Strategy<Value = Seal> {
    let uses = prop::collection::vec((class_name(), any::<u32>()), 0..3);
    (text(), any::<u32>(), uses, prop::collection::vec(class_name(), 0..2))
        .prop_map(|(jdk, checksum, uses, after)| Seal::new(&jdk, ("A", checksum), uses, after))
}

pub fn entry() -> impl Strategy<Value = Entry> {
    let loaders = (option::of(loader()), option::of(loader()));
    let comment = option::of(r"(#in=A|[!-~é])([ -~é]{0,12}(\u0041|[!-~]))?");
    let outers = prop::collection::vec(class_name(), 0..3);
    let marks = (option::of(seal()), any::<bool>(), any::<bool>());
    (class_name(), decision(), loaders, comment, outers, marks).prop_map(
        |(name, (action, pin), (loader, context), comment, pulled_in_by, marks)| Entry {
            name,
            action,
            seal: marks.0.filter(|_| {
                matches!((action, pin), (Action::Link, None) | (Action::Init, Some(Pin::Action)))
            }),
            is_only_loaded: marks.1,
            is_on_daemon: marks.2,
            loader,
            context,
            pin,
            comment,
            pulled_in_by,
        },
    )
}

fn plan() -> impl Strategy<Value = Plan> {
    prop::collection::vec(entry(), 1..8).prop_map(Plan::from_iter)
}

/// Few names, so that families form, with cycles and with outer classes that have no line.
fn tangled_plan() -> impl Strategy<Value = Plan> {
    let entry =
        ("[A-H]", decision(), option::of("[A-I]")).prop_map(|(name, (action, pin), outer)| {
            let pulled_in_by = outer.into_iter().filter(|outer| *outer != name).collect();
            Entry { action, pin, pulled_in_by, ..Entry::bare(&name) }
        });
    prop::collection::vec(entry, 0..8).prop_map(Plan::from_iter)
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_plan_reads_back_however_it_was_saved(plan in plan()) {
        let text = plan.framed();
        for file in as_saved_elsewhere(&text).into_iter().chain([text.repeat(2).into()]) {
            prop_assert_eq!(&Plan::read(&file[..]).unwrap(), &plan);
        }
    }

    #[test]
    fn a_plan_that_is_cut_anywhere_is_refused_or_names_nothing(plan in plan()) {
        let text = plan.framed();
        for length in 0..text.trim_end().len() {
            match Plan::read(&text.as_bytes()[..length]) {
                Ok(read) => prop_assert_eq!(read.entries, []),
                Err(error) => prop_assert!(matches!(error, PlanError::Cut), "{error}"),
            }
        }
    }

    #[test]
    fn a_combination_loses_no_class_and_no_pin_and_cuts_no_family(
        given in tangled_plan(),
        mut recorded in tangled_plan(),
    ) {
        recorded.entries.iter_mut().for_each(|entry| entry.pin = None);
        let combined = given.combine(&recorded);
        let line_of = |name: &str| combined.entries.iter().find(|entry| entry.name == name);
        for entry in given.entries.iter().chain(&recorded.entries) {
            let line = line_of(&entry.name).unwrap();
            prop_assert!(entry.pin.is_none() || (line.action, line.pin) == (entry.action, entry.pin));
        }
        let held = combined.leaving_with(|name| combined.entries.iter().any(|it| it.name == name && it.is_demoted()));
        let forced = combined.entries.iter().zip(held).filter(|(it, _)| it.action == Action::Init && it.pin.is_none());
        for (entry, is_held) in forced {
            prop_assert!(!is_held);
            let mut outers = entry.pulled_in_by.iter().filter_map(|outer| line_of(outer));
            prop_assert!(outers.all(|outer| outer.action == Action::Init));
        }
    }

    #[test]
    fn a_damaged_plan_is_read_or_refused(plan in plan(), damage in damage()) {
        invariants::plan(&damaged(plan.framed(), damage));
    }
}

#[test]
fn a_plan_without_a_frame_that_is_cut_anywhere_initializes_nothing_that_it_only_linked() {
    let text =
        "shop.Cart loader=app\nshop.Rates link pinned loader=app\nshop.Mail skip loader=app\n";
    for length in text.find('\n').unwrap()..text.len() {
        let plan = Plan::read(&text.as_bytes()[..length]).unwrap();
        let initialized: Vec<_> =
            plan.entries.iter().filter(|it| it.initializes()).map(|it| &it.name).collect();
        assert_eq!(initialized, ["shop.Cart"], "{:?}", &text[..length]);
    }
}

#[test]
fn a_plan_of_a_newer_format_is_refused() {
    let text = Plan::from_iter([Entry::bare("shop.Cart")]).framed().replace("format 2", "format 3");
    assert!(matches!(Plan::read(text.as_bytes()), Err(PlanError::Newer(3))));
}
