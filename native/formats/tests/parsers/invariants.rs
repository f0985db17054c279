//! What holds for any input at all. The fuzz targets run these too.

use zinit_formats::{Boundaries, Detail, Globs, InitPolicy, Listing, Plan, Window, read_profile};
use zinit_protocol::Options;

fn assert_one_plain_line(message: &str) {
    assert!(!message.is_empty() && !message.contains(char::is_control), "{message:?}");
}

fn assert_reads_back(plan: &Plan) {
    let text = plan.to_string();
    let read = Plan::read(text.as_bytes()).unwrap_or_else(|error| panic!("{error}: {text}"));
    assert_eq!((&read.entries, read.skipped), (&plan.entries, Vec::new()), "{text}");
}

fn could_come_from_a_jvm(name: &str) -> bool {
    name.len() <= 65_535
        && name.split('.').all(|part| !part.is_empty() && !part.contains([';', '[']))
}

/// It is refused in one line, or yields a list and a plan that the next run can read.
pub fn profile(input: &[u8]) {
    let profile = match read_profile(input, Detail::Full) {
        Ok(profile) => profile,
        Err(error) => return assert_one_plain_line(&error.to_string()),
    };
    profile.warnings.iter().for_each(|warning| assert_one_plain_line(warning));
    for class in profile.classes.values() {
        profile.stack_is_trigger(class);
    }
    match Boundaries::choose(&profile, None, None) {
        Ok(recorded) => recorded.caveats(&profile).iter().for_each(|it| assert_one_plain_line(it)),
        Err(error) => assert_one_plain_line(&error.to_string()),
    }
    let everything = Boundaries { load_start: 0, window: Window::All };
    let nothing = Globs::default();
    if let Ok(listing) = Listing::new(&profile, everything, &nothing) {
        for mut plan in [listing.list(), listing.plan(InitPolicy::Costly)] {
            plan.entries.retain(|entry| {
                entry.pulled_in_by.iter().chain([&entry.name]).all(|it| could_come_from_a_jvm(it))
            });
            assert_reads_back(&plan);
        }
    }
}

/// It is refused in one line, or means the same after it has been written again.
pub fn plan(input: &[u8]) {
    match Plan::read(input) {
        Ok(plan) => {
            assert_reads_back(&plan);
            assert_reads_back(&plan.combine(&plan));
        }
        Err(error) => assert_one_plain_line(&error.to_string()),
    }
}

/// They are refused in one line, or ask for something.
pub fn options(input: &str) {
    match input.parse::<Options>() {
        Ok(options) => {
            assert!(options.records() || options.force_at.is_some() || input.contains("quickstart"))
        }
        Err(error) => assert_one_plain_line(&error.to_string()),
    }
}
