//! Durations against those that the JDK's flight recorder takes in the same run.

use serde_json::Value;
use zinit_tests::{Jdk, Scratch, fixture, on_each_jdk};

use crate::{WHOLE_RUN, class, items, number, report};

/// The planted durations are at least 150 ms apart, so a mix-up cannot pass; a lost time slice can.
const TOLERANCE_MS: f64 = 50.0;

on_each_jdk!(slow_initializers_and_loads_take_as_long_as_jfr_says from 25);
fn slow_initializers_and_loads_take_as_long_as_jfr_says(jdk: &Jdk) {
    let scratch = Scratch::new();
    let traced =
        ["Warm", "Brief", "Lengthy"].map(|name| format!("SlowLoad${name}::<clinit>")).join(";");
    let recording = format!(
        "-XX:StartFlightRecording:filename=app.jfr,settings=none,+jdk.ClassLoad#enabled=true,\
             +jdk.MethodTrace#enabled=true,+jdk.MethodTrace#filter={traced}"
    );
    let java = jdk.java(&scratch).agent(WHOLE_RUN).arg(recording);
    java.class_path([fixture("slow-load")]).arg("SlowLoad").run().assert_code(0);
    let print = ["print", "--json", "--events", "jdk.ClassLoad,jdk.MethodTrace", "app.jfr"];
    let jfr: Value =
        serde_json::from_str(&jdk.tool("jfr", &scratch).args(print).run().assert_code(0).stdout)
            .unwrap();

    let report = report(&scratch, &[]);
    for name in ["SlowLoad$Brief", "SlowLoad$Lengthy"] {
        for (field, subject) in
            [("total_ms", "/method/type/name"), ("load_total_ms", "/loadedClass/name")]
        {
            let events = items(&jfr["recording"]["events"]).map(|event| &event["values"]);
            let durations =
                events.filter(|event| event.pointer(subject).is_some_and(|class| class == name));
            let theirs =
                durations.map(|event| milliseconds(&event["duration"])).reduce(f64::max).unwrap();
            let ours = number(class(&report, name), field);
            println!("{jdk}: {name} {field}: {ours}, JFR {theirs}");
            // Only our clock is the one that timed the planted sleep. JFR's may run a little slow.
            assert!(
                ours >= 150.0 && (ours - theirs).abs() <= TOLERANCE_MS,
                "{name} {field}: {ours}, JFR {theirs}"
            );
        }
    }
}

/// Of a duration such as `PT0.15S`.
fn milliseconds(duration: &Value) -> f64 {
    1000.0 * duration.as_str().unwrap().trim_matches(['P', 'T', 'S']).parse::<f64>().unwrap()
}
