//! `zinit detect`: the gate. Scripts written for Azul's check parse its counts, `RESULT:` and `  - ` lines.

use std::fmt::Write;
use std::path::PathBuf;

use anyhow::{Result, bail};
use zinit_console::OutputArgs;
use zinit_formats::{
    Detail, Init, MILLISECOND, Nanos, Window, escape, format_duration, parse_duration,
};
use zinit_report::input::{BoundaryArgs, Recording};

/// Say whether any class was initialized after load start
///
/// It prints RESULT: CLEAN, or RESULT: ANALYSIS NEEDED and each late class. It cannot tell if the profile stops before
/// load start, or if nothing was late but the recording missed a part of the window.
#[derive(clap::Args)]
pub struct Detect {
    /// A profile written by the agent or by Zing's -XX:ProfileLogOut
    profile: PathBuf,

    /// When traffic began, from VM start [default: as recorded, else 30s]
    #[arg(value_parser = parse_duration)]
    load_start: Option<Nanos>,

    /// How long after load start to look, or "all" [default: as recorded, else 10s]
    window: Option<Window>,
}

impl Detect {
    /// Whether the profile is clean.
    pub fn run(self) -> Result<bool> {
        let chosen = BoundaryArgs { load_start: self.load_start, window: self.window };
        let recording = Recording::read(&self.profile, Detail::Times, chosen)?;
        let Recording { profile, boundaries } = &recording;
        let name = |init: &Init| escape(&profile.class_of(init).name);
        let late: Vec<&Init> = boundaries.late(profile).collect();
        if let Some(cut) = boundaries.cut(profile).filter(|_| late.is_empty()) {
            bail!("{}: cannot tell whether a class was late: {cut}", self.profile.display());
        }

        let mut out = String::new();
        writeln!(
            out,
            "Load start {}, window {}",
            format_duration(boundaries.load_start),
            boundaries.window
        )?;
        writeln!(out, "{:35} {}", "Total ClassInit events:", profile.inits.len())?;
        writeln!(out, "{:35} {}\n", "Post-load-start ClassInit events:", late.len())?;
        writeln!(out, "RESULT: {}", if late.is_empty() { "CLEAN" } else { "ANALYSIS NEEDED" })?;
        for init in &late {
            writeln!(out, "  - {} (+{}ms)", name(init), init.start / MILLISECOND)?;
        }

        for init in profile.inits.iter().filter(|init| boundaries.straddles(init)) {
            let Some(bound) = init.bound else { continue };
            let (from, to) = (bound.earliest / MILLISECOND, bound.latest.div_ceil(MILLISECOND));
            writeln!(
                out,
                "UNCERTAIN: {} straddles a boundary: it began between +{from}ms and +{to}ms",
                name(init)
            )?;
        }
        for warning in recording.warnings() {
            writeln!(out, "WARNING: {warning}")?;
        }
        OutputArgs::default().write(out)?;
        let is_clean = late.is_empty();
        // Freeing every class one by one would be a good part of the run time.
        std::mem::forget(recording);
        Ok(is_clean)
    }
}
