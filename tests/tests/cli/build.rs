//! `zinit build`, and the folder that it ships. The JVM's own log says what came from the cache.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use serde_json::Value;
use zinit_tests::{
    Finished, Jdk, Launch, Scratch, Signal, fixture, newest_jdk, on_each_jdk, on_each_jvm,
    write_jar,
};

use crate::zinit;

const FROM_CACHE: &str = "source: shared objects file";
const PASSWORD: &str = "made-up-4711";

/// The jars of a release that lacks the classes whose names have `retired`.
fn release(retired: &str) -> Scratch {
    let scratch = Scratch::new();
    let classes = |prefix: &str| {
        let mut files = files_in(&fixture("depot"));
        files.retain(|it, _| {
            it.starts_with(prefix) && it.ends_with(".class") && !it.contains(retired)
        });
        files
    };
    let mut main = classes("Depot");
    let manifest = "Main-Class: Depot\nPremain-Class: Depot\n";
    main.insert("META-INF/MANIFEST.MF".into(), manifest.into());
    write_jar(&scratch.write("app.jar", ""), main);
    write_jar(&scratch.write("plugins/crane.jar", ""), classes("Crane"));
    scratch
}

/// The next release, with the profile of an older one that ran in another folder.
fn recorded(jdk: &Jdk, options: &[&str], way: &str) -> Scratch {
    let (older, scratch) = (release("none"), release("Retired"));
    let java = jdk.java(&older).agent("profile=p.profile,loadstart=listen,window=all");
    java.args(options).args(["-jar", "app.jar", way]).run().assert_code(0);
    assert!(older.join("ran-Audited").exists() && older.join("ran-Crane").exists());
    scratch.write("p.profile", older.read("p.profile"));
    scratch
}

fn build(scratch: &Scratch, jdk: &Jdk, words: &str, options: &[&str]) -> Launch {
    let build = zinit(scratch).arg("build").args(words.split(' ')).arg("--");
    build.arg(jdk.bin("java")).args(options).args(["-jar", "app.jar"])
}

fn json(run: &Finished) -> Value {
    serde_json::from_str(&run.assert_code(0).stdout).unwrap()
}

/// JDK 8 reads no `@` file.
fn start(scratch: &Scratch, jdk: &Jdk, way: &str) -> Finished {
    let log = if jdk.version == 8 { "-verbose:class" } else { "-Xlog:class+load::none" };
    let java = jdk.java(scratch).args(scratch.read("jvm.args").lines()).arg(log);
    let run = java.args(["-jar", "app.jar", way]).run();
    assert!(!run.assert_code(0).stderr.contains("warning"), "{jdk}: {run}");
    run
}

fn files_in(folder: &Path) -> BTreeMap<String, Vec<u8>> {
    let entries = fs::read_dir(folder).unwrap().flatten();
    let content = |file: &Path| fs::read(file).unwrap_or_default();
    entries.map(|it| (it.file_name().into_string().unwrap(), content(&it.path()))).collect()
}

#[track_caller]
fn assert_nothing_ran(scratch: &Scratch, jdk: &Jdk) {
    let names = files_in(scratch.path()).into_keys();
    assert_eq!(Vec::from_iter(names.filter(|it| it.starts_with("ran-"))), [""; 0], "{jdk}");
}

