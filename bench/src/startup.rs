//! What recording adds to start-up, beside the JVM's own ways to see initializers.

use std::time::Instant;

use zinit_tests::apps::{self, App};
use zinit_tests::{Scratch, agent_flag};

use crate::timing::{Timed, agent_cost_ms, milliseconds, threads_cpu_ms, time};
use crate::trial::{Column, Sample, Trial, Variant};
use crate::{Bench, programs};

const COLUMNS: [Column; 4] = [
    Column::Compared("wall ms"),
    Column::Compared("CPU ms"),
    Column::Plain("zinit's thread, CPU ms"),
    Column::Plain("in class events, ms"),
];

fn variants(bench: &Bench) -> Vec<Variant> {
    let mut variants = vec![
        ("bare JVM", vec![]),
        ("zinit", vec![agent_flag("log=debug")]),
        ("zinit, `stacks=0`", vec![agent_flag("log=debug,stacks=0")]),
        ("zinit, `engine=bytecode`", vec![agent_flag("log=debug,engine=bytecode")]),
    ];
    if bench.has_jdk(11, "-Xlog") {
        variants.push((
            "`-Xlog:class+init,class+load`",
            vec!["-Xlog:class+init,class+load:file=classes.log".to_owned()],
        ));
    }
    if bench.has_jdk(25, "JFR method tracing") {
        let recording =
            "-XX:StartFlightRecording:jdk.MethodTrace#filter=::<clinit>,filename=classes.jfr";
        variants.push(("JFR tracing `::<clinit>`", vec![recording.to_owned()]));
    }
    variants
}

fn sample(Timed { wall_ms, cpu_ms, stderr }: Timed) -> Sample {
    [[Some(wall_ms), Some(cpu_ms)], agent_cost_ms(&stderr)].concat()
}

pub fn javac(bench: &Bench) {
    let files = Scratch::new();
    let list = files.write("list", "java.util.BitSet\n");
    let mut variants = variants(bench);
    variants.push((
        "production mode, before its moment",
        vec![agent_flag(&format!("force={},forceat=1h", list.display()))],
    ));
    Trial { title: "A javac run", columns: &COLUMNS, rounds: 61 }.run(
        bench,
        &variants,
        |options| {
            let scratch = Scratch::new();
            sample(time(apps::javac(bench.jdk, bench.jdk.java(&scratch).args(options)), 0))
        },
    );
}

pub fn spring_boot(bench: &Bench) {
    if bench.has_jdk(17, "Spring Boot") {
        until_ready(bench, "Spring Boot until it is ready", &apps::spring_boot(), &[]);
    }
}

pub fn spring_boot_aot(bench: &Bench) {
    if bench.has_jdk(25, "the AOT cache") {
        let (app, files) = (apps::spring_boot_extracted(), Scratch::new());
        let cache = programs::aot_cache(bench, &files, &app);
        until_ready(bench, "Spring Boot on an AOT cache until it is ready", &app, &[cache]);
    }
}

fn until_ready(bench: &Bench, title: &str, app: &App, common: &[String]) {
    Trial { title, columns: &COLUMNS, rounds: 11 }.run(bench, &variants(bench), |options| {
        let scratch = Scratch::new();
        let start = Instant::now();
        let server = app.start(bench.jdk.java(&scratch).args(common).args(options));
        let (wall_ms, cpu_ms) =
            (milliseconds(start.elapsed()), threads_cpu_ms(server.process.pid(), ""));
        sample(Timed { wall_ms, cpu_ms, stderr: server.stop().stderr })
    });
}
