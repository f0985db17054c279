//! What users feel: the time until ready, and the latencies of an open-loop client that begins at that moment.

use std::cell::RefCell;

use serde_json::{Value, json};
use zinit_tests::{Launch, Scratch, agent_flag, cli, maven, zinit};

use crate::experiment::{Column, Experiment, Variant};
use crate::subjects::{REST, Subject, TRAINING_GET};
use crate::{Bench, plot};

pub const RATE: usize = 100;
const SECONDS: usize = 6;
const RECIPE: &str = "the JDK's cache, by the usual recipe";

pub fn run(bench: &Bench, subject: &Subject) {
    if !bench.has_jdk(25, "the AOT cache") {
        return;
    }
    let files = Scratch::new();
    let variants = variants(bench, subject, &files);
    let curves = RefCell::new(vec![Vec::new(); variants.len()]);
    let columns = [
        Column::Compared("until ready ms"),
        Column::Compared("p99 of the first 3 s, ms"),
        Column::Plain("of the next 3 s"),
    ];
    let title = format!("{} at {RATE} requests a second", subject.app.name);
    Experiment { title: &title, columns: &columns, rounds: 7 }.run(bench, &variants, |options| {
        let scratch = Scratch::new();
        let (server, until_ready) = subject.start(bench, &scratch, options);
        let latencies = attack(subject, &scratch, server.port);
        let (first, next) = latencies.split_at(3 * RATE);
        let sample = [until_ready, p99(first), p99(next)].map(Some).into();
        curves.borrow_mut()[variants.iter().position(|it| it.1 == options).unwrap()]
            .push(first.to_vec());
        sample
    });
    if let Some(folder) = &bench.plots {
        let named = variants.iter().map(|it| it.0).zip(curves.into_inner());
        plot::latencies(
            &folder.join(subject.app.name.to_lowercase().replace(' ', "-") + ".svg"),
            &title,
            named,
            RATE,
        );
    }

    let without_agent = [variants[1].clone(), variants[3].clone()];
    let title = format!("The first requests to {}, one after the other", subject.app.name);
    Experiment { title: &title, columns: &[Column::Compared("GET and POST ms")], rounds: 9 }.run(
        bench,
        &without_agent,
        |options| {
            let scratch = Scratch::new();
            let (server, _) = subject.start(bench, &scratch, options);
            std::thread::sleep(REST);
            let [get, _, post] = subject.traffic(&server);
            vec![Some(get + post)]
        },
    );
}

/// The plan knows the POST, as one from production would. No training and no warm-up sends it.
fn variants(bench: &Bench, subject: &Subject, files: &Scratch) -> [Variant; 5] {
    let plan = subject.fix(bench, cli(), files, "plan");
    let get = files.write("get.http", TRAINING_GET);
    subject.run_under(
        bench,
        zinit(files).args(["cache", "plan", "-o", "ours.aot", "--requests", "get.http"]),
        &[],
    );
    subject.train_by_recipe(bench, files, "recipe.aot");
    let cache = |name: &str| {
        vec![format!("-XX:AOTCache={}", files.join(name).display()), "-XX:AOTMode=on".to_owned()]
    };
    let agent = |more: &str| vec![agent_flag(&format!("{plan},ready=ready,strict=true{more}"))];
    [
        ("cold", vec![]),
        (RECIPE, cache("recipe.aot")),
        ("zinit's plan", agent("")),
        ("zinit's cache, with no agent", cache("ours.aot")),
        (
            "zinit's cache, plan and warm-up",
            [cache("ours.aot"), agent(&format!(",warmup={}", get.display()))].concat(),
        ),
    ]
}

/// What is left of the gain beside OpenTelemetry's agent, which exports nothing here.
pub fn beside_an_agent(bench: &Bench, subject: &Subject) {
    let jar = maven::artifact("io.opentelemetry.javaagent:opentelemetry-javaagent:2.34.0");
    let off =
        ["traces.exporter", "metrics.exporter", "logs.exporter", "java.enabled.resource.providers"];
    let mut agent = Vec::from_iter(off.map(|name| format!("-Dotel.{name}=none")));
    agent.push(format!("-javaagent:{}", jar.display()));
    let files = Scratch::new();
    subject.fix(bench, cli(), &files, "plan");
    let cache = zinit(&files).args(["cache", "plan", "-o", "app.aot", "--format", "json"]);
    let mut report: Value = serde_json::from_str(&subject.run_under(bench, cache, &agent)).unwrap();
    println!(
        "\n{} of {} classes come from the cache.",
        report["cache"]["from_cache"], report["cache"]["classes"]
    );
    let mut flags: Vec<String> = serde_json::from_value(report["flags"].take()).unwrap();
    flags.last_mut().unwrap().push_str(",ready=ready");
    let variants = [("cold", agent.clone()), ("zinit's cache and plan", [flags, agent].concat())];
    let columns = [Column::Compared("until ready ms"), Column::Compared("first GET and POST ms")];
    let title = format!("{} with OpenTelemetry's agent", subject.app.name);
    Experiment { title: &title, columns: &columns, rounds: 7 }.run(bench, &variants, |options| {
        let scratch = Scratch::new();
        let (server, until_ready) = subject.start(bench, &scratch, options);
        std::thread::sleep(REST);
        let [get, _, post] = subject.traffic(&server);
        vec![Some(until_ready), Some(get + post)]
    });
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
