//! The three formats of `zinit export`.

use serde_json::json;

use crate::jit_log::{LOG, with_log};
use crate::support::{Recorder, assert_has, json, named, on, shop};

#[test]
fn a_trace_has_bars_instants_threads_and_the_boundaries() {
    let trace = json(&with_log(LOG, "export p --format trace"));
    let events = &trace["traceEvents"];
    assert_has(
        named(events, "shop.Slow"),
        json!({"ph": "X", "cat": "load", "ts": 2004000.0, "dur": 3000.0, "tid": 7}),
    );
    assert_has(named(events, "shop.Goodbye"), json!({"ph": "X", "cat": "init", "dur": 1000.0}));
    assert_has(named(events, "shop.Plain"), json!({"ph": "i", "ts": 5000000.0}));
    assert_has(named(events, "load start"), json!({"ph": "i", "ts": 1000000.0}));
    assert_has(named(events, "window end"), json!({"ts": 11000000.0}));
    assert_has(named(events, "shop.Main::spin"), json!({"cat": "compilation", "ts": 4100000.0}));
    let rows = events.as_array().unwrap().iter().filter(|event| event["name"] == "thread_name");
    assert_eq!(
        rows.map(|row| &row["args"]["name"]).collect::<Vec<_>>(),
        ["unknown thread", "http-1", "JIT"]
    );
}

#[test]
fn folded_stacks_hold_the_late_self_time_in_microseconds() {
    assert_eq!(
        on(shop(), "export p --format folded").stdout,
        "\
[http-1];init shop.Scanned 1000
[http-1];shop.Main.serve;init shop.Cheap 4000
[http-1];shop.Main.serve;init shop.Cheap;init shop.Slow 120000
[http-1];shop.Main.serve;init shop.Cheap;load shop.Slow 3000
[http-1];shop.Main.serve;lib.Json.parse;init lib.Codec 500
[http-1];shop.Main.serve;lib.Json.parse;load lib.Codec 5000
[http-1];shop.Main.serve;linkage (invokedynamic call site) 8000
[http-1];shop.Main.serve;linkage (invokedynamic call site);init shop.Main$$Lambda/0x01 2000
[http-1];shop.Main.serve;load shop.Cheap 2000
"
    );
    on(shop(), "export p --format folded --load-start 20")
        .assert_code(0)
        .assert_stderr_has("no time was measured");
}

#[test]
fn the_table_has_the_fields_of_the_json_report() {
    let report = json(&on(shop(), "report p --format json"));
    let table = on(shop(), "export p --format csv").stdout;
    let mut reader = csv::Reader::from_reader(table.as_bytes());
    let header = reader.headers().unwrap().clone();
    let rows: Vec<_> = reader.records().map(Result::unwrap).collect();
    assert_eq!(rows.len(), 10);
    for (row, class) in rows.iter().zip(report["classes"].as_array().unwrap()) {
        for (field, cell) in header.iter().zip(row) {
            let value = &class[field];
            assert_eq!(
                cell,
                value.to_string().trim_matches('"').replace("null", ""),
                "{field} of {class}"
            );
        }
    }
    let empty = on(Recorder::new(1000.0).finish(), "export p --format csv").stdout;
    assert_eq!(empty.lines().collect::<Vec<_>>(), table.lines().take(1).collect::<Vec<_>>());
}
