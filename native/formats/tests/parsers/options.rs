use proptest::prelude::*;
use zinit_formats::{MILLISECOND, Window};
use zinit_protocol::{Key, Moment, OptionError, Options};

use crate::{damage, damaged, invariants, seeded, text};

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn values_arrive_in_any_order(
        path in "/[a-c ,.:é]{0,10}[a-c]",
        start in 0..1_000_000u64,
        window in 0..1_000_000u64,
        order in Just(vec![0, 1, 2]).prop_shuffle(),
    ) {
        let given = [
            format!("profile={path}"),
            format!("loadstart={start}ms"),
            format!("window={}.{:03}", window / 1000, window % 1000),
        ];
        let given: Vec<_> = order.into_iter().map(|index| given[index].as_str()).collect();
        let options: Options = given.join(",").parse().unwrap();
        prop_assert_eq!(options.profile.unwrap().to_string(), path);
        prop_assert_eq!(options.load_start, Moment::After(start * MILLISECOND));
        prop_assert_eq!(options.window, Window::For(window * MILLISECOND));
        prop_assert_eq!(options.list, None);
    }

    #[test]
    fn an_unknown_key_is_named(key in "[a-z]{1,6}") {
        prop_assume!(key.parse::<Key>().is_err());
        let parsed = format!("profile=a,{key}=1,window=all").parse::<Options>();
        prop_assert_eq!(parsed, Err(OptionError::Unknown(key)));
    }

    #[test]
    fn any_value_is_taken_or_refused(key in prop::sample::select(Key::documented()), value in text()) {
        invariants::options(&format!("{key}={value}"));
    }

    #[test]
    fn damaged_options_are_taken_or_refused(damage in damage()) {
        let good = "list=%{A}/%p,maxsize=1.5M,force=f,forceat=listen:80,loadstart=file:%t,exclude=a.*:b?";
        invariants::options(&String::from_utf8_lossy(&damaged(good.into(), damage)));
    }
}
