//! `zinit cache` and `zinit fix --cache`. The JVM's own log says what came from the cache.

use std::fs;
use std::path::Path;
use std::time::{Duration, SystemTime};

use serde_json::Value;
use zinit_tests::{
    Finished, Jdk, Launch, Scratch, Signal, fixture, newest_jdk, on_each_jdk, wait_until, write_jar,
};

use crate::zinit;

const FROM_CACHE: &str = "source: shared objects file";

/// Without compression, so that another edition has the same size.
fn pack(scratch: &Scratch, edition: &str) {
    for name in ["Kiosk", "Kiosk$Prices", "Kiosk$Receipt"] {
        let mut bytes = fs::read(fixture("cached").join(format!("{name}.class"))).unwrap();
        let place = bytes.windows(9).position(|it| it == b"edition A");
        place.into_iter().for_each(|at| bytes[at + 8] = edition.as_bytes()[0]);
        scratch.write(
            format!("{}/{name}.class", if name == "Kiosk" { "main" } else { "library" }),
            bytes,
        );
    }
    scratch.write("manifest", "Main-Class: Kiosk\nClass-Path: lib/library.jar\n");
    fs::create_dir_all(scratch.join("lib")).unwrap();
    let jar = |words: &str| {
        _ = newest_jdk().tool("jar", scratch).args(words.split(' ')).run().assert_code(0)
    };
    jar("c0f lib/library.jar -C library .");
    if !scratch.join("app.jar").exists() {
        jar("cfm app.jar manifest -C main .");
    }
}

/// The kiosk's jars, and the plan of one request.
fn kiosk(jdk: &Jdk) -> Scratch {
    let scratch = Scratch::new();
    pack(&scratch, "A");
    let java = jdk.light_java(&scratch).agent("plan=app.plan,loadstart=listen,window=all");
    java.args(["-jar", "app.jar", "once"]).run().assert_code(0);
    scratch
}

fn under(zinit: Launch, jdk: &Jdk, options: &[&str], way: &str) -> Launch {
    zinit.arg("--").arg(jdk.bin("java")).args(options).args(["-jar", "app.jar", way])
}

fn cache(scratch: &Scratch) -> Launch {
    zinit(scratch).args(["cache", "app.plan", "-o", "app.cache"])
}

fn flags(run: &Finished) -> Vec<String> {
    serde_json::from_value(
        serde_json::from_str::<Value>(&run.assert_code(0).stdout).unwrap()["flags"].take(),
    )
    .unwrap()
}

fn once(jdk: &Jdk, folder: &Path, flags: &[String]) -> Finished {
    jdk.light_java(folder)
        .args(flags)
        .args(["-Xlog:class+load::none", "-jar", "app.jar", "once"])
        .run()
}

fn share_from_cache(run: &Finished, plan: &str) -> usize {
    let names = Vec::from_iter(
        plan.lines().filter_map(|line| line.split(' ').next()).filter(|it| *it != "#"),
    );
    assert!(names.len() > 20 && names.contains(&"Kiosk$Prices"), "{plan}");
    100 * names.iter().filter(|name| run.stdout.contains(&format!("\n{name} {FROM_CACHE}"))).count()
        / names.len()
}

on_each_jdk!(with_no_request_the_plan_comes_from_the_cache_however_the_run_ends from 11);
fn with_no_request_the_plan_comes_from_the_cache_however_the_run_ends(jdk: &Jdk) {
    let way = match jdk.version {
        11 | 26 => "halt",
        17 | 27 => "return",
        21 | 28 => "serve",
        _ => "exit",
    };
    let scratch = kiosk(jdk);
    let flags = flags(&under(cache(&scratch).args(["--format", "json"]), jdk, &[], way).run());
    let run = once(jdk, scratch.path(), &flags[..1]);
    assert!(share_from_cache(&run, &scratch.read("app.plan")) >= 95, "{jdk}, {way}: {run}");
    run.assert_stdout_has(&format!("Kiosk$Prices {FROM_CACHE}"));

    // An image's build copies the files, which gives them new dates.
    let copy = Scratch::new();
    for name in ["app.jar", "lib/library.jar", "app.cache", "app.plan"] {
        let file = fs::File::open(copy.write(name, fs::read(scratch.join(name)).unwrap())).unwrap();
        file.set_modified(SystemTime::now() + Duration::from_secs(60)).unwrap();
    }
    let moved = Vec::from_iter(
        flags
            .iter()
            .map(|it| it.replace(scratch.path().to_str().unwrap(), copy.path().to_str().unwrap())),
    );
    let run = once(jdk, copy.path(), &moved);
    assert!(
        share_from_cache(&run, &scratch.read("app.plan")) >= 95 && !run.stderr.contains("cache"),
        "{jdk}: {run}"
    );

    // The JVM alone would take this jar for the old one, and run the cache's classes.
    let date = scratch.join("lib/library.jar").metadata().unwrap().modified().unwrap();
    pack(&scratch, "B");
    fs::File::open(scratch.join("lib/library.jar")).unwrap().set_modified(date).unwrap();
    let run = once(jdk, scratch.path(), &flags);
    run.assert_stdout_has("250 in edition B");
    assert_eq!(
        run.stderr.matches("library.jar has changed since it was built").count(),
        1,
        "{jdk}: {run}"
    );
}

