//! Reads the plans that the user names, and gives the text of those that are written.

use std::fs::{self, File};
use std::path::Path;

use anyhow::{Context, Result, bail};
use zinit_console::{printable, tell};
use zinit_formats::Plan;
use zinit_protocol::Moment;

const PROVEN_AT: &str = "# proven at forceat=";

/// The file's text, with the moment as a comment for people and for `zinit cache`.
pub fn plan_text(plan: &Plan, moment: &Moment) -> String {
    plan.framed().replacen('\n', &format!("\n{PROVEN_AT}{}\n", printable(moment.to_string())), 1)
}

pub fn moment_of(plan_file: &Path) -> Option<Moment> {
    let text = std::io::read_to_string(zinit_formats::decoded(File::open(plan_file).ok()?)).ok()?;
    text.lines().find_map(|line| line.strip_prefix(PROVEN_AT)?.parse().ok())
}

/// A list or plan that the user names, as the agent would take it.
pub fn read_plan(path: &Path) -> Result<Plan> {
    let read = || -> Result<Plan> { Ok(Plan::read_for_replay(File::open(path)?)?.0) };
    let plan = read().with_context(|| path.display().to_string())?;
    if let [(line, why), others @ ..] = &plan.skipped[..] {
        anyhow::ensure!(
            !plan.entries.is_empty(),
            "{}: no line can be read; line {line}: {why}",
            path.display()
        );
        let more =
            if others.is_empty() { String::new() } else { format!(" (and {} more)", others.len()) };
        tell(format_args!("warning: {}: skipped line {line}{more}: {why}", path.display()));
    }
    Ok(plan)
}

/// The plan of `--from`, which `plan_file` may be about to replace.
pub fn read_given(from: &Path, plan_file: &Path) -> Result<Plan> {
    let mut given = read_plan(from)?;
    given.take_back_left_out();
    let is_replaced = fs::canonicalize(from).ok() == fs::canonicalize(plan_file).ok();
    if let Some((line, _)) = given.skipped.first().filter(|_| is_replaced) {
        bail!(
            "line {line} of {} would be lost: mend it, or name another file with -o",
            from.display()
        );
    }
    Ok(given)
}

/// A decision holds whatever this run's check looks at. A file that is no plan has none.
pub fn earlier_pins(plan_file: &Path) -> Plan {
    let file = File::open(plan_file).ok().filter(|_| plan_file.is_file());
    let mut earlier = file.and_then(|file| Plan::read(file).ok()).unwrap_or_default();
    earlier.take_back_left_out();
    let pins = earlier.entries.into_iter().filter(|entry| entry.pin.is_some());
    Plan { startup: earlier.startup, ..pins.collect() }
}
