//! `zinit requests` on HAR files: which host is the service, and where the values go.

use std::fs;
use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpListener;
use std::os::unix::fs::PermissionsExt;
use std::time::Duration;

use serde_json::{Value, json};
use zinit_requests::{Client, Requests};
use zinit_tests::Scratch;

use crate::requests::{line, request_lines};
use crate::support::zinit;

const PRIVATE: &str = "http-client.private.env.json";
const FORM: &str = "application/x-www-form-urlencoded";

fn pairs(all: &[&str]) -> Value {
    let pairs = all.iter().map(|it| it.split_once(": ").unwrap());
    pairs.map(|(name, value)| json!({"name": name, "value": value})).collect()
}

fn entry(url: &str, sent: &[&str], status: u16, got: &[&str]) -> Value {
    json!({"request": {"method": "GET", "url": url, "headers": pairs(sent)},
           "response": {"status": status, "headers": pairs(got)}})
}

fn post(path: &str, data: Value) -> Value {
    json!({"request": {"method": "POST", "url": format!("http://shop.example{path}"), "postData": data}})
}

fn har(entries: impl IntoIterator<Item = Value>) -> String {
    json!({"log": {"entries": Value::from_iter(entries)}}).to_string()
}

/// The head and the body of each request, as they arrive once the user has taken in all that are commented out.
fn sent(scratch: &Scratch) -> Vec<(String, String)> {
    let file = scratch.read("app.http");
    let blocks = &file[file.find("\n###").unwrap()..];
    let file = blocks.replace("\n# ", "\n").replace("\n#\n", "\n\n");
    let requests = Requests::read(file.as_bytes(), &scratch.join(""), &|_| None).unwrap();
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let mut client = Client::new(listener.local_addr().ok()).unwrap();
    let streams = listener.incoming().take(requests.len());
    let serve = |stream: std::io::Result<_>| {
        let (mut input, mut head, mut body) =
            (BufReader::new(stream.unwrap()), String::new(), String::new());
        while input.read_line(&mut head).unwrap() > 2 {}
        let length = head.lines().find_map(|it| it.strip_prefix("content-length: ")?.parse().ok());
        Read::by_ref(&mut input).take(length.unwrap_or(0)).read_to_string(&mut body).unwrap();
        let stream: &mut std::net::TcpStream = input.get_mut();
        stream.write_all(b"HTTP/1.1 204 Done\r\nConnection: close\r\n\r\n").unwrap();
        (head, body)
    };
    std::thread::scope(|scope| {
        scope.spawn(|| {
            for request in requests.iter() {
                client.send(request, Duration::from_secs(60)).unwrap();
            }
        });
        streams.map(serve).collect()
    })
}

