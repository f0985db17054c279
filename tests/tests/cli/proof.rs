//! `zinit verify`, and what `zinit fix` shares with it, on real JVMs.

use std::fs;
use std::path::Path;

use serde_json::Value;
use zinit_tests::{Finished, Jdk, Scratch, fixture, free_port, jdks, jdks_from, newest_jdk};

use crate::zinit;

fn on(jdk: &Jdk, scratch: &Scratch, command: &[&str], main: &[&str]) -> Finished {
    fs::remove_file(scratch.join("starts")).ok();
    let launch =
        zinit(scratch).args(command).args(["--settle", "100ms", "--"]).arg(jdk.bin("java"));
    launch.class_path([fixture("proof")]).args(main).run()
}

fn on_shop(scratch: &Scratch, command: &[&str]) -> Finished {
    on(newest_jdk(), scratch, command, &["Shop", &free_port().to_string()])
}

fn starts(scratch: &Scratch) -> usize {
    scratch.read("starts").lines().count()
}

fn holds(path: &Path, text: &str) -> bool {
    match fs::read_dir(path) {
        Ok(entries) => entries.flatten().any(|entry| holds(&entry.path(), text)),
        Err(_) => String::from_utf8_lossy(&fs::read(path).unwrap()).contains(text),
    }
}

const HARMLESS: &str = "Shop$Price\nShop$Unsteady\nShop$Sweeper\n";

#[test]
fn harm_that_no_request_shows_is_named_without_its_values() {
    let scratch = Scratch::new();
    let list = format!(
        "{HARMLESS}Shop$Null\nShop$Property\nShop$Zone\nShop$Table\nShop$Deep\nShop$Writer\nShop$Choice\nShop$Rounds\n"
    );
    scratch.write("fleet.list", &list);
    let command = ["verify", "fleet.list", "--request", "true", "--keep", "kept"];
    let run = on(jdks()[0], &scratch, &command, &["Shop", &free_port().to_string()]);
    run.assert_code(1).assert_stdout_has("\nRESULT: HARMFUL\n");
    for change in [
        "Shop$Null.COPY is null instead of a string",
        "Shop$Property.REGION has other contents",
        "Shop$Zone.LOCAL",
        "Shop$Table.LOGINS[a key] has other contents",
        "Shop$Deep.FIRST.next.next.next is false instead of true",
        "Shop$Choice.MASK is another lambda",
        "Shop$Rounds.HASH_ROUNDS is another number",
        "Shop$Writer starts a thread that is now a daemon",
    ] {
        run.assert_stdout_has(change);
    }
    assert_eq!(run.stdout.matches("does harm").count(), 8, "{run}");
    assert!(!run.to_string().contains("hunter2") && !holds(&scratch.join("kept"), "hunter2"));
    assert_eq!(scratch.read("fleet.list"), list);
}

#[test]
fn harm_to_a_class_of_startup_that_an_entry_pulls_in_is_found() {
    for moment in [&[][..], &["--agent", "forceat=listen"]] {
        let scratch = Scratch::new();
        scratch.write("fleet.list", "Shop$Price\nShop$Visitor\nShop$Forker\n");
        let run =
            on_shop(&scratch, &[&["verify", "fleet.list", "--request", "true"], moment].concat());
        run.assert_code(1)
            .assert_stdout_has("Shop$Visitor does harm")
            .assert_stdout_has("Shop$Office.REGION has other contents")
            .assert_stdout_has("Shop$Forker does harm")
            .assert_stdout_has("java.util.concurrent.ForkJoinPool.common.");
        assert_eq!(run.stdout.matches("does harm").count(), 2, "{run}");
    }
}

#[test]
fn a_setting_of_the_jdk_that_the_application_now_overwrites_is_found() {
    let scratch = Scratch::new();
    scratch.write("fleet.list", "Shop$Weakener\nShop$Silencer\n");
    let run = on_shop(&scratch, &["verify", "fleet.list", "--request", "true"]);
    run.assert_code(1)
        .assert_stdout_has("java.security.Security.props.map[a key] has other contents")
        .assert_stdout_has("java.lang.Thread.defaultUncaughtExceptionHandler is a Shop$$Lambda");
}

fn verify_on_gateway(jdk: &Jdk, list: &str) -> Finished {
    let scratch = Scratch::new();
    scratch.write("fleet.list", list);
    let command = ["verify", "fleet.list", "--request", "true", "--agent", "forceat=listen"];
    on(jdk, &scratch, &command, &["Gateway", &free_port().to_string()])
}

#[test]
fn a_network_default_that_ends_up_as_another_is_found() {
    let list =
        "Gateway$Proxies\nGateway$Cookies\nGateway$Logins\nGateway$Hosts\nGateway$Protocols\n";
    verify_on_gateway(newest_jdk(), list)
        .assert_code(1)
        .assert_stdout_has("java.net.ProxySelector.theProxySelector")
        .assert_stdout_has("java.net.CookieHandler.cookieHandler")
        .assert_stdout_has("java.net.Authenticator.theAuthenticator")
        .assert_stdout_has("javax.net.ssl.HttpsURLConnection.defaultHostnameVerifier")
        .assert_stdout_has("java.net.URL.factory");
}

