//! When replay begins, who waits for it, and when load start is stamped.

use std::net::{Ipv4Addr, TcpStream};

use zinit_tests::apps::{self, Transport};
use zinit_tests::{Jdk, Scratch, free_port, newest_jdk, on_each_jvm, zinit};

use crate::steps::{CLASSES, Outputs, steps, steps_from, with_list};

const REPLAYED: &str = "A on zinit-replay";

fn at(moment: &str) -> String {
    format!("force=app.list,forceat={moment}")
}

on_each_jvm!(after_a_delay_nobody_waits);
fn after_a_delay_nobody_waits(jdk: &Jdk) {
    let scratch = with_list(&["Subject$A"]);
    for delay in ["0", "300ms"] {
        steps(jdk, &scratch, &at(delay), &["await 3M"])
            .run()
            .assert_printed(&[REPLAYED, "awaited: true"]);
    }
}

on_each_jvm!(an_attached_agent_replays_and_the_api_then_answers);
fn an_attached_agent_replays_and_the_api_then_answers(jdk: &Jdk) {
    let scratch = with_list(&["Subject$A"]);
    let order = ["await 3M", "read", "await 3M"];
    let mut jvm = steps_from(&CLASSES, jdk.java(&scratch), &order).spawn();
    jvm.wait_for_line("awaited: false");
    zinit(&scratch).args(["attach", &jvm.pid().to_string(), &at("100ms")]).run().assert_code(0);
    jvm.wait().assert_printed(&["awaited: false", REPLAYED, "awaited: true"]);
}

#[test]
fn a_file_that_appears_begins_the_replay() {
    let scratch = with_list(&["Subject$A"]);
    let mut jvm =
        steps(newest_jdk(), &scratch, &at("file:go"), &["await 0.5S", "await 3M"]).spawn();
    jvm.wait_for_line("awaited: false");
    scratch.write("go", "");
    jvm.wait().assert_printed(&["awaited: false", REPLAYED, "awaited: true"]);
}

on_each_jvm!(listen_covers_every_kind_of_server_socket);
fn listen_covers_every_kind_of_server_socket(jdk: &Jdk) {
    let scratch = with_list(&["Subject$A"]);
    for kind in ["plain", "nio", "async"] {
        let listen = format!("socket listen {kind} 0");
        steps(jdk, &scratch, &at("listen"), &["say before", &listen, &listen])
            .run()
            .assert_printed(&["before", REPLAYED, "listened", "listened"]);
    }
}

on_each_jvm!(accept_covers_every_blocking_accept);
fn accept_covers_every_blocking_accept(jdk: &Jdk) {
    let scratch = with_list(&["Subject$A"]);
    for kind in ["plain", "plain-timed", "nio", "nio-timed"] {
        steps(jdk, &scratch, &at("accept"), &[&format!("socket accept {kind} 0")])
            .run()
            .assert_printed(&["listened", REPLAYED, "accepted"]);
    }
}

on_each_jvm!(an_accept_on_a_virtual_thread_is_a_blocking_one from 21);
fn an_accept_on_a_virtual_thread_is_a_blocking_one(jdk: &Jdk) {
    let scratch = with_list(&["Subject$A"]);
    steps(jdk, &scratch, &at("accept"), &["virtually socket accept nio 0"])
        .run()
        .assert_printed(&["listened", REPLAYED, "accepted"]);
}

on_each_jvm!(a_selector_is_no_accept_and_the_warning_points_to_listen);
fn a_selector_is_no_accept_and_the_warning_points_to_listen(jdk: &Jdk) {
    let scratch = with_list(&["Subject$A"]);
    let run = steps(jdk, &scratch, &at("accept"), &["socket accept selector 0"]).run();
    run.assert_printed(&["listened", "accepted"]);
    let [warning] = run.messages("selector")[..] else { panic!("{run}") };
    assert!(warning.contains("use listen"), "{run}");
}

