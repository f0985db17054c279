//! The responses to `--requests`, compared word by word, so that a date or an id hides nothing that stands beside it.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;
use std::time::{Duration, Instant};

use memchr::memmem;
use serde_json::value::RawValue;
use similar::{Algorithm, DiffTag};
use zinit_formats::escape;
use zinit_requests::Response;

use super::change::{Change, Location};
use crate::launch::{Exchange, Observed};

/// They follow from the body, which is compared itself.
const FRAMING_HEADERS: [&str; 2] = ["content-length", "transfer-encoding"];
/// Not those that occur inside dates, ids and Base64, so that each of these is one word.
const SEPARATORS: &[u8] = b" \t\r\n\"'<>{}[](),;&";
/// Of one text. They are enough to know a change again.
const MOST_PLACES: usize = 2000;
const LONGEST_DIFF: Duration = Duration::from_secs(5);
/// Each level of a JSON body is parsed again. Deeper ones keep their order.
const DEEPEST: usize = 32;

/// A body or a header.
struct Text {
    bytes: Vec<u8>,
    /// The generated and chained values that had been sent by then, in order.
    echoes: Vec<String>,
}

/// After warm-up, what differs between a first and a second response, as a counter does, is no change either.
pub fn changes(plain: &[Observed], other: &Observed) -> Vec<Change> {
    let of_request = |(place, exchange): (usize, &Exchange)| {
        let plain = Vec::from_iter(plain.iter().filter_map(|run| run.exchanges.get(place)));
        let change = |(location, difference)| Change {
            location,
            what: format!("the response to {} has {difference}", exchange.label),
        };
        Vec::from_iter(
            differences(place, &plain, &exchange.first, other.is_warmed).into_iter().map(change),
        )
    };
    other.exchanges.iter().enumerate().flat_map(of_request).collect()
}

fn differences(
    request: usize,
    plain: &[&Exchange],
    other: &Response,
    heeds_repeats: bool,
) -> Vec<(Location, String)> {
    let Some(usual) = plain.first().map(|exchange| &exchange.first) else { return Vec::new() };
    let repeats = Vec::from_iter(plain.iter().filter_map(|exchange| exchange.second.as_ref()));
    let mut firsts = Vec::from_iter(plain.iter().map(|exchange| &exchange.first));
    firsts.extend(repeats.iter().filter(|_| heeds_repeats));
    if firsts.iter().all(|response| response.status != other.status) {
        return vec![(
            Location::Status(request),
            format!("the status {} instead of {}", other.status, usual.status),
        )];
    }
    let names = usual.headers.iter().chain(&other.headers).map(|(name, _)| &**name);
    let names: BTreeSet<&str> = names.filter(|name| !FRAMING_HEADERS.contains(name)).collect();
    let of_part = |name: Option<&str>| {
        let text = |response: &Response| Text {
            bytes: match name {
                Some(name) => header(response, name),
                None => body(response),
            },
            echoes: response.echoes.clone(),
        };
        let texts = |responses: &[&Response]| Vec::from_iter(responses.iter().map(|it| text(it)));
        let what = name
            .map_or("another body".to_owned(), |name| format!("another header {}", escape(name)));
        let places = changed_places(&texts(&firsts), &texts(&repeats), &text(other)).into_iter();
        Vec::from_iter(
            places.map(|place| {
                (Location::Word(request, name.map(str::to_owned), place), what.clone())
            }),
        )
    };
    [None].into_iter().chain(names.into_iter().map(Some)).flat_map(of_part).collect()
}

/// A serializer often takes the order of an object's members from reflection, where it changes from one JVM to the
/// next. Sorting them loses the layout, so the count of its blanks stands for that.
fn body(Response { body, .. }: &Response) -> Vec<u8> {
    let Ok(json) = serde_json::from_slice(body) else { return body.clone() };
    let sorted = sorted(json, DEEPEST);
    format!("{sorted} {}", body.len().abs_diff(sorted.len())).into()
}

/// Values are copied, not parsed, so that `1.50` stays unlike `1.5`.
fn sorted(json: &RawValue, depth: usize) -> String {
    let (text, inner) = (json.get(), |value| sorted(value, depth - 1));
    if depth == 0 {
        text.to_owned()
    } else if let Ok(members) = serde_json::from_str::<BTreeMap<String, _>>(text) {
        let members = members.into_iter().map(|(name, it)| format!("{name:?}:{}", inner(it)));
        format!("{{{}}}", Vec::from_iter(members).join(","))
    } else if let Ok(items) = serde_json::from_str::<Vec<_>>(text) {
        format!("[{}]", Vec::from_iter(items.into_iter().map(inner)).join(","))
    } else {
        text.to_owned()
    }
}

fn header(response: &Response, name: &str) -> Vec<u8> {
    let values = response.headers.iter().filter(|(known, _)| known == name);
    values.flat_map(|(_, value)| value.iter().chain(b"\n")).copied().collect()
}

/// Where `other` differs from the first text although none of the other plain ones does. `repeats` are the second responses.
fn changed_places(plain: &[Text], repeats: &[Text], other: &Text) -> Vec<usize> {
    let usual = words(&plain[0].bytes);
    let differing_places = |text: &Text| -> BTreeSet<usize> {
        let mut echoes = Vec::from_iter(plain[0].echoes.iter().zip(&text.echoes));
        echoes.retain(|(one, other)| one != other);
        let words = words(&text.bytes);
        let is_change = |(old, new): &(Range<usize>, Range<usize>)| {
            !is_echo(&usual[old.clone()].concat(), &words[new.clone()].concat(), &echoes)
        };
        let differing = differing_words(&usual, &words).into_iter().filter(is_change);
        differing.flat_map(|(old, _)| 2 * old.start..2 * old.end + 1).collect()
    };
    // A place is a word, or the gap before it.
    let unsteady = |texts: &[Text]| {
        let mut counts = vec![0; 2 * usual.len() + 1];
        for text in texts {
            differing_places(text).into_iter().for_each(|place| counts[place] += 1);
        }
        counts
    };
    let (in_firsts, in_repeats) = (unsteady(&plain[1..]), unsteady(repeats));
    // A second response may always differ from a first. One that does so in some runs only shows chance at work.
    let is_steady =
        |&place: &usize| in_firsts[place] == 0 && [0, repeats.len()].contains(&in_repeats[place]);
    differing_places(other).into_iter().filter(is_steady).take(MOST_PLACES).collect()
}

