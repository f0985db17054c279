//! The result of `fix` and `verify` as a few lines of text.

use std::collections::HashSet;
use std::fmt;

use zinit_console::printable;
use zinit_formats::counted;
use zinit_formats::{Demotion, Nanos, escape};
use zinit_report::comparison::Time;
use zinit_report::milliseconds::ms;

use super::summary::{Conclusion, PlanFile, Summary, Unproven};
use crate::launch::Goal;
use crate::loading::LeftOut;
use crate::search::Culprit;

/// How many changes are named for each class.
const MOST_CHANGES: usize = 5;
/// How many unproven classes `fix` names, and how many reasons for leaving one out. Its plan has them all.
const MOST_UNPROVEN: usize = 10;
/// An initializer that costs less is not worth the risk of accepting it.
const WORTH_ACCEPTING: Nanos = 5_000_000;

impl fmt::Display for Summary {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Some(plan) = &self.plan else {
            writeln!(out, "No class that a plan could hold was late, so none is written.")?;
            self.write_shipping(out)?;
            return writeln!(out, "\nRESULT: CLEAN");
        };
        self.write_plan(out, plan)?;
        self.classes.iter().try_for_each(|class| self.write_blamed(out, class))?;
        for harm in self.evidence.warmup_harms.iter().take(MOST_CHANGES) {
            writeln!(out, "  {}", printable(harm))?;
        }
        match &self.forceat_reason {
            Some(reason) => {
                writeln!(out, "It is replayed at forceat={}, because {reason}.", self.forceat)?
            }
            None if self.flag.is_none() => {
                writeln!(out, "It was replayed at forceat={}.", printable(&self.forceat))?
            }
            None => {}
        }
        self.write_shipping(out)?;
        writeln!(out)?;
        self.evidence.timing.iter().try_for_each(|timing| write!(out, "{timing}"))?;
        self.evidence
            .comparison
            .iter()
            .try_for_each(|comparison| write!(out, "{}", comparison.summary()))?;
        self.write_left_out(out)?;
        self.write_unproven(out)?;
        if let Some(gain) =
            self.warmup_gain.map(|gain| ms(gain.measured)).filter(|&gain| gain >= 0.05)
        {
            writeln!(
                out,
                "Warm-up requests would win back up to {gain:.1} ms more: add --agent warmup=FILE."
            )?;
        }
        self.notes.iter().try_for_each(|note| writeln!(out, "{}", printable(note)))?;
        writeln!(out, "\nRESULT: {}", self.result.to_string().to_uppercase())
    }
}

impl Summary {
    fn write_shipping(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.evidence.cache.iter().try_for_each(|cache| write!(out, "{cache}"))?;
        if let Some(trouble) = &self.stale_cache {
            writeln!(out, "The command's cache is stale: {}.", printable(trouble))?;
        }
        match (&self.jvm_args, &self.flags[..]) {
            (Some(_), _) => writeln!(
                out,
                "The flags to ship are in jvm.args: start the service with java @jvm.args"
            ),
            (None, []) => Ok(()),
            (None, flags) => writeln!(out, "Use it with {}", printable(flags.join(" "))),
        }
    }

    fn write_plan(&self, out: &mut fmt::Formatter<'_>, plan: &PlanFile) -> fmt::Result {
        let PlanFile { file, initializes, accepts, links, skips } = plan;
        if (self.goal, self.result) == (Goal::Fix, Conclusion::Harmful) {
            return writeln!(
                out,
                "No plan is written to {}, since a pinned class does harm.",
                printable(file)
            );
        }
        let accepts =
            if *accepts > 0 { format!(", {accepts} of them on your word,") } else { String::new() };
        let skips = if *skips > 0 { format!(" It leaves out {skips}.") } else { String::new() };
        let initializes = counted(*initializes, "class", "classes");
        writeln!(
            out,
            "The plan {} initializes {initializes}{accepts} and only links {links}.{skips}",
            printable(file)
        )
    }

    fn write_blamed(&self, out: &mut fmt::Formatter<'_>, class: &Culprit) -> fmt::Result {
        let (name, step) = (escape(&class.name), class.step());
        if self.result != Conclusion::Harmful {
            let family = match class.family.len() {
                0 => String::new(),
                size => {
                    format!(" The same goes for {} tied to it.", counted(size, "class", "classes"))
                }
            };
            let fate = if class.demotion == Demotion::Link { "only linked" } else { "left out" };
            let reason = printable(class.reason());
            return writeln!(out, "  {name} is {fate}, and pinned so: {reason}.{family}");
        }
        let advice = if class.is_pinned { ", so change its pinned line" } else { "" };
        writeln!(out, "  {name} does harm when it is {step} early{advice}:")?;
        let (shown, rest) = class.changes.split_at(MOST_CHANGES.min(class.changes.len()));
        shown.iter().try_for_each(|change| writeln!(out, "    {}", printable(change)))?;
        if rest.is_empty() { Ok(()) } else { writeln!(out, "    and {} more", rest.len()) }
    }

    /// One line for each reason.
    fn write_left_out(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.left_out.is_empty() {
            return Ok(());
        }
        let count = counted(self.left_out.len(), "class is", "classes are");
        writeln!(out, "\n{count} not proven safe to load early:")?;
        let mut seen = HashSet::new();
        let mut firsts = self.left_out.iter().filter(|entry| seen.insert(&entry.reason));
        for LeftOut { name, reason } in firsts.by_ref().take(MOST_UNPROVEN) {
            let others = self.left_out.iter().filter(|other| other.reason == *reason).count() - 1;
            let others =
                if others > 0 { format!(" (and so for {others} more)") } else { String::new() };
            writeln!(out, "  {} {}{others}", escape(name), printable(reason))?;
        }
        match firsts.count() {
            0 => Ok(()),
            rest => {
                writeln!(out, "  and more, for {}", counted(rest, "other reason", "other reasons"))
            }
        }
    }

    fn write_unproven(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let unproven = &self.evidence.unproven;
        if unproven.is_empty() {
            return Ok(());
        }
        let count = counted(unproven.len(), "class is", "classes are");
        let sentence = |Unproven { name, reason, .. }: &Unproven| {
            format!("{} {}", escape(name), printable(reason))
        };
        if self.goal == Goal::Verify {
            writeln!(out, "\n{count} to be initialized without a proof:")?;
            unproven.iter().try_for_each(|class| writeln!(out, "  {}", sentence(class)))?;
            return writeln!(
                out,
                "Run zinit fix --from on the file, which proves what it can and only links the rest."
            );
        }
        writeln!(
            out,
            "\n{count} not proven safe to initialize early. By their cost to the first request:"
        )?;
        for class in unproven.iter().take(MOST_UNPROVEN) {
            let time = class.time.map_or("-".to_owned(), Time::of_class);
            writeln!(out, "{time:>11}  {}", sentence(class))?;
        }
        if unproven.len() > MOST_UNPROVEN {
            writeln!(
                out,
                "             The plan has the reasons of the other {}.",
                unproven.len() - MOST_UNPROVEN
            )?;
        }
        if unproven.iter().filter_map(|it| it.time).any(|it| it.measured >= WORTH_ACCEPTING) {
            writeln!(out, "If you know that one is safe all the same, add --accept CLASS.")?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests;
