//! How fast the CLI reads profiles.

use std::path::Path;
use std::process::Stdio;
use std::time::Duration;

use zinit_tests::{Launch, Scratch, apps, cli, zinit};

use crate::experiment::{Column, Experiment};
use crate::timing::{memory_mib, time};
use crate::{Bench, synthetic};

const COLUMNS: [Column; 2] = [Column::Compared("wall ms"), Column::Compared("CPU ms")];

/// The job of `zinit detect` in one pass, without its checks.
const AWK_PROGRAM: &str = r#"
    $1 == "Class" { name[$2] = $4; next }
    $3 == "VmStart" { start = $1; next }
    $3 == "ClassInit" { total++; ms = ($1 - start) / 1e6; if (ms > 30000 && ms <= 40000) { late++; printf "  - %s (+%dms)\n", name[$4], ms } }
    END { print total, late; exit late > 0 }"#;

fn words<const N: usize>(words: [&str; N]) -> Vec<String> {
    words.map(str::to_owned).into()
}

fn compare(
    bench: &Bench,
    experiment: &Experiment<'_>,
    scratch: &Scratch,
    commands: &[(&'static str, Vec<String>)],
    code: i32,
) {
    experiment.run(bench, commands, |command| {
        let timed = time(Launch::new(&command[0], scratch).args(&command[1..]), code);
        vec![Some(timed.wall_ms), Some(timed.cpu_ms)]
    });
}

pub fn detect(bench: &Bench, script: Option<&Path>) {
    let (scratch, classes) = (Scratch::new(), 10_000 * bench.scale as u64);
    scratch.write("profile", synthetic::profile(classes, 1));
    let commands = [
        ("one awk pass", words(["awk", AWK_PROGRAM, "profile"])),
        ("`zinit detect`", words([cli().to_str().unwrap(), "detect", "profile"])),
    ];
    let title = format!("The late classes in a profile of {classes}");
    compare(
        bench,
        &Experiment { title: &title, columns: &COLUMNS, rounds: 31 },
        &scratch,
        &commands,
        1,
    );
    if let Some(script) = script {
        let launch = Launch::new("bash", &scratch)
            .arg(script.canonicalize().unwrap())
            .args(["profile", "30", "10"]);
        println!("\nThe given script, once: {:.0} ms.", time(launch, 1).wall_ms);
    }
}

pub fn fleet(bench: &Bench) {
    let profiles = (0..20).map(|seed| synthetic::profile(15_000, seed)).collect();
    let (scratch, names) = merge(bench, "of 15000 classes with a stack each", profiles);
    let [few, all] = [names.len() / 10, names.len()]
        .map(|count| peak_memory_mib(zinit(&scratch).arg("list").args(&names[..count])));
    let count = names.len();
    println!("\nPeak memory: {few:.0} MiB for {} profiles, {all:.0} MiB for {count}.", count / 10);

    if bench.has_jdk(17, "Spring Boot's profiles") {
        for from in ["start", "loadstart"] {
            let scratch = Scratch::new();
            let options = format!("profile=p,loadstart=listen,window=all,from={from}");
            let server = apps::spring_boot().start(bench.jdk.java(&scratch).agent(&options));
            server.check_responses();
            server.stop();
            merge(bench, &format!("of Spring Boot with `from={from}`"), vec![scratch.read("p")]);
        }
    }
}

/// Times the merge of a fleet that repeats these profiles, and returns its files.
fn merge(bench: &Bench, kind: &str, profiles: Vec<String>) -> (Scratch, Vec<String>) {
    let (scratch, count) = (Scratch::new(), 1000 * bench.scale);
    let names: Vec<String> = (0..count).map(|index| format!("{index}.profile")).collect();
    // Links keep the fleet in the page cache, so that neither side measures the disk.
    for (index, name) in names.iter().enumerate() {
        if let Some(profile) = profiles.get(index) {
            scratch.write(name, profile);
        } else {
            let original = scratch.join(&names[index % profiles.len()]);
            std::fs::hard_link(original, scratch.join(name)).unwrap();
        }
    }
    let on_all = |command| [command, names.clone()].concat();
    let commands = [
        ("`cat`", on_all(words(["cat"]))),
        ("`zinit list`", on_all(words([cli().to_str().unwrap(), "list"]))),
        ("`zinit list --plan`", on_all(words([cli().to_str().unwrap(), "list", "--plan"]))),
    ];
    let title = format!("{count} profiles {kind}, {} KiB each", profiles[0].len() / 1024);
    compare(
        bench,
        &Experiment { title: &title, columns: &COLUMNS, rounds: 5 },
        &scratch,
        &commands,
        0,
    );
    (scratch, names)
}

fn peak_memory_mib(launch: Launch) -> f64 {
    let mut child =
        launch.into_command().stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap();
    let peaks = std::iter::from_fn(|| {
        std::thread::sleep(Duration::from_millis(10));
        memory_mib(child.id(), "VmHWM")
    });
    let peak = peaks.fold(0.0, f64::max);
    assert!(child.wait().unwrap().success());
    peak
}
