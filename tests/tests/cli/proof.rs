//! `zinit verify`, and what `zinit fix` shares with it, on real JVMs.

use std::fs;
use std::path::Path;

use serde_json::Value;
use zinit_tests::{Finished, Jdk, Scratch, fixture, free_port, jdks, newest_jdk};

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

#[test]
fn verify_names_each_unproven_class_with_the_first_thing_that_it_touched_and_no_value() {
    assert_names_the_unproven(jdks()[0], "engine=hotspot");
}

#[test]
fn verify_names_the_same_under_the_bytecode_engine() {
    assert_names_the_unproven(newest_jdk(), "engine=bytecode");
}

fn assert_names_the_unproven(jdk: &Jdk, engine: &str) {
    let reasons = [
        ("Null", "reads Shop.password, which is not final"),
        ("Property", "reads the system property shop.region"),
        ("Zone", "reads the default time zone"),
        ("Price", "reads the clock"),
        ("Levels", "reads the system property shop.level"),
        ("Writer", "starts a thread"),
        ("Visitor", "needs Shop$Office, which reads the system property shop.region"),
        ("Renamed", "was not found by replay"),
    ];
    let list = String::from_iter(reasons.map(|(name, _)| format!("Shop${name}\r\n")))
        + "Shop$Unit\r\nShop$Link";
    let scratch = Scratch::new();
    scratch.write("fleet.list", format!("\u{feff}{list}"));
    let command =
        ["verify", "fleet.list", "--request", "true", "--keep", "kept", "--agent", engine];

    let run = on(jdk, &scratch, &command, &["Shop", &free_port().to_string()]);

    run.assert_code(1)
        .assert_stdout_has("\nRESULT: UNPROVEN\n")
        .assert_stdout_has("\n8 classes are to be");
    for (name, reason) in reasons {
        run.assert_stdout_has(&format!("\n  Shop${name} {reason}\n"));
    }
    assert!(!run.to_string().contains("hunter2") && !holds(&scratch.join("kept"), "hunter2"));
    assert_eq!((starts(&scratch), scratch.read("fleet.list")), (3, format!("\u{feff}{list}")));
}

