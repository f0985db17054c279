//! The result of `fix` and `verify`: a few lines of text, or all of it as JSON.

use std::fmt;
use std::path::{Path, PathBuf};

use anyhow::Result;
use serde::Serialize;
use zinit_profile::{Action, Demotion, Entry, Moment, Outcome, Plan, escape};

use super::Proof;
use super::args::Format;
use super::repair::Harm;
use super::run::Run;
use super::timing::Timing;
use crate::class_row::ms;
use crate::comparison::Comparison;
use crate::java_command::agent_flag;
use crate::output::OutputArgs;
use crate::printable::printable;

/// How many changes the text names for each class.
const MOST_CHANGES: usize = 5;

#[derive(Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Conclusion {
    Clean,
    Fixed,
    NotFixed,
    Verified,
    Harmful,
    OverBudget,
}

#[derive(Serialize)]
pub struct Report {
    result: Conclusion,
    plan: Option<PlanFile>,
    forceat: String,
    /// Why zinit took that moment, unless the user named it.
    forceat_reason: Option<String>,
    flag: Option<String>,
    /// Demoted by `fix`, or harmful by `verify`.
    classes: Vec<Blamed>,
    /// Harm that no class could be blamed for, or that warm-up did.
    other_harms: Vec<String>,
    /// Changes by classes that a person pinned to be initialized.
    accepted_changes: Vec<String>,
    /// Changes that one run with the plan showed, and its repeat did not.
    unconfirmed_changes: Vec<String>,
    /// Values that differ with the plan, but with no class as their cause.
    excused_changes: Vec<String>,
    notes: Vec<String>,
    timing: Option<Timing>,
    comparison: Option<Comparison>,
    compared: Compared,
    starts: u32,
}

#[derive(Serialize)]
struct PlanFile {
    file: String,
    initializes: usize,
    links: usize,
    skips: usize,
}

#[derive(Serialize)]
struct Blamed {
    name: String,
    /// What the class's line is, or would have to be, changed to.
    remedy: &'static str,
    family: Vec<String>,
    changes: Vec<String>,
    #[serde(skip)]
    sentence: String,
}

/// Of the run that found no harm. A run without the plan gives more classes, since it cannot know which will count.
#[derive(Default, Serialize)]
struct Compared {
    classes: usize,
    values: usize,
    read_ms: f64,
}

impl Compared {
    fn of(run: &Run) -> Self {
        let state = &run.observation.state;
        Self {
            classes: state.roots.len(),
            values: state.nodes.iter().filter_map(|node| node.slots.as_ref()).map(Vec::len).sum(),
            read_ms: ms(run.state_took.as_nanos() as u64),
        }
    }
}

impl Report {
    /// `plan` is the one in `file`.
    pub fn new(
        proof: Proof<'_>,
        result: Conclusion,
        (file, plan): (&Path, &Plan),
        comparison: Option<Comparison>,
    ) -> Result<Self> {
        let choice = &proof.choices[0];
        let whats = |harms: &[Harm]| harms.iter().map(|harm| harm.what.clone()).collect::<Vec<_>>();
        let remedies = proof.repair.remedies.iter().zip(proof.repair.plan_and_families().1);
        let classes = remedies.map(|(remedy, family)| Blamed {
            name: remedy.name.clone(),
            remedy: if remedy.demotion == Demotion::Link { "link" } else { "skip" },
            family,
            changes: whats(&remedy.harms),
            sentence: remedy.sentence(),
        });
        let file: PathBuf = std::path::absolute(file)?;
        let flag = agent_flag(&proof.stage.setup.options_to_ship(&file, &choice.moment))?;
        let mode = proof.stage.setup.options.force_mode;
        let is_shipped = !matches!(result, Conclusion::Clean | Conclusion::Harmful);
        Ok(Self {
            result,
            plan: (result != Conclusion::Clean).then(|| PlanFile::new(&file, plan, mode)),
            forceat: choice.moment.to_string(),
            forceat_reason: choice.reason.clone(),
            flag: is_shipped.then(|| flag.display().to_string()),
            classes: classes.collect(),
            other_harms: [whats(&proof.repair.unexplained), proof.warmup_harms.clone()].concat(),
            accepted_changes: whats(&proof.repair.accepted),
            excused_changes: whats(&proof.repair.excused),
            unconfirmed_changes: proof.judge.unconfirmed.iter().map(|it| it.what.clone()).collect(),
            notes: notes(&proof, comparison.as_ref().filter(|_| is_shipped)),
            compared: proof.after.as_ref().map(Compared::of).unwrap_or_default(),
            starts: proof.stage.meter.runs(),
            timing: proof.timing,
            comparison,
        })
    }

    pub fn print(&self, format: Format) -> Result<()> {
        OutputArgs::default().write(match format {
            Format::Text => self.to_string(),
            Format::Json => serde_json::to_string_pretty(self)? + "\n",
        })
    }
}

impl PlanFile {
    fn new(file: &Path, plan: &Plan, mode: Action) -> Self {
        let count = |is_it: fn(&&Entry) -> bool| plan.entries.iter().filter(is_it).count();
        let initializes =
            if mode == Action::Link { 0 } else { count(|it| it.action == Action::Init) };
        let skips = count(|it| it.is_skipped());
        let links = plan.entries.len() - initializes - skips;
        Self { file: file.display().to_string(), initializes, links, skips }
    }
}

