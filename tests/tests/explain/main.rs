//! `zinit report` on real JVMs, against planted costs and the JVM's own accounts.

mod hangs;
mod jfr;
mod jit;
mod page;
mod planted;
mod spring_boot;

use serde_json::Value;
use zinit_tests::{Scratch, zinit};

/// Records everything, so that a test can choose load start afterwards and need not race a timer.
const WHOLE_RUN: &str = "profile=app.profile,loadstart=0,window=all";

/// The JSON report of `app.profile`.
fn report(scratch: &Scratch, flags: &[&str]) -> Value {
    let run = zinit(scratch).args(["report", "app.profile", "--format", "json"]).args(flags).run();
    serde_json::from_str(&run.assert_code(0).stdout).unwrap()
}

fn items(array: &Value) -> impl Iterator<Item = &Value> {
    array.as_array().unwrap().iter()
}

#[track_caller]
fn class<'a>(report: &'a Value, name: &str) -> &'a Value {
    items(&report["classes"])
        .find(|class| class["name"] == name)
        .unwrap_or_else(|| panic!("no class {name}"))
}

#[track_caller]
fn number(object: &Value, field: &str) -> f64 {
    object[field].as_f64().unwrap_or_else(|| panic!("no {field} in {object}"))
}
