//! `./build.sh bench`. Prints the Markdown tables of `docs/performance.md`.

mod census;
mod first_request;
mod idle;
mod programs;
mod reading;
mod startup;
mod steady;
mod synthetic;
mod timing;
mod trial;
mod warmup;

use std::path::PathBuf;

use clap::{Parser, ValueEnum};
use zinit_tests::{Jdk, jdks};

#[derive(Clone, Copy, ValueEnum)]
enum Section {
    Javac,
    SpringBoot,
    SpringBootAot,
    Census,
    Http,
    Upcalls,
    Switches,
    SwitchesSpringBoot,
    Idle,
    FirstRequestSpringBoot,
    FirstRequestTomcat,
    WarmupQuarkus,
    WarmupSpringJpa,
    WarmupTomcat,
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

    /// Multiplies the classes in idle and detect, and the profiles in fleet
    #[arg(long, default_value_t = 1)]
    scale: usize,

    /// Also time this script once in detect. It is given PROFILE LOAD_START WINDOW
    #[arg(long, value_name = "FILE")]
    detect_script: Option<PathBuf>,
}

pub struct Bench {
    jdk: &'static Jdk,
    rounds: Option<usize>,
    without: Vec<String>,
    scale: usize,
}

fn main() {
    let Arguments { sections, rounds, without, scale, detect_script } = Arguments::parse();
    let bench = Bench {
        jdk: jdks().into_iter().max_by_key(|jdk| jdk.is_long_term()).expect("a JDK"),
        rounds,
        without,
        scale,
    };
    println!("JDK {}, {} cores", bench.jdk.version, std::thread::available_parallelism().unwrap());
    for section in if sections.is_empty() { Section::value_variants() } else { &sections } {
        match section {
            Section::Javac => startup::javac(&bench),
            Section::SpringBoot => startup::spring_boot(&bench),
            Section::SpringBootAot => startup::spring_boot_aot(&bench),
            Section::Census => census::run(&bench),
            Section::Http => steady::http(&bench),
            Section::Upcalls => steady::upcalls(&bench),
            Section::Switches => steady::switches(&bench),
            Section::SwitchesSpringBoot => steady::switches_in_spring_boot(&bench),
            Section::Idle => idle::run(&bench),
            Section::FirstRequestSpringBoot => first_request::spring_boot(&bench),
            Section::FirstRequestTomcat => first_request::tomcat(&bench),
            Section::WarmupQuarkus => warmup::quarkus(&bench),
            Section::WarmupSpringJpa => warmup::spring_jpa(&bench),
            Section::WarmupTomcat => warmup::tomcat(&bench),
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
