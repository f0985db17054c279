//! Cookies, values from earlier responses, generated values, and the files beside an `.http` file.

use std::io::Write;
use std::net::TcpStream;
use std::time::SystemTime;

use zinit_requests::{Client, Requests};

use crate::server::Server;
use crate::{TIMEOUT, read, read_in, send_all};

fn sign_in(stream: &mut TcpStream) -> bool {
    let mut body = flate2::write::GzEncoder::new(Vec::new(), Default::default());
    body.write_all(br#"{"access-token": "t+1", "items": [{"id": 7}], "lines": "a\r\nX: 1"}"#)
        .unwrap();
    let body = body.finish().unwrap();
    let head = "HTTP/1.1 201 Created\r\nContent-Encoding: gzip\r\nLocation: /orders/7\r\nX-Away: http://shop.example/\r\n\
        Set-Cookie: S=1; Path=/; Secure\r\nSet-Cookie: A=2; Path=/admin\r\nSet-Cookie: OLD=3; Max-Age=0";
    write!(stream, "{head}\r\nContent-Length: {}\r\n\r\n", body.len())
        .and(stream.write_all(&body))
        .is_ok()
}

fn after_sign_in(rest: &str) -> Requests {
    read(format!("@token = {{{{in.response.body.$.access-token}}}}\n# @name = in\nPOST /in\n\n{{\"n\": 5}}\n###\n{rest}")).unwrap()
}

#[test]
fn a_later_request_has_the_cookies_and_the_values_of_an_earlier_one() {
    let cases = [
        ("/a", "GET /a|cookie: S=1"),
        ("/admin/a\nCookie: S=own", "GET /admin/a|cookie: S=own; A=2"),
        ("# @no-cookie-jar\n/a\nX: {{token}} {{%token}}", "GET /a|x: t+1 t%2B1"),
        ("/{{in.response.body.items[0].id}}/{{in.request.body.$.n}}", "GET /7/5|cookie: S=1"),
        ("GET {{in.response.headers.LOCATION}}?a", "GET /orders/7?a|cookie: S=1"),
    ];
    for (rest, expected) in cases {
        assert_eq!(send_all(&Server::answering(sign_in), &after_sign_in(rest))[1], expected);
    }
}

#[test]
fn a_handler_keeps_values_for_the_requests_below_it() {
    let file = r#"@auth = Bearer {{token}}
POST /in
X: {{TOKEN}}

{"n": 5}

> {% client.global.set("token", response.body["access-token"]); client.global.set('TOKEN', response.body.items[0].id) %}

###
# @name again
# @no-cookie-jar
GET /{{TOKEN}}
Authorization: {{auth}}
> {%
    // where it is
    client.global.set("TOKEN", response.headers.valueOf("Location"));
%}

# @no-cookie-jar
GET {{TOKEN}}/{{again.response.body.$.items[0].id}}"#;
    let expected =
        ["POST /in|x: s3cret|{\"n\": 5}", "GET /7|authorization: Bearer t+1", "GET /orders/7/7"];
    assert_eq!(send_all(&Server::answering(sign_in), &read(file).unwrap()), expected);
}

#[test]
fn a_value_that_is_missing_or_would_do_harm_is_not_sent() {
    let cases = [
        (
            "/{{in.response.body.$.no}}",
            "line 7: the value that is taken from 'in' is not there: its response, of status 201, has nothing",
        ),
        (
            "/a\nX: {{in.response.body.$.lines}}",
            "line 8: the value of 'in.response.body.$.lines' has a line break",
        ),
        ("GET {{in.response.headers.X-Away}}", "line 7: the host is not loopback"),
    ];
    for (rest, expected) in cases {
        let (server, requests) = (Server::answering(sign_in), after_sign_in(rest));
        let mut client = Client::new(Some(server.address)).unwrap();
        client.send(&requests[0], TIMEOUT).unwrap();
        let message = client.send(&requests[1], TIMEOUT).err().unwrap().to_string();
        assert!(message.starts_with(expected), "{message}");
        assert_eq!(server.requests().len(), 1);
    }
}

#[test]
fn a_generated_value_is_new_in_each_request_and_within_its_bounds() {
    let path = "/{{id}}/{{id}}/{{$random.uuid}}/{{$randomInt 5 6}}/{{$random.integer(-2, -1)}}/{{$timestamp -1 d}}\
        /{{$random.hexadecimal(9)}}/{{$isoTimestamp}}/{{$processEnv TOKEN}}{{$env.TOKEN}}\n";
    let sent =
        send_all(&Server::ok(), &read(format!("@id = {{{{$guid}}}}\n{path}{path}")).unwrap());
    let [one, other] = [0, 1].map(|it| Vec::from_iter(sent[it].split('/').skip(1)));
    assert!(one[0] == one[1] && one[0] != one[2] && one[0] != other[0], "{sent:?}");
    assert_eq!(uuid::Uuid::parse_str(one[2]).unwrap().get_version_num(), 4);
    assert_eq!((one[3], one[4], one[6].len(), one[8]), ("5", "-2", 9, "s3crets3cret"));
    let now =
        humantime::parse_rfc3339(one[7]).unwrap().duration_since(SystemTime::UNIX_EPOCH).unwrap();
    assert!(
        (86_400..86_460).contains(&(now.as_secs() - one[5].parse::<u64>().unwrap())),
        "{sent:?}"
    );
}

#[test]
fn a_body_and_a_part_come_from_files_beside_the_requests() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("a b.txt"), "one\r\n{{TOKEN}}\n").unwrap();
    let file = "PUT /a\n\n< ./a b.txt\n###\nPUT /b\nContent-Type: multipart/form-data; boundary=b\n\n--b\n\n<@ a b.txt\n--b--";
    let expected = [
        "PUT /a|one\r\n{{TOKEN}}\n",
        "PUT /b|content-type: multipart/form-data; boundary=b|--b\r\n\r\none\ns3cret\n\r\n--b--\r\n",
    ];
    assert_eq!(send_all(&Server::ok(), &read_in(folder.path(), file).unwrap()), expected);

    std::fs::File::create(folder.path().join("big")).unwrap().set_len(17 << 20).unwrap();
    let message = read_in(folder.path(), "PUT /a\n\n< big").unwrap_err().to_string();
    assert!(message.starts_with("line 3: past the limit of 16 MiB"), "{message}");
}