/// What limits the proof, and what to do next.
fn notes(proof: &Proof<'_>, comparison: Option<&Comparison>) -> Vec<String> {
    let mut notes = Vec::new();
    for exchange in &proof.judge.plain[0].exchanges {
        let (label, status) = (&exchange.label, exchange.first.status);
        if status >= 400 {
            notes.push(format!(
                "{label} gets the error {status} without the plan too, so it proves little."
            ));
        }
        if exchange.first.is_cut {
            notes.push(format!("Only the first 4 MiB of the response to {label} were compared."));
        }
    }
    let replayed = proof.recording().into_iter().flat_map(|it| it.profile.replayed.values());
    let is_missing =
        |outcome| matches!(outcome, None | Some((_, Outcome::NotFound | Outcome::NoLoader)));
    let missing: Vec<_> = replayed.filter(|replayed| is_missing(replayed.outcome)).collect();
    if let Some(first) = missing.first() {
        let (count, name) = (missing.len(), escape(&first.entry.name));
        notes.push(format!("Replay did not find {count} of the entries, so those are not proven. The first is {name}."));
    }
    let Some(late) = comparison.map(|comparison| &comparison.late_time) else { return notes };
    let has_warmup = proof.stage.setup.has_warmup();
    let rest = late.out_of_reach + late.linked_as_planned;
    if !has_warmup && proof.stage.load.is_some() && rest * 10 > late.without_plan {
        notes.push(
            "What remains is beyond a plan. Warm-up requests remove it: see the option warmup."
                .into(),
        );
    }
    let is_gate =
        matches!(proof.choices[0].moment, Moment::Listen(_) | Moment::Accept(_) | Moment::Mark);
    if proof.stage.load.is_some() && (has_warmup || !is_gate) {
        notes.push("Nothing holds requests back meanwhile: add ready=FILE to the flag, and probe that file.".into());
    }
    notes
}

impl fmt::Display for Report {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Some(PlanFile { file, initializes, links, skips }) = &self.plan else {
            return write!(
                out,
                "No class that a plan could hold was late, so none is written.\n\nRESULT: CLEAN\n"
            );
        };
        let skips = if *skips > 0 { format!(", and skips {skips}") } else { String::new() };
        writeln!(
            out,
            "The plan {} initializes {initializes} and links {links} classes{skips}.",
            printable(file)
        )?;
        self.classes.iter().try_for_each(|class| self.write_class(out, class))?;
        for harm in self.other_harms.iter().take(MOST_CHANGES) {
            writeln!(out, "  {}", printable(harm))?;
        }
        if let [first, others @ ..] = &self.accepted_changes[..] {
            writeln!(
                out,
                "  Accepted, since its class is pinned: {}{}",
                printable(first),
                and_more(others.len())
            )?;
        }
        if let [first, others @ ..] = &self.excused_changes[..] {
            writeln!(
                out,
                "  Put down to timing, since no initializer causes it: {}{}",
                printable(first),
                and_more(others.len())
            )?;
        }
        if let Compared { classes: classes @ 1.., values, .. } = self.compared {
            writeln!(out, "Compared {values} values of {classes} classes, with and without it.")?;
        }
        match &self.forceat_reason {
            Some(reason) => writeln!(out, "Took forceat={}, because {reason}.", self.forceat)?,
            None if self.flag.is_none() => {
                writeln!(out, "It was replayed at forceat={}.", printable(&self.forceat))?
            }
            None => {}
        }
        self.flag.iter().try_for_each(|flag| writeln!(out, "Use it with {}", printable(flag)))?;
        writeln!(out)?;
        self.timing.iter().try_for_each(|timing| write!(out, "{timing}"))?;
        if let Some(comparison) = &self.comparison {
            write!(out, "{}", comparison.summary())?;
        }
        self.notes.iter().try_for_each(|note| writeln!(out, "{}", printable(note)))?;
        let result = match self.result {
            Conclusion::Clean => "CLEAN",
            Conclusion::Fixed => "FIXED",
            Conclusion::NotFixed => "NOT FIXED",
            Conclusion::Verified => "VERIFIED",
            Conclusion::Harmful => "HARMFUL",
            Conclusion::OverBudget => "OVER BUDGET",
        };
        writeln!(out, "\nRESULT: {result}")
    }
}

impl Report {
    fn write_class(&self, out: &mut fmt::Formatter<'_>, class: &Blamed) -> fmt::Result {
        if self.result != Conclusion::Harmful {
            let family = match class.family.len() {
                0 => String::new(),
                size => format!("; so are {size} of its family"),
            };
            return writeln!(out, "  {}{family}", printable(&class.sentence));
        }
        let step = if class.remedy == "link" { "initialized" } else { "loaded" };
        writeln!(out, "  {} does harm when it is {step} early:", escape(&class.name))?;
        let (shown, rest) = class.changes.split_at(MOST_CHANGES.min(class.changes.len()));
        shown.iter().try_for_each(|change| writeln!(out, "    {}", printable(change)))?;
        if rest.is_empty() { Ok(()) } else { writeln!(out, "   {}", and_more(rest.len())) }
    }
}

fn and_more(count: usize) -> String {
    if count == 0 { String::new() } else { format!(" (and {count} more)") }
}
