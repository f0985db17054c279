//! The first requests to a real service.

use zinit_tests::{Scratch, apps, jdks_from};

use crate::{items, number, report};

#[test]
fn the_first_requests_cost_is_traced_to_the_applications_lines() {
    let app = apps::spring_boot();
    let Some(jdk) = jdks_from(app.oldest_jdk).pop() else { return };
    let scratch = Scratch::new();
    let server =
        app.start(jdk.light_java(&scratch).agent("profile=app.profile,loadstart=0,window=all"));
    server.check_responses();
    server.stop();

    let report = report(&scratch, &[]);
    let late_time = &report["late_time"];
    assert!(
        ["load_ms", "init_ms", "linkage_ms"].iter().all(|kind| number(late_time, kind) > 0.0),
        "{late_time}"
    );
    for split in ["triggers", "replay"] {
        let sum: f64 = items(&report[split]).filter_map(|part| part["self_ms"].as_f64()).sum();
        assert!(
            (sum - number(late_time, "total_ms")).abs() < 0.001,
            "{split}: {sum} of {late_time}"
        );
    }
    let has = |table: &str, field: &str, start: &str| {
        items(&report[table])
            .any(|row| row[field].as_str().is_some_and(|text| text.starts_with(start)))
    };
    assert!(has("triggers", "frame", "shop.Orders."), "{}", report["triggers"]);
    assert!(
        has("jars", "name", "jackson-databind") && has("jars", "name", "h2-"),
        "{}",
        report["jars"]
    );
    assert!(has("loaders", "name", "org.springframework.boot.loader."), "{}", report["loaders"]);
}
