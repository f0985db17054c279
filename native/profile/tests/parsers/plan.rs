use proptest::option;
use proptest::prelude::*;
use zinit_profile::{Action, Entry, LoaderKey, Pin, Plan};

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

pub fn entry() -> impl Strategy<Value = Entry> {
    let loaders = (option::of(loader()), option::of(loader()));
    let comment = option::of(r"(#in=A|[!-~é])([ -~é]{0,12}(\u0041|[!-~]))?");
    (class_name(), decision(), loaders, comment, prop::collection::vec(class_name(), 0..3))
        .prop_map(|(name, (action, pin), (loader, context), comment, pulled_in_by)| Entry {
            name,
            action,
            loader,
            context,
            pin,
            comment,
            pulled_in_by,
        })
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
        let text = plan.to_string();
        for file in as_saved_elsewhere(&text).into_iter().chain([text.repeat(2).into()]) {
            prop_assert_eq!(&Plan::read(&file[..]).unwrap(), &plan);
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
        let forced = combined.entries.iter().filter(|it| it.action == Action::Init && it.pin.is_none());
        for entry in forced {
            prop_assert!(!combined.family(&entry.name).iter().any(|it| it.is_demoted()));
            let mut outers = entry.pulled_in_by.iter().filter_map(|outer| line_of(outer));
            prop_assert!(outers.all(|outer| outer.action == Action::Init));
        }
    }

    #[test]
    fn a_damaged_plan_is_read_or_refused(plan in plan(), damage in damage()) {
        invariants::plan(&damaged(plan.to_string(), damage));
    }
}
