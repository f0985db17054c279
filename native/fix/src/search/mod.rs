//! Finds the entries of a plan that change what the application does. Linking can, and so can a class that has no proof.
//!
//! `responses` and `output` give each [`Change`] between one run and the runs without a plan. A [`Search`] repeats both kinds of
//! run until noise is ruled out, and `bisect` then finds the entry to blame. Every start counts against one limit.

mod bisect;
mod change;
mod output;
mod responses;

use anyhow::{Result, anyhow, bail, ensure};
use zinit_formats::{Demotion, Entry, LoaderKey, Plan};

use self::change::Location;
pub use self::change::{Change, sentences};
use crate::launch::Observed;

/// Enough to convict two classes among thousands.
const MOST_STARTS: u32 = 60;
/// A difference counts once this many more runs on each side have borne out all of it. Chance would have worn it down.
const STEADY_ROUNDS: u32 = 2;
const MOST_ROUNDS: u32 = 5;
const UNSTEADY: &str =
    "cannot tell: the same plan gave a good run and a bad one, so no class can be blamed";

/// Starts the application with a plan, which may be empty. The text is for the user.
pub type Starter<'a> = &'a dyn Fn(&str, &Plan) -> Result<Observed>;

pub struct Search {
    /// The runs without a plan. The more there are, the fewer differences count.
    pub plain: Vec<Observed>,
    starts: u32,
    /// Differences that a run with the plan showed, and its repeat did not.
    pub unconfirmed: Vec<String>,
    pub culprits: Vec<Culprit>,
}

#[derive(serde::Serialize)]
pub struct Culprit {
    pub name: String,
    /// `Link` if it is its initializer that does the harm.
    #[serde(rename = "remedy")]
    pub demotion: Demotion,
    /// The other classes that were demoted with it.
    pub family: Vec<String>,
    pub changes: Vec<String>,
    /// A person has decided its line, so it stays as it is.
    pub is_pinned: bool,
    #[serde(skip)]
    pub loader: Option<LoaderKey>,
}

impl Search {
    pub fn new(first: Observed) -> Self {
        Self { plain: vec![first], starts: 0, unconfirmed: Vec::new(), culprits: Vec::new() }
    }

    /// What differs in `observed`, which is a run with `plan`, and does not differ by chance.
    pub fn confirm(
        &mut self,
        start: Starter<'_>,
        plan: &Plan,
        observed: &Observed,
    ) -> Result<Vec<Change>> {
        let mut found = self.changes(observed);
        // An entry that threw needs no second run.
        if observed.failure.as_ref().is_some_and(|failure| !failure.classes.is_empty()) {
            return Ok(found);
        }
        let (mut steady_rounds, mut rounds) = (0, 0);
        while let Some(first) = found.first().cloned() {
            if steady_rounds >= if first.location == Location::Failure { 1 } else { STEADY_ROUNDS }
            {
                break;
            }
            ensure!(
                rounds < MOST_ROUNDS,
                "cannot tell: the runs differ too much by themselves: {}",
                first.what
            );
            let before = found.len();
            self.run_plain(start)?;
            let still = self.changes(observed);
            found.retain(|change| still.contains(change));
            if let Some(first) = found.first() {
                let again =
                    self.start(start, &format!("with the plan again, since {}", first.what), plan)?;
                self.keep_repeated(&mut found, [observed, &again])?;
            }
            steady_rounds = if found.len() == before { steady_rounds + 1 } else { 0 };
            rounds += 1;
        }
        Ok(found)
    }

    /// Demotes the entries behind the first of `changes`, which `observed` showed. Returns `false` if one is pinned.
    pub fn repair(
        &mut self,
        start: Starter<'_>,
        plan: &mut Plan,
        observed: &Observed,
        changes: &[Change],
    ) -> Result<bool> {
        let mut blamed = Vec::new();
        for (class, cause) in observed.failure.iter().flat_map(|failure| &failure.classes) {
            let entry = plan.entries.iter().find(|entry| entry.name == *class);
            blamed.extend(
                entry.map(|entry| (entry.clone(), vec![format!("it failed with {cause}")])),
            );
        }
        if blamed.is_empty() {
            let mut locations_of = |purpose: &str, part: &Plan| {
                let observed = self.start(start, purpose, part)?;
                Ok(self.changes(&observed).into_iter().map(|change| change.location).collect())
            };
            let found = bisect::bisect(plan, changes, &mut locations_of)?;
            blamed.push(found.ok_or_else(|| anyhow!("{UNSTEADY}: {}", changes[0].what))?);
        }
        let known = self.culprits.len();
        blamed.into_iter().for_each(|(entry, changes)| self.demote(plan, &entry, changes));
        Ok(self.culprits[known..].iter().all(|culprit| !culprit.is_pinned))
    }

