//! What users feel: the time until ready, and the latencies of an open-loop client that begins at that moment.

use std::cell::RefCell;
use std::time::Instant;

use serde_json::{Value, json};
use zinit_tests::{Launch, Scratch, http_get};

use crate::experiment::{Column, Experiment, Variant};
use crate::subjects::{Subject, TRAINING_GET, telemetry_agent, with_options};
use crate::timing::milliseconds;
use crate::{Bench, plot};

pub const RATE: usize = 100;
const SECONDS: usize = 3;
const SCRIPT_ROUNDS: usize = 20;
const RIVAL: &str = "the JDK's trained cache and a script";
const NARROW_RIVAL: &str = "the same, trained without the POST";

pub fn run(bench: &Bench, subject: &Subject) {
    compare(bench, subject, &[], subject.app.name);
}

pub fn beside_an_agent(bench: &Bench, subject: &Subject) {
    let name = format!("{} beside OpenTelemetry's agent", subject.app.name);
    compare(bench, subject, &telemetry_agent(), &name);
}

fn compare(bench: &Bench, subject: &Subject, options: &[String], name: &str) {
    let files = Scratch::new();
    let variants = variants(bench, subject, &files, options);
    let curves = RefCell::new(vec![Vec::new(); variants.len()]);
    let columns =
        [Column::Compared("until ready ms"), Column::Compared("p99 of the first 3 s, ms")];
    let title = format!("{name} at {RATE} requests a second");
    Experiment { title: &title, columns: &columns, rounds: 7 }.run(bench, &variants, |options| {
        let row = variants.iter().position(|it| it.1 == options).unwrap();
        let (scratch, start) = (Scratch::new(), Instant::now());
        let (server, _) = subject.start(bench, &scratch, options);
        let script_rounds =
            if [RIVAL, NARROW_RIVAL].contains(&variants[row].0) { SCRIPT_ROUNDS } else { 0 };
        for _ in 0..script_rounds {
            assert_eq!(http_get(server.port, &TRAINING_GET["GET ".len()..]).status, 200);
        }
        let until_ready = milliseconds(start.elapsed());
        let latencies = attack(subject, &scratch, server.port);
        let sample = vec![Some(until_ready), Some(p99(&latencies))];
        curves.borrow_mut()[row].push(latencies);
        sample
    });
    if let Some(folder) = &bench.plots {
        let named = variants.iter().map(|it| it.0).zip(curves.into_inner());
        let file = folder.join(name.to_lowercase().replace(' ', "-") + ".svg");
        plot::latencies(&file, &title, named.filter(|it| !it.1.is_empty()), RATE);
    }
}

/// The rival's training and zinit's profile have both seen the GET and the POST. Both warm up with the GET alone.
fn variants(bench: &Bench, subject: &Subject, files: &Scratch, options: &[String]) -> Vec<Variant> {
    let trained = subject.train(bench, files, options, true);
    let narrow = (!bench.leaves_out(NARROW_RIVAL))
        .then(|| (NARROW_RIVAL, vec![subject.train(bench, files, options, false)]));
    let warmup = format!("warmup={}", files.write("get.http", TRAINING_GET).display());
    let built = subject.build(bench, files, options, &warmup);
    let tuned =
        bench.tunings.iter().map(|more| (&*more.clone().leak(), with_options(&built, more)));
    let rows = [(RIVAL, vec![trained])].into_iter().chain(narrow);
    rows.chain([("cold", vec![]), ("zinit build", built.clone())])
        .chain(tuned)
        .map(|(name, flags)| (name, [&flags, options].concat()))
        .collect()
}

/// The latency of each request in ms, in the order of sending. Vegeta keeps its rate however slow the answers are.
fn attack(subject: &Subject, scratch: &Scratch, port: u16) -> Vec<f64> {
    let (head, body) = subject.post.split_once("\n\n").unwrap();
    let (_, header) = head.split_once('\n').unwrap();
    let (url, body) = (format!("http://127.0.0.1:{port}"), scratch.write("body", body));
    scratch.write(
        "targets",
        format!("GET {url}/books/2\n\nPOST {url}/loans\n{header}\n@{}\n", body.display()),
    );
    let vegeta = |words: &str| {
        Launch::new("vegeta", scratch).args(words.split(' ')).run().assert_code(0).stdout.clone()
    };
    vegeta(&format!("attack -targets targets -rate {RATE} -duration {SECONDS}s -output results"));
    let parse = |line| serde_json::from_str::<Value>(line).unwrap();
    let text = vegeta("encode results");
    let mut results = Vec::from_iter(text.lines().map(parse));
    results.sort_by_key(|result| result["seq"].as_u64());
    assert_eq!(results.iter().find(|result| result["code"] != json!(200)), None);
    results.iter().map(|result| result["latency"].as_f64().unwrap() / 1e6).collect()
}

fn p99(latencies: &[f64]) -> f64 {
    let mut sorted = latencies.to_vec();
    sorted.sort_by(f64::total_cmp);
    sorted[(sorted.len() * 99).div_ceil(100) - 1]
}
