//! What a replay made of its entries.

use std::fmt;
use std::time::Duration;

use zinit_formats::{Entry, LoaderKey, Outcome, SealMismatch};

use super::cause::Description;

/// What became of one entry.
#[derive(Clone, Debug)]
pub struct EntryResult {
    pub outcome: Outcome,
    pub cause: Option<String>,
    /// The cause with an exception's messages, which only the log gets.
    pub logged_cause: Option<String>,
    /// Its initializer threw, so the class is unusable until the JVM ends.
    pub is_erroneous: bool,
    /// Some loader had a class of its name.
    pub is_found: bool,
    pub is_of_jdk: bool,
    /// A loader that arrives later should be asked too.
    pub may_come_later: bool,
    /// Why a sealed entry was only linked.
    pub mismatch: Option<SealMismatch>,
}

/// Each entry is in exactly one count.
#[derive(Clone, Debug, Default)]
pub struct Counts {
    pub initialized: u32,
    pub linked: u32,
    pub already_done: u32,
    pub not_found: u32,
    pub waiting: u32,
    pub excluded: u32,
    /// Class names, each with its cause.
    pub failures: Vec<(String, String)>,
    pub erroneous: u32,
    /// Those among the linked entries that were to be initialized, and have no seal that holds here.
    pub unsealed: u32,
    /// The entries that were to be initialized.
    pub wanted: u32,
    /// The entries beyond the JDK's, which is much the same for every application.
    pub of_application: u32,
    /// Those among them that were not found or still wait.
    pub missed: u32,
    /// The entries for which a loader may yet come.
    pub may_come_later: u32,
    /// How long the first pass took.
    pub duration: Duration,
}

impl From<Outcome> for EntryResult {
    fn from(outcome: Outcome) -> Self {
        let may_come_later = outcome == Outcome::NoLoader;
        let (cause, logged_cause, is_erroneous, is_found, is_of_jdk, mismatch) = Default::default();
        Self {
            outcome,
            cause,
            logged_cause,
            is_erroneous,
            is_found,
            is_of_jdk,
            may_come_later,
            mismatch,
        }
    }
}

impl EntryResult {
    pub fn thrown(outcome: Outcome, Description { stored, logged }: Description) -> Self {
        Self { cause: Some(stored), logged_cause: Some(logged), ..outcome.into() }
    }

    pub fn with_mismatch(self, mismatch: SealMismatch) -> Self {
        if self.outcome != Outcome::Linked {
            return self;
        }
        Self { cause: Some(mismatch.to_string()), mismatch: Some(mismatch), ..self }
    }

    /// An entry can mean a class in each of several loaders. The most severe result speaks for all.
    pub fn merge(self, other: Self) -> Self {
        let weight = |result: &Self| {
            let rank = match result.outcome {
                Outcome::NotFound | Outcome::Excluded => 0,
                Outcome::AlreadyDone => 1,
                Outcome::Linked => 2,
                Outcome::Initialized => 3,
                Outcome::NoLoader => 4,
                Outcome::Failed => 5,
            };
            (rank, result.is_erroneous, result.cause.is_some())
        };
        let is_found = self.is_found || other.is_found;
        let may_come_later = self.may_come_later || other.may_come_later;
        Self {
            is_found,
            may_come_later,
            ..if weight(&other) > weight(&self) { other } else { self }
        }
    }
}

impl Counts {
    pub fn add(&mut self, entry: &Entry, result: &EntryResult) {
        if result.outcome == Outcome::Failed {
            self.failures.push((entry.name.clone(), result.cause.clone().unwrap_or_default()));
        }
        self.counters_of(entry, result).for_each(|count| *count += 1);
    }

    /// Takes back what [`Self::add`] counted. A failure stays, since its class stays unusable.
    pub fn remove(&mut self, entry: &Entry, result: &EntryResult) {
        self.counters_of(entry, result).for_each(|count| *count -= 1);
    }

    fn counters_of(
        &mut self,
        entry: &Entry,
        result: &EntryResult,
    ) -> impl Iterator<Item = &mut u32> {
        let by_outcome = match result.outcome {
            Outcome::Initialized => Some(&mut self.initialized),
            Outcome::Linked => Some(&mut self.linked),
            Outcome::AlreadyDone => Some(&mut self.already_done),
            Outcome::NotFound => Some(&mut self.not_found),
            Outcome::NoLoader => Some(&mut self.waiting),
            Outcome::Excluded => Some(&mut self.excluded),
            Outcome::Failed => None,
        };
        let is_of_jdk = result.is_of_jdk || entry.loader.as_ref().is_some_and(LoaderKey::is_of_jdk);
        // A class of the JDK waits only for a context loader, which is the application's.
        let is_of_application = result.outcome == Outcome::NoLoader
            || (!is_of_jdk && result.outcome != Outcome::Excluded);
        let is_missed = matches!(result.outcome, Outcome::NotFound | Outcome::NoLoader);
        let others = [
            result.is_erroneous.then_some(&mut self.erroneous),
            matches!(
                result.mismatch,
                Some(
                    SealMismatch::Jdk
                        | SealMismatch::Altered
                        | SealMismatch::Code
                        | SealMismatch::Namesake
                )
            )
            .then_some(&mut self.unsealed),
            entry.initializes().then_some(&mut self.wanted),
            result.may_come_later.then_some(&mut self.may_come_later),
            is_of_application.then_some(&mut self.of_application),
            (is_of_application && is_missed).then_some(&mut self.missed),
        ];
        others.into_iter().chain([by_outcome]).flatten()
    }

    pub fn worked(&self) -> u32 {
        self.initialized + self.linked + self.already_done
    }

    pub fn failed(&self) -> u32 {
        self.failures.len() as u32
    }
}

impl fmt::Display for Counts {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { initialized, linked, already_done, not_found, waiting, excluded, .. } = self;
        write!(out, "{initialized} initialized, {linked} linked, {already_done} already done, ")?;
        write!(out, "{not_found} not found, {} failed", self.failed())?;
        if *waiting > 0 {
            write!(out, ", {waiting} waiting for a loader")?;
        }
        if *excluded > 0 {
            write!(out, ", {excluded} excluded")?;
        }
        if self.unsealed > 0 {
            write!(out, "; {} of those linked have no seal that holds here", self.unsealed)?;
        }
        Ok(())
    }
}