#[test]
fn a_self_contained_class_and_a_pinned_one_are_verified_beside_ids_and_clocks() {
    let scratch = Scratch::new();
    scratch.write("fleet.list", "Shop$Unit\nShop$Price pinned\nShop$Renamed link\n");
    scratch.write("load.http", "/price\n");

    let run = on_shop(&scratch, &["verify", "fleet.list", "--requests", "load.http"]);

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
        .assert_stdout_has("initializes 0 classes and only links 2.")
        .assert_stdout_has("No connection came to a port of this JVM")
        .assert_stdout_has(",forcemode=link\n");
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
fn fix_proves_a_given_list_and_a_persons_word_outlasts_a_later_fix() {
    let scratch = Scratch::new();
    let unreached =
        "Shop$Quitter\nShop$Spinner\nShop$Null  # ours\nShop$Zone\nShop$Property pinned\n";
    scratch.write("fleet.list", format!("{unreached}Shop$Unit\nShop$PageCompiler link #loaded\n"));
    let command =
        ["fix", "--from", "fleet.list", "--request", "true", "--runs", "0", "--format", "json"];

    let run = on_shop(&scratch, &[&command[..], &["--accept", "*Zone:*Unit"]].concat());

    let report: Value = serde_json::from_str(&run.assert_code(0).stdout).unwrap();
    let unproven = report["unproven"].as_array().unwrap().iter().map(|class| &class["name"]);
    assert_eq!(
        unproven.collect::<Vec<_>>(),
        ["Shop$Quitter", "Shop$Spinner", "Shop$Null"],
        "{run}"
    );
    assert_eq!((&report["starts"], starts(&scratch)), (&3.into(), 3));
    assert_eq!(report["flags"][0], report["flag"]);
    let plan = scratch.read("zinit.plan");
    for line in [
        "\nShop$Quitter link  # not proven: ends the JVM",
        "\nShop$Null link  # ours; not proven: reads Shop.password, which is not final\n",
        " accepted pinned  # accepted, although it reads the default time zone\n",
        "\nShop$Zone seal=",
        "\nShop$Unit seal=",
    ] {
        assert!(plan.contains(line), "{plan}");
    }
    assert!(
        !scratch.join("compiled").exists(),
        "a class that was only loaded has had its initializer run"
    );

    scratch.write("load.http", "/price\n");
    let run =
        on_shop(&scratch, &["fix", "--requests", "load.http", "--runs", "0", "--max-late", "15ms"]);

    run.assert_code(0)
        .assert_stdout_has("RESULT: FIXED\n")
        .assert_stdout_has(" ms  Shop$Price reads the clock\n");
    run.assert_stdout_has("2 of them on your word")
        .assert_stdout_has("Warm-up requests would win back");
    let pinned = |plan: &str| {
        Vec::from_iter(plan.lines().filter(|it| it.contains(" pinned")).map(String::from))
    };
    assert_eq!((starts(&scratch), pinned(&scratch.read("zinit.plan"))), (3, pinned(&plan)));
}

#[test]
fn an_initializer_that_ends_the_jvm_is_harmful() {
    let scratch = Scratch::new();
    scratch.write("fleet.list", "Shop$Unit\nShop$Quitter\n");

    let run = on_shop(&scratch, &["verify", "fleet.list", "--request", "true"]);

    run.assert_code(1).assert_stdout_has("Shop$Quitter does harm when it is initialized early:\n");
}

#[test]
fn an_accepted_class_that_changes_a_response_is_named_and_no_plan_is_written() {
    let scratch = Scratch::new();
    scratch.write("load.http", "/receipt\n/absent\n");

    let run = on_shop(&scratch, &["fix", "--requests", "load.http", "--accept", "Shop$Signer"]);

    run.assert_code(1).assert_stdout_has("RESULT: HARMFUL\n").assert_stdout_has(
        "  Shop$Signer does harm when it is initialized early, so change its pinned line:\n    \
         the response to GET /receipt has another body\n",
    );
    run.assert_stdout_has("GET /absent gets the error 404 without the plan too");
    assert!(!run.to_string().contains("hunter2") && !scratch.join("zinit.plan").exists());
}

#[test]
fn beside_a_debugger_nothing_is_proven_and_the_application_still_starts() {
    let scratch = Scratch::new();
    let debugger =
        "-agentlib:jdwp=transport=dt_socket,server=y,suspend=n,quiet=y,address=127.0.0.1:0";
    let command = ["fix", "--agent", "loadstart=listen", "--max-late", "1s"];

    let run = on(newest_jdk(), &scratch, &command, &[debugger, "Job"]);

    run.assert_code(0).assert_stderr_has("no class is proven, since a debugger needs");
    assert!(!scratch.read("zinit.plan").contains("seal="));
}

#[test]
fn work_that_only_a_first_start_does_is_not_the_plans_gain() {
    let scratch = Scratch::new();
    scratch.write("load.http", "/page\n");
    let command = ["fix", "--requests", "load.http", "--runs", "0", "--format", "json"];
    let run = on_shop(&scratch, &command);
    let report: Value = serde_json::from_str(&run.assert_code(0).stdout).unwrap();
    let compared = report["comparison"].to_string();
    assert!(compared.contains("Shop$Price") && !compared.contains("PageCompiler"), "{run}");
    assert!(scratch.read("zinit.plan").contains("Shop$PageCompiler"), "a fresh container needs it");
    fs::remove_file(scratch.join("compiled")).unwrap();
    let run =
        on_shop(&scratch, &["fix", "--requests", "load.http", "--runs", "1", "--format", "json"]);
    let report: Value = serde_json::from_str(&run.assert_code(0).stdout).unwrap();
    let cold = &report["timing"]["requests"][0]["first"]["without_plan"]["median_ms"];
    assert!(cold.as_f64().unwrap() >= 400.0, "the time is a later start's: {run}");
}

#[test]
fn a_post_is_sent_once_a_run_and_runs_whose_data_differs_are_not_compared() {
    let scratch = Scratch::new();
    scratch.write("fleet.list", "Shop$Unit\n");
    scratch.write("load.http", "POST /unique\n");
    let verify = |more: &[&str]| {
        on_shop(&scratch, &[&["verify", "fleet.list", "--requests", "load.http"], more].concat())
    };
    let told = "POST /unique got 200 in the first run and 404 in a later one";
    verify(&[]).assert_code(2).assert_stderr_has(told).assert_stderr_has("add --before");

    let run = verify(&["--before", "rmdir row && echo reset >>resets"]);
    assert!(!run.assert_code(0).stdout.contains("POST /unique got"), "{run}");
    assert_eq!(scratch.read("resets").lines().count(), starts(&scratch));

    let run = verify(&["--before", "echo no database; exit 3"]);
    run.assert_code(2)
        .assert_stderr_has("before | no database")
        .assert_stderr_has("--before failed");
    assert!(!scratch.join("starts").exists());
}

#[test]
fn a_shipped_folder_works_at_an_odd_path_and_holds_no_private_value() {
    let scratch = Scratch::new();
    scratch.write("http/load.http", "/price\nX-Key: {{key}}\nX-Zone: {{zone}}\n");
    scratch.write("http/http-client.env.json", r#"{"dev": {"zone": "east"}}"#);
    scratch.write("http/http-client.private.env.json", r#"{"dev": {"key": "s3cret"}}"#);
    let home = scratch.join("a \"b\" #c,d\\ %p é");
    let agent = "warmup=http/load.http,ready=ready";
    let fix = [
        "fix",
        "--requests",
        "http/load.http",
        "--runs",
        "0",
        "--agent",
        agent,
        "--max-late",
        "1s",
    ];
    on_shop(
        &scratch,
        &[&fix[..], &["--ship", "out", "--ship-at", home.to_str().unwrap()]].concat(),
    )
    .assert_code(0);
    assert!(!holds(&scratch.join("out/warmup"), "s3cret") && !scratch.join("ready").exists());

    fs::rename(scratch.join("out"), &home).unwrap();
    fs::remove_dir_all(scratch.join("http")).unwrap();
    let java = newest_jdk()
        .java(&scratch)
        .env("key", "other")
        .arg(format!("@{}/jvm.args", home.display()));
    let mut jvm = java.class_path([fixture("proof")]).args(["Shop", "0"]).spawn();
    assert!(jvm.wait_for_line("warm-up").contains("sent 2 requests"), "{jvm}");
    assert!(jvm.stderr().contains("zinit.plan in ") && !jvm.stderr().contains("warning"), "{jvm}");
}

#[test]
fn a_warmup_that_changes_a_response_is_harmful() {
    let scratch = Scratch::new();
    scratch.write("fleet.list", "Shop$Unit\n");
    scratch.write("load.http", "/price\n/orders\n");
    for (warmup, code, told) in [
        ("/price\n", 0, "+ warm-up"),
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
    scratch.write("fleet.list", "Shop$Unit\nJob$Banner\n");

    let run = on(newest_jdk(), &scratch, &["verify", "fleet.list"], &["Job"]);

    run.assert_code(1).assert_stdout_has(
        "Job$Banner does harm when it is initialized early:\n    line 1 of the output is changed or gone\n",
    );
    assert_eq!(run.stdout.matches("does harm").count(), 1, "{run}");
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
    run.assert_code(0).assert_stdout_has(
        "It is replayed at forceat=settled:3s, because the application opens no port.",
    );
    let plan = scratch.read("zinit.plan");
    assert!(plan.contains("Shop$Unit seal=") && !plan.contains("Worker$Started"), "{plan}");
}

#[test]
fn a_long_wait_before_the_port_opens_is_not_the_end_of_startup() {
    let scratch = Scratch::new();
    scratch.write("load.http", "/price\n");
    let command = ["fix", "--requests", "load.http", "--runs", "0", "--max-late", "15ms"];
    let run =
        on(newest_jdk(), &scratch, &command, &["Shop", &free_port().to_string(), "4500", "1200"]);
    run.assert_code(0)
        .assert_stdout_has("forceat=listen\n")
        .assert_stderr_has("was still starting");
    assert!(!scratch.read("zinit.plan").contains("HttpServerProvider"));
}

#[test]
fn a_full_temporary_folder_is_named_and_nobody_is_blamed() {
    let scratch = Scratch::new();
    let mount = |size: &str, command: &str| {
        let script = format!(
            "mkdir -p small && mount -t tmpfs -o size={size} none small && TMPDIR=$PWD/small exec {command}"
        );
        zinit_tests::Launch::new("unshare", &scratch).args([
            "--map-root-user",
            "--mount",
            "sh",
            "-c",
            &script,
            "sh",
        ])
    };
    if !mount("4k", "true").run().status.success() {
        return zinit_tests::announce(
            "the test of a full folder is left out: this user can mount none",
        );
    }
    zinit_tests::agent_library();
    scratch.write("app.list", "Shop\n");
    for (size, command) in
        [("4k", &["fix"][..]), ("100k", &["fix"]), ("100k", &["verify", "app.list"])]
    {
        let zinit = mount(size, "\"$@\"").arg(zinit_tests::cli()).args(command).args([
            "--request",
            "true",
            "--",
        ]);
        let run = zinit
            .arg(newest_jdk().bin("java"))
            .class_path([fixture("proof")])
            .args(["Shop", "0"])
            .run();
        let last = run.assert_code(2).stderr.lines().last().unwrap();
        assert!(
            last.contains("small") && last.contains(" is full: ") && run.stdout.is_empty(),
            "{run}"
        );
    }
}
