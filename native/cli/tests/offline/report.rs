//! What the report says of a profile.

use serde_json::json;
use zinit_tests::Scratch;

use crate::support::{Recorder, assert_has, json, named, on, shop, zinit};

#[test]
fn nested_time_counts_once() {
    let report = json(&on(shop(), "report p --format json"));
    let late_time =
        json!({"load_ms": 10.0, "init_ms": 127.5, "linkage_ms": 8.0, "total_ms": 145.5});
    assert_has(
        &report,
        json!({"engine": "hotspot", "load_start_ms": 1000.0, "window_ms": 10000.0, "late_count": 6, "late_time": late_time}),
    );
    assert_has(
        named(&report["classes"], "shop.Cheap"),
        json!({"total_ms": 127.0, "self_ms": 4.0, "load_ms": 2.0, "parent": null}),
    );
    for split in ["replay", "triggers"] {
        let parts =
            report[split].as_array().unwrap().iter().filter_map(|part| part["self_ms"].as_f64());
        assert_eq!(parts.sum::<f64>(), 145.5, "{split}");
    }
}

#[test]
fn a_class_has_its_parent_thread_and_stack() {
    let report = json(&on(shop(), "report p --format json"));
    assert_has(
        named(&report["classes"], "shop.Slow"),
        json!({
            "id": 6, "loader": "app", "loader_id": 1, "hidden": false, "late": true, "failed": false,
            "has_initializer": true, "start_ms": 2008.0, "exact": true, "total_ms": 120.0, "self_ms": 120.0,
            "load_ms": 3.0, "unloaded_ms": null, "thread": "http-1", "tid": 7, "parent": "shop.Cheap", "parent_id": 5,
            "stack": ["shop.Cheap.<clinit>(Cheap.java:5)", "shop.Main.serve(Main.java:20)"], "stack_is_trigger": true,
        }),
    );
}

#[test]
fn what_was_not_seen_is_null() {
    let report = json(&on(shop(), "report p --format json"));
    let class = |name| named(&report["classes"], name);
    assert_has(
        class("shop.Plain"),
        json!({"exact": false, "total_ms": null, "self_ms": null, "load_ms": null, "tid": null, "thread": null}),
    );
    assert_has(
        class("shop.Unused"),
        json!({"late": false, "start_ms": null, "has_initializer": null}),
    );
    assert_has(
        class("shop.Scanned"),
        json!({"late": true, "stack_is_trigger": false, "trigger": null}),
    );
}

#[test]
fn an_engine_that_cannot_time_something_reports_it_as_unknown() {
    let without = |kind: &str| {
        shop().lines().filter(|line| !line.contains(kind)).collect::<Vec<_>>().join("\n")
    };
    let bytecode = without("callsite").replace("hotspot", "bytecode");
    assert_has(
        &json(&on(&bytecode, "report p --format json"))["late_time"],
        json!({"load_ms": 10.0, "linkage_ms": null}),
    );
    on(&bytecode, "report p").assert_stdout_has("linkage          unknown");

    let sweep =
        Recorder::new(1000.0).class("A").swept(1500.0, 1600.0).finish().replace("hotspot", "sweep");
    assert_has(
        &json(&on(&sweep, "report p --format json"))["late_time"],
        json!({"init_ms": null, "total_ms": null}),
    );
    on(&sweep, "report p").assert_stdout_has("Late time: unknown");
}

#[test]
fn a_class_linked_earlier_gets_its_trigger_from_what_it_pulled_in() {
    let profile =
        shop().replace("zinit.link 5 2002500000 7 1 - 1", "zinit.link 5 302000000 7 0 - 7");
    let report = json(&on(profile, "report p --format json"));
    assert_has(
        named(&report["classes"], "shop.Cheap"),
        json!({"stack": ["shop.Main.serve(Main.java:20)"], "stack_is_trigger": true}),
    );
}

#[test]
fn what_the_verifier_loads_has_the_trigger_of_the_class_being_linked() {
    let trigger = |linked_at: f64| {
        let mut profile = Recorder::new(1000.0);
        profile.line("zinit.frame 1 Main serve Main.java 3 0");
        profile.class("Used").load(2000.0, 2001.0).link(linked_at, true, "1");
        profile.class("Checked").load(2002.0, 2200.0).class("Unrelated").load(2900.0, 2901.0);
        let report = json(&on(profile.finish(), "report p --format json"));
        ["Used", "Checked", "Unrelated"]
            .map(|name| named(&report["classes"], name)["trigger"].is_string())
    };
    assert_eq!(trigger(2201.0), [true, true, false]);
    assert_eq!(trigger(2500.0), [false; 3]);
}

#[test]
fn app_names_whose_frames_are_triggers() {
    let trigger =
        |command| named(&json(&on(shop(), command))["classes"], "lib.Codec")["trigger"].clone();
    assert_eq!(trigger("report p --format json"), "shop.Main.serve(Main.java:25)");
    assert_eq!(trigger("report p --format json --app lib.*"), "lib.Json.parse(Json.java:9)");
}

