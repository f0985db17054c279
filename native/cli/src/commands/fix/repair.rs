//! Finds the entries of a plan that break the application, and takes them back.
//!
//! A plan is seen as a row of steps: link each entry, then initialize those marked so. The run is good
//! with no step and fails with all, so bisection finds the first step that does harm.

use std::fmt;

use anyhow::{Context, Result, bail};
use zinit_profile::{Action, Entry, Plan, escape};

use super::failure::Failure;
use crate::output::tell;

pub struct Repaired<T> {
    pub plan: Plan,
    pub remedies: Vec<Remedy>,
    /// What the good run under that plan gave.
    pub proof: T,
}

pub struct Remedy {
    name: String,
    harmful: Action,
    failure: String,
}

#[derive(Clone, Copy)]
struct Step {
    entry: usize,
    action: Action,
}

struct Search<'a, F> {
    entries: &'a [Entry],
    steps: Vec<Step>,
    /// So many steps are known to be harmless together. `None` until a run without any has been good.
    harmless: Option<usize>,
    run: F,
}

/// `run` tries a plan, and ends with a [`Failure`] if the application went wrong.
pub fn repair<T>(plan: &Plan, run: impl FnMut(&Plan) -> Result<T>) -> Result<Repaired<T>> {
    let entries = &plan.entries;
    let links = (0..entries.len()).map(|entry| Step { entry, action: Action::Link });
    let forced = (0..entries.len()).filter(|&entry| entries[entry].action == Action::Init);
    let steps = links.chain(forced.map(|entry| Step { entry, action: Action::Init })).collect();
    let mut search = Search { entries, steps, harmless: None, run };
    let mut remedies = Vec::new();
    loop {
        let failure = match search.try_first(search.steps.len())? {
            Ok(proof) => {
                return Ok(Repaired { plan: search.plan(search.steps.len()), remedies, proof });
            }
            Err(failure) => failure,
        };
        let known = remedies.len();
        for (entry, cause) in &failure.entries {
            let step = search.last_step_of(entry);
            remedies
                .extend(step.map(|step| search.take_back(step, format!("it failed with {cause}"))));
        }
        if remedies.len() == known {
            let (guilty, failure) = search.bisect(failure)?;
            remedies.push(search.take_back(guilty, failure.what));
        }
        remedies[known..].iter().for_each(tell);
    }
}

impl<T, F: FnMut(&Plan) -> Result<T>> Search<'_, F> {
    fn plan(&self, steps: usize) -> Plan {
        let mut actions = vec![None; self.entries.len()];
        for step in &self.steps[..steps] {
            actions[step.entry] = Some(step.action);
        }
        let entries = self.entries.iter().zip(actions);
        entries
            .filter_map(|(entry, action)| Some(Entry { action: action?, ..entry.clone() }))
            .collect()
    }

    fn try_first(&mut self, steps: usize) -> Result<Result<T, Failure>> {
        let plan = self.plan(steps);
        match (self.run)(&plan) {
            Ok(proof) => Ok(Ok(proof)),
            Err(error) => error.downcast().map(Err),
        }
    }

    fn last_step_of(&self, failed: &Entry) -> Option<usize> {
        self.steps.iter().rposition(|step| {
            let entry = &self.entries[step.entry];
            entry.name == failed.name && entry.loader == failed.loader
        })
    }

    fn bisect(&mut self, failure: Failure) -> Result<(usize, Failure)> {
        const UNSTEADY: &str =
            "the same plan gave a good run and a bad one, so no class can be blamed";
        tell(format_args!("with the plan, {failure}; looking for the class to blame"));
        if self.harmless.is_none() {
            self.try_first(0)?.context("a second run without a plan went wrong too")?;
        }
        let (mut good, mut bad) = (self.harmless.unwrap_or(0), self.steps.len());
        // Linking is seldom to blame, and most steps are links, so they are tried first and all together.
        let links = self.steps.partition_point(|step| step.action == Action::Link);
        while good + 1 < bad {
            tell(format_args!("{} suspects left", bad - good));
            let middle = if good < links && links < bad { links } else { good.midpoint(bad) };
            match self.try_first(middle)? {
                Ok(_) => good = middle,
                Err(_) => bad = middle,
            }
        }
        self.harmless = Some(good);
        match self.try_first(bad)? {
            Err(again) if good < bad => Ok((good, again)),
            _ => bail!(anyhow::Error::new(failure).context(UNSTEADY)),
        }
    }

    fn take_back(&mut self, guilty: usize, failure: String) -> Remedy {
        let Step { entry, action } = self.steps[guilty];
        // A class that may not be linked may not be initialized either.
        self.steps.retain(|step| {
            step.entry != entry || (step.action, action) == (Action::Link, Action::Init)
        });
        self.harmless = self.harmless.map(|harmless| harmless.min(guilty));
        Remedy { name: self.entries[entry].name.clone(), harmful: action, failure }
    }
}