#[test]
fn a_first_lambda_a_shutdown_hook_a_cleaner_and_a_pool_raise_no_alarm() {
    let list =
        "java.lang.ApplicationShutdownHooks\nGateway$Hooked\nGateway$Cleaned\nGateway$Pooled\n";
    for jdk in [jdks()[0], newest_jdk()] {
        verify_on_gateway(jdk, list).assert_code(0).assert_stdout_has("\nRESULT: VERIFIED\n");
    }
}

#[test]
fn a_clock_an_id_and_an_identity_hash_raise_no_alarm() {
    let scratch = Scratch::new();
    scratch
        .write("fleet.list", format!("\u{feff}{}Shop$Renamed\r\n", HARMLESS.replace('\n', "\r\n")));
    let run = on_shop(&scratch, &["verify", "fleet.list", "--request", "true"]);
    run.assert_code(0).assert_stdout_has("\nRESULT: VERIFIED\n");
    run.assert_stdout_has("did not find 1 of the entries").assert_stdout_has("forceat=listen\n");
    assert_eq!(starts(&scratch), 3, "{run}");
}

#[test]
fn a_file_that_is_only_linked_is_not_said_to_initialize() {
    let scratch = Scratch::new();
    scratch.write("fleet.list", "Shop$Null\nShop$Price\n");
    on_shop(&scratch, &["verify", "fleet.list", "--request", "true", "--agent", "forcemode=link"])
        .assert_code(0)
        .assert_stdout_has("initializes 0 and links 2 classes.")
        .assert_stdout_has(",forcemode=link\n");
}

#[test]
fn the_jdks_own_bookkeeping_raises_no_alarm() {
    let scratch = Scratch::new();
    let list = "sun.net.www.protocol.jrt.JavaRuntimeURLConnection\nShop$JdkReader\n";
    scratch.write("fleet.list", format!("{list}Shop$Logged\nShop$Opener\nShop$Cached\n"));
    let command = ["verify", "fleet.list", "--request", "true"];
    let run = on(jdks_from(17)[0], &scratch, &command, &["Shop", &free_port().to_string()]);
    run.assert_code(0).assert_stdout_has("\nRESULT: VERIFIED\n");
    assert!(starts(&scratch) <= 3, "{run}");
}

#[test]
fn verify_cannot_tell_of_a_file_for_another_application_and_holds_a_budget() {
    let (scratch, port) = (Scratch::new(), free_port().to_string());
    scratch.write("other.list", "java.util.Timer\nother.Service\n");
    let run = on_shop(&scratch, &["verify", "other.list", "--request", "true"]);
    run.assert_code(2).assert_stderr_has("cannot tell: replay reached no class of other.list");

    scratch.write("short.list", "Shop$Link\n");
    scratch.write("load.http", "/price\n");
    let command = ["verify", "short.list", "--requests", "load.http", "--max-late", "10ms"];
    let run = on(newest_jdk(), &scratch, &command, &["Shop", &port]);
    run.assert_code(1)
        .assert_stdout_has("  - Shop$Price (")
        .assert_stdout_has("RESULT: OVER BUDGET\n");
}

#[test]
fn fix_repairs_a_given_list_and_its_decisions_outlast_a_later_fix() {
    let scratch = Scratch::new();
    scratch.write("fleet.list", "Shop$Price\nShop$Overrider\nShop$Null\nShop$Property pinned\n");
    let command =
        ["fix", "--from", "fleet.list", "--request", "true", "--runs", "0", "--format", "json"];
    let run = on_shop(&scratch, &command);
    let report: Value = serde_json::from_str(&run.assert_code(0).stdout).unwrap();
    let demoted = report["classes"].as_array().unwrap().iter().map(|class| &class["name"]);
    assert_eq!(demoted.collect::<Vec<_>>(), ["Shop$Null", "Shop$Overrider"], "{run}");
    assert_eq!(
        report["classes"][1]["changes"][0],
        "java.lang.System.props.map[a key] has other contents"
    );
    assert_eq!(report["accepted_changes"][0], "Shop$Property.REGION has other contents");
    assert_eq!(report["starts"], starts(&scratch));
    let pinned = |plan: String| {
        Vec::from_iter(plan.lines().filter(|it| it.contains(" pinned")).map(String::from))
    };
    let decisions = pinned(scratch.read("zinit.plan"));
    assert_eq!(decisions.len(), 3);

    scratch.write("load.http", "/price\n");
    let run =
        on_shop(&scratch, &["fix", "--requests", "load.http", "--runs", "0", "--max-late", "15ms"]);
    run.assert_code(0).assert_stdout_has("RESULT: FIXED\n");
    assert!(starts(&scratch) <= 4, "{run}");
    assert_eq!(pinned(scratch.read("zinit.plan")), decisions);
}