#[test]
fn from_zero_with_no_end_it_is_a_start_up_profile() {
    assert_has(
        &json(&on(shop(), "report p --load-start 0 --window all --format json")),
        json!({"window_ms": null, "late_count": 9}),
    );
}

#[test]
fn a_time_bound_across_load_start_is_flagged() {
    on(shop(), "report p --load-start 4995ms")
        .assert_stdout_has("UNCERTAIN: 1 class straddles a boundary")
        .assert_stdout_has("4.990s   5.000s  shop.Plain");
    assert_has(
        named(
            &json(&on(shop(), "report p --load-start 4995ms --format json"))["classes"],
            "shop.Plain",
        ),
        json!({"straddles": true}),
    );
}

#[test]
fn a_zing_profile_has_times_and_nothing_invented() {
    let profile = "# made up\nZingProfile 64\n5000000000 | VmStart\nClass 1 991 a.Late 9 { } 4\n45000000000 | ClassInit 1 1 0 33\n45002000000 | ClassInitEnd 1 33\n";
    let report = json(&on(profile, "report p --format json"));
    assert_has(
        &report,
        json!({"engine": null, "load_start_ms": 30000.0, "compilations": [], "jit_source": null}),
    );
    assert_has(
        &report["classes"][0],
        json!({"late": true, "self_ms": 2.0, "load_ms": null, "loader": null, "loader_id": null, "stack": []}),
    );
}

/// A filter, a controller, a service behind its proxy and a callback, of which each runs inside the one before.
fn served(milliseconds: f64) -> String {
    let mut run = Recorder::new(1000.0);
    let frames = [
        "shop.Prices lambda$total$0",
        "java.util.ArrayList forEach",
        "shop.Prices total",
        "jdk.internal.reflect.Accessor invoke",
        "shop.Prices$$Proxy total",
        "shop.Orders place",
        "jdk.internal.reflect.Accessor invoke",
        "lib.Dispatcher dispatch",
        "shop.Audit doFilter",
        "lib.Server run",
        "shop.Health handle",
    ];
    for (id, frame) in (1..).zip(frames) {
        run.line(format_args!("zinit.frame {id} {frame} - - 0"));
        if frame.starts_with("shop.") {
            run.class(frame.split(' ').next().unwrap());
        }
    }
    run.class("lib.Rates")
        .link(2000.0, true, "1,2,3,4,5,6,7,8,9,10")
        .init(2001.0, 2001.0 + milliseconds);
    run.class("lib.Clock").link(3000.0, true, "11,8,9,10").init(3001.0, 3002.0);
    run.class("lib.Json").link(4000.0, true, "8,9,10").init(4001.0, 4500.0);
    run.finish()
}

#[test]
fn an_entry_point_is_the_controller_and_neither_its_filter_nor_what_it_calls() {
    assert_eq!(
        json(&on(served(30.0), "report p --format json"))["entry_points"],
        json!([
            {"name": "shop.Orders.place", "self_ms": 30.0, "events": 1},
            {"name": "shop.Health.handle", "self_ms": 1.0, "events": 1},
        ])
    );
}

#[test]
fn several_profiles_are_added_up_and_the_slowest_is_explained() {
    let scratch = Scratch::new();
    for (name, profile) in
        [("a", served(30.0)), ("b", served(60.0)), ("c", shop()), ("d", "no".into())]
    {
        scratch.write(format!("fleet/{name}"), profile);
    }
    let run = zinit(&scratch, "report fleet --format json");
    let report = json(run.assert_stderr_has("skipped fleet/d"));
    let fleet = &report["fleet"];
    assert_eq!(fleet["profiles"][0], json!({"file": "fleet/b", "late_count": 3, "late_ms": 560.0}));
    assert_eq!(report["late_time"]["total_ms"], 560.0);
    let expected = json!({"mean_ms": 30.0, "profiles": 2});
    assert_has(named(&fleet["entry_points"], "shop.Orders.place"), expected.clone());
    assert_has(named(&fleet["classes"], "lib.Rates"), expected);

    zinit(&scratch, "report fleet --format html")
        .assert_code(0)
        .assert_stderr_has("profile, fleet/b");
    zinit(&scratch, "report fleet -o fleet/a").assert_code(2);
    zinit(&scratch, "report fleet --jit-log fleet/d")
        .assert_code(2)
        .assert_stderr_has("of one run");
    zinit(&scratch, "report fleet/d gone").assert_code(2).assert_stderr_has("none of the 2 files");
}

#[test]
fn a_load_has_the_name_that_its_thread_had_at_the_time() {
    let mut profile = Recorder::new(1000.0);
    profile.class("Loaded").load(2000.0, 2001.0).line("zinit.thread 7 DestroyJavaVM");
    let report = json(&on(profile.finish(), "report p --format json"));
    assert_eq!(named(&report["classes"], "Loaded")["thread"], "http-1");
}