on_each_jdk!(an_older_profile_gives_each_jdk_its_best_and_no_initializer_runs);
fn an_older_profile_gives_each_jdk_its_best_and_no_initializer_runs(jdk: &Jdk) {
    let scratch = recorded(jdk, &[], "");
    let property = format!("-Ddepot.password={PASSWORD}");
    let building = build(&scratch, jdk, "p.profile --ship . --format json", &[&property]);
    let built = json(&building.env("DEPOT_PASSWORD", PASSWORD).run());
    assert_nothing_ran(&scratch, jdk);
    for (name, content) in files_in(scratch.path()) {
        assert!(memchr::memmem::find(&content, PASSWORD.as_bytes()).is_none(), "{jdk}: {name}");
    }
    assert_eq!(built["in_build"], built["classes"].as_u64().unwrap() - 1, "{jdk}: {built}");
    assert!(scratch.read("jvm.args").ends_with("forceat=listen,quickstart=3s\n"));

    let run = start(&scratch, jdk, "rare");
    let (before, after) = run.stdout.split_once("\nopen\n").unwrap();
    assert!(before.contains("Crane$Hook") && after.contains("\nhooked\n"), "{jdk}: {run}");
    let plan = scratch.read("zinit.plan");
    assert!(plan.lines().all(|it| it.starts_with('#') || it.contains(" link ")), "{plan}");
    assert!(!plan.contains("Retired") && plan.contains("Depot$Orders") == (jdk.version == 8));
    if jdk.version == 8 {
        assert!(built["cache"].is_null() && before.contains("[Loaded Depot$Orders from"), "{run}");
        return;
    }
    for class in ["Depot", "Depot$Orders", "Crane", "Crane$Hook", "java.net.ServerSocket"] {
        run.assert_stdout_has(&format!("\n{class} {FROM_CACHE}"));
    }
    // No recording has run this lambda.
    let lambda = run.stdout.lines().find(|it| it.starts_with("Depot$Refunds$$Lambda")).unwrap();
    assert_eq!(lambda.contains(FROM_CACHE), jdk.version >= 16, "{jdk}: {lambda}");
    let is_linked = (24..28).contains(&jdk.version);
    assert_eq!(before.contains("\nDepot$Orders "), is_linked, "{jdk}: {run}");
    assert_eq!(built["cache"]["is_linked"], is_linked, "{jdk}");
    let manifest = scratch.read("zinit.manifest");
    assert!(
        manifest.contains(&format!("\njdk {}", jdk.version)) && manifest.contains(" app.jar\n")
    );
}

on_each_jvm!(without_a_cache_the_plan_links_all_and_the_cause_is_named on);
fn without_a_cache_the_plan_links_all_and_the_cause_is_named(jdk: &Jdk) {
    let scratch = recorded(jdk, &[], "");
    let built = json(&build(&scratch, jdk, "p.profile --ship . --format json", &[]).run());
    assert_nothing_ran(&scratch, jdk);
    assert!(built["cache"].is_null() && built["notes"].to_string().contains("-Xshareclasses"));
    assert!(scratch.read("zinit.plan").contains("Depot$Orders link"));
    assert!(scratch.read("jvm.args").ends_with("forceat=listen\n"));
    let run = jdk.java(&scratch).args(["@jvm.args", "-jar", "app.jar"]).run();
    run.assert_code(0).assert_stderr_has(" 0 not found, 0 failed");
    assert!(!run.stderr.contains("warning") && !run.stderr.contains("quickstart"), "{run}");

    let cache = zinit(&scratch).args(["cache", "zinit.plan", "-o", "c", "--"]).arg(jdk.bin("java"));
    cache.args(["-jar", "app.jar"]).run().assert_code(2).assert_stderr_has("-Xshareclasses");
    let run = jdk.java(&scratch).agent("quickstart=3s").args(["-jar", "app.jar"]).run();
    run.assert_code(0).assert_stderr_has("quickstart has nothing to do");
}

on_each_jdk!(a_committed_plan_carries_the_flags_and_agents_of_production on jdk27 = 27 jdk28 = 28);
fn a_committed_plan_carries_the_flags_and_agents_of_production(jdk: &Jdk) {
    let flags = ["-XX:-UseCompressedOops", "--add-opens=java.base/java.util=ALL-UNNAMED"];
    let scratch = recorded(jdk, &flags, "");
    let list = zinit(&scratch).args("list p.profile p.profile --plan --startup".split(' ')).run();
    let plan = &list.assert_code(0).stdout;
    let lines = |word| plan.lines().filter(move |it| it.split(' ').nth(1) == Some(word));
    assert!(lines("link").is_sorted() && lines("startup").is_sorted(), "{plan}");
    assert!(lines("startup").any(|it| it == "Depot startup loader=app"));
    // As an editor on Windows saves it.
    let saved = format!("\u{feff}{}", plan.replace('\n', "\r\n"));
    scratch.write("zinit.plan", &saved);
    build(&scratch, jdk, "zinit.plan --ship .", &[]).run().assert_code(0);
    assert_eq!(scratch.read("zinit.plan"), saved);
    let shipped = scratch.read("jvm.args");
    assert!(shipped.contains(flags[0]) && !shipped.contains("GC"), "{shipped}");
    assert!(shipped.contains("zinit-shipped.plan,forceat=listen"), "{shipped}");
    start(&scratch, jdk, "").assert_stdout_has(&format!("\nCrane$Hook {FROM_CACHE}"));

    // Production has an agent, and registers a transformer once its port is open.
    let scratch = recorded(jdk, &["-javaagent:app.jar"], "weave");
    scratch.write("warm.http", "GET /");
    let words = "p.profile --ship . --format json --agent warmup=warm.http,quickstart=off";
    let acting = ["-javaagent:app.jar", "-Djava.system.class.loader=Depot$Loader"];
    let built = json(&build(&scratch, jdk, words, &acting).run());
    assert_nothing_ran(&scratch, jdk);
    assert!(built["cache"]["is_linked"] == false && built["linked"] == 0, "{built}");
    assert!(built["notes"].to_string().contains("Depot$Weaver came after load start"), "{built}");
    let shipped = scratch.read("jvm.args");
    let mut options = Vec::from_iter(shipped.trim_end().split(',').skip(2));
    options.sort_unstable();
    let expected =
        ["quickstart=off", "warmup=./warmup/warm.http", "warmupgate=true", "warmuprounds=2"];
    assert_eq!(options, expected);
    // Its plan is empty, which is no cause for a warning.
    let java = jdk.java(&scratch).agent("force=zinit.plan,forceat=listen");
    let run = java.args(["-jar", "app.jar"]).run();
    assert!(!run.assert_code(0).stderr.contains("warning"), "{run}");
}