#[test]
fn an_initializer_that_ends_the_jvm_is_harmful() {
    let scratch = Scratch::new();
    scratch.write("fleet.list", "Shop$Price\nShop$Quitter\n");
    let run = on_shop(&scratch, &["verify", "fleet.list", "--request", "true"]);
    run.assert_code(1).assert_stdout_has("Shop$Quitter does harm when it is initialized early:\n");
}

#[test]
fn a_changed_response_is_named_and_not_shown() {
    let scratch = Scratch::new();
    scratch.write("load.http", "/price\n/receipt\n/absent\n");
    let run =
        on_shop(&scratch, &["fix", "--requests", "load.http", "--runs", "1", "--max-late", "15ms"]);
    run.assert_code(0).assert_stdout_has(
        "Shop$Signer is demoted to link-only: when it was initialized early, the response to GET /receipt has another body",
    );
    assert_eq!(run.stdout.matches("is demoted").count(), 1, "{run}");
    run.assert_stdout_has("GET /absent gets the error 404 without the plan too");
    assert!(!run.to_string().contains("hunter2"));
    let row = run.stdout.lines().find(|line| line.ends_with("  GET /price")).unwrap();
    let times: Vec<f64> = row.split_whitespace().filter_map(|word| word.parse().ok()).collect();
    assert!(
        times.len() == 3 && times[0] >= 20.0,
        "cold, it sits through an initializer of 20 ms: {run}"
    );
}

#[test]
fn work_that_only_a_first_start_does_is_not_the_plans_gain() {
    let scratch = Scratch::new();
    scratch.write("load.http", "/page\n");
    let command = ["fix", "--requests", "load.http", "--runs", "0", "--format", "json"];
    let run = on_shop(&scratch, &[&command[..], &["--agent", "init=none"]].concat());
    let report: Value = serde_json::from_str(&run.assert_code(0).stdout).unwrap();
    let compared = report["comparison"].to_string();
    assert!(compared.contains("Shop$Price") && !compared.contains("PageCompiler"), "{run}");
    assert!(scratch.read("zinit.plan").contains("Shop$PageCompiler"), "a fresh container needs it");
    let cold = &report["timing"]["requests"][0]["first"]["without_plan"]["median_ms"];
    assert!(cold.as_f64().unwrap() >= 400.0, "the time is a later start's: {run}");
}

#[test]
fn a_warmup_that_changes_a_response_is_harmful() {
    let scratch = Scratch::new();
    scratch.write("fleet.list", "Shop$Price\n");
    scratch.write("load.http", "/price\n/orders\n");
    for (warmup, code, told) in [
        ("/price\n", 0, "with warm-up  second"),
        ("POST /order\n", 1, "after warm-up, the response to GET /orders has another body"),
    ] {
        scratch.write("warm.http", warmup);
        let agent = "warmup=warm.http,warmuprounds=2";
        let run = on_shop(
            &scratch,
            &["verify", "fleet.list", "--requests", "load.http", "--agent", agent],
        );
        run.assert_code(code).assert_stdout_has(told);
    }
}

#[test]
fn the_output_of_a_program_that_ends_by_itself_counts() {
    let scratch = Scratch::new();
    let run = on(
        newest_jdk(),
        &scratch,
        &["fix", "--agent", "loadstart=listen", "--max-late", "15ms"],
        &["Job"],
    );
    run.assert_code(0).assert_stdout_has(
        "Job$Banner is demoted to link-only: when it was initialized early, line 1 of the output is changed",
    );
    assert_eq!(run.stdout.matches("is demoted").count(), 1, "{run}");
}

#[test]
fn a_worker_without_a_port_is_replayed_once_it_has_settled_and_is_ready() {
    let scratch = Scratch::new();
    let request = "rm started && touch job && until rm done 2>/dev/null; do sleep 0.01; done";
    let command = [
        "fix",
        "--request",
        request,
        "--ready",
        "test -f started",
        "--runs",
        "0",
        "--max-late",
        "15ms",
    ];
    let run = on(newest_jdk(), &scratch, &command, &["Worker", "1600"]);
    run.assert_code(0)
        .assert_stdout_has("Took forceat=settled:3s, because the application opens no port.");
    let plan = scratch.read("zinit.plan");
    assert!(plan.contains("Shop$Price loader=app") && !plan.contains("Worker$Started"), "{plan}");
}

#[test]
fn a_long_wait_before_the_port_opens_is_not_the_end_of_startup() {
    let scratch = Scratch::new();
    scratch.write("load.http", "/price\n");
    let command = ["fix", "--requests", "load.http", "--runs", "0", "--max-late", "15ms"];
    let run = on(newest_jdk(), &scratch, &command, &["Shop", &free_port().to_string(), "4500"]);
    run.assert_code(0)
        .assert_stdout_has("forceat=listen\n")
        .assert_stderr_has("was still starting");
    assert!(!scratch.read("zinit.plan").contains("HttpServerProvider"));
}
