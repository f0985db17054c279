//! What the reports make of stacks that were cut, or not kept.

use serde_json::json;

use crate::support::{Recorder, assert_has, json, named, on};

fn recorder(depths: &str) -> Recorder {
    let mut recorder = Recorder::new(1000.0);
    recorder
        .line(format_args!("zinit.stacks {depths}"))
        .line("zinit.frame 1 shop.Main serve Main.java 20 0")
        .line("zinit.frame 2 lib.Json parse Json.java 9 0");
    recorder.class("shop.Main").class("lib.Json");
    recorder
}

#[test]
fn a_cut_stack_blames_the_application_but_no_library() {
    let mut recorder = recorder("2 2");
    recorder.class("lib.Whole").link(2000.0, true, "2").init(2001.0, 2002.0);
    recorder.class("lib.Blind").link(3000.0, true, "2,2").line("zinit.cut 4").init(3001.0, 3002.0);
    recorder.class("lib.Known").link(4000.0, true, "2,1").line("zinit.cut 5").init(4001.0, 4002.0);
    let profile = recorder.finish();
    let run = on(&profile, "report p --format json");
    run.assert_stderr_has("the stacks of 1 of the late classes were cut before any frame");
    let report = json(&run);
    for (name, is_cut, trigger) in [
        ("lib.Whole", false, Some("lib.Json.parse(Json.java:9)")),
        ("lib.Blind", true, None),
        ("lib.Known", true, Some("shop.Main.serve(Main.java:20)")),
    ] {
        let expected = json!({"stack_is_cut": is_cut, "trigger": trigger});
        assert_has(named(&report["classes"], name), expected);
    }
    on(&profile, "export p --format folded")
        .assert_stdout_has("[http-1];[stack cut];lib.Json.parse;");
}

#[test]
fn a_report_that_lacks_stacks_says_why() {
    let profile = |depths| {
        let mut recorder = recorder(depths);
        recorder.class("shop.Early").link(500.0, true, "-").init(501.0, 502.0);
        recorder.class("shop.Late").link(2000.0, true, "-").init(2001.0, 2002.0);
        recorder.finish()
    };
    on(profile("256 32"), "report p --load-start 0")
        .assert_stderr_has("1 of the late classes has no stack");
    on(profile("0 0"), "report p").assert_stderr_has("stacks=0");
    assert_eq!(on(profile("256 32"), "report p").stderr, "");
    assert_eq!(on(profile("32 32"), "report p --load-start 0").stderr, "");
}
