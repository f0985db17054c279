//! `zinit requests`, judged by the text that it writes and by what zinit's own reader makes of that.

use std::io::Write;
use std::path::Path;

use serde_json::json;
use zinit_requests::Requests;
use zinit_tests::{Launch, Scratch};

use crate::support::{on, zinit};

fn line(request: &str, status: u16) -> String {
    format!("10.0.0.7 - - [01/Mar/2024:10:00:00 +0000] \"{request} HTTP/1.1\" {status} 12\n")
}

/// The lines that are neither empty nor part of the heading.
#[track_caller]
fn written(input: impl AsRef<[u8]>) -> Vec<String> {
    let run = on(input, "requests p");
    let lines = run.assert_code(0).stdout.lines().skip_while(|line| !line.is_empty());
    lines.filter(|line| !line.is_empty()).map(Into::into).collect()
}

#[test]
fn a_log_gives_one_request_for_each_route_and_the_most_frequent_first() {
    let log = [
        line("GET /health", 200),
        line("GET /v2/orders/7", 304),
        line("GET /v2/orders/8?full=true", 200).replace('\n', " \"-\" \"curl\"\r\n"),
        line("GET /v2/orders/0b5e7f3c-9d1a-4c2b-8e6f-7a1b2c3d4e5f", 200),
        line("GET /admin.php", 404),
        "a line of something else\n".to_owned(),
        line("POST /v2/orders", 201).repeat(2),
        line("GET /static/a.css", 200) + &line("GET /static/dark/b.css", 200),
    ];
    let expected = [
        "### seen 3 times",
        "GET /v2/orders/8?full=true",
        "### seen 2 times",
        "# POST /v2/orders",
        "### seen 2 times",
        "GET /static/a.css",
        "### seen 1 time",
        "GET /health",
    ];
    assert_eq!(written(log.concat()), expected);
    let utf16 = Vec::from_iter(
        format!("\u{feff}{}", log.concat()).encode_utf16().flat_map(u16::to_le_bytes),
    );
    assert_eq!(written(utf16), expected);
    assert_eq!(written(log.concat().replace('\n', "\r")), expected);
    on(log.concat(), "requests p").assert_stderr_has("from 1 of its 10 lines");
}

#[test]
fn many_words_in_one_place_are_one_route_beside_a_frequent_one() {
    let user =
        |number: u32| String::from_iter(number.to_string().bytes().map(|it| (it + 49) as char));
    let log = (0..3000).map(|it| {
        line(&format!("GET /users/{}/posts", user(it)), 200) + &line("GET /users/me", 200)
    });
    let expected =
        ["### seen 3000 times", "GET /users/a/posts", "### seen 3000 times", "GET /users/me"];
    assert_eq!(written(String::from_iter(log)), expected);
}

#[test]
fn a_line_of_a_log_stays_text() {
    let pieces = [
        "{{HOME}}",
        "{{$uuid}}",
        "\\r\\nX:1",
        "\\x0a###",
        "\\\"",
        "#",
        "//",
        "/",
        "?a=",
        "&",
        "é",
        "\u{2028}",
        "\x1b",
        "\0",
        "<",
        "@a=1",
        "%0d",
    ];
    let mut random = fastrand::Rng::with_seed(1);
    let mut target = || String::from_iter((0..4).map(|_| pieces[random.usize(..pieces.len())]));
    let log = ('a'..='z').flat_map(|one| ('a'..='f').map(move |other| [one, other]));
    let log = String::from_iter(
        log.map(|[one, other]| line(&format!("GET //{one}{other}/{}", target()), 200)),
    );
    let file = on(log, "requests p").stdout;
    assert!(
        !file.contains("{{") && file.bytes().all(|it| it == b'\n' || (b' '..=b'~').contains(&it)),
        "{file}"
    );
    let requests = Requests::read(file.as_bytes(), Path::new(""), &|_| None).unwrap();
    assert_eq!((requests.len(), file.lines().count()), (26 * 6, 1 + 26 * 6 * 3), "{file}");
}

