//! Flows and protocols on real servers, through `fix` and through `warmup=`.

use std::fs;

use zinit_tests::apps::{self, App};
use zinit_tests::{
    Finished, Launch, Scratch, TIMEOUT, free_port, http_get, newest_jdk, repository,
};

use crate::zinit;

const PASSWORD: &str = "open+sesame&co";
const FLOW: &str = r#"
# @name guest
GET {{base}}/csrf

###
POST {{base}}/login
Content-Type: application/x-www-form-urlencoded

username = clerk &
password = {{password}} &
_csrf = {{guest.response.body.$.token}}

###
# @name clerk
GET {{base}}/csrf

###
# @name order
POST {{base}}/orders
Content-Type: application/json
X-CSRF-TOKEN: {{clerk.response.body.$.token}}

{"reference": "{{$uuid}}-{{$randomInt 0 2}}"}

###
GET {{base}}/orders/{{order.response.body.$.id}} VERSION
X-Debug: {{password}}
"#;

fn fix(scratch: &Scratch, (app, port): (&App, u16), flags: &str, options: &[&str]) -> Finished {
    let fix =
        zinit(scratch).args(["fix", "--runs", "0", "--requests", "app.http", "--keep", "kept"]);
    let java = fix.args(flags.split_whitespace()).arg("--").arg(newest_jdk().bin("java"));
    app.launch(java.arg("-XX:TieredStopAtLevel=1").args(options).timeout(4 * TIMEOUT), port).run()
}

/// All that the runs left.
fn kept(scratch: &Scratch) -> String {
    let files = walkdir::WalkDir::new(scratch.join("kept")).into_iter().flatten();
    files
        .flat_map(|it| fs::read(it.path()))
        .map(|it| String::from_utf8_lossy(&it).into_owned())
        .collect()
}

