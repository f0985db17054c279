//! What the report concludes: hangs, doubts, pins and advice.

use serde_json::{Value, json};

use zinit_tests::unframed;

use crate::support::{Recorder, assert_has, json, on, shop};

fn report(profile: &str, flags: &str) -> Value {
    json(&on(profile, format!("report p --format json {flags}").trim()))
}

fn plan(profile: &str) -> String {
    unframed(&on(profile, "list p --init costly").assert_code(0).stdout).replace(" loader=app", "")
}

fn share(report: &Value, kind: &str) -> Value {
    let mut shares = report["replay"].as_array().unwrap().iter();
    shares.find(|share| share["kind"] == kind).map_or(Value::Null, |it| it["self_ms"].clone())
}

/// `Types` and `Context` wait for each other. `Outer` had asked for `Types`.
fn deadlock() -> Recorder {
    let mut profile = Recorder::new(1000.0);
    profile.line("zinit.thread 8 http-2").class("Slow").init(1500.0, 1900.0);
    profile.class("Outer").begin(2000.0).class("Types").begin(2001.0);
    profile.on_thread(8).class("Context").begin(2002.0);
    profile.on_thread(9).class("AtExit").begin(59_000.0);
    profile
}

#[test]
fn initializers_that_never_ended_come_first_with_their_threads() {
    let profile = deadlock().finish();
    let text = on(&profile, "report p").stdout;
    let top: Vec<_> = text.lines().take(6).map(str::trim).collect();
    assert!(top[0].starts_with("NEVER ENDED: 3 initializers were still running"), "{text}");
    assert_eq!(
        top[2..],
        [
            "58.000s   2.000s  Outer on http-1",
            "57.999s   2.001s  Types on http-1",
            "inside the initializer of Outer",
            "57.998s   2.002s  Context on http-2",
        ]
    );
    let costliest = text.split_once("Costliest classes").unwrap().1.lines().nth(2).unwrap();
    assert!(costliest.ends_with("Outer [never ended]"), "{text}");
    assert_has(
        &report(&profile, "")["unfinished"][2],
        json!({"name": "Context", "thread": "http-2", "late": true, "running_ms": 57998.0}),
    );
}

#[test]
fn a_plan_initializes_what_hung_unless_that_is_pinned() {
    let hung = "Slow\nOuter  # its initializer never ended\nTypes #in=Outer  # its initializer never ended\n\
                Context  # its initializer never ended\n";
    assert_eq!(plan(&deadlock().finish()), hung);
    let linked = "zinit.entry 0 Outer link loader=app\nzinit.entry 1 Context link loader=app";
    assert_eq!(plan(&deadlock().line(linked).finish()), hung);
    let pinned = plan(&deadlock().line("zinit.entry 0 Context link pinned loader=app").finish());
    assert!(pinned.contains("Context link pinned"), "{pinned}");
}

#[test]
fn an_end_that_may_have_been_lost_is_no_hang() {
    let profile = deadlock().line("zinit.lost 3000000000 5").finish();
    assert_eq!(report(&profile, "")["unfinished"], json!([]));
    assert!(plan(&profile).contains("Context  # its initializer was not timed"));
}

#[test]
fn an_initializer_that_no_engine_timed_is_not_taken_for_cheap() {
    let mut profile = Recorder::new(1000.0);
    profile.class("Unseen").swept(2000.0, 2010.0).class("Unseen/0x01").swept(3000.0, 3010.0);
    let hotspot = profile.finish().replace(" 0 0 0\n", " 1 0 0\n");
    // That engine misses only the empty ones.
    assert_eq!(plan(&hotspot), "Unseen link\n");
    let bytecode = hotspot.replace("hotspot", "bytecode");
    assert_eq!(plan(&bytecode), "Unseen  # its initializer was not timed\n");
    on(&bytecode, "report p").assert_stdout_has("NOTE: 1 late initializer was not timed");
}

