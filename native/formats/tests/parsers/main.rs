//! The parsers of profiles, plans and options on generated input. The seed is fixed, so a failure repeats.

mod invariants;
mod options;
mod plan;
mod profile;

use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::RngSeed;

fn seeded() -> ProptestConfig {
    ProptestConfig {
        cases: 500,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

/// Any text, with the characters that mean something in our files made likely.
fn text() -> impl Strategy<Value = String> {
    r#"([a-c -/:-@\\|\n\r\t\x00\x1b\u{feff}\u{2028}é𝒳]|\\u0041){1,8}"#
}

/// A name that a JVM accepts.
fn class_name() -> impl Strategy<Value = String> {
    r#"([a-c]\.){0,2}([A-C $#=",@\\|\n\u{feff}é𝒳]{1,4}|class|link|ZingProfile)"#
}

/// Bytes to overwrite.
type Damage = Vec<(Index, u8)>;

fn damage() -> impl Strategy<Value = Damage> {
    let byte = prop_oneof![any::<u8>(), prop::sample::select(&b"0129 \n|.-=,%\\"[..])];
    prop::collection::vec((any::<Index>(), byte), 0..6)
}

fn damaged(text: String, damage: Damage) -> Vec<u8> {
    let mut bytes = text.into_bytes();
    for (place, byte) in damage {
        *place.get_mut(&mut bytes) = byte;
    }
    bytes
}

/// The same lines as other systems and editors save them.
fn as_saved_elsewhere(text: &str) -> [Vec<u8>; 4] {
    let windows = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    [
        windows.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        windows.into(),
        text.replace('\n', " \t\n\n").into(),
        text.replace('\n', "\n# a comment\n").into(),
    ]
}
