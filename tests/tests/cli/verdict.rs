//! When `fix`, `verify` and `cache` refuse to judge, and what their runs may reach and show.

use std::fs;
use std::io::ErrorKind;
use std::net::TcpListener;
use std::os::unix::fs::PermissionsExt;

use zinit_tests::{Finished, Launch, Scratch, Signal, fixture, free_port, newest_jdk};

use crate::zinit;

fn booth(scratch: &Scratch, command: &[&str], arguments: &[&str]) -> Launch {
    fs::remove_file(scratch.join("starts")).ok();
    let java = zinit(scratch).args(command).arg("--").arg(newest_jdk().bin("java"));
    java.args(["-cp", "booth.jar", "Booth"]).args(arguments)
}

fn with_booth() -> Scratch {
    let scratch = Scratch::new();
    let jar = newest_jdk().tool("jar", &scratch).args(["cf", "booth.jar", "-C"]);
    jar.arg(fixture("verdict")).arg(".").run().assert_code(0);
    scratch.write("zinit.plan", "Booth$Token link\n");
    scratch
}

#[track_caller]
fn assert_refused(run: &Finished, scratch: &Scratch, cause: &str) {
    assert!(run.assert_code(2).stderr.lines().last().unwrap().contains(cause), "{run}");
    assert_eq!((&*run.stdout, &*scratch.read("zinit.plan")), ("", "Booth$Token link\n"));
}

#[test]
fn no_command_succeeds_if_no_request_does_or_the_application_ends() {
    let scratch = with_booth();
    for (command, requests, cause) in [
        (
            "fix",
            "/status/302\n/status/401",
            "no request succeeded: GET /status/302 got the redirect",
        ),
        (
            "verify zinit.plan",
            "/status/404",
            "no request succeeded: GET /status/404 got the error 404",
        ),
        ("cache zinit.plan -o cache", "/status/500", "no request succeeded"),
        ("fix", "/work\n/halt/1", "the application ended with exit status: 4 during the load"),
        ("fix", "/exit/2", "traced run went wrong: the application ended with exit status: 3"),
    ] {
        scratch.write("app.http", requests);
        let command = Vec::from_iter(command.split(' ').chain(["--requests", "app.http"]));
        assert_refused(&booth(&scratch, &command, &["0"]).run(), &scratch, cause);
    }
    let port = free_port().to_string();
    let request = format!("curl --silent --noproxy '*' http://127.0.0.1:{port}/exit/1; true");
    let run = booth(&scratch, &["fix", "--request", &request], &[&port]).run();
    assert_refused(&run, &scratch, "the application ended with exit status: 3");
    assert!(!scratch.join("cache").exists());

    let full = "echo 'cp: No space left on device'; false";
    let run = booth(&scratch, &["fix", "--ready", "true", "--request", full], &["0"]).run();
    assert_refused(&run, &scratch, "a disk is full");
}

#[test]
fn a_load_that_would_miss_the_jvm_is_refused_and_a_server_without_one_is_told_so() {
    let (scratch, other) = (with_booth(), TcpListener::bind("127.0.0.1:0").unwrap());
    let port = other.local_addr().unwrap().port();
    scratch.write("app.http", format!("/work\nPOST http://localhost:{port}/orders"));
    let run = booth(&scratch, &["fix", "--requests", "app.http"], &["0"]).run();
    assert_refused(&run, &scratch, &format!("does not listen on port {port}"));
    other.set_nonblocking(true).unwrap();
    assert_eq!(other.accept().unwrap_err().kind(), ErrorKind::WouldBlock);

    let run = booth(&scratch, &["fix", "--request", "true"], &["0"]).run();
    assert_refused(&run, &scratch, "no connection came to the JVM");

    let mut fix = booth(&scratch, &["fix"], &["0"]).spawn();
    fix.wait_for_line("if it is a server, stop this and add --requests");
    fix.stop(Signal::TERM).assert_stderr_has("waiting for the program to end by itself");
}

#[test]
fn warm_up_keeps_to_the_jvm_and_its_secrets_are_hidden_in_a_private_folder() {
    let (scratch, other) = (with_booth(), TcpListener::bind("127.0.0.1:0").unwrap());
    scratch.write("app.http", "/work");
    scratch.write(
        "warm.http",
        format!(
            "# @name login\nGET /login\nAuthorization: Basic clerk {{{{KEY}}}}\n\n###\n\
             GET /work?key={{{{%KEY}}}}\nX-Next: {{{{login.response.body.*}}}}\n\n###\n\
             POST http://{}/orders",
            other.local_addr().unwrap()
        ),
    );
    let agent = "warmup=warm.http,warmuprounds=2";
    let verify =
        ["verify", "zinit.plan", "--requests", "app.http", "--keep", "kept", "--agent", agent];

    // A later run that took the pause for the end of start-up would get 503.
    let run = booth(&scratch, &verify, &["0", "400"]).env("KEY", "hush hush!").run();

    run.assert_code(1).assert_stdout_has("does not listen on port");
    other.set_nonblocking(true).unwrap();
    assert_eq!(other.accept().unwrap_err().kind(), ErrorKind::WouldBlock);
    let kept = fs::read_dir(scratch.join("kept")).unwrap().next().unwrap().unwrap().path();
    assert_eq!(kept.metadata().unwrap().permissions().mode() & 0o777, 0o700);
    let files =
        walkdir::WalkDir::new(kept).into_iter().flatten().flat_map(|it| fs::read(it.path()));
    let all = String::from_iter(files.map(|it| String::from_utf8_lossy(&it).into_owned()));
    for shown in ["/work?key=**************", "Basic ****", "X-next=[****", "Cookie=[id=****"] {
        assert!(all.contains(shown), "{shown} in {run}");
    }
    assert!(!all.contains("hush") && !format!("{}{}", run.stdout, run.stderr).contains("hush"));
}