on_each_jvm!(an_accept_with_a_timeout_is_seen_before_any_client_comes);
fn an_accept_with_a_timeout_is_seen_before_any_client_comes(jdk: &Jdk) {
    let scratch = with_list(&["Subject$A"]);
    for kind in ["plain", "nio"] {
        let run = steps(jdk, &scratch, &at("accept"), &[&format!("socket wait {kind} 0")]).run();
        run.assert_printed(&["listened", REPLAYED, "timed out"]);
        assert_eq!(run.messages("warning"), [""; 0], "{run}");
    }
}

#[test]
fn accept_covers_a_unix_domain_socket() {
    let scratch = with_list(&["Subject$A"]);
    steps(newest_jdk(), &scratch, &at("accept"), &["socket accept-unix nio 0"])
        .run()
        .assert_printed(&["listened", REPLAYED, "accepted"]);
}

#[test]
fn a_native_transport_draws_the_advice_to_use_listen_as_it_opens_its_port() {
    let scratch = with_list(&["java.util.BitSet"]);
    let java = newest_jdk().java(&scratch).agent(&at("accept"));
    let mut server = apps::netty(Transport::Epoll).start(java);
    let advice = server.process.wait_for_line("use listen in place of accept");
    assert!(advice.contains(&format!("port {}", server.port)), "{advice}");
    server.check_responses();
}

on_each_jvm!(listen_is_seen_by_an_agent_that_comes_after_another_has_listened);
fn listen_is_seen_by_an_agent_that_comes_after_another_has_listened(jdk: &Jdk) {
    let scratch = with_list(&["Subject$A"]);
    scratch.write("manifest", "Premain-Class: EarlyListener\n");
    newest_jdk().tool("jar", &scratch).args(["cfm", "early.jar", "manifest"]).run().assert_code(0);
    let (early, kind) = (free_port(), if jdk.version.is_multiple_of(2) { "plain" } else { "nio" });
    let java = jdk.java(&scratch).arg(format!("-javaagent:early.jar={early}"));
    let order = ["say started", "read", &format!("socket listen {kind} 0")];
    let mut jvm = steps_from(&CLASSES, java, &order).spawn();
    jvm.wait_for_line("started");
    zinit(&scratch).args(["attach", &jvm.pid().to_string(), &at("listen")]).run().assert_code(0);
    jvm.wait()
        .assert_printed(&["started", REPLAYED, "listened"])
        .assert_stderr_has(&format!("port {early} was open before the agent started"));
}

on_each_jvm!(a_port_picks_one_socket);
fn a_port_picks_one_socket(jdk: &Jdk) {
    let scratch = with_list(&["Subject$A"]);
    let port = free_port();
    let listen = ["socket listen nio 0", &format!("socket listen plain {port}")];
    steps(jdk, &scratch, &at(&format!("listen:{port}")), &listen)
        .run()
        .assert_printed(&["listened", REPLAYED, "listened"]);

    let port = free_port();
    let accept = ["socket accept plain 0", &format!("socket accept nio {port}")];
    steps(jdk, &scratch, &at(&format!("accept:{port}")), &accept)
        .run()
        .assert_printed(&["listened", "accepted", "listened", REPLAYED, "accepted"]);
}

#[test]
fn no_port_opens_before_replay_has_ended() {
    let scratch = with_list(&["Subject$Stuck"]);
    let ports = [free_port(), free_port()];
    let [first, second] = ports.map(|port| format!("socket listen-aside nio {port}"));
    let options = format!("{},log=debug", at("listen"));
    let mut jvm = steps(newest_jdk(), &scratch, &options, &[&first, "read", &second]).spawn();
    jvm.wait_for_line("Stuck on zinit-replay");
    jvm.send_line("");
    jvm.wait_for_line(&format!("listen on port {}", ports[1]));
    for port in ports {
        assert!(TcpStream::connect((Ipv4Addr::LOCALHOST, port)).is_err());
    }
    scratch.write("release", "");
    jvm.wait().assert_printed(&[
        "Stuck on zinit-replay",
        "Stuck is released",
        "listened",
        "listened",
    ]);
}