#[test]
fn environment_files_give_what_nothing_else_defines() {
    let folder = tempfile::tempdir().unwrap();
    let write = |name: &str, text: &str| std::fs::write(folder.path().join(name), text).unwrap();
    let public = r#"{"$shared": {"v": 2.50}, "dev": {"key": "", "TOKEN": "x", "to": {"url": "/{{v}}"}, "zone": "a"}, "qa": {"zone": "b"}}"#;
    write("http-client.env.json", &format!("\u{feff}{public}"));
    write("http-client.private.env.json", r#"{"dev": {"key": "k{{1"}}"#);
    let requests = read_in(folder.path(), "GET {{to.url}}/{{TOKEN}}\nX: {{key}}").unwrap();
    assert_eq!(send_all(&Server::ok(), &requests), ["GET /2.50/s3cret|x: k{{1"]);

    let message = read_in(folder.path(), "/{{zone}}").unwrap_err().to_string();
    assert!(
        message.ends_with("differ in 'zone': set ZINIT_HTTP_ENV to one of dev, qa"),
        "{message}"
    );
    let chosen = Requests::read(&b"/{{zone}}"[..], folder.path(), &|name| {
        (name == "ZINIT_HTTP_ENV").then(|| "qa".into())
    });
    assert_eq!(send_all(&Server::ok(), &chosen.unwrap()), ["GET /b"]);

    for broken in [r#"{"dev": {"key": s3cret}}"#, r#"{"key": "s3cret"}"#] {
        write("http-client.private.env.json", broken);
        let message = read_in(folder.path(), "/{{key}}").unwrap_err().to_string();
        assert!(
            message.starts_with("line 1: http-client.private.env.json: expected")
                && !message.contains("s3cret"),
            "{message}"
        );
        read_in(folder.path(), "/{{TOKEN}}").unwrap();
    }
}

#[test]
fn the_text_around_variables_in_an_environment_file_is_a_secret() {
    let folder = tempfile::tempdir().unwrap();
    let private = r#"{"dev": {"key": "before{{inner}}after", "inner": "middle{{TOKEN}}"}}"#;
    std::fs::write(folder.path().join("http-client.private.env.json"), private).unwrap();
    let requests = read_in(folder.path(), "@own = plain{{key}}\nPOST /a\n\n{{own}}").unwrap();
    assert_eq!(send_all(&Server::ok(), &requests), ["POST /a|plainbeforemiddles3cretafter"]);
    let mut secrets = requests.secrets.to_vec();
    secrets.sort();
    assert_eq!(secrets, ["after", "before", "middle", "s3cret"]);
}

#[test]
fn a_path_goes_to_the_loopback_port_that_its_host_header_names() {
    let (application, other) = (Server::ok(), Server::ok());
    let requests = read(format!("/a\nHost: {}", other.address)).unwrap();
    assert!(!requests.have_bare_path && send_all(&application, &requests).is_empty());
    assert_eq!(other.requests(), ["GET /a"]);
}
