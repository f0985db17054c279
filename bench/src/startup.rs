//! What recording adds to start-up and to the first request, beside the JVM's own ways to see initializers.

use std::time::Instant;

use zinit_tests::apps::{self, App};
use zinit_tests::{Scratch, agent_flag};

use crate::experiment::{Column, Experiment, Sample, Variant};
use crate::subjects::REST;
use crate::timing::{Timed, agent_cost_ms, milliseconds, time};
use crate::{Bench, programs};

const COLUMNS: [Column; 4] = [
    Column::Compared("wall ms"),
    Column::Compared("CPU ms"),
    Column::Plain("zinit's thread, CPU ms"),
    Column::Plain("in class events, ms"),
];

fn variants(bench: &Bench, load_start: &str) -> Vec<Variant> {
    let all = |options| format!("profile=p,list=l,loadstart={load_start},log=debug,{options}");
    let zinit = |options| vec![agent_flag(&all(options))];
    let mut variants = vec![
        ("bare JVM", vec![]),
        ("zinit", zinit("")),
        ("zinit, `from=loadstart`", zinit("from=loadstart")),
        ("zinit, `stacks=32`", zinit("stacks=32")),
        ("zinit, `engine=bytecode`", zinit("engine=bytecode")),
    ];
    if let Some(baseline) = &bench.baseline {
        variants.push(("the baseline", vec![baseline.agent_flag(&all(""))]));
    }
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
    let mut variants = variants(bench, "30s");
    variants.push((
        "production mode, before its moment",
        vec![agent_flag(&format!("force={},forceat=1h", list.display()))],
    ));
    Experiment { title: "A javac run", columns: &COLUMNS, rounds: 61 }.run(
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
        serve(bench, "Spring Boot", &apps::spring_boot(), &[]);
    }
}

pub fn spring_boot_aot(bench: &Bench) {
    if bench.has_jdk(25, "the AOT cache") {
        let (app, files) = (apps::spring_boot_extracted(), Scratch::new());
        let cache = programs::aot_cache(bench, &files, &app);
        serve(bench, "Spring Boot on an AOT cache", &app, &[cache]);
    }
}

/// Load start is where the server listens, so start-up includes the census and the first request has whole stacks.
fn serve(bench: &Bench, title: &str, app: &App, common: &[String]) {
    let columns = [
        Column::Compared("start-up ms"),
        Column::Compared("first request ms"),
        Column::Plain("zinit's thread, CPU ms"),
        Column::Plain("in class events, ms"),
        Column::Plain("profile KiB"),
    ];
    Experiment { title, columns: &columns, rounds: 11 }.run(
        bench,
        &variants(bench, "listen"),
        |options| {
            let (scratch, start) = (Scratch::new(), Instant::now());
            let server = app.start(bench.jdk.java(&scratch).args(common).args(options));
            let start_up = milliseconds(start.elapsed());
            std::thread::sleep(REST);
            let start = Instant::now();
            server.check_response(&app.requests[0]);
            let first_request = milliseconds(start.elapsed());
            server.check_responses();
            let [on_its_thread, in_events] = agent_cost_ms(&server.stop().stderr);
            let size = scratch.join("p").metadata().ok().map(|file| file.len() as f64 / 1024.0);
            vec![Some(start_up), Some(first_request), on_its_thread, in_events, size]
        },
    );
}