/// Whether two pieces differ only in values that the two runs sent, of which `echoes` has the pairs.
fn is_echo(mut old: &[u8], mut new: &[u8], echoes: &[(&String, &String)]) -> bool {
    let is_part = |piece, value: &String| memmem::find(value.as_bytes(), piece).is_some();
    // A value may have several words, as a date has.
    let has_words = |value: &String| value.bytes().any(|byte| SEPARATORS.contains(&byte));
    if echoes.iter().any(|(one, other)| has_words(one) && is_part(old, one) && is_part(new, other))
    {
        return true;
    }
    while old != new {
        let rests = echoes.iter().filter_map(|(one, other)| {
            Some((old.strip_prefix(one.as_bytes())?, new.strip_prefix(other.as_bytes())?))
        });
        (old, new) = match (rests.min_by_key(|(old, new)| old.len() + new.len()), old, new) {
            (Some(rests), ..) => rests,
            (None, [one, old @ ..], [other, new @ ..]) if one == other => (old, new),
            (None, ..) => return false,
        };
    }
    true
}

/// Pairs of what stands in the one and in the other.
fn differing_words(usual: &[&[u8]], words: &[&[u8]]) -> Vec<(Range<usize>, Range<usize>)> {
    // Texts of one shape are taken word for word. A diff could pair an id with its like in another place.
    let is_same_shape = usual.len() == words.len()
        && usual.iter().zip(words).all(|(one, other)| one == other || !is_separator(one));
    if is_same_shape {
        let differing = (0..usual.len()).filter(|&word| usual[word] != words[word]);
        return differing.map(|word| (word..word + 1, word..word + 1)).collect();
    }
    let deadline = Some(Instant::now() + LONGEST_DIFF);
    let steps = similar::capture_diff_slices_deadline(Algorithm::Myers, usual, words, deadline);
    let differing = steps.into_iter().filter(|step| step.tag() != DiffTag::Equal);
    differing.map(|step| (step.old_range(), step.new_range())).collect()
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

    fn differs(plain: &[&[u8]], other: &[u8]) -> bool {
        let text = |bytes: &[u8]| Text { bytes: bytes.into(), echoes: Vec::new() };
        !changed_places(&Vec::from_iter(plain.iter().map(|it| text(it))), &[], &text(other))
            .is_empty()
    }

    #[test]
    fn a_value_that_was_sent_is_no_change_even_if_the_plain_runs_agreed_on_it() {
        let text = |bytes: &str, echoes: [&str; 2]| Text {
            bytes: bytes.into(),
            echoes: echoes.map(Into::into).into(),
        };
        let plain = [text(r#"{"at":"/o/7","n":7,"day":"Mon, 1 May"}"#, ["7", "Mon, 1 May"])];
        let differs =
            |bytes| !changed_places(&plain, &[], &text(bytes, ["12", "Tue, 2 May"])).is_empty();
        assert!(!differs(r#"{"at":"/o/12","n":7,"day":"Tue, 2 May"}"#));
        assert!(differs(r#"{"at":"/x/12","n":7,"day":"Tue, 2 May"}"#));
        assert!(differs(r#"{"at":"/o/12","n":8,"day":"Tue, 2 May"}"#));
        assert!(differs(r#"{"at":"/o/null","n":7,"day":"Tue, 2 May"}"#));
    }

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
    fn only_the_order_of_an_objects_members_is_no_difference_in_json() {
        let of = |text: &str| body(&Response { body: text.into(), ..Response::default() });
        let usual = r#"{"id": 1, "lines": [{"a": 1.5, "é": "x"}, 2]}"#;
        assert_eq!(of(usual), of(r#"{"lines": [{"é": "x", "a": 1.5}, 2], "id": 1}"#));
        for other in [
            r#"{"id": 1, "lines": [2, {"a": 1.5, "é": "x"}]}"#,
            r#"{"id": 1, "lines": [{"a": 1.50, "é": "x"}, 2]}"#,
            r#"{"id":1,"lines":[{"a":1.5,"é":"x"},2]}"#,
            r#"{"id": 1, "id": 1, "lines": [{"a": 1.5, "é": "x"}, 2]}"#,
        ] {
            assert_ne!(of(usual), of(other));
        }
        let deep = "[".repeat(100_000) + &"]".repeat(100_000);
        assert!(of(&deep).starts_with(deep.as_bytes()));
    }

    #[test]
    fn a_difference_names_a_header_and_no_value() {
        let response = |date: &str, zone: &str| Response {
            headers: vec![("date".into(), date.into()), ("x-zone".into(), zone.into())],
            ..Response::default()
        };
        let exchange = |date| {
            let (first, second) = (response(date, "east"), Some(response(date, "east")));
            Exchange { label: "GET /".into(), line: 1, first, second }
        };
        let plain = [&exchange("10:00:01 GMT"), &exchange("10:00:09 GMT")];
        let told = |zone| differences(0, &plain, &response("10:00:05 GMT", zone), false).pop();
        assert_eq!(told("east"), None);
        assert_eq!(told("west").unwrap().1, "another header x-zone");
    }
}
