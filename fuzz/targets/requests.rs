#![no_main]

#[path = "../../native/requests/tests/requests/invariants.rs"]
mod invariants;

libfuzzer_sys::fuzz_target!(|input: &[u8]| invariants::requests(input));
