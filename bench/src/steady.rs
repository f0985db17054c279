//! What the agent costs a JVM that has finished starting.

use std::time::{Duration, Instant};

use zinit_tests::apps::{self, Transport};
use zinit_tests::{Scratch, agent_flag};

use crate::timing::threads_cpu_ms;
use crate::trial::{Column, Trial, Variant};
use crate::{Bench, programs};

const HTTP_WARM_UP: Duration = Duration::from_millis(2000);
const HTTP_MEASURED: Duration = Duration::from_millis(1000);

/// The empty agent is the baseline: it shows what is JVMTI's cost and what is ours.
fn variants(bench: &Bench, files: &Scratch) -> Vec<Variant> {
    let list = files.write("list", "java.util.BitSet\n");
    let production =
        |moment| vec![agent_flag(&format!("force={},forceat={moment}", list.display()))];
    vec![
        (
            "empty JVMTI agent",
            vec![format!("-agentpath:{}", programs::c_library(bench, files, "empty_agent"))],
        ),
        ("bare JVM", vec![]),
        ("zinit recording", vec![agent_flag("")]),
        ("production mode, before its moment", production("1h")),
        ("production mode, after replay", production("0")),
    ]
}

pub fn http(bench: &Bench) {
    let (app, files) = (apps::netty(Transport::Nio), Scratch::new());
    let columns =
        [Column::Compared("requests a second"), Column::Compared("server CPU µs a request")];
    Trial { title: "Netty serving one client", columns: &columns, rounds: 9 }.run(
        bench,
        &variants(bench, &files),
        |options| {
            let server = app.start(bench.jdk.java(&files).args(options));
            let requests_within = |duration| {
                let start = Instant::now();
                std::iter::repeat_with(|| server.check_response(&app.requests[0]))
                    .take_while(|()| start.elapsed() < duration)
                    .count() as f64
            };
            requests_within(HTTP_WARM_UP);
            let cpu_before = threads_cpu_ms(server.process.pid(), "");
            let requests = requests_within(HTTP_MEASURED);
            let cpu_ms = threads_cpu_ms(server.process.pid(), "") - cpu_before;
            vec![Some(requests / HTTP_MEASURED.as_secs_f64()), Some(cpu_ms * 1e3 / requests)]
        },
    );
}

pub fn upcalls(bench: &Bench) {
    let files = Scratch::new();
    let library = programs::c_library(bench, &files, "upcalls");
    nanoseconds(
        bench,
        &files,
        "A JNI upcall",
        &["--enable-native-access=ALL-UNNAMED", "Upcalls", &library],
    );
}

pub fn switches(bench: &Bench) {
    let arguments = ["-Djdk.virtualThreadScheduler.parallelism=1", "Switches"];
    nanoseconds(bench, &Scratch::new(), "A virtual-thread switch", &arguments);
}

/// For a program that prints what one operation took.
fn nanoseconds(bench: &Bench, files: &Scratch, title: &str, arguments: &[&str]) {
    if bench.has_jdk(21, title) {
        let classes = programs::java_classes();
        Trial { title, columns: &[Column::Added("ns")], rounds: 11 }.run(
            bench,
            &variants(bench, files),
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
