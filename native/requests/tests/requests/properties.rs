//! Generated files. The seed is fixed, so a failure repeats.

use std::path::Path;

use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;
use zinit_requests::Requests;

use crate::server::Server;
use crate::{invariants, read, send_all};

const GOOD: &str = include_str!("../../../../fuzz/seeds/requests/small");
const WORDS: &str = "{{ }} $uuid $randomInt $random.integer( $random.float( $random.alphabetic( $timestamp \
    $datetime iso8601 $processEnv $env. -9223372036854775808 9223372036854775807 1e999 0 3 , ) w % a v SECRET \
    .response .request .body. .headers. $ . .. * [ ] ?@ ' \" / é";

/// Any text, with the characters that mean something in these files made likely.
fn text() -> impl Strategy<Value = String> {
    r#"([a-c -/:-@\\|\n\r\t\x00\x1b\u{feff}\u{2028}é𝒳]|\\u0041){1,8}"#
}

/// A request's first line, and the rest of it.
fn request() -> impl Strategy<Value = (String, String)> {
    let first = "(GET|POST|PUT|GRPC) (https?://localhost:80)?(/[a-cé]{1,3}){2}(\\?a=([0-9]|\\{\\{\\$uuid\\}\\}))?";
    (
        first,
        "( HTTP/2| HTTP/2 \\(Prior Knowledge\\))?\n(X-[A-C]: [a-c :]{0,5}\n){0,3}(\n\\{\"[a-cé]{0,4}\": 1\\}\n)?",
    )
}

fn labels(file: impl AsRef<[u8]>) -> Vec<(usize, String)> {
    read(file).unwrap().iter().map(|request| (request.line, request.label.clone())).collect()
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 300, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn every_request_arrives_in_order(written in prop::collection::vec(request(), 1..5)) {
        let file: String = written.iter().map(|(first, rest)| format!("###\n# @name a\n{first}{rest}")).collect();
        let found = labels(&file);
        prop_assert_eq!(Vec::from_iter(found.iter().map(|it| &it.1)), Vec::from_iter(written.iter().map(|it| &it.0)));
        for (line, label) in &found {
            prop_assert!(file.lines().nth(line - 1).unwrap().starts_with(label));
        }
        let windows = format!("\u{feff}{}", file.replace('\n', "\r\n"));
        prop_assert_eq!(&labels(Vec::from_iter(windows.encode_utf16().flat_map(u16::to_le_bytes))), &found);
        prop_assert_eq!(&labels(windows), &found);
        prop_assert_eq!(labels(file.replace('\n', "\n# a comment\n")).len(), found.len());
    }

    #[test]
    fn no_value_adds_a_line_or_a_request(before in text(), after in text(), end in "[\r\n]{0,2}") {
        let value = format!("{before}{end}GET /added{end}{after}");
        let read = |file: &str| Requests::read(file.as_bytes(), Path::new(""), &|_| Some(value.clone()));
        prop_assert_eq!(read("POST /a\n\n{{v}}").unwrap().len(), 1);
        for file in ["/{{v}}", "/a\nX: {{v}}"] {
            let expected = (!value.replace('\t', " ").contains(char::is_control)).then_some(1);
            prop_assert_eq!(read(file).ok().map(|requests| requests.len()), expected);
        }
    }

    #[test]
    fn any_text_is_taken_or_refused(lines in prop::collection::vec(text(), 0..6)) {
        invariants::requests(lines.join("\n").as_bytes());
        invariants::requests(format!("POST /{}", lines.join("\n")).as_bytes());
    }

    #[test]
    fn any_variable_is_taken_or_refused(words in prop::collection::vec(select(Vec::from_iter(WORDS.split(' '))), 1..7)) {
        for name in [words.concat(), words.join(" "), format!("a.response.body.{}", words.concat())] {
            invariants::requests(format!("# @name a\n/a\n@v = {{{{{name}}}}}\n/{{{{v}}}}").as_bytes());
        }
    }

    #[test]
    fn a_damaged_file_is_taken_or_refused(damage in prop::collection::vec(any::<(Index, u8)>(), 0..6)) {
        let mut bytes = GOOD.as_bytes().to_vec();
        damage.into_iter().for_each(|(place, byte)| *place.get_mut(&mut bytes) = byte);
        invariants::requests(&bytes);
    }
}

#[test]
fn a_chained_value_arrives_in_a_form_as_it_is() {
    let (server, mut random) = (Server::ok(), fastrand::Rng::with_seed(1));
    for _ in 0..50 {
        let value = String::from_iter(
            (0..8).map(|_| random.choice(Vec::from_iter("a2 +&=%é\"".chars())).unwrap()),
        );
        let first = format!("# @name a\nPOST /\n\n{}\n###\n", serde_json::json!([value]));
        let form = "POST /\nContent-Type: application/x-www-form-urlencoded\n\nv = {{a.request.body.$[0]}} &\nw = 1";
        let sent = send_all(&server, &read(first + form).unwrap()).pop().unwrap();
        let fields = url::form_urlencoded::parse(sent.rsplit('|').next().unwrap().as_bytes());
        assert_eq!(Vec::from_iter(fields.map(|(_, value)| value)), [&value, "1"]);
    }
}
