use proptest::prelude::*;
use zinit_profile::requests::Requests;

use crate::{as_saved_elsewhere, damage, damaged, invariants, seeded, text};

const GOOD: &str = include_str!("../../../../fuzz/seeds/requests/small");

fn read(file: &[u8]) -> Requests {
    Requests::read_with(file, &|_| None).unwrap()
}

fn labels(requests: &Requests) -> Vec<&str> {
    requests.iter().map(|request| &*request.label).collect()
}

/// A request's first line, and the rest of it.
fn request() -> impl Strategy<Value = (String, String)> {
    let first = "(GET|POST|PUT|DELETE) (http://localhost:80)?(/[a-cé]{1,3}){1,3}(\\?a=[0-9])?";
    (first, "(X-[A-C]: [a-c :]{0,5}\n){0,3}(\n\\{\"[a-cé]{0,4}\": 1\\}\n)?")
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn every_request_arrives_in_order(written in prop::collection::vec(request(), 1..5)) {
        let file: String = written.iter().map(|(first, rest)| format!("###\n{first}\n{rest}")).collect();
        let requests = read(file.as_bytes());
        prop_assert_eq!(labels(&requests), written.iter().map(|it| &it.0).collect::<Vec<_>>());
        for request in requests.iter() {
            prop_assert_eq!(file.lines().nth(request.line - 1), Some(&*request.label));
        }
        // An empty line means something in this format, so the third form is another file.
        let [utf16, windows, _, commented] = as_saved_elsewhere(&file);
        prop_assert_eq!(&read(&utf16), &requests);
        prop_assert_eq!(&read(&windows), &requests);
        let commented = read(&commented);
        prop_assert_eq!(labels(&commented), labels(&requests));
    }

    #[test]
    fn no_value_adds_a_line_or_a_request(before in text(), after in text(), end in "[\r\n]{0,2}") {
        let value = format!("{before}{end}GET /added{end}{after}");
        let read = |file: &str| Requests::read_with(file.as_bytes(), &|_| Some(value.clone()));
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
    fn a_damaged_file_is_taken_or_refused(damage in damage()) {
        invariants::requests(&damaged(GOOD.into(), damage));
    }
}
