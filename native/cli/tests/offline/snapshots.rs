//! The whole output of each command, as `tests/snapshots/` has it. `UPDATE_EXPECT=1` writes those files anew.

use expect_test::expect_file;
use serde_json::json;
use zinit_tests::Scratch;

use crate::jit_log::LOG;
use crate::openapi::SHOP;
use crate::requests::line;
use crate::support::{shop, zinit};

fn inputs() -> Scratch {
    let scratch = Scratch::new();
    scratch.write("shop", shop());
    scratch.write("replayed", include_str!("../../../formats/tests/every-record.profile"));
    scratch.write("released", include_str!("../released/0.2.0/shop.profile"));
    scratch.write("jit.log", LOG);
    scratch.write("openapi.yaml", SHOP);
    let log = [("GET /orders/7?q=tea", 200), ("POST /orders", 201), ("GET /admin.php", 404)];
    scratch.write("access.log", log.map(|(request, status)| line(request, status)).concat());
    let headers = json!([{"name": "Authorization", "value": "Bearer k3y"}]);
    let request =
        json!({"method": "GET", "url": "http://shop.example/users/ann", "headers": headers});
    scratch.write("shop.har", json!({"log": {"entries": [{"request": request}]}}).to_string());
    scratch
}

macro_rules! snapshots {
    ($($name:ident: $command:literal,)*) => {$(
        #[test]
        fn $name() {
            let run = zinit(&inputs(), $command);
            let all = format!("$ zinit {}\n{}{}{}\n", $command, run.stderr, run.stdout, run.status);
            expect_file![concat!("../snapshots/", stringify!($name), ".txt")].assert_eq(&all);
        }
    )*};
}

snapshots! {
    report: "report shop --jit-log jit.log",
    report_as_json: "report shop --jit-log jit.log --format json",
    report_of_replay: "report replayed",
    report_of_replay_as_json: "report replayed --format json",
    report_of_release: "report released --top 4",
    report_of_start_up: "report shop --load-start 0 --window all --top 2",
    report_of_clean_run: "report shop --load-start 20",
    report_of_fleet: "report shop replayed jit.log --top 1",
    detect: "detect replayed",
    diff: "diff shop replayed",
    list: "list shop",
    list_as_plan: "list replayed --init costly",
    list_of_fleet: "list shop replayed jit.log --startup",
    export_as_trace: "export shop --jit-log jit.log --format trace",
    export_as_folded: "export shop --format folded",
    export_as_csv: "export replayed --format csv",
    requests: "requests access.log shop.har openapi.yaml",
}
