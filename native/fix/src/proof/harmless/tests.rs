//! Holds each row to its class in the fixture, on real JVMs.

use std::io::BufReader;
use std::os::linux::net::SocketAddrExt;
use std::os::unix::net::{SocketAddr, UnixListener};

use zinit_protocol::proof::{self, Answer, Question, Trace};
use zinit_tests::{Jdk, Scratch, fixture, jdks, openj9, wait_for, wait_until};

use super::{ROWS, Row};
use crate::proof::{Table, Verdict, Verdicts};

fn class_of(row: &Row) -> String {
    format!("Rows${}", row.name)
}

fn trace(jdk: &Jdk, table: &Table, classes: Vec<String>) -> Trace {
    let scratch = Scratch::new();
    proof::send(
        std::fs::File::create(scratch.join("order")).unwrap(),
        &table.order(classes.clone()),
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
    let ask = |question| {
        proof::send(&agent, &question).unwrap();
        proof::receive(BufReader::new(&agent)).unwrap()
    };
    wait_until(
        "the end",
        || matches!(ask(Question::Progress), Answer::Progress(it) if it.is_ending),
    );
    let Answer::Trace(trace) = ask(Question::Trace) else { panic!("no trace") };
    trace
}

fn verdict(trace: &Trace, table: &Table, row: &Row) -> Verdict {
    Verdicts::of(trace, table, &|class| class.is_of_jdk).of_class(&class_of(row))
}

#[test]
fn each_row_proves_its_class_on_every_jdk_and_is_needed_on_some() {
    let table = Table::new();
    let whole = |jdk| (jdk, trace(jdk, &table, ROWS.iter().map(class_of).collect()));
    let traces = Vec::from_iter(jdks().into_iter().rev().chain(openj9()).map(whole));
    for (jdk, trace) in &traces {
        let verdicts = Verdicts::of(trace, &table, &|class| class.is_of_jdk);
        let all = ROWS.iter().map(|row| (row.name, verdicts.of_class(&class_of(row))));
        let unproven = all.filter(|(_, verdict)| !matches!(verdict, Verdict::SelfContained(Ok(_))));
        let unproven = Vec::from_iter(unproven.map(|it| format!("{it:?}")));
        assert!(unproven.is_empty(), "{jdk}: {unproven:#?}");
    }
    for row in ROWS {
        let without = Table::of(ROWS.iter().filter(|other| other.name != row.name));
        let is_unproven =
            |trace: &Trace| matches!(verdict(trace, &without, row), Verdict::Unproven(_));
        // What counts as a value is decided while tracing.
        let is_needed = traces.iter().any(|(_, whole)| is_unproven(whole))
            || traces
                .iter()
                .any(|(jdk, _)| is_unproven(&trace(jdk, &without, vec![class_of(row)])));
        assert!(is_needed, "{} is proven without its row", row.name);
    }
}
