//! Holds each row to its class in the fixture, on real JVMs.

use std::io::BufReader;
use std::os::linux::net::SocketAddrExt;
use std::os::unix::net::{SocketAddr, UnixListener, UnixStream};

use serde::de::DeserializeOwned;
use zinit_protocol::control::{self, Progress, Question, Trace};
use zinit_tests::{Jdk, Scratch, fixture, jdks, on_each_jvm, openj9, wait_for, wait_until};

use super::{ROWS, Row};
use crate::proof::Verdicts;
use crate::proof::table::{TABLE, Table};

fn class_of(row: &Row) -> String {
    format!("Rows${}", row.name)
}

fn trace(jdk: &Jdk, table: &Table, classes: Vec<String>) -> Trace {
    let scratch = Scratch::new();
    control::send(
        std::fs::File::create(scratch.join("order")).unwrap(),
        &table.order(classes.clone(), Vec::new()),
    )
    .unwrap();
    let socket = scratch.path().display().to_string();
    let listener =
        UnixListener::bind_addr(&SocketAddr::from_abstract_name(&socket).unwrap()).unwrap();
    listener.set_nonblocking(true).unwrap();
    let options = format!("force=/dev/null,forceat=mark,trace=order,proof={socket}:1");
    let java = jdk.light_java(&scratch).agent(&options).class_path([fixture("harmless")]);
    let _jvm = java.arg("Rows").args(classes).spawn();
    let (agent, _) = wait_for("the agent", || listener.accept().ok());
    wait_until("the end", || ask::<Progress>(&agent, &Question::Progress).is_ending);
    ask(&agent, &Question::Trace)
}

fn ask<T: DeserializeOwned>(agent: &UnixStream, question: &Question) -> T {
    control::send(agent, question).unwrap();
    control::receive::<Result<T, String>>(BufReader::new(agent)).unwrap().unwrap()
}

on_each_jvm!(each_row_proves_its_class);
fn each_row_proves_its_class(jdk: &Jdk) {
    let trace = trace(jdk, &TABLE, ROWS.iter().map(class_of).collect());
    let verdicts = Verdicts::of(&trace, &TABLE, &|class| class.is_of_jdk);
    let unproven =
        ROWS.iter().filter_map(|row| Some((row.name, verdicts.seal_of(&class_of(row)).err()?)));
    assert_eq!(Vec::from_iter(unproven), []);
}

#[test]
fn each_row_is_needed_on_some_jvm() {
    let whole = |jdk| (jdk, trace(jdk, &TABLE, ROWS.iter().map(class_of).collect()));
    let traces = Vec::from_iter(jdks().into_iter().rev().chain(openj9()).map(whole));
    for row in ROWS {
        let without = Table::of(ROWS.iter().filter(|other| other.name != row.name));
        let is_unproven = |trace: &Trace| {
            Verdicts::of(trace, &without, &|it| it.is_of_jdk).check(&class_of(row)).is_err()
        };
        // What counts as a value is decided while tracing.
        let is_needed = traces.iter().any(|(_, whole)| is_unproven(whole))
            || traces
                .iter()
                .any(|(jdk, _)| is_unproven(&trace(jdk, &without, vec![class_of(row)])));
        assert!(is_needed, "{} is proven without its row", row.name);
    }
}
