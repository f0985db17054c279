//! How the time of `zinit build` grows with the number of classes.

use std::fs;

use zinit_tests::{Scratch, write_jar, zinit};

use crate::experiment::{Column, Experiment, Variant};
use crate::timing::time;
use crate::{Bench, programs};

const TEMPLATE: &str = "Cell0000000";

pub fn run(bench: &Bench) {
    let (files, class) = (
        Scratch::new(),
        fs::read(programs::java_classes().join(format!("{TEMPLATE}.class"))).unwrap(),
    );
    let places =
        Vec::from_iter((0..class.len()).filter(|&at| class[at..].starts_with(TEMPLATE.as_bytes())));
    let sizes =
        [("1,500 classes", 1_500), ("15,000 classes", 15_000), ("150,000 classes", 150_000)];
    let variants: [Variant; 3] = sizes.map(|(row, count)| {
        let names = (0..count).map(|number| format!("Cell{number:07}"));
        let copy = |name: String| {
            let mut bytes = class.clone();
            places
                .iter()
                .for_each(|&at| bytes[at..][..name.len()].copy_from_slice(name.as_bytes()));
            (name + ".class", bytes)
        };
        let (jar, plan) = (format!("{count}.jar"), format!("{count}.plan"));
        write_jar(&files.join(&jar), names.clone().map(copy));
        files.write(&plan, String::from_iter(names.map(|name| name + " startup loader=app\n")));
        (row, vec![plan, jar])
    });
    let columns = [Column::Plain("wall ms"), Column::Plain("CPU ms")];
    Experiment { title: "zinit build", columns: &columns, rounds: 3 }.run(
        bench,
        &variants,
        |names| {
            let build = zinit(&files).args(["build", &names[0], "--ship", "out", "--"]);
            let build = build.arg(bench.jdk.bin("java")).args(["-cp", &names[1], TEMPLATE]);
            let timed = time(build, 0);
            vec![Some(timed.wall_ms), Some(timed.cpu_ms)]
        },
    );
}
