use proptest::option;
use proptest::prelude::*;
use zinit_profile::{Action, Entry, LoaderKey, Plan};

use crate::{as_saved_elsewhere, class_name, damage, damaged, invariants, seeded, text};

pub fn loader() -> impl Strategy<Value = LoaderKey> {
    prop_oneof![
        prop::sample::select(vec![LoaderKey::Boot, LoaderKey::Platform, LoaderKey::App]),
        (prop_oneof![class_name(), "app|boot"], option::of(text()), option::of(text()))
            .prop_map(|(class, name, home)| LoaderKey::Custom { class, name, home }),
    ]
}

fn plan() -> impl Strategy<Value = Plan> {
    let action = prop_oneof![Just(Action::Init), Just(Action::Link)];
    let entry = (class_name(), action, option::of(loader()), option::of(loader()))
        .prop_map(|(name, action, loader, context)| Entry { name, action, loader, context });
    prop::collection::vec(entry, 1..8).prop_map(Plan::from_iter)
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
    fn a_damaged_plan_is_read_or_refused(plan in plan(), damage in damage()) {
        invariants::plan(&damaged(plan.to_string(), damage));
    }
}
