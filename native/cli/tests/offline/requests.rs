//! `zinit requests`, judged by the text that it writes and by what zinit's own reader makes of that.

use std::io::Write;

use zinit_requests::Requests;
use zinit_tests::{Launch, Scratch};

use crate::support::{on, zinit};

pub fn line(request: &str, status: u16) -> String {
    format!("10.0.0.7 - - [01/Mar/2024:10:00:00 +0000] \"{request} HTTP/1.1\" {status} 12\n")
}

/// The lines that are neither empty nor part of the heading.
#[track_caller]
pub fn written(input: impl AsRef<[u8]>) -> Vec<String> {
    let run = on(input, "requests p");
    let lines = run.assert_code(0).stdout.lines().skip_while(|line| !line.is_empty());
    lines.filter(|line| !line.is_empty()).map(Into::into).collect()
}

#[track_caller]
pub fn request_lines(input: impl AsRef<[u8]>) -> Vec<String> {
    written(input).into_iter().filter(|line| !line.starts_with("###")).collect()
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
    let expected = [
        "### seen 3000 times",
        "GET /users/{{REQUEST_USERS}}/posts",
        "### seen 3000 times",
        "GET /users/me",
    ];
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
    let scratch = Scratch::new();
    scratch.write("log", log);
    zinit(&scratch, "requests log -o app.http").assert_code(0);
    let file = scratch.read("app.http");
    assert!(file.bytes().all(|it| it == b'\n' || (b' '..=b'~').contains(&it)), "{file}");
    let requests = Requests::read(file.as_bytes(), &scratch.join(""), &|name| {
        assert!(name.starts_with("REQUEST_") || name.starts_with("ZINIT_"), "{name}");
        None
    });
    assert_eq!((requests.unwrap().len(), file.lines().count()), (26 * 6, 2 + 26 * 6 * 3), "{file}");
}

#[test]
fn a_log_is_read_wherever_its_fields_stand() {
    let formats = [
        r#"[02/Jan/2027:10:00:00 +0000] 192.0.2.7 "METHOD TARGET HTTP/1.1" STATUS (12 ms)"#,
        r#"h2 2027-01-02T10:00:00Z lb 192.0.2.7:80 0.001 STATUS STATUS 34 366 "METHOD https://shop.example:443TARGET HTTP/2.0" "a b" 0"#,
        r#"Jan 2 proxy[14]: 192.0.2.7:3 in be/one 1/0/3/6/9 STATUS 2750 - - ---- 0/0 {a b} "METHOD TARGET HTTP/1.1""#,
        r#"192.0.2.7 "METHOD TARGET HTTP/1.1" "a 404 b" 117 STATUS"#,
        r#"time=1 bytes=404 request="METHOD TARGET HTTP/1.1" took=500 status=STATUS"#,
        "2027-01-02|STATUS|METHOD TARGET HTTP/1.1|7",
        "time:1\treq:METHOD TARGET HTTP/1.1\tstatus:STATUS",
        "METHOD TARGET STATUS 3 ms",
        r#"{"referer":"https://a.example/b?c=1","method":"METHOD","path":"TARGET","response_code":STATUS}"#,
        r#"{"status":"info","request":{"method":"METHOD","uri":"TARGET"},"http":{"status_code":"STATUS"}}"#,
        r#"{"httpRequest":{"requestMethod":"METHOD","requestUrl":"https://shop.exampleTARGET","status":STATUS}}"#,
        r#"{"upstream_status":"502","request":"METHOD TARGET HTTP/1.1","status":"STATUS"}"#,
        r#"{"log":"192.0.2.7 - - [1] \"METHOD TARGET HTTP/1.1\" STATUS 5\n","stream":"stdout"}"#,
        r#"2027-01-02T10:00:00Z stdout F {"RequestMethod":"METHOD","RequestPath":"TARGET","DownstreamStatus":STATUS}"#,
    ];
    let requests =
        [("GET", "/orders/7?page=2", "200"), ("GET", "/gone", "404"), ("PUT", "/cart", "204")];
    for format in formats {
        let log = requests.map(|(method, target, status)| {
            format.replace("METHOD", method).replace("TARGET", target).replace("STATUS", status)
                + "\n"
        });
        assert_eq!(
            request_lines(log.concat()),
            ["GET /orders/7?page=2", "# PUT /cart"],
            "{format}"
        );
    }
    let apart =
        r#"{"verb":"GET","route":"/a/{id}","url":{"path":"/a/7","query":"b=1"},"status":200}"#;
    assert_eq!(request_lines(apart), ["GET /a/7?b=1"]);
    assert_eq!(request_lines("192.0.2.7 \"GET /a HTTP/1.1\" 5120"), ["GET /a"]);
}

#[test]
fn a_sidecars_calls_to_other_services_are_left_out_and_a_gateways_are_not() {
    let line = |path, cluster| format!("[1] \"GET {path} HTTP/1.1\" 200 - \"-\" {cluster}\n");
    let outbound = line("/stock", "outbound|80||stock") + &line("/pay", "PassthroughCluster");
    let inbound = line("/cart", "inbound|80|| outbound_.80_._.shop")
        + &line("/outbound", "InboundPassthroughCluster");
    let json = r#"{"method":"GET","path":"/tax","response_code":200,"upstream_cluster":"outbound|80||tax"}"#;
    assert_eq!(request_lines(format!("{outbound}{inbound}{json}")), ["GET /cart", "GET /outbound"]);
    assert_eq!(request_lines(outbound), ["GET /stock", "GET /pay"]);
}

#[test]
fn any_other_file_is_refused_and_the_older_result_stays() {
    let failed = line("GET /a", 500);
    let cases = [
        ("", "neither a HAR file"),
        ("GET /a\n", "neither a HAR file"),
        (r#"{"name": "s3cret"}"#, "neither a HAR file"),
        (
            "{\n\"info\": {\"_postman_id\": \"s3cret\"}}",
            "a Postman collection, and zinit reads HAR",
        ),
        ("curl -X GET http://localhost/a -m 200\n", "curl commands, and zinit reads HAR"),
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
