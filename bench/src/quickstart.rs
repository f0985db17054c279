//! What holding the optimizing compiler back gains at the start, and what it costs afterwards.

use std::thread;
use std::time::{Duration, Instant};

use zinit_tests::apps::Server;
use zinit_tests::{Scratch, agent_flag};

use crate::experiment::{Column, Experiment, Variant};
use crate::subjects::{Subject, telemetry_agent, with_options};
use crate::timing::time;
use crate::{Bench, programs};

const CONNECTIONS: usize = 4;
/// The seconds at which the steps of the throughput table end.
const STEPS: [u64; 6] = [3, 10, 20, 40, 60, 90];
const TURN: Duration = Duration::from_millis(200);
const TURNS: usize = 40;

fn held(moment: &str) -> String {
    agent_flag(&format!("quickstart=3s,forceat={moment}"))
}

pub fn start(bench: &Bench, subject: &Subject) {
    let (name, files) = (subject.app.name, Scratch::new());
    until_ready(bench, subject, name, [vec![], vec![held(subject.moment)]]);
    let built = subject.build(bench, &files, &[], "quickstart=3s");
    let options = [with_options(&built, "quickstart=off"), built];
    until_ready(bench, subject, &format!("{name} with its cache"), options);
}

pub fn beside_an_agent(bench: &Bench, subject: &Subject) {
    let title = format!("{} beside OpenTelemetry's agent", subject.app.name);
    let both = [vec![held(subject.moment)], telemetry_agent()].concat();
    until_ready(bench, subject, &title, [telemetry_agent(), both]);
}

fn until_ready(bench: &Bench, subject: &Subject, title: &str, [without, with]: [Vec<String>; 2]) {
    let columns = [Column::Compared("until ready ms")];
    Experiment { title, columns: &columns, rounds: 7 }.run(
        bench,
        &[("without the hold", without), ("quickstart", with)],
        |options| vec![Some(subject.start(bench, &Scratch::new(), options).1)],
    );
}

/// One server after the other is saturated. At the end they take short turns, so that the machine's drift meets them alike.
pub fn throughput(bench: &Bench, subject: &Subject) {
    let variants: [Variant; 3] = [
        ("without the hold", vec![]),
        ("quickstart", vec![held(subject.moment)]),
        ("`-XX:TieredStopAtLevel=1`", vec!["-XX:TieredStopAtLevel=1".to_owned()]),
    ];
    let steps = STEPS.map(|end| Column::Plain(format!("to {end} s").leak()));
    let columns = Vec::from_iter(steps.into_iter().chain([Column::Compared("afterwards")]));
    let title = format!("Requests a second to {} from {CONNECTIONS} connections", subject.app.name);
    let experiment = Experiment { title: &title, columns: &columns, rounds: 1 };
    experiment.run_together(bench, &variants, |round| {
        let files = Scratch::new();
        let in_steps = |options: &&[String]| {
            let (server, _) = subject.start(bench, &files, options);
            let lengths =
                STEPS.iter().zip([0].iter().chain(&STEPS)).map(|(end, start)| end - start);
            let rates = lengths.map(|it| saturate(subject, &server, Duration::from_secs(it)));
            (Vec::from_iter(rates.chain([0.0])), server)
        };
        let mut runs = Vec::from_iter(round.iter().map(in_steps));
        for _ in 0..TURNS {
            for (rates, server) in &mut runs {
                rates[STEPS.len()] += saturate(subject, server, TURN) / TURNS as f64;
            }
        }
        runs.into_iter().map(|(rates, _)| rates.into_iter().map(Some).collect()).collect()
    });
}

/// In requests a second.
fn saturate(subject: &Subject, server: &Server, length: Duration) -> f64 {
    let (port, start) = (server.port, Instant::now());
    let count = || subject.gets(port).take_while(|_| start.elapsed() < length).count();
    let total: usize = thread::scope(|scope| {
        let clients: [_; CONNECTIONS] = std::array::from_fn(|_| scope.spawn(count));
        clients.into_iter().map(|client| client.join().unwrap()).sum()
    });
    total as f64 / length.as_secs_f64()
}

pub fn computing(bench: &Bench) {
    let title = "A start-up that computes";
    if !bench.has_jdk(21, title) {
        return;
    }
    let (files, classes) = (Scratch::new(), programs::java_classes());
    let variants = [("bare JVM", vec![]), ("quickstart", vec![held("listen")])];
    let experiment = Experiment { title, columns: &[Column::Compared("wall ms")], rounds: 5 };
    experiment.run(bench, &variants, |options| {
        let java = bench.jdk.java(&files).args(options).class_path([&classes]);
        vec![Some(time(java.arg("Computes"), 0).wall_ms)]
    });
}