#[test]
fn credentials_of_a_har_file_become_variables_and_other_hosts_are_left_out() {
    let headers = |all: &[&str]| {
        Vec::from_iter(
            all.iter()
                .map(|it| it.split_once(": ").unwrap())
                .map(|(name, value)| json!({"name": name, "value": value})),
        )
    };
    let entry = |method: &str, url: &str, sent: &[&str], body, got: &[&str]| {
        json!({"request": {"method": method, "url": url, "headers": headers(sent), "postData": body},
               "response": {"status": 200, "headers": headers(got), "content": {"text": "s3cret"}}})
    };
    let sent = [
        ":authority: shop.example",
        "Accept: text/html",
        "Authorization: Bearer s3cret",
        "X-Api-Key: s3cret",
        "Cookie: _ga=s3cret; SESSION=s3cret; XSRF-TOKEN=s3cret",
        "Referer: /?token=s3cret",
        "X-Note: {{HOME}}",
        "X-Two: a\nB: c",
    ];
    let login = json!({"mimeType": "application/json", "text": r#"{"user":"{{HOME}}\n###","password":"s3cret"}"#});
    let form = json!({"mimeType": "application/x-www-form-urlencoded", "text": "a=1&_csrf=s3cret"});
    let entries = [
        entry("GET", "https://cdn.example/a.js", &[], json!(null), &[]),
        entry(
            "GET",
            "https://me:s3cret@shop.example/a;jsessionid=s3cret?q=1&access_token=s3cret#s3cret",
            &sent,
            json!(null),
            &["Set-Cookie: XSRF-TOKEN=s3cret"],
        ),
        entry("POST", "https://shop.example/login", &[], login, &[]),
        entry("PUT", "https://shop.example/b", &[], form, &[]),
        entry(
            "GET",
            "https://shop.example/news",
            &[],
            json!(null),
            &["Content-Type: text/event-stream"],
        ),
    ];
    let har = json!({"log": {"entries": entries}}).to_string();
    let mut lines = written(&har);
    lines.retain(|line| line != "### seen 1 time");
    let expected = [
        "GET /a;jsessionid={{REQUEST_JSESSIONID}}?q=1&access_token={{REQUEST_ACCESS_TOKEN}}",
        "Accept: text/html",
        "Authorization: Bearer {{REQUEST_AUTHORIZATION}}",
        "X-Api-Key: {{REQUEST_X_API_KEY}}",
        "Cookie: SESSION={{REQUEST_SESSION}}",
        "# POST /login",
        "#",
        r##"# {"user": "\u007b\u007bHOME}}\n###", "password": "{{REQUEST_PASSWORD}}"}"##,
        "# PUT /b",
        "#",
        "# a=1&_csrf={{REQUEST_CSRF}}",
    ];
    assert_eq!(lines, expected);
    let run = on(har, "requests p");
    assert!(
        !run.assert_stderr_has("1 request to other hosts than shop.example")
            .stderr
            .contains("s3cret")
    );
}

const OPENAPI: &str = "openapi: 3.1.0
servers: [{url: 'https://shop.example/{base}/', variables: {base: {default: api}}}]
security: [{key: []}]
paths:
  /orders/{id}:
    parameters: [{$ref: '#/components/parameters/id'}]
    get:
      parameters:
        - {name: day, in: query, required: true, schema: {type: [string, 'null'], format: date}}
        - {name: page, in: query, schema: {type: integer}}
      responses: {200: {description: one order}}
    put:
      security: []
      requestBody: {content: {application/json: {schema: {$ref: '#/components/schemas/Order'}}}}
components:
  parameters: {id: {name: id, in: path, required: true, example: 42}}
  schemas: {Order: {properties: {item: {enum: [tea]}, loop: {$ref: '#/components/schemas/Loop'}}}, Loop: {$ref: '#/components/schemas/Loop'}}
  securitySchemes: {key: {type: apiKey, in: header, name: X-Tenant}}
";

#[test]
fn a_document_gives_each_operation_with_its_examples_and_yields_to_real_traffic() {
    let put = [
        "###",
        "# PUT /api/orders/42",
        "# Content-Type: application/json",
        "#",
        r#"# {"item": "tea", "loop": "1"}"#,
    ];
    let get = ["###", "GET /api/orders/42?day=2024-01-01", "X-Tenant: {{REQUEST_X_TENANT}}"];
    assert_eq!(written(OPENAPI), [&get[..], &put].concat());

    let undescribed = r#"{"swagger": "2.0", "basePath": "/v1", "paths": {"/a/{id}": {"get": {}}}}"#;
    assert_eq!(written(undescribed), ["###", "GET /v1/a/1"]);

    let scratch = Scratch::new();
    scratch.write("api.yaml", OPENAPI);
    scratch.write("log", line("GET /api/orders/7", 200));
    zinit(&scratch, "requests api.yaml log -o app.http").assert_code(0);
    let file = scratch.read("app.http");
    assert!(
        file.contains("\nGET /api/orders/7\n") && !file.contains("GET /api/orders/42"),
        "{file}"
    );
}

#[test]
fn any_other_file_is_refused_and_the_older_result_stays() {
    let failed = line("GET /a", 500);
    let cases = [
        ("", "neither a HAR file"),
        ("GET /a\n", "neither a HAR file"),
        (r#"{"name": "s3cret"}"#, "neither a HAR file"),
        (r#"{"log": {"entries": "s3cret"}}"#, "types of a HAR file, at line 1"),
        (r#"{"log": {"entries": ["#, "the JSON is cut short"),
        ("openapi: 3.0.0\npaths: [s3cret\n", "the YAML cannot be read"),
        (&failed, "no request that succeeded"),
    ];
    let scratch = Scratch::new();
    scratch.write("app.http", "older");
    for (input, message) in cases {
        scratch.write("p", input);
        let run = zinit(&scratch, "requests p -o app.http");
        assert!(!run.assert_code(2).assert_stderr_has(message).stderr.contains("s3cret"));
    }
    assert_eq!(scratch.read("app.http"), "older");
    zinit(&scratch, "requests p -o ./p").assert_code(2).assert_stderr_has("would replace p");
}

/// The log has 50 MB, and every path in it is another.
#[test]
fn a_log_is_read_in_less_memory_than_its_paths_take() {
    let scratch = Scratch::new();
    let mut log = std::io::BufWriter::new(std::fs::File::create(scratch.join("log")).unwrap());
    let mut random = fastrand::Rng::with_seed(1);
    let padding = "x".repeat(400);
    for _ in 0..100_000 {
        let path =
            String::from_iter((0..20).map(|at| if at % 4 == 0 { '/' } else { random.lowercase() }));
        log.write_all(line(&format!("GET {path}/{padding}{}", random.lowercase()), 200).as_bytes())
            .unwrap();
    }
    drop(log);
    let limited =
        ["-c", "ulimit -d 20000 && exec \"$0\" requests log", env!("CARGO_BIN_EXE_zinit")];
    Launch::new("sh", &scratch).args(limited).run().assert_code(0).assert_stdout_has("\nGET /");
}