#[test]
fn nothing_late_is_clean_only_if_nothing_is_in_doubt() {
    let verdict = |profile: &str, flags| report(profile, flags)["verdict"].clone();
    assert_eq!(verdict(&shop(), "--load-start 20"), "clean");
    assert_eq!(verdict(&shop(), "--load-start 4500ms --window 495ms"), "uncertain");
    let cut = shop().replace("60000000000 exit", "21000000000 maxsize");
    assert_eq!(verdict(&cut, "--load-start 20"), "uncertain");
    on(&cut, "report p --load-start 20").assert_stdout_has("RESULT: UNCERTAIN");
}

#[test]
fn no_plan_is_promised_a_pinned_class_or_one_of_a_late_loader() {
    let mut profile = Recorder::new(1000.0);
    profile.line("zinit.entry 0 Rates link pinned loader=app  # captures the time zone");
    profile.class("Rates").init(2000.0, 2007.0).class("Zone").init(2001.0, 2003.0);
    profile.line("zinit.loader 2 shop.PageLoader").class_in(2, "Page").load(3000.0, 3004.0);
    let profile = profile.finish();
    let report = report(&profile, "");
    assert_eq!([share(&report, "pinned"), share(&report, "late_loader")], [7.0, 4.0]);
    assert_has(&report["pins"][0], json!({"name": "Rates", "action": "link"}));
    let [only] = &report["advice"].as_array().unwrap()[..] else { panic!("{report}") };
    assert!(only["command"].as_str().unwrap().contains("warmup="), "{only}");
}

#[test]
fn the_advised_command_lists_the_window_that_was_reported() {
    let report = report(&shop(), "--load-start 2500.25ms --window 1s");
    let command = report["advice"][0]["command"].as_str().unwrap();
    let command = command.replace("zinit ", "").replace("PROFILE", "p").replace("app.plan", "-");
    assert_eq!(
        unframed(&on(shop(), &command).assert_code(0).stdout),
        "lib.Codec link loader=app\n"
    );
}

#[test]
fn an_uncertain_window_has_a_next_step_that_settles_it() {
    let advice = report(&shop(), "--load-start 4500ms --window 495ms")["advice"][0].clone();
    let flags = advice["command"].as_str().unwrap().strip_prefix("zinit report PROFILE ").unwrap();
    assert_has(&report(&shop(), flags), json!({"verdict": "late", "uncertain": []}));
    let cut = shop().replace("60000000000 exit", "21000000000 maxsize");
    on(cut, "report p --load-start 20")
        .assert_stdout_has("What to do\n  The recording did not see");
}

#[test]
fn a_window_after_the_last_record_of_a_profile_from_zing_is_noted() {
    let profile = "ZingProfile 64\n0 | VmStart\nClass 1 1 A\n2000000000 | ClassInit 1 1 0 7\n";
    on(profile, "report p").assert_stdout_has("last record is at 2s, before load start");
    assert!(!on(profile, "report p --load-start 1").stdout.contains("last record"));
}

#[test]
fn the_cache_is_advised_where_loading_is_long_and_the_jdk_has_one_that_is_not_in_use() {
    let is_advised = |vm: &str, loading: f64, more: &str| {
        let mut profile = Recorder::new(1000.0);
        profile.line(format!("zinit.process 1 1 host 0.3.0 VM\\u0020{vm} Main")).line(more);
        profile.class("Early").load(100.0, 100.0 + loading);
        on(profile.finish(), "report p").assert_code(0).stdout.contains("zinit build PROFILE")
    };
    assert!(is_advised("25.0.3+9-LTS", 800.0, "") && is_advised("11+28", 800.0, ""));
    assert!(!is_advised("25.0.3+9-LTS", 800.0, "zinit.cached"));
    assert!(!is_advised("25.0.3+9-LTS", 50.0, "") && !is_advised("25.462-b08", 800.0, ""));
}
