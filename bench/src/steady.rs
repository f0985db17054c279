//! What the agent costs a JVM that has finished starting.

use std::time::{Duration, Instant};

use zinit_tests::apps::{self, Server, Transport};
use zinit_tests::{Scratch, agent_flag, c_library, free_port};

use crate::experiment::{Column, Experiment, Variant};
use crate::timing::threads_cpu_ms;
use crate::{Bench, programs};

/// In requests: enough for the JIT's last tier.
const HTTP_WARM_UP: usize = 30_000;
const HTTP_TURN: usize = 100;
const HTTP_TURNS: usize = 100;
const SWITCH_TURNS: usize = 10;
const ONE_CARRIER: &str = "-Djdk.virtualThreadScheduler.parallelism=1";

/// The empty agent is the baseline: it shows what is JVMTI's cost and what is ours.
fn variants(files: &Scratch) -> Vec<Variant> {
    let list = files.write("list", "java.util.BitSet\n");
    let production =
        |moment| vec![agent_flag(&format!("force={},forceat={moment}", list.display()))];
    vec![
        (
            "empty JVMTI agent",
            vec![format!("-agentpath:{}", c_library("bench/c/empty_agent.c").display())],
        ),
        ("bare JVM", vec![]),
        ("zinit recording", vec![agent_flag("")]),
        ("production mode, before its moment", production("1h")),
        ("production mode, after replay", production("0")),
    ]
}

/// A round's servers all run at once and take short turns, so that the machine's drift meets them alike.
pub fn http(bench: &Bench) {
    let (app, files) = (apps::netty(Transport::Nio), Scratch::new());
    let serve = |server: &Server, requests: usize| {
        let start = Instant::now();
        (0..requests).for_each(|_| server.check_response(&app.requests[0]));
        start.elapsed()
    };
    let cpu_ms = |server: &Server| threads_cpu_ms(server.process.pid(), "");
    let columns =
        [Column::Compared("requests a second"), Column::Compared("server CPU µs a request")];
    let experiment = Experiment { title: "Netty serving one client", columns: &columns, rounds: 9 };
    experiment.run_together(bench, &variants(&files), |round| {
        let servers: Vec<Server> =
            round.iter().map(|options| app.start(bench.jdk.java(&files).args(*options))).collect();
        servers.iter().for_each(|server| _ = serve(server, HTTP_WARM_UP));
        let cpu_before: Vec<f64> = servers.iter().map(cpu_ms).collect();
        let mut busy = vec![Duration::ZERO; servers.len()];
        for _ in 0..HTTP_TURNS {
            for (server, busy) in servers.iter().zip(&mut busy) {
                *busy += serve(server, HTTP_TURN);
            }
        }
        let requests = (HTTP_TURNS * HTTP_TURN) as f64;
        let sample = |(index, server)| {
            let (busy, cpu_before): (Duration, f64) = (busy[index], cpu_before[index]);
            vec![
                Some(requests / busy.as_secs_f64()),
                Some((cpu_ms(server) - cpu_before) * 1e3 / requests),
            ]
        };
        servers.iter().enumerate().map(sample).collect()
    });
}

pub fn upcalls(bench: &Bench) {
    let files = Scratch::new();
    let library = c_library("bench/c/upcalls.c").display().to_string();
    nanoseconds(
        bench,
        &files,
        "A JNI upcall",
        &["--enable-native-access=ALL-UNNAMED", "Upcalls", &library],
    );
}

pub fn switches(bench: &Bench) {
    nanoseconds(bench, &Scratch::new(), "A virtual-thread switch", &[ONE_CARRIER, "Switches"]);
}

/// The recommended set-up, whose plan needs two custom loaders. A round's servers take turns.
pub fn switches_in_spring_boot(bench: &Bench) {
    let title = "A virtual-thread switch in Spring Boot's fat jar";
    if !bench.has_jdk(21, title) {
        return;
    }
    let app = apps::spring_boot().started_by(programs::java_classes(), "ServerSwitches");
    let files = Scratch::new();
    programs::record(bench, &files, &app, "listen", &[]);
    let options = "force=costly,forceat=listen,strict=true";
    let mut variants = vec![
        ("bare JVM", vec![]),
        ("production mode at `listen`, after replay", vec![agent_flag(options)]),
    ];
    variants
        .extend(bench.baseline.as_ref().map(|it| ("the baseline's", vec![it.agent_flag(options)])));
    let experiment = Experiment { title, columns: &[Column::Compared("ns")], rounds: 9 };
    experiment.run_together(bench, &variants, |round| {
        let launch = |options: &&[String]| {
            app.launch(bench.jdk.java(&files).arg(ONE_CARRIER).args(*options), free_port()).spawn()
        };
        let mut servers: Vec<_> = round.iter().map(launch).collect();
        for (server, options) in servers.iter_mut().zip(round) {
            server.wait_for_line(app.ready_line);
            if !options.is_empty() {
                let counts = server.wait_for_line("replayed costly");
                assert!(counts.ends_with(" 0 failed"), "{counts}");
            }
        }
        let mut fastest = vec![f64::INFINITY; servers.len()];
        for turn in 0..SWITCH_TURNS {
            for (server, fastest) in servers.iter_mut().zip(&mut fastest) {
                let label = format!("turn {turn}: ");
                server.send_line(&label);
                *fastest =
                    fastest.min(server.wait_for_line(&label)[label.len()..].parse().unwrap());
            }
        }
        fastest.into_iter().map(|nanoseconds| vec![Some(nanoseconds)]).collect()
    });
}

/// For a program that prints what one operation took.
fn nanoseconds(bench: &Bench, files: &Scratch, title: &str, arguments: &[&str]) {
    if bench.has_jdk(21, title) {
        let classes = programs::java_classes();
        Experiment { title, columns: &[Column::Added("ns")], rounds: 31 }.run(
            bench,
            &variants(files),
            |options| {
                let run = bench
                    .jdk
                    .java(files)
                    .args(options)
                    .class_path([&classes])
                    .args(arguments)
                    .run();
                vec![Some(run.assert_code(0).stdout.trim().parse().unwrap())]
            },
        );
    }
}