impl fmt::Display for Remedy {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (remedy, step) = match self.harmful {
            Action::Init => ("demoted to link-only", "initialized"),
            Action::Link => ("dropped", "linked"),
        };
        let failure = self.failure.replace(char::is_control, " ");
        write!(out, "{} is {remedy}: when it was {step} early, {failure}", escape(&self.name))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Repairs `plan` where a run fails if `is_harmful` says so of the plan's lines. Also counts the runs.
    fn repaired(
        plan: &str,
        mut is_harmful: impl FnMut(&[&str]) -> bool,
    ) -> Result<(String, Vec<String>, usize)> {
        let mut runs = 0;
        let Repaired { plan, remedies, .. } = repair(&Plan::read(plan.as_bytes())?, |plan| {
            runs += 1;
            anyhow::ensure!(
                !is_harmful(&plan.to_string().lines().collect::<Vec<_>>()),
                Failure::new("it broke")
            );
            Ok(())
        })?;
        Ok((plan.to_string(), remedies.iter().map(Remedy::to_string).collect(), runs))
    }

    #[test]
    fn a_good_plan_takes_one_run() {
        assert_eq!(repaired("A\nB link\n", |_| false).unwrap(), ("A\nB link\n".into(), vec![], 1));
    }

    #[test]
    fn each_harmful_class_is_demoted_or_dropped_and_order_is_kept() {
        let harms = |lines: &[&str]| {
            lines.iter().any(|line| ["Z", "B"].contains(line) || line.starts_with('M'))
        };
        let (plan, remedies, _) = repaired("Z\nL link\nM\nA\nB\n", harms).unwrap();
        assert_eq!(plan, "Z link\nL link\nA\nB link\n");
        assert_eq!(
            remedies,
            [
                "M is dropped: when it was linked early, it broke",
                "Z is demoted to link-only: when it was initialized early, it broke",
                "B is demoted to link-only: when it was initialized early, it broke",
            ]
        );
    }

    #[test]
    fn of_two_that_harm_only_together_one_is_demoted() {
        let (plan, ..) =
            repaired("A\nB\nC\n", |lines| lines.contains(&"A") && lines.contains(&"C")).unwrap();
        assert_eq!(plan, "A\nB\nC link\n");
    }

    #[test]
    fn runs_grow_with_the_logarithm_of_the_plan() {
        let plan: String = (0..1024).map(|number| format!("C{number}\n")).collect();
        let (_, remedies, runs) = repaired(&plan, |lines| lines.contains(&"C777")).unwrap();
        assert_eq!((remedies.len(), runs), (1, 15));
    }

    #[test]
    fn classes_that_replay_names_need_no_bisection() {
        let failing = Plan::read(&b"B\nC link\n"[..]).unwrap().entries;
        let mut runs = 0;
        let repaired = repair(&Plan::read(&b"A\nB\nC link\n"[..]).unwrap(), |plan| {
            runs += 1;
            let failed = plan.entries.iter().filter(|entry| failing.contains(entry));
            let entries: Vec<_> = failed.map(|entry| (entry.clone(), "an error".into())).collect();
            anyhow::ensure!(entries.is_empty(), Failure { entries, ..Failure::default() });
            Ok(())
        });
        assert_eq!((repaired.unwrap().plan.to_string().as_str(), runs), ("A\nB link\n", 2));
    }

    #[test]
    fn no_class_is_blamed_for_what_the_plan_did_not_cause() {
        let always = repaired("A\nB\n", |_| true).unwrap_err();
        assert_eq!(always.to_string(), "a second run without a plan went wrong too");
        let mut is_first = true;
        let once = repaired("A\nB\n", |_| std::mem::take(&mut is_first)).unwrap_err();
        assert!(once.to_string().contains("no class can be blamed"), "{once}");
    }
}
