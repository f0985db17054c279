//! Whole summaries, as the files in `tests/snapshots/` have them. `UPDATE_EXPECT=1` writes those anew.

use std::time::Duration;

use expect_test::expect_file;
use zinit_formats::{Boundaries, Detail, read_profile};
use zinit_protocol::Moment;
use zinit_report::comparison::Comparison;
use zinit_report::input::Recording;
use zinit_requests::Response;

use super::*;
use crate::launch::{Exchange, Run};
use crate::pipeline::summary::Evidence;
use crate::pipeline::timing::{Side, Timing};

fn run(ms: u64) -> Run {
    let response = |ms| Response { time: Duration::from_millis(ms), ..Response::default() };
    let (first, second) = (response(ms), Some(response(1)));
    let mut run = Run { took: Some(Duration::from_millis(2 * ms)), ..Run::default() };
    run.observed.exchanges.push(Exchange { label: "GET /orders".into(), line: 1, first, second });
    run.progress.ready_at = Some(900_000_000);
    run
}

fn summary(goal: Goal, result: Conclusion) -> Summary {
    let text = include_bytes!("../../../../formats/tests/every-record.profile");
    let profile = read_profile(&text[..], Detail::Plans).unwrap();
    let boundaries = Boundaries::choose(&profile, None, None).unwrap();
    let recording = Recording { profile, boundaries };
    let runs = [(Side::Cold, &run(80)), (Side::Plan, &run(30)), (Side::Warmup, &run(2))];
    let flag = "-agentpath:libzinit.so=force=zinit.plan,forceat=listen";
    let (name, reason) = ("shop.Rates".into(), "reads the clock".into());
    let plan =
        PlanFile { file: "zinit.plan".into(), initializes: 9, accepts: 1, links: 20, skips: 2 };
    Summary {
        result,
        plan: (result != Conclusion::Clean).then_some(plan),
        stale_cache: None,
        forceat: "listen".into(),
        forceat_reason: Some("it keeps port 8080 shut until replay has ended".into()),
        flag: Some(flag.into()),
        flags: vec![flag.into()],
        jvm_args: None,
        classes: vec![Culprit {
            name: "shop.Zone".into(),
            demotion: Demotion::Link,
            family: vec!["shop.Clock".into()],
            changes: vec!["the response to GET /orders has another body".into()],
            is_pinned: false,
            loader: None,
        }],
        left_out: Default::default(),
        warmup_gain: Some(Time { measured: 12_000_000, has_gap: false }),
        unconfirmed_changes: Vec::new(),
        notes: vec!["Replay did not find 1 of the entries. The first is shop.Gone.".into()],
        evidence: Evidence {
            unproven: vec![Unproven {
                name,
                reason,
                time: Some(Time { measured: 7_000_000, has_gap: false }),
            }],
            timing: Some(Timing::of(&runs, 1, Some(&Moment::Listen(None)))),
            comparison: Some(Comparison::of(&recording, &recording)),
            ..Evidence::default()
        },
        starts: 3,
        goal,
    }
}

#[test]
fn each_result_has_its_text() {
    let results = [
        (Goal::Fix, Conclusion::Clean),
        (Goal::Fix, Conclusion::NotFixed),
        (Goal::Fix, Conclusion::Harmful),
        (Goal::Verify, Conclusion::OverBudget),
    ];
    let texts = results.map(|(goal, result)| summary(goal, result).to_string());
    expect_file!["../../../tests/snapshots/summaries.txt"].assert_eq(&texts.join("\n=====\n"));
}

#[test]
fn the_json_has_every_field() {
    let json = serde_json::to_string_pretty(&summary(Goal::Fix, Conclusion::NotFixed)).unwrap();
    expect_file!["../../../tests/snapshots/summary.json"].assert_eq(&json);
}