#[test]
fn no_value_is_in_the_file_and_the_pair_sends_what_was_recorded() {
    let targets = [
        "/a;jsessionid=hush?q=hush+1%26&hush%40x.example=1&hush&empty=&n=20247",
        "/users/hush/posts/7",
        "/reset/hush81Kq29",
        "/profile/hush",
        "/mail/hush@x.example",
        "/img/hush.png",
        "/teams/quiet/theme.css",
        "/b?variables=%7B%22token%22%3A%22hush%22%7D&aHVzaA==",
    ];
    let headers = [
        "Accept: text/html;x=hush",
        "Authorization: Bearer hush",
        "X-Note: {{HOME}} {{$uuid}} {{{hush",
        "Cookie: theme=hush; hush_9f31c2=1; SESSION=hush2",
    ];
    let bodies = [
        (
            "application/json",
            r#"{"a":[{"b":{"c":"hush\n\"{{HOME}}"}},20247,12.50,true],"hush@x.example":{"n":1}}"#,
        ),
        ("application/json", "{\n  \"users\": {\"hush\": {\"pin\": 20247}}\n}"),
        ("application/json", r#"{"cut": "hush"#),
        (FORM, "user=hush+lee&pass=hush%26*&hush%40x.example=on"),
        (FORM, "q=hush%20tea"),
        (FORM, r#"{"a":"b&hush=1"}"#),
        ("text/xml", "<a b='hush'>\r\n### hush\r\n</a>\n"),
        ("application/x-ndjson", "{\"a\":\"hush\"}\n{\"a\":1}\n"),
        ("multipart/form-data; boundary=hush", "--hush\r\nX: hush\r\n\r\nhush\r\n--hush--\r\n"),
    ];
    let gets = targets
        .map(|it| entry(&format!("https://me:hush@shop.example{it}#hush"), &headers, 200, &[]));
    let posts = bodies.iter().zip('k'..).map(|((kind, text), path)| {
        post(&format!("/{path}"), json!({"mimeType": kind, "text": text}))
    });
    let scratch = Scratch::new();
    scratch.write("har", har(gets.into_iter().chain(posts)));
    let shown = zinit(&scratch, "requests har");
    let run = zinit(&scratch, "requests har -o app.http");
    let file = scratch.read("app.http");
    assert_eq!(shown.assert_stderr_has("with -o, they go into").stdout, file);
    let all = format!("{file}{}{}", shown.stderr, run.assert_code(0).stderr).to_lowercase();
    assert!(!["hush", "quiet", "20247", "ahvzaa"].iter().any(|it| all.contains(it)), "{all}");
    assert!(file.contains("\nGET /users/{{REQUEST_USERS}}/posts/7\n"), "{file}");
    assert!(file.contains(r#"{"a":[{"b":{"c":"{{REQUEST_C}}"}},"#), "{file}");
    assert_eq!(fs::metadata(scratch.join(PRIVATE)).unwrap().permissions().mode() & 0o777, 0o600);

    let sent = sent(&scratch);
    for (target, (head, _)) in targets.iter().zip(&sent) {
        assert!(head.starts_with(&format!("GET {target} HTTP")), "{head}");
        for (name, value) in headers.map(|it| it.split_once(':').unwrap()) {
            assert!(head.contains(&format!("{}:{value}\r\n", name.to_lowercase())), "{head}");
        }
    }
    assert_eq!(sent.len(), targets.len() + bodies.len());
    for ((kind, text), (head, body)) in bodies.iter().zip(&sent[targets.len()..]) {
        assert!(head.contains(&format!("content-type: {kind}\r\n")), "{head}");
        assert_eq!(body, text);
    }
}

#[test]
fn what_the_user_has_in_the_private_file_stays() {
    let scratch = Scratch::new();
    scratch.write("log", line("GET /a?q=tea&city=Oslo", 200));
    let older = [
        r#"{"dev": {"REQUEST_Q": "own", "price": 12.50}}"#,
        r#"{"dev": {"price": 12.50}, "$shared": { "REQUEST_Q": "own"}}"#,
        r#"{"$shared": {}, "dev": {"REQUEST_Q": "own"}}"#,
    ];
    for older in older {
        scratch.write(PRIVATE, older);
        fs::set_permissions(scratch.join(PRIVATE), fs::Permissions::from_mode(0o644)).unwrap();
        zinit(&scratch, "requests log -o app.http").assert_code(0);
        let text = scratch.read(PRIVATE);
        assert!(older.split(['{', '}']).all(|piece| text.contains(piece)), "{text}");
        assert!(sent(&scratch)[0].0.starts_with("GET /a?q=tea&city=Oslo "));
        assert_eq!(fs::metadata(scratch.join(PRIVATE)).unwrap().permissions().mode() & 0o77, 0);
        zinit(&scratch, "requests log -o app.http").assert_code(0);
        assert_eq!(scratch.read(PRIVATE), text);
    }
    scratch.write(PRIVATE, r#"{"dev": {"key": hush}}"#);
    let run = zinit(&scratch, "requests log -o new.http");
    assert!(!run.assert_code(2).assert_stderr_has("line 1: expected").stderr.contains("hush"));
    assert!(scratch.read(PRIVATE).contains("hush") && !scratch.join("new.http").exists());
    zinit(&scratch, &format!("requests log -o {PRIVATE}"))
        .assert_code(2)
        .assert_stderr_has("would replace");
}

#[test]
fn a_forms_fields_and_a_sessions_cookies_are_sent_and_the_browsers_own_headers_are_not() {
    let fields = json!([{"name": "q", "value": "a&b c"}, {"name": "f", "fileName": "a.txt"}]);
    let headers = [":authority: a", "Referer: /", "X-Two: a\nB: c", "Cookie: SESSION=1; XSRF=2"];
    let entries = [
        entry("http://shop.example/a", &headers, 200, &["Set-Cookie: XSRF=2"]),
        entry("http://shop.example/news", &[], 200, &["Content-Type: text/event-stream"]),
        post("/b", json!({"mimeType": FORM, "params": fields})),
        post("/c", json!({"mimeType": "multipart/form-data", "params": fields})),
    ];
    let scratch = Scratch::new();
    scratch.write("har", har(entries));
    zinit(&scratch, "requests har -o app.http").assert_code(0);
    assert!(scratch.read("app.http").contains("\nGET /a\nCookie: SESSION=1\n\n"));
    let [_, (_, form), (_, parts)] = &sent(&scratch)[..] else { panic!("not three requests") };
    assert_eq!(form, "q=a%26b%20c&f=");
    assert!(parts.contains("name=\"q\"\r\n\r\na&b c\r\n--boundary\r\n"), "{parts}");
}

#[test]
fn the_service_is_the_host_of_the_page_or_of_all_its_data() {
    let got = |url: &str, kind: &str| entry(url, &[], 200, &[&format!("Content-Type: {kind}")]);
    let (page, data) = (|url| got(url, "text/html"), |url| got(url, "application/json"));
    let others = [
        page("https://ads.example/frame"),
        data("https://ads.example/bid"),
        data("https://ads.example/seen"),
        data("https://ads.example/more"),
        got("https://cdn.shop.example/theme", "text/css"),
        got("https://cdn.shop.example/logo", "image/png"),
    ];
    let moved = |url| entry(url, &[], 302, &[]);
    let cases = [
        (vec![page("https://shop.example/own"), data("https://news.shop.example/teaser")], "/own"),
        (vec![moved("http://old.example/"), page("HTTPS://www.Shop.example:443/own")], "/own"),
        (
            vec![
                moved("https://shop.example/"),
                page("https://sso.example/in"),
                page("https://shop.example/own"),
            ],
            "/ /own",
        ),
        (
            vec![
                page("http://localhost:3000/"),
                data("http://localhost:8080/a"),
                data("http://localhost:8080/b"),
            ],
            "/a /b",
        ),
        (
            vec![entry("https://shop.example/own", &["Referer: https://shop.example/"], 200, &[])],
            "/own",
        ),
    ];
    for (own, expected) in cases {
        let lines = request_lines(har(own.into_iter().chain(others.clone())));
        assert_eq!(lines.join(" ").replace("GET ", ""), expected);
    }
}