#[test]
fn bad_input_a_failure_and_an_interrupt_leave_the_older_folder() {
    let (jdk, scratch) = (newest_jdk(), recorded(newest_jdk(), &[], ""));
    let profile = scratch.read("p.profile");
    scratch.write("cut.profile", &profile[..profile.find("Crane$Hook").unwrap()]);
    scratch.write("other.profile", profile.replace("Depot", "Other").replace("Crane", "Mast"));
    scratch.write("twin.profile", profile.replace("Depot", "Other"));
    scratch.write("cut.plan", "# zinit plan, format 2\nDepot startup\n");
    scratch.write("empty.plan", "");
    scratch.write("elder.plan", "# recorded on JDK 7 1.7.0_80 00000000\nDepot startup\n");
    let release = format!("# recorded on JDK {0} {0} 00000000", jdk.version);
    scratch.write("odd.plan", format!("{release} --add-modules=not.there\nDepot startup\n"));
    // As release 0.3.0 shipped it.
    let older =
        "-XX:AOTCache=./zinit.cache\n-agentpath:./libzinit.so=force=./zinit.plan,forceat=listen\n";
    for (name, content) in [("jvm.args", older), ("zinit.plan", "Depot link\n")] {
        scratch.write(Path::new("out").join(name), content);
    }
    for name in ["out/libzinit.so", "out/zinit.cache", "out/notes", "mine/jvm.args"] {
        scratch.write(name, "older");
    }
    let before = files_in(&scratch.join("out"));
    for (words, cause) in [
        ("cut.profile --ship out", "cut short"),
        ("cut.plan --ship out", "cut short"),
        ("empty.plan --ship out", "names no class"),
        ("absent --ship out", "absent: No such file"),
        ("other.profile --ship out", "of another application"),
        ("twin.profile --ship new", "of another application"),
        ("elder.plan --ship out", "production runs JDK 1.7.0_80"),
        ("odd.plan --ship out", "production's --add-modules=not.there"),
        ("p.profile --ship mine", "would replace mine/jvm.args"),
    ] {
        let run = build(&scratch, jdk, words, &[]).run();
        assert!(run.assert_code(2).stderr.lines().last().unwrap().contains(cause), "{run}");
    }
    if jdk.version >= 11 {
        let mut building = build(&scratch, jdk, "p.profile --ship out", &[]).spawn();
        building.wait_for_line("the JDK writes the cache");
        building.stop(Signal::INT);
    }
    assert!(files_in(&scratch.join("out")) == before && !scratch.join("new").exists());

    // With an option that rules a cache out, the folder links.
    scratch.write("old.plan", "Depot startup\nDepot$Orders\nGone startup\nLost startup\n");
    let run = build(&scratch, jdk, "old.plan --ship out", &["-Xshare:off"]).run();
    run.assert_code(0).assert_stdout_has("has 2 of the profile's 4 classes (50%)");
    run.assert_stdout_has("too old").assert_stdout_has("The folder has no cache");
    assert!(scratch.read("out/zinit.plan").contains("\nDepot$Orders link\n"));
    assert!(
        !scratch.read("out/jvm.args").contains("cache") && scratch.read("out/notes") == "older"
    );
}
