use proptest::prelude::*;
use proptest::sample::Index;
use zinit_formats::{Bound, Detail, Profile, Record, Span, SpanKind, read_profile};

use crate::plan::{entry, loader};
use crate::{as_saved_elsewhere, class_name, damage, damaged, invariants, seeded, text};

/// Few ids, so that records meet; times from the ordinary to the absurd.
fn record() -> impl Strategy<Value = Record<'static>> {
    let time = || prop_oneof![8 => 0..100u64, 1 => any::<u64>(), 1 => Just(u64::MAX)];
    let numbers = (1..6u64, 1..6u64, 0..3u64, time(), time(), any::<bool>());
    (0..15, numbers, class_name(), text(), loader()).prop_map(
        |(kind, (id, other, tid, at, end, flag), name, text, key)| match kind {
            0 | 1 => Record::Class { id, loader: other, name: name.into() },
            2 => Record::ClassLoad { stamp: at, id },
            3 | 4 => Record::ClassInit {
                stamp: at,
                id,
                has_initializer: flag,
                has_default_methods: !flag,
                tid,
            },
            5 => Record::ClassInitEnd { stamp: at, id, tid },
            6 => Record::Loader { id, key },
            7 => Record::Source { id, url: text.into() },
            8 => Record::Thread { tid, name: text.into() },
            9 => Record::Supertypes { id, supertypes: vec![other] },
            10 => Record::Link { id, at, tid, for_use: flag, context: Some(other), stack: vec![1] },
            11 => Record::Bound { id, bound: Bound { earliest: at.min(end), latest: at.max(end) } },
            12 => Record::Failure { id, at },
            13 => Record::Replayer { tid },
            _ => Record::Span(Span { kind: SpanKind::Load, start: at, end, tid, class: Some(id) }),
        },
    )
}

fn records() -> impl Strategy<Value = Vec<Record<'static>>> {
    let head = [Record::ZingProfile { version: "64".into() }, Record::VmStart { stamp: 1 }];
    let replayed =
        (1..6u64, entry()).prop_map(|(number, it)| Record::Entry { number, entry: it.into() });
    let any_record = prop_oneof![15 => record(), 1 => replayed];
    prop::collection::vec(any_record, 0..30).prop_map(move |rest| [&head, &rest[..]].concat())
}

fn written(records: &[Record]) -> String {
    let mut text = String::new();
    records.iter().for_each(|record| record.write_to(&mut text));
    text
}

fn read(file: &[u8]) -> Profile {
    read_profile(file, Detail::Full).unwrap()
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn the_file_says_what_the_agent_knew_however_it_was_saved(records in records()) {
        let text = written(&records);
        let mut known = Profile::default();
        records.into_iter().for_each(|record| known.apply(record));
        for file in as_saved_elsewhere(&text).into_iter().chain([text.into()]) {
            prop_assert_eq!(format!("{:?}", read(&file)), format!("{known:?}"));
        }
    }

    #[test]
    fn a_cut_off_file_invents_no_initialization_and_no_name(records in records(), cut in any::<Index>()) {
        let (text, head) = (written(&records), written(&records[..2]).len());
        let part = &text.as_bytes()[..head + cut.index(text.len() - head + 1)];
        let inits = |profile: &Profile| -> Vec<_> {
            profile.inits.iter().map(|init| (init.class, init.start)).collect()
        };
        let (part, whole) = (read(part), read(text.as_bytes()));
        prop_assert!(inits(&whole).starts_with(&inits(&part)));
        for class in part.classes.values().filter(|class| !class.name.starts_with("unknown(")) {
            let line = Record::Class { id: class.id, loader: class.loader, name: (&class.name).into() };
            prop_assert!(records.contains(&line));
        }
    }

    #[test]
    fn a_damaged_profile_is_read_or_refused(records in records(), damage in damage()) {
        invariants::profile(&damaged(written(&records), damage));
    }
}