#[test]
fn fix_builds_it_through_a_script_times_it_and_verify_finds_it_stale() {
    let (jdk, scratch) = (newest_jdk(), Scratch::new());
    pack(&scratch, "A");
    scratch.write("app.http", "GET /receipt");
    scratch.write("start.sh", format!("exec {} -jar app.jar serve", jdk.bin("java").display()));
    let fix = [
        "fix",
        "--requests",
        "app.http",
        "--runs",
        "1",
        "--settle",
        "100ms",
        "--max-late",
        "1s",
        "--cache",
        "app.cache",
    ];
    scratch
        .write("fleet.plan", "Gone link loader=app\nKept link pinned\nKiosk startup loader=app\n");
    let run =
        zinit(&scratch).args(fix).args(["--from", "fleet.plan", "--", "sh", "start.sh"]).run();
    run.assert_code(0)
        .assert_stdout_has("       cold       plan    + cache   repeated\n")
        .assert_stdout_has("  until ready\n");
    let plan = scratch.read("zinit.plan");
    let kept = ["\nKept link pinned", "\nKiosk startup loader=app\n"];
    assert!(!plan.contains("Gone") && kept.iter().all(|line| plan.contains(line)), "{plan}");
    let shipped = run.stdout.lines().find_map(|line| line.strip_prefix("Use it with ")).unwrap();
    let flag = shipped.split(' ').next().unwrap();
    let served = once(jdk, scratch.path(), &[flag.to_owned()]);
    let is_lambda = |line: &&str| line.starts_with("Kiosk$Receipt$$Lambda");
    assert!(served.stdout.lines().find(is_lambda).unwrap().contains(FROM_CACHE), "{served}");

    let verify = |options: &[&str]| {
        let verify = zinit(&scratch).args([
            "verify",
            "zinit.plan",
            "--requests",
            "app.http",
            "--settle",
            "100ms",
        ]);
        under(verify, jdk, options, "serve").run()
    };
    verify(&[flag]).assert_code(0).assert_stdout_has("RESULT: VERIFIED");
    let other_flags = verify(&[flag, "-XX:ObjectAlignmentInBytes=16"]);
    other_flags
        .assert_code(1)
        .assert_stdout_has("built without -XX:ObjectAlignmentInBytes=16")
        .assert_stdout_has("RESULT: STALE CACHE");
}

on_each_jdk!(a_java_agent_still_changes_its_class_and_the_others_come_from_the_cache on jdk21 = 21 jdk25 = 25);
fn a_java_agent_still_changes_its_class_and_the_others_come_from_the_cache(jdk: &Jdk) {
    let boot_path = if jdk.version == 21 { "Boot-Class-Path: editor.jar\n" } else { "" };
    let (scratch, agent) = (kiosk(jdk), "-javaagent:editor.jar");
    let files = [
        ("META-INF/MANIFEST.MF".into(), format!("Premain-Class: Editor\n{boot_path}").into()),
        ("Editor.class".into(), fs::read(fixture("cached").join("Editor.class")).unwrap()),
    ];
    write_jar(&scratch.join("editor.jar"), files);
    let made = under(cache(&scratch).args(["--format", "json"]), jdk, &[agent], "exit").run();
    let flags = [flags(&made), vec![agent.to_owned()]].concat();
    let run = once(jdk, scratch.path(), &flags);
    run.assert_stdout_has("250 in edition E")
        .assert_stdout_has(&format!("java.text.DecimalFormat {FROM_CACHE}"));
    // An agent on the bootstrap class path leaves the JVM only the JDK's classes of a cache.
    let is_cached = run.stdout.contains(&format!("Kiosk$Prices {FROM_CACHE}"));
    assert_eq!(is_cached, boot_path.is_empty(), "{jdk}: {run}");
    assert_eq!(is_cached, !made.stdout.contains("bootstrap class path"), "{jdk}: {made}");
}

