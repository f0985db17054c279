//! What the production mode adds to start-up, apart from the classes that it is asked to prepare.

use zinit_tests::{Scratch, agent_flag, apps};

use crate::experiment::{Column, Experiment, Variant};
use crate::timing::time;
use crate::{Bench, programs};

pub fn run(bench: &Bench) {
    let (files, classes) = (Scratch::new(), programs::java_classes());
    files.write("list", "java.util.BitSet\n");
    let options = "force=list,forceat=listen,ready=ready";
    let mut variants: Vec<Variant> =
        vec![("production mode", vec![agent_flag(options)]), ("bare JVM", vec![])];
    // First, so that the ratios are to it.
    variants.splice(
        ..0,
        bench.baseline.as_ref().map(|it| ("the baseline's", vec![it.agent_flag(options)])),
    );

    let columns = [Column::Compared("wall ms"), Column::Added("CPU ms")];
    Experiment { title: "A program that only listens", columns: &columns, rounds: 301 }.run(
        bench,
        &variants,
        |options| {
            let timed =
                time(bench.jdk.java(&files).args(options).class_path([&classes]).arg("Listens"), 0);
            vec![Some(timed.wall_ms), Some(timed.cpu_ms)]
        },
    );
    if bench.has_jdk(17, "Quarkus") {
        let (app, columns) = (apps::quarkus(), [Column::Compared("start-up ms")]);
        Experiment { title: "The start of Quarkus", columns: &columns, rounds: 61 }.run(
            bench,
            &variants,
            |options| {
                let start = std::time::Instant::now();
                let _server = app.start(bench.jdk.java(&files).args(options));
                vec![Some(crate::timing::milliseconds(start.elapsed()))]
            },
        );
    }
}