    fn changes(&self, observed: &Observed) -> Vec<Change> {
        match &observed.failure {
            Some(failure) => {
                vec![Change { location: Location::Failure, what: failure.what.clone() }]
            }
            // Warm-up is meant to run the application's code, so only responses count.
            None if observed.is_warmed => responses::changes(&self.plain, observed),
            None => {
                let outputs: Vec<_> = self.plain.iter().map(|run| &run.output[..]).collect();
                let responses = responses::changes(&self.plain, observed);
                [responses, output::changes(&outputs, &observed.output)].concat()
            }
        }
    }

    /// A word may differ by chance. A run that goes wrong only now and then is not passed over.
    fn keep_repeated(&mut self, found: &mut Vec<Change>, runs: [&Observed; 2]) -> Result<()> {
        if let [Some(failure), None] | [None, Some(failure)] = runs.map(|run| run.failure.as_ref())
        {
            bail!("{UNSTEADY}: {}", failure.explain());
        }
        let repeated = self.changes(runs[1]);
        for gone in found.extract_if(.., |change| !repeated.contains(change)) {
            ensure!(!matches!(gone.location, Location::Status(_)), "{UNSTEADY}: {}", gone.what);
            if !self.unconfirmed.contains(&gone.what) {
                self.unconfirmed.push(gone.what);
            }
        }
        Ok(())
    }

    fn run_plain(&mut self, start: Starter<'_>) -> Result<()> {
        let purpose = "without the plan again, to learn what differs by itself";
        let observed = self.start(start, purpose, &Plan::default())?;
        if let Some(failure) = &observed.failure {
            bail!("cannot tell: another run without a plan went wrong: {}", failure.explain());
        }
        self.plain.push(observed);
        Ok(())
    }

    fn start(&mut self, start: Starter<'_>, purpose: &str, plan: &Plan) -> Result<Observed> {
        self.starts += 1;
        ensure!(
            self.starts <= MOST_STARTS,
            "cannot tell: {MOST_STARTS} more starts did not find all the harm that the plan does"
        );
        start(purpose, plan)
    }

    fn demote(&mut self, plan: &mut Plan, entry: &Entry, changes: Vec<String>) {
        let demotion = if entry.initializes() { Demotion::Link } else { Demotion::Skip };
        let is_own =
            |known: &Culprit| known.name == entry.name || known.family.contains(&entry.name);
        let is_pinned = entry.pin.is_some() && !self.culprits.iter().any(is_own);
        let (name, loader) = (entry.name.clone(), entry.loader.clone());
        let mut culprit =
            Culprit { name, demotion, changes, family: Vec::new(), is_pinned, loader };
        if !is_pinned {
            let reason = culprit.reason();
            for name in [entry.name.clone()].into_iter().chain(self.of_same_loader(plan, &culprit))
            {
                culprit.family.extend(plan.demote(&name, demotion, &reason));
            }
            culprit.family.retain(|name| *name != entry.name);
            plan.apply_pins();
        }
        self.culprits.retain(|known| known.name != culprit.name);
        self.culprits.push(culprit);
    }

    /// A loader may act on the first class that it is asked for, whichever that is. When a second one of its classes
    /// does the same harm by being loaded, all of them go.
    fn of_same_loader(&self, plan: &Plan, culprit: &Culprit) -> Vec<String> {
        let is_alike = |known: &Culprit| {
            (known.demotion, &known.loader, &known.changes)
                == (Demotion::Skip, &culprit.loader, &culprit.changes)
        };
        let all_go = culprit.demotion == Demotion::Skip
            && matches!(culprit.loader, Some(LoaderKey::Custom { .. }))
            && self.culprits.iter().any(is_alike);
        let others = plan
            .entries
            .iter()
            .filter(|it| all_go && it.loader == culprit.loader && it.pin.is_none());
        others.map(|it| it.name.clone()).collect()
    }
}

impl Culprit {
    /// For the comment in the plan.
    pub fn reason(&self) -> String {
        let more = match self.changes.len() {
            0 | 1 => String::new(),
            2 => " (and 1 more change)".to_owned(),
            count => format!(" (and {} more changes)", count - 1),
        };
        let first = self.changes.first().map_or("", String::as_str).replace(char::is_control, " ");
        format!("when it was {} early, {first}{more}", self.step())
    }

    /// What does the harm when it is done early.
    pub fn step(&self) -> &'static str {
        if self.demotion == Demotion::Link { "initialized" } else { "loaded" }
    }
}

#[cfg(test)]
mod tests;