fn write_flow(scratch: &Scratch, base: &str, version: &str) {
    scratch.write("app.http", FLOW.replace("VERSION", version));
    scratch.write("http-client.env.json", format!(r#"{{"dev": {{"base": "{base}"}}}}"#));
    scratch.write(
        "http-client.private.env.json",
        format!(r#"{{"dev": {{"password": "{PASSWORD}"}}}}"#),
    );
}

/// The server's options for a certificate that nobody has signed, and that is for another name.
fn with_certificate(scratch: &Scratch) -> [&'static str; 2] {
    let store =
        "-genkeypair -keyalg RSA -keystore tls.p12 -storepass for-tests -dname CN=bank.example";
    newest_jdk().tool("keytool", scratch).args(store.split(' ')).run().assert_code(0);
    ["-Dserver.ssl.key-store=tls.p12", "-Dserver.ssl.key-store-password=for-tests"]
}

/// Returns once warm-up has ended, and the server with it.
fn warm_up(scratch: &Scratch, (app, port): (&App, u16), agent: &str, options: &[&str]) -> Finished {
    let java = newest_jdk()
        .light_java(scratch)
        .agent(&format!("warmup=app.http,forceat=listen,warmuptimeout=1m,{agent}"));
    let mut server = app.start_on(java.args(options), port);
    server.process.wait_for_line("warm-up");
    server.stop()
}

#[test]
fn a_login_with_a_csrf_token_an_order_and_its_id_pass_over_https_and_leave_no_secret() {
    let (scratch, app, port) = (Scratch::new(), apps::spring_security(), free_port());
    write_flow(&scratch, &format!("https://localhost:{port}"), "");
    let tls = [&with_certificate(&scratch)[..], &["-Dserver.http2.enabled=true"]].concat();

    let run = fix(&scratch, (&app, port), "--agent warmup=app.http,warmuprounds=2", &tls);

    run.assert_code(0).assert_stdout_has("RESULT: FIXED").assert_stdout_has("+ warm-up");
    let kept = kept(&scratch);
    assert!(kept.contains("read back over https and HTTP/2.0 by **************\n"), "{run}");
    assert!(
        kept.contains("warm-up sent 10 requests") && !run.stdout.contains("gets the error"),
        "{run}"
    );
    assert!(!format!("{kept}{run}{}", scratch.read("zinit.plan")).contains(PASSWORD));
}

#[test]
fn each_client_of_a_warm_up_signs_in_by_itself() {
    let (scratch, app) = (Scratch::new(), apps::spring_security());
    write_flow(&scratch, "", "HTTP/2 (Prior Knowledge)");
    let run = warm_up(
        &scratch,
        (&app, free_port()),
        "warmupclients=3,warmuprounds=4",
        &["-Dserver.http2.enabled=true"],
    );
    run.assert_stderr_has("warm-up sent 60 requests")
        .assert_stderr_has(" 0 failed. The first round took ");
    assert_eq!(run.stdout.matches("read back over http and HTTP/2.0").count(), 12, "{run}");
}

#[test]
fn a_browsers_har_file_tomcats_log_and_springdocs_document_each_give_a_file_for_fix() {
    let (scratch, app) = (Scratch::new(), apps::spring_security());
    let logging = ["basedir=.", "accesslog.enabled=true", "accesslog.rotate=false"];
    let server = app.start(
        newest_jdk().light_java(&scratch).args(logging.map(|it| format!("-Dserver.tomcat.{it}"))),
    );
    Launch::new(repository().join("scripts/page.sh"), &scratch)
        .arg("install")
        .timeout(5 * TIMEOUT)
        .run()
        .assert_code(0);
    let browser =
        Launch::new("node", &scratch).arg(repository().join("native/report/page/test/save-har.js"));
    browser.args([&format!("http://127.0.0.1:{}/", server.port), "har"]).run().assert_code(0);
    scratch.write("document", http_get(server.port, "/v3/api-docs").body);
    server.stop();

    for source in ["har", "logs/access_log.log", "document"] {
        let run = zinit(&scratch).args(["requests", source]).run();
        run.assert_code(0).assert_stdout_has("\nGET /\n").assert_stdout_has("\nGET /rates/");
        assert_eq!(run.stdout.contains("\n# POST /orders\n"), source == "document", "{run}");
    }
    zinit(&scratch)
        .args("requests har logs/access_log.log document -o app.http".split(' '))
        .run()
        .assert_code(0);
    let run = fix(&scratch, (&app, free_port()), "", &[]);
    assert!(
        !run.assert_code(0).assert_stdout_has("RESULT: FIXED").stdout.contains("gets the error"),
        "{run}"
    );
}

const CALLS: &str = r#"
# @name first
GRPC /grpc.health.v1.Health/Check

{"service": "orders"}

###
GRPC /grpc.health.v1.Health/Check
X-Tenant: north

{"service": "{{first.response.body.$.status}}"}
"#;

#[test]
fn grpc_is_called_by_either_reflection_or_by_a_descriptor_set() {
    let (scratch, app, port) = (Scratch::new(), apps::grpc(), free_port());
    scratch.write("app.http", CALLS);
    let run = fix(&scratch, (&app, port), "", &[]);
    assert!(
        !run.assert_code(0).assert_stdout_has("RESULT: FIXED").stdout.contains("gets the error"),
        "{run}"
    );

    let unknown = "GRPC /grpc.health.v1.Health/Check\n\n{\"service\": \"s3cret\"}";
    let cases = [
        (CALLS.to_owned(), "v1alpha", " 0 failed"),
        (CALLS.to_owned(), "health.protoset", "the server has no reflection"),
        (format!("# @descriptor-set health.protoset\n{CALLS}"), "unused", " 0 failed"),
        (
            format!("{unknown}\n###\n{}", unknown.replace("service", "other")),
            "v1",
            "4 failed; the first was GRPC /grpc.health.v1.Health/Check on line 1 (status NotFound)",
        ),
        (
            "GRPC /grpc.health.v1.Health/Watch".to_owned(),
            "v1",
            "a streaming method is not supported",
        ),
    ];
    for (calls, types, told) in cases {
        scratch.write("app.http", calls);
        let run = warm_up(&scratch, (&app, port), "warmuprounds=2", &[&format!("-Dtypes={types}")]);
        assert!(!run.assert_stderr_has(told).stderr.contains("s3cret"), "{run}");
    }
}

#[test]
fn grpc_is_called_over_tls() {
    let (scratch, app, port) = (Scratch::new(), apps::grpc(), free_port());
    scratch.write("app.http", CALLS.replace("GRPC /", &format!("GRPC grpcs://localhost:{port}/")));
    let run = warm_up(&scratch, (&app, port), "warmuprounds=2", &with_certificate(&scratch));
    run.assert_stderr_has("warm-up sent 4 requests").assert_stderr_has(" 0 failed");
}
