//! `./build.sh bench`. Prints the Markdown tables of `docs/performance.md`.

mod baseline;
mod building;
mod cache_check;
mod census;
mod experiment;
mod grpc;
mod idle;
mod load;
mod openj9;
mod plot;
mod production;
mod programs;
mod proof;
mod quickstart;
mod reading;
mod startup;
mod steady;
mod subjects;
mod synthetic;
mod timing;
mod warmup;

use std::path::PathBuf;

use clap::{Parser, ValueEnum};
use zinit_tests::{Jdk, jdks};

use crate::baseline::Baseline;
use crate::subjects::Subject;

#[derive(Clone, Copy, ValueEnum)]
enum Section {
    Load,
    BesideAnAgent,
    Quickstart,
    QuickstartBesideAnAgent,
    Throughput,
    Computing,
    Javac,
    SpringBoot,
    SpringBootAot,
    Build,
    CacheCheck,
    Census,
    Http,
    Upcalls,
    Switches,
    SwitchesSpringBoot,
    Idle,
    Production,
    Proof,
    Warmup,
    Grpc,
    Openj9,
    Detect,
    Fleet,
}

/// Runs on the newest long-term JDK of the test matrix; ZINIT_JDKS=17 picks another.
#[derive(Parser)]
struct Arguments {
    /// What to measure [default: everything]
    sections: Vec<Section>,

    /// Rounds for each table, in place of its own number
    #[arg(long)]
    rounds: Option<usize>,

    /// Leave out the rows whose names hold this text. The first row of a table always stays
    #[arg(long, value_name = "TEXT")]
    without: Vec<String>,

    /// The servers, for the sections that need one [default: all]
    #[arg(long = "server", value_name = "NAME")]
    servers: Vec<subjects::Name>,

    /// The dist folder of another build, which then gets rows of its own
    #[arg(long, value_name = "FOLDER")]
    baseline: Option<PathBuf>,

    /// Where load puts a plot for each server
    #[arg(long, value_name = "FOLDER")]
    plots: Option<PathBuf>,

    /// Gives load one more row, with these agent options after those that are shipped
    #[arg(long = "tune", value_name = "OPTIONS")]
    tunings: Vec<String>,

    /// Multiplies the classes in idle and detect, and the profiles in fleet
    #[arg(long, default_value_t = 1)]
    scale: usize,

    /// Also time this script once in detect. It is given PROFILE LOAD_START WINDOW
    #[arg(long, value_name = "FILE")]
    detect_script: Option<PathBuf>,
}

#[derive(Clone)]
pub struct Bench {
    jdk: &'static Jdk,
    rounds: Option<usize>,
    without: Vec<String>,
    tunings: Vec<String>,
    scale: usize,
    baseline: Option<Baseline>,
    plots: Option<PathBuf>,
}

fn main() {
    let Arguments {
        sections,
        rounds,
        without,
        servers,
        baseline,
        plots,
        tunings,
        scale,
        detect_script,
    } = Arguments::parse();
    let bench = Bench {
        jdk: jdks().into_iter().max_by_key(|jdk| jdk.is_long_term()).expect("a JDK"),
        rounds,
        without,
        tunings,
        scale,
        plots,
        baseline: baseline
            .map(|folder| Baseline(folder.canonicalize().expect("the baseline's folder"))),
    };
    let servers = if servers.is_empty() { subjects::Name::value_variants() } else { &servers };
    let on_servers = |run: fn(&Bench, &Subject)| {
        if bench.has_jdk(17, "a server") {
            servers.iter().for_each(|server| run(&bench, &server.build()));
        }
    };
    println!("JDK {}, {} cores", bench.jdk.version, std::thread::available_parallelism().unwrap());
    for section in if sections.is_empty() { Section::value_variants() } else { &sections } {
        match section {
            Section::Javac => startup::javac(&bench),
            Section::SpringBoot => startup::spring_boot(&bench),
            Section::SpringBootAot => startup::spring_boot_aot(&bench),
            Section::Build => building::run(&bench),
            Section::CacheCheck => cache_check::run(&bench),
            Section::Census => census::run(&bench),
            Section::Http => steady::http(&bench),
            Section::Upcalls => steady::upcalls(&bench),
            Section::Switches => steady::switches(&bench),
            Section::SwitchesSpringBoot => steady::switches_in_spring_boot(&bench),
            Section::Idle => idle::run(&bench),
            Section::Production => production::run(&bench),
            Section::Load => on_servers(load::run),
            Section::BesideAnAgent => on_servers(load::beside_an_agent),
            Section::Quickstart => on_servers(quickstart::start),
            Section::QuickstartBesideAnAgent => on_servers(quickstart::beside_an_agent),
            Section::Throughput => on_servers(quickstart::throughput),
            Section::Computing => quickstart::computing(&bench),
            Section::Proof => on_servers(proof::run),
            Section::Warmup => on_servers(warmup::run),
            Section::Openj9 => {
                if let Some(jdk) = zinit_tests::openj9() {
                    let bench = Bench { jdk, ..bench.clone() };
                    servers.iter().for_each(|server| openj9::run(&bench, &server.build()));
                }
            }
            Section::Grpc => grpc::run(&bench),
            Section::Detect => reading::detect(&bench, detect_script.as_deref()),
            Section::Fleet => reading::fleet(&bench),
        }
    }
}

impl Bench {
    fn leaves_out(&self, row: &str) -> bool {
        self.without.iter().any(|text| row.contains(text))
    }

    /// Says so if this JDK is too old for `what`.
    fn has_jdk(&self, version: u32, what: &str) -> bool {
        if self.jdk.version < version {
            println!("\nLeft out: {what} needs JDK {version}.");
        }
        self.jdk.version >= version
    }
}