on_each_jvm!(a_listen_made_by_a_forced_class_passes_through);
fn a_listen_made_by_a_forced_class_passes_through(jdk: &Jdk) {
    let scratch = with_list(&["Subject$Listens", "Subject$ListensElsewhere"]);
    steps(jdk, &scratch, &format!("{},forcetimeout=10m", at("listen")), &["socket listen plain 0"])
        .run()
        .assert_printed(&[
            "Listens on zinit-replay",
            "ListensElsewhere on zinit-replay",
            "listened",
        ]);
}

on_each_jvm!(so_does_one_made_by_its_virtual_thread from 21);
fn so_does_one_made_by_its_virtual_thread(jdk: &Jdk) {
    let scratch = with_list(&["Subject$ListensVirtually"]);
    steps(jdk, &scratch, &format!("{},forcetimeout=10m", at("listen")), &["socket listen plain 0"])
        .run()
        .assert_printed(&["listened", "ListensVirtually on zinit-replay", "listened"]);
}

on_each_jvm!(a_moment_that_never_comes_is_named_at_exit);
fn a_moment_that_never_comes_is_named_at_exit(jdk: &Jdk) {
    let scratch = with_list(&["Subject$A"]);
    for moment in ["600s", "file:go", "listen:1", "accept", "mark"] {
        let run =
            steps(jdk, &scratch, &format!("{},ready=ready", at(moment)), &["socket listen nio 0"])
                .run();
        run.assert_printed(&["listened"]);
        assert_eq!(run.messages(&format!("forceat={moment} never came")).len(), 1, "{run}");
        assert!(!scratch.join("ready").exists());
    }
    let run = steps(jdk, &scratch, "list=new.list,loadstart=listen", &[]).run();
    assert_eq!(run.messages("listen").len(), 1, "{run}");
    assert!(!scratch.join("new.list").exists());
}

#[test]
fn each_moment_serves_as_load_start() {
    for (moment, step) in [
        ("listen", "socket listen nio 0"),
        ("accept", "socket accept plain 0"),
        ("mark", "mark"),
        ("10m", "mark"),
    ] {
        let scratch = Scratch::new();
        let options = format!("list=app.list,window=all,loadstart={moment}");
        steps(newest_jdk(), &scratch, &options, &["use Subject$A", step, "use Subject$B"])
            .run()
            .assert_code(0);
        assert_eq!(subjects(&scratch.read("app.list")), ["Subject$B"], "{moment}");
    }
}

#[test]
fn a_file_serves_as_load_start() {
    let scratch = Scratch::new();
    let options = "list=app.list,window=all,loadstart=file:go,log=debug";
    let mut jvm =
        steps(newest_jdk(), &scratch, options, &["use Subject$A", "read", "use Subject$B"]).spawn();
    jvm.wait_for_line("A on main");
    scratch.write("go", "");
    jvm.wait_for_line("load start is at");
    jvm.wait().assert_code(0);
    assert_eq!(subjects(&scratch.read("app.list")), ["Subject$B"]);
}

#[test]
fn at_one_moment_replay_ends_before_load_start() {
    for (moment, step) in
        [("listen", "socket listen nio 0"), ("mark", "mark"), ("100ms", "await 3M")]
    {
        let scratch = with_list(&["Subject$A"]);
        let options = format!("{},loadstart={moment},window=all,profile=app.profile", at(moment));
        steps(newest_jdk(), &scratch, &options, &[step, "use Subject$B"]).run().assert_code(0);
        let late = zinit(&scratch).args(["detect", "app.profile"]).run();
        assert!(
            late.stdout.contains("Subject$B") && !late.stdout.contains("Subject$A"),
            "{moment}: {late}"
        );
    }
}

fn subjects(list: &str) -> Vec<&str> {
    list.lines().filter(|name| name.starts_with("Subject$")).collect()
}
