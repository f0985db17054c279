//! What a replay made of its entries.

use std::fmt;

use zinit_profile::Outcome;

/// Classes that any JVM has, whatever it runs.
const JDK_PACKAGES: [&str; 8] =
    ["java.", "javax.", "jdk.", "sun.", "com.sun.", "org.w3c.", "org.xml.", "org.ietf."];

/// What became of one entry.
#[derive(Clone, Debug)]
pub struct EntryResult {
    pub outcome: Outcome,
    pub cause: Option<String>,
    /// Its initializer threw, so the class is unusable until the JVM ends.
    pub is_poisoned: bool,
}

/// Each entry is in exactly one count.
#[derive(Clone, Debug, Default)]
pub struct Tally {
    pub initialized: u32,
    pub linked: u32,
    pub already_done: u32,
    pub not_found: u32,
    pub waiting: u32,
    pub excluded: u32,
    /// Class names, each with its cause.
    pub failures: Vec<(String, String)>,
    pub poisoned: u32,
    /// Whether any entry beyond the JDK's worked. `None` if none was tried.
    pub reached_application: Option<bool>,
}

impl From<Outcome> for EntryResult {
    fn from(outcome: Outcome) -> Self {
        Self { outcome, cause: None, is_poisoned: false }
    }
}

impl EntryResult {
    /// An entry can mean a class in each of several loaders. The weightiest result speaks for all.
    pub fn weightier(self, other: Self) -> Self {
        let weight = |result: &Self| {
            let rank = match result.outcome {
                Outcome::NotFound | Outcome::Excluded => 0,
                Outcome::AlreadyDone => 1,
                Outcome::Linked => 2,
                Outcome::Initialized => 3,
                Outcome::NoLoader => 4,
                Outcome::Failed => 5,
            };
            (rank, result.is_poisoned, result.cause.is_some())
        };
        if weight(&other) > weight(&self) { other } else { self }
    }
}

impl Tally {
    pub fn add(&mut self, name: &str, result: &EntryResult) {
        let worked = self.worked();
        match result.outcome {
            Outcome::Initialized => self.initialized += 1,
            Outcome::Linked => self.linked += 1,
            Outcome::AlreadyDone => self.already_done += 1,
            Outcome::NotFound => self.not_found += 1,
            Outcome::NoLoader => self.waiting += 1,
            Outcome::Excluded => self.excluded += 1,
            Outcome::Failed => {
                self.failures.push((name.to_owned(), result.cause.clone().unwrap_or_default()))
            }
        }
        self.poisoned += u32::from(result.is_poisoned);
        if result.outcome != Outcome::Excluded
            && !JDK_PACKAGES.iter().any(|package| name.starts_with(package))
        {
            *self.reached_application.get_or_insert(false) |= self.worked() > worked;
        }
    }

    pub fn worked(&self) -> u32 {
        self.initialized + self.linked + self.already_done
    }

    pub fn failed(&self) -> u32 {
        self.failures.len() as u32
    }
}

impl fmt::Display for Tally {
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
        Ok(())
    }
}