#[test]
fn what_the_jdk_leaves_out_is_named_with_its_cause() {
    let (jdk, scratch) = (newest_jdk(), kiosk(newest_jdk()));
    let keys = "-keystore keys -storepass only-a-test";
    for (tool, words) in [
        ("keytool", format!("{keys} -genkeypair -keyalg EC -alias a -dname CN=a")),
        ("jarsigner", format!("{keys} lib/library.jar a")),
        ("jar", "uf app.jar lib/library.jar".to_owned()),
        ("jarsigner", format!("{keys} app.jar a")),
    ] {
        jdk.tool(tool, &scratch).args(words.split(' ')).run().assert_code(0);
    }
    scratch.write("app.plan", scratch.read("app.plan") + "Gone link\n");
    under(cache(&scratch), jdk, &[], "exit")
        .run()
        .assert_code(0)
        .assert_stdout_has("      3  in a signed jar, such as Kiosk")
        .assert_stdout_has("      1  not found in this application, such as Gone\n")
        .assert_stdout_has("app.jar is a fat jar");
}

on_each_jdk!(old_bytecode_is_named_where_the_jdk_leaves_it_out on jdk11 = 11);
fn old_bytecode_is_named_where_the_jdk_leaves_it_out(jdk: &Jdk) {
    let scratch = kiosk(jdk);
    let mut old = fs::read(scratch.join("library/Kiosk$Prices.class")).unwrap();
    old[7] = 49;
    scratch.write("library/Kiosk$Prices.class", old);
    let jar = jdk.tool("jar", &scratch).args("cf lib/library.jar -C library .".split(' '));
    jar.run().assert_code(0);
    under(cache(&scratch), jdk, &[], "exit")
        .run()
        .assert_stdout_has("      1  in bytecode older than Java 6, such as Kiosk$Prices\n");
}

on_each_jdk!(a_jdk_that_can_have_no_cache_is_refused on jdk8 = 8);
fn a_jdk_that_can_have_no_cache_is_refused(jdk: &Jdk) {
    let scratch = kiosk(jdk);
    let run = under(cache(&scratch), jdk, &[], "exit").run();
    run.assert_code(2).assert_stderr_has("JDK 8 cannot archive");
}

#[test]
fn a_run_that_cannot_work_says_why_and_leaves_the_older_cache_and_nothing_else() {
    let (jdk, scratch) = (newest_jdk(), kiosk(newest_jdk()));
    scratch.write("app.cache", "older");
    scratch.write("app.http", "GET /receipt");
    fs::create_dir(scratch.join("tmp")).unwrap();
    let cache = || cache(&scratch).env("TMPDIR", scratch.join("tmp"));
    let files = || {
        fs::read_dir(&scratch).unwrap().count() + fs::read_dir(scratch.join("tmp")).unwrap().count()
    };
    let before = files();
    let with = |words: &str| under(zinit(&scratch).args(words.split(' ')), jdk, &[], "exit");
    let refusals = [
        (with("cache app.plan -o app.jar"), "would replace app.jar"),
        (with("cache app.plan -o ./app.plan"), "would replace app.plan"),
        (with("fix --requests app.http -o app.http"), "would replace app.http"),
        (
            with("fix --requests app.http --from app.plan --cache app.plan"),
            "would replace app.plan",
        ),
        (under(cache(), jdk, &[], "fail"), "the application ended with exit status: 3"),
        (under(cache(), jdk, &["--patch-module=java.sql=lib"], "exit"), "take that option out"),
        (under(cache().args(["--timeout", "700ms"]), jdk, &[], "serve"), "--timeout"),
        (
            cache().arg("--").arg(jdk.bin("java")).args(["-cp", "main:library", "Kiosk", "exit"]),
            "jar cf classes.jar -C main .",
        ),
    ];
    for (launch, cause) in refusals {
        let run = launch.run();
        assert!(run.assert_code(2).stderr.lines().last().unwrap().contains(cause), "{run}");
    }

    let mut building = under(cache(), jdk, &[], "exit").spawn();
    building.wait_for_line("the JDK writes the cache");
    let is_here = |process: fs::DirEntry| {
        process.path().join("cwd").read_link().is_ok_and(|it| it == scratch.path())
    };
    let processes =
        || fs::read_dir("/proc").unwrap().flatten().map(is_here).filter(|&it| it).count();
    wait_until("the JDK's step", || processes() > 2);
    building.stop(Signal::TERM);
    assert_eq!((scratch.read("app.cache"), files(), processes()), ("older".to_owned(), before, 0));
}
