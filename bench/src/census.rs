//! What `from=loadstart` costs: once as the JVM starts, and once at load start.

use zinit_tests::{Scratch, agent_flag, fixture, free_port};

use crate::experiment::{Column, Experiment};
use crate::timing::time;
use crate::{Bench, programs};

pub fn run(bench: &Bench) {
    before_load_start(bench);
    if bench.has_jdk(21, "the census") {
        at_load_start(bench);
    }
}

/// The agent does nothing more until load start, and a long run's noise would hide so little.
fn before_load_start(bench: &Bench) {
    let variants = [
        ("bare JVM", vec![]),
        ("zinit, `from=loadstart`", vec![agent_flag("from=loadstart,loadstart=listen")]),
    ];
    let columns = [Column::Added("wall ms"), Column::Added("CPU ms")];
    let classes = fixture("echo");
    let experiment =
        Experiment { title: "A program that does nothing", columns: &columns, rounds: 101 };
    experiment.run(bench, &variants, |options| {
        let scratch = Scratch::new();
        let timed =
            time(bench.jdk.java(&scratch).args(options).class_path([&classes]).arg("Echo"), 0);
        vec![Some(timed.wall_ms), Some(timed.cpu_ms)]
    });
}

fn at_load_start(bench: &Bench) {
    let (classes, count, port) = (programs::java_classes(), 20_000 * bench.scale, free_port());
    let recording = |options| vec![agent_flag(&format!("loadstart=listen:{port},{options}"))];
    let variants = [
        ("bare JVM", vec![]),
        ("zinit, `from=loadstart`", recording("from=loadstart")),
        ("the same, `engine=bytecode`", recording("from=loadstart,engine=bytecode")),
    ];
    let title =
        format!("Load start with {count} classes, a third of them linked and not initialized");
    let columns =
        [Column::Worst("`listen` is held, ms"), Column::Worst("another thread's pause, ms")];
    Experiment { title: &title, columns: &columns, rounds: 9 }.run(bench, &variants, |options| {
        let scratch = Scratch::new();
        let java = bench.jdk.java(&scratch).args(options).class_path([&classes]);
        let run = java.args(["Census", &count.to_string(), &port.to_string()]).run();
        run.assert_code(0).stdout.split_whitespace().map(|ms| Some(ms.parse().unwrap())).collect()
    });
}
