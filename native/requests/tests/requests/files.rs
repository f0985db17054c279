use std::io::{self, Read};
use std::path::Path;

use zinit_requests::Requests;

use crate::server::Server;
use crate::{read, send_all};

fn sent(file: impl AsRef<[u8]>) -> Vec<String> {
    send_all(&Server::ok(), &read(file).unwrap())
}

const SHOP: &str = "@token = {{TOKEN}}

# the order
GET /orders/{{ id }} HTTP/1.1
Authorization: Bearer {{token}}

### a quote
// it changes nothing
POST /quotes
Content-Type: application/json

{\"item\":
  \"thé\"}

###
@id = 2
";

#[test]
fn a_file_is_sent_the_same_however_it_was_saved() {
    let windows = format!("\u{feff}{}", SHOP.replace('\n', "\r\n"));
    let utf16 = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let saved: [Vec<u8>; 5] = [
        SHOP.into(),
        SHOP.trim_end().into(),
        SHOP.replace('\n', "\r").into(),
        windows.into(),
        utf16,
    ];
    for file in saved {
        let post = "POST /quotes|content-type: application/json|{\"item\":\n  \"thé\"}";
        assert_eq!(sent(file), ["GET /orders/2|authorization: Bearer s3cret", post]);
    }
}

#[test]
fn a_request_is_known_by_its_line_and_a_label_without_values() {
    let requests = read("/a?key={{TOKEN}}\n\n###\npost http://localhost/\u{1b}[m\n").unwrap();
    let expected = r"[GET /a?key={{TOKEN}} (line 1), POST http://localhost/\u{1b}[m (line 4)]";
    assert_eq!(format!("{:?}", &*requests), expected);
    assert!(requests.have_bare_path);
    assert!(!read("localhost:1/a\nhttp://[::1]:1\n127.0.0.2?a").unwrap().have_bare_path);
}

#[test]
fn the_forms_that_editors_take_are_sent_as_they_send_them() {
    let cases: [(&str, &[&str]); 22] = [
        ("@a = {{b}}/2\n@b = /1\nGET {{a}}", &["GET /1/2"]),
        ("PROPFIND /a\nAuthorization: basic me:pw", &["PROPFIND /a|authorization: Basic bWU6cHc="]),
        (
            "PUT /a\nContent-Type: application/x-www-form-urlencoded\n\nitem = green thé &\nsum = 1 %+ 1 %= 2",
            &[
                "PUT /a|content-type: application/x-www-form-urlencoded|item=green%20th%C3%A9&sum=1%20%2B%201%20%3D%202",
            ],
        ),
        (
            "@rest = 1&b=2\nPUT /a\nContent-Type: application/x-www-form-urlencoded\n\np={{PASSWORD}}&a={{rest}}",
            &[
                "PUT /a|content-type: application/x-www-form-urlencoded|p=a%2Bb%26c%3Dd%20%25&a=1&b=2",
            ],
        ),
        ("/a\n  /b # why\n\n/c // why\nX: 1\n/d", &["GET /a", "GET /b", "GET /c|x: 1", "GET /d"]),
        ("GET /a\nGET /b\n\nHEAD /c", &["GET /a", "GET /b", "HEAD /c"]),
        ("GET /a\n  /b\n  ?c=1\n  &d=2 HTTP/1.1", &["GET /a/b?c=1&d=2"]),
        ("/thé vert?q=[a|b]&r=%41#top", &["GET /th%C3%A9%20vert?q=%5Ba%7Cb%5D&r=%41"]),
        ("GET /a?\n  b=1:2&\n  c=3 HTTP/1.1\nX: 1", &["GET /a?b=1:2&c=3|x: 1"]),
        ("GET /a?\nX: b=1\n###\n/b?c&\n/d\n", &["GET /a?|x: b=1", "GET /b?c&", "GET /d"]),
        ("/5%?a=100%&b=%4x%41", &["GET /5%25?a=100%25&b=%254x%41"]),
        ("/a\nAccept-Encoding: identity", &["GET /a|accept-encoding: identity"]),
        ("/go?to=http://shop.example/", &["GET /go?to=http://shop.example/"]),
        ("@v = 1\n/{{v}}\n@v = {{v}}2\n/{{v}}", &["GET /1", "GET /12"]),
        ("@TOKEN = own\n@url = /{{TOKEN}}\n{{url}}", &["GET /own"]),
        ("/a\nHost: shop.example\nX: é", &["GET /a|host: shop.example|x: é"]),
        ("/a\nAuthorization: Basic me pw", &["GET /a|authorization: Basic bWU6cHc="]),
        (
            "POST /a\n###\nDELETE /b\n\n<id>\n<!-- 1 -->",
            &["POST /a|", "DELETE /b|<id>\n<!-- 1 -->"],
        ),
        ("GET /a\n\n{{{TOKEN}}}", &["GET /a|{s3cret}"]),
        (
            "PUT /a\nContent-Type: application/x-www-form-urlencoded\n\na=1\n  &b=2",
            &["PUT /a|content-type: application/x-www-form-urlencoded|a=1&b=2"],
        ),
        (
            "PUT /a\nContent-Type: multipart/mixed\n\n--b\n\nGET /c\n--b--",
            &["PUT /a|content-type: multipart/mixed|--b\r\n\r\nGET /c\r\n--b--\r\n"],
        ),
        (
            "PUT /a\nContent-Type: multipart/mixed; boundary=B\n\n--B \n\n-- \n--B--",
            &["PUT /a|content-type: multipart/mixed; boundary=B|--B\r\n\r\n-- \r\n--B--\r\n"],
        ),
    ];
    for (file, expected) in cases {
        assert_eq!(sent(file), expected, "{file}");
    }
}

#[test]
fn a_value_in_a_body_stays_in_that_body() {
    let body = "s3cret\r\nX-Added: 1\r\n\r\n###\nGET /added {{TOKEN}}";
    let file = "POST /a\nContent-Length: 6\nTransfer-Encoding: chunked\n\n{{LINES}}\n###\n/b";
    assert_eq!(sent(file), [&format!("POST /a|{body}"), "GET /b"]);
}

#[test]
fn what_cannot_be_sent_as_meant_is_refused_with_its_line_and_no_secret() {
    let cases = [
        ("/a\nX: {{nobody}}", "line 2: unknown variable 'nobody'"),
        ("/a\nX: {{LINES}}", "line 2: the value of 'LINES' has a line break"),
        ("@v = {{LINES}}\n/a?{{v}}", "line 2: the value of 'v' has a line break"),
        ("/a\n{{TOKEN}}: 1", "line 2: expected a header"),
        ("/a\nX: {{TOKEN}", "line 2: expected a variable's name"),
        ("/{{$aadToken}}", "line 1: this dynamic variable is not supported"),
        ("/{{$randomInt 5 5}}", "line 1: expected two numbers"),
        ("@a = {{b}}\n@b = {{a}}\n/{{a}}", "line 1: the variable 'a' is defined by itself"),
        (
            "/{{a.response.body.*}}\n# @name a\n/b",
            "line 1: no request above has the comment `# @name a`",
        ),
        ("# @name a\n/a\n/{{a.response.body.//id}}", "line 3: XPath is not supported"),
        (
            "# @name a\n/a\nhttp://shop.example/{{a.response.body.*}}",
            "line 3: the host is not loopback",
        ),
        ("/a\nAuthorization: Digest me s3cret", "line 2: signing in by Digest"),
        ("POST /a\nX-Request-Type: GraphQL", "line 2: GraphQL"),
        ("GRAPHQL /a", "line 1: GraphQL"),
        ("GRPC shop.example:9090/a.B/C", "line 1: the host is not loopback"),
        ("GRPC localhost:9090", "line 1: expected a method"),
        ("POST /a\n< ./body.json", "line 2: expected a request and an empty line"),
        ("/a\nhttp://shop.example/", "line 2: the host is not loopback"),
        ("GET http://{{TOKEN}}/", "line 1: the host is not loopback"),
        ("http://localhost.example/", "line 1: the host is not loopback"),
        ("http://localhost:80@192.0.2.1/", "line 1: the host is not loopback"),
        ("http://0.0.0.0/", "line 1: the host is not loopback"),
        ("http://me:s3cret@localhost/", "line 1: a user's name in a URL"),
        ("http://localhost:99999/", "line 1: the path or URL is not valid"),
        ("\nGET https://shop.example/", "line 2: the host is not loopback"),
        ("GET /a HTTP/3", "line 1: a version other than"),
        ("GET /a\n\n> {%\n  log()\n%}", "line 3: scripts are not supported"),
        ("< {% set() %}\nGET /a", "line 1: scripts are not supported"),
        ("POST /a\n\n{}\n> check.js", "line 4: scripts are not supported"),
        ("GET /a\n> {% client.global.set('a', response.body.a.trim()) %}", "line 2: scripts are"),
        ("GET /a\n> {% client.global.set('a', response.body.a)", "line 2: expected `%}`"),
        (
            "curl -u me:s3cret localhost",
            "line 1: expected a request, such as `GET /path`. zinit reads no",
        ),
        ("{\n\"info\": {}}", "line 1: expected a request, such as `GET /path`. zinit reads no"),
        ("POST /a\n\n< ./body.json", "line 3: ./body.json: No such file"),
        ("GET /a\n\n>> out.json", "line 3: a response in a file"),
        ("POST /a\n\n{}\n\nGET /b", "line 5: this looks like a request"),
        ("POST /a\n{\"key\": \"s3cret\"}", "line 2: expected a header"),
        ("/a\n\ns3cret", "line 3: expected a request"),
        ("WEBSOCKET ws://localhost/", "line 1: expected a request"),
        ("@token s3cret", "line 1: expected a variable"),
        ("# nothing\n###\n", "the file has no request"),
    ];
    for (file, expected) in cases {
        let message = read(file).unwrap_err().to_string();
        assert!(message.starts_with(expected) && !message.contains("s3cret"), "{file}: {message}");
    }
    let latin1 = read(b"POST /a\r\n\r\nth\xe9").unwrap_err().to_string();
    assert!(latin1.starts_with("line 3: the text is not UTF-8"), "{latin1}");
}

#[test]
fn a_file_past_a_limit_is_refused() {
    let endless =
        Requests::read(b"#".chain(io::repeat(b'a')), Path::new(""), &|_| None).unwrap_err();
    assert_eq!(endless.to_string(), "the file is larger than the limit of 1 MiB");
    assert_eq!(read("/a\n".repeat(1000)).unwrap().len(), 1000);
    let cases = [
        ("/a\n".repeat(1001), "line 1001: past the limit of 1,000 requests"),
        (format!("/a\n{}", "X: 1\n".repeat(101)), "line 102: past the limit of 100 headers"),
        (format!("/a\nX: {}", "a".repeat(65_536)), "line 2: past the limit of 64 KiB"),
        (
            format!("@a = a\n{}/{{{{a}}}}", "@a = {{a}}{{a}}\n".repeat(40)),
            "line 23: past the limit of 4 MiB",
        ),
        (
            format!("@a = a\n{}/{{{{a}}}}", "@a = {{a}}\n".repeat(9999)),
            "line 9950: past the limit of 50 definitions",
        ),
    ];
    for (file, expected) in cases {
        let message = read(file).unwrap_err().to_string();
        assert!(message.starts_with(expected), "{message}");
    }
}
