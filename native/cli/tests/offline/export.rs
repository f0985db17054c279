//! The three formats of `zinit export`.

use crate::support::{Recorder, json, on, shop};

#[test]
fn an_empty_export_says_why() {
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
