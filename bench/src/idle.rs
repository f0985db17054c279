//! What the sweep and the recorder's tables cost a large JVM that does nothing.

use std::thread::sleep;
use std::time::Duration;

use zinit_tests::{Scratch, agent_flag};

use crate::experiment::{Column, Experiment};
use crate::timing::{memory_mib, milliseconds, threads_cpu_ms};
use crate::{Bench, programs};

/// Lets the recorder finish with the burst of classes.
const SETTLE: Duration = Duration::from_secs(2);
/// Twice the longest gap between sweeps.
const MEASURED: Duration = Duration::from_secs(30);
/// A heap that is resident from the start keeps the collector out of the difference in memory.
const STEADY_MEMORY: [&str; 5] =
    ["-XX:+UseSerialGC", "-Xms512m", "-Xmx512m", "-XX:+AlwaysPreTouch", "-XX:TieredStopAtLevel=1"];

pub fn run(bench: &Bench) {
    if !bench.has_jdk(21, "the idle JVM") {
        return;
    }
    let (classes, count) = (programs::java_classes(), 30_000 * bench.scale);
    let variants = [
        ("bare JVM", vec![]),
        ("zinit, before load start", vec![agent_flag("loadstart=1h")]),
        ("zinit, every class in an open window", vec![agent_flag("loadstart=0,window=all")]),
    ];
    let title =
        format!("An idle JVM with {count} classes, a third of them linked and never initialized");
    let columns = [Column::Plain("zinit's thread, % of a core"), Column::Added("resident MiB")];
    Experiment { title: &title, columns: &columns, rounds: 3 }.run(bench, &variants, |options| {
        let scratch = Scratch::new();
        let java =
            bench.jdk.java(&scratch).args(STEADY_MEMORY).args(options).class_path([&classes]);
        let mut process = java.args(["Idle", &count.to_string()]).spawn();
        process.wait_for_line("idle");
        sleep(SETTLE);
        let share = (!options.is_empty()).then(|| {
            let cpu_before = threads_cpu_ms(process.pid(), "zinit");
            sleep(MEASURED);
            100.0 * (threads_cpu_ms(process.pid(), "zinit") - cpu_before) / milliseconds(MEASURED)
        });
        vec![share, memory_mib(process.pid(), "VmRSS")]
    });
}
