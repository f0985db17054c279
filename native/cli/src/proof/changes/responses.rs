//! The responses to `--requests`, compared word by word, so that a date or an id hides nothing that stands beside it.

use std::collections::BTreeSet;
use std::ops::Range;
use std::time::{Duration, Instant};

use similar::{Algorithm, DiffTag};
use zinit_profile::escape;
use zinit_profile::requests::Response;

use super::{Change, Key};

/// They follow from the body, which is compared itself.
const FRAMING_HEADERS: [&str; 2] = ["content-length", "transfer-encoding"];
/// Not those that occur inside dates, ids and Base64, so that each of these is one word.
const SEPARATORS: &[u8] = b" \t\r\n\"'<>{}[](),;&";
const LONGEST_DIFF: Duration = Duration::from_secs(5);

/// One request of the file, and its responses the first and the second time.
#[derive(Clone)]
pub struct Exchange {
    pub label: String,
    pub line: usize,
    pub first: Response,
    pub second: Response,
}

/// With `heeds_repeats`, what differs between a first and a second response does not count either.
pub fn changes(plain: &[&[Exchange]], other: &[Exchange], heeds_repeats: bool) -> Vec<Change> {
    let change = |(place, exchange): (usize, &Exchange)| {
        let plain = || plain.iter().filter_map(|run| run.get(place));
        let repeats = plain().filter(|_| heeds_repeats).map(|exchange| &exchange.second);
        let usual: Vec<_> = plain().map(|exchange| &exchange.first).chain(repeats).collect();
        let difference = difference(&usual, &exchange.first)?;
        let what = format!("the response to {} has {difference}", exchange.label);
        Some(Change::new(Key::Response(place), what))
    };
    other.iter().enumerate().filter_map(change).collect()
}

fn difference(plain: &[&Response], other: &Response) -> Option<String> {
    let usual = plain.first()?.status;
    if other.status != usual && plain.iter().all(|response| response.status != other.status) {
        return Some(format!("the status {} instead of {usual}", other.status));
    }
    let bodies: Vec<_> = plain.iter().map(|response| &response.body[..]).collect();
    if differs(&bodies, &other.body) {
        return Some("another body".into());
    }
    let names = plain[0].headers.iter().chain(&other.headers).map(|(name, _)| &**name);
    let names: BTreeSet<&str> = names.filter(|name| !FRAMING_HEADERS.contains(name)).collect();
    let name = names.into_iter().find(|name| {
        let values: Vec<_> = plain.iter().map(|response| header(response, name)).collect();
        differs(&values.iter().map(Vec::as_slice).collect::<Vec<_>>(), &header(other, name))
    })?;
    Some(format!("another header {}", escape(name)))
}

fn header(response: &Response, name: &str) -> Vec<u8> {
    let values = response.headers.iter().filter(|(known, _)| known == name);
    values.flat_map(|(_, value)| value.iter().chain(b"\n")).copied().collect()
}

/// Whether `other` differs from the first text in a place where none of the other plain ones does.
fn differs(plain: &[&[u8]], other: &[u8]) -> bool {
    let usual = words(plain[0]);
    // A place is a word, or the gap before it.
    let mut is_unsteady = vec![false; 2 * usual.len() + 1];
    for places in plain[1..].iter().flat_map(|text| differing_places(&usual, text)) {
        is_unsteady[places].fill(true);
    }
    let is_steady = |place: usize| !is_unsteady[place];
    differing_places(&usual, other).into_iter().flatten().any(is_steady)
}

fn differing_places(usual: &[&[u8]], text: &[u8]) -> Vec<Range<usize>> {
    let words = words(text);
    let around = |words: Range<usize>| 2 * words.start..2 * words.end + 1;
    // Texts of one shape are taken word for word. A diff could pair an id with its like in another place.
    let is_same_shape = usual.len() == words.len()
        && usual.iter().zip(&words).all(|(one, other)| one == other || !is_separator(one));
    if is_same_shape {
        let differing = (0..usual.len()).filter(|&word| usual[word] != words[word]);
        return differing.map(|word| around(word..word + 1)).collect();
    }
    let deadline = Some(Instant::now() + LONGEST_DIFF);
    let steps = similar::capture_diff_slices_deadline(Algorithm::Myers, usual, &words, deadline);
    let differing = steps.into_iter().filter(|step| step.tag() != DiffTag::Equal);
    differing.map(|step| around(step.old_range())).collect()
}

fn words(text: &[u8]) -> Vec<&[u8]> {
    text.chunk_by(|one, next| SEPARATORS.contains(one) == SEPARATORS.contains(next)).collect()
}

fn is_separator(word: &[u8]) -> bool {
    SEPARATORS.contains(&word[0])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_unsteady_word_excuses_itself_and_not_its_neighbours() {
        let plain: [&[u8]; 2] = [
            br#"{"id":"7f-a1","at":"10:00:01","n":1,"unit":"EUR"}"#,
            br#"{"id":"c2-09","at":"10:00:09","n":1,"unit":"EUR"}"#,
        ];
        assert!(!differs(&plain, br#"{"id":"00-e4","at":"10:00:05","n":1,"unit":"EUR"}"#));
        assert!(differs(&plain, br#"{"id":"00-e4","at":"10:00:05","n":0,"unit":"EUR"}"#));
        assert!(differs(&plain, br#"{"id":"00-e4","at":"10:00:05","n":1,"unit":null}"#));
        assert!(differs(&plain, br#"{"id":"00-e4","at":"10:00:05","n":1,"unit":"EUR","x":1}"#));
        assert!(differs(&plain, b""));
    }

    #[test]
    fn a_difference_names_a_header_and_no_value() {
        let response = |date: &str, zone: &str| Response {
            status: 200,
            headers: vec![("date".into(), date.into()), ("x-zone".into(), zone.into())],
            body: Vec::new(),
            is_cut: false,
            time: Duration::ZERO,
        };
        let plain = [&response("10:00:01 GMT", "east"), &response("10:00:09 GMT", "east")];
        assert_eq!(difference(&plain, &response("10:00:05 GMT", "east")), None);
        assert_eq!(
            difference(&plain, &response("10:00:05 GMT", "west")).unwrap(),
            "another header x-zone"
        );
    }
}
