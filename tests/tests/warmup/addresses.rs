//! Where the requests go, and the files from which none is sent.

use std::net::TcpListener;

use zinit_tests::{agent_flag, announce, apps, free_port, newest_jdk, zinit};

use crate::site::{OPTIONS, SERVE, assert_printed, end_when_ready, launch, site, with_requests};

#[test]
fn a_bare_path_goes_to_the_address_on_which_the_application_listens() {
    let mut cases = vec![("", "127.0.0.1"), ("127.0.0.2", "127.0.0.2")];
    match TcpListener::bind("[::1]:0") {
        Ok(_) => cases.push(("::1", "[::1]")),
        Err(_) => announce("warm-up over IPv6 is left out: loopback has no IPv6 address"),
    }
    for (bound, reached) in cases {
        let scratch = with_requests("/a");
        let run =
            end_when_ready(&scratch, site(&scratch, "", &[&format!("listen 0 {bound}"), "serve"]));
        assert_printed(
            run.assert_stderr_has(&format!("sent 2 requests to {reached}:")),
            &["/a"; 2],
        );
    }
}

#[test]
fn of_several_ports_one_may_be_named() {
    let port = free_port();
    let listen = format!("listen {port} 127.0.0.1");
    // The other port is never served.
    let steps = ["listen 0 127.0.0.1", &listen, "serve", "mark"];
    let url = format!("http://localhost:{port}/a");
    let (at_port, base) =
        (format!("forceat=listen:{port}"), format!("forceat=mark,warmupbase=:{port}"));
    for (requests, options) in [("/a", &*at_port), ("/a", &base), (&url, "forceat=mark")] {
        let scratch = with_requests(requests);
        assert_printed(&end_when_ready(&scratch, site(&scratch, options, &steps)), &["/a"; 2]);
    }
}

#[test]
fn of_several_ports_the_first_that_has_the_path_is_taken() {
    let (scratch, port) = (with_requests("/a"), free_port());
    let listen = format!("listen {port} 127.0.0.1");
    let later = ["listen 0 127.0.0.1", "serve", "mark"];
    let steps = [&["listen 0 127.0.0.1", "serve /health", &listen, "serve"], &later[..]].concat();
    end_when_ready(&scratch, site(&scratch, "forceat=mark,strict=true", &steps))
        .assert_stderr_has(&format!("sent 2 requests to 127.0.0.1:{port} "))
        .assert_stderr_has(&format!("warm-up took {port} for the application's"));
}

#[test]
fn a_port_that_a_java_agent_opens_before_main_is_not_the_applications() {
    for moment in ["listen", "0"] {
        let (scratch, port) = (with_requests("/a"), free_port());
        scratch.write("manifest", "Premain-Class: Site\n");
        let jar = newest_jdk().tool("jar", &scratch).args(["cfm", "exporter.jar", "manifest"]);
        jar.run().assert_code(0);
        let java = newest_jdk().java(&scratch).agent(&format!("{OPTIONS},forceat={moment}"));
        let steps = [&format!("listen {port} 127.0.0.1"), "serve"];
        let run = end_when_ready(&scratch, launch(java.arg("-javaagent:exporter.jar"), &steps));
        run.assert_stderr_has(&format!("sent 2 requests to 127.0.0.1:{port} "));
        assert!(!run.stderr.contains("warmupbase"), "{run}");
    }
}

#[test]
fn a_steady_404_names_warmupbase_which_the_environment_can_set() {
    let steps = [SERVE[0], "serve /shop"];
    let scratch = with_requests("/a\n/b");
    let run = end_when_ready(&scratch, site(&scratch, "warmuptimeout=1h", &steps));
    run.assert_stderr_has("warm-up stopped, since the first request keeps getting 404");
    run.assert_stderr_has("warmupbase").assert_stdout_has("/a\n/b\n");

    let scratch = with_requests("/a?b");
    let java = newest_jdk().java(&scratch).agent(&format!("{OPTIONS},warmupbase=/built"));
    let java = java.env("ZINIT_OPTIONS", "warmupbase=http://localhost/shop/");
    assert_printed(&end_when_ready(&scratch, launch(java, &steps)), &["/shop/a?b"; 2]);
}

#[test]
fn a_port_that_never_opens_is_named_while_the_application_runs() {
    let (scratch, port) = (with_requests("/a"), free_port());
    let cases = [
        (format!("forceat=listen:{port}"), format!("forceat=listen:{port} still waits")),
        (format!("warmupbase=:{port},warmuptimeout=1h"), format!("still waits for port {port}")),
    ];
    for (mut jvm, line) in cases.map(|(options, line)| (site(&scratch, &options, SERVE), line)) {
        assert!(jvm.wait_for_line(&line).contains("while the application listens on"), "{jvm}");
    }
}

#[test]
fn the_builds_port_is_not_shipped() {
    let (scratch, port) = (with_requests("/health"), free_port());
    let agent = format!("forceat=listen:{port}");
    let fix =
        zinit(&scratch).args(["fix", "--runs", "0", "--requests", "app.http", "--ship", "out"]);
    let fix = fix.args(["--agent", &agent, "--"]).arg(newest_jdk().bin("java"));
    let run = apps::jdk_server().launch(fix, port).run();
    let shipped = scratch.read("out/jvm.args");
    assert!(shipped.contains("forceat=listen") && !shipped.contains(&agent), "{shipped}{run}");
    assert!(scratch.join("out/libzinit-warmup.so").is_file());
}

#[test]
fn no_proxy_is_used() {
    let proxy = TcpListener::bind("127.0.0.1:0").unwrap();
    let url = format!("http://{}", proxy.local_addr().unwrap());
    let scratch = with_requests("/a");
    let java = newest_jdk().java(&scratch).agent(OPTIONS).env("ALL_PROXY", &url);
    let java = java.env("NO_PROXY", "").env("no_proxy", "").env("http_proxy", &url);
    assert_printed(&end_when_ready(&scratch, launch(java, SERVE)), &["/a"; 2]);
}

#[test]
fn a_jvm_that_inherited_the_agent_sends_nothing_until_it_listens_itself() {
    let service = TcpListener::bind("127.0.0.1:0").unwrap();
    service.set_nonblocking(true).unwrap();
    let scratch = with_requests(&format!("http://{}/a", service.local_addr().unwrap()));
    let flag = agent_flag(&format!("{OPTIONS},forceat=0,warmuptimeout=200ms"));
    let mut helper = launch(newest_jdk().java(&scratch).env("JAVA_TOOL_OPTIONS", flag), &[]);
    helper.wait_for_line("this JVM is not ready");
    helper.wait().assert_code(0).assert_stderr_has("the application did not listen");
    assert!(service.accept().is_err() && !scratch.join("ready").exists());
}

#[test]
fn nothing_is_sent_from_a_file_with_a_fault() {
    let scratch = with_requests("/a\n/b\nX: {{nobody}}");
    let message = "cannot warm up with app.http: line 3: unknown variable 'nobody'";
    site(&scratch, "strict=true", SERVE).wait().assert_code(1).assert_stderr_has(message);
    assert!(!scratch.join("ready").exists());

    let run = end_when_ready(&scratch, site(&scratch, "", SERVE));
    assert_printed(run.assert_stderr_has(message), &[]);
}
