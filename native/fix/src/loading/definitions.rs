//! With the plan, each class must be defined by the same loader, from the same source and with the same code.

use std::collections::{HashMap, HashSet};

use zinit_formats::{Class, Entry, LoaderKey, Plan, Profile};
use zinit_protocol::control::{Definer, Definition, Definitions};

use super::hazard::{Early, Hazard, grouped_with, is_folder, source_of};

const OTHER_LOADER: &str = "is defined by another class loader when it is loaded early";

/// What the classes are when the plan does not load them.
#[derive(Default)]
pub struct Baseline {
    /// The second run has loaded the plan's classes after its requests.
    pub plain: Vec<Definitions>,
    /// What came late in a run with the plan, since that may be added to it.
    late: Vec<Definition>,
}

type ByName<'a> = HashMap<&'a str, Vec<&'a Definition>>;

/// One run with the plan, beside those without.
struct Comparer<'a> {
    plain: Vec<ByName<'a>>,
    late: ByName<'a>,
    planned: ByName<'a>,
    /// In how many of all these runs each source was seen.
    runs_of_source: HashMap<&'a str, usize>,
}

impl Baseline {
    pub fn add_late(&mut self, definitions: &Definitions, early: &Early<'_>) {
        let late = definitions.classes.iter().filter(|it| early.entry_of(&it.name).is_none());
        self.late = late.cloned().collect();
    }

    /// The plan's classes whose code differs even between the runs without it, so that no run can show it to be the same.
    pub fn unsteady(&self, plan: &Plan) -> Vec<Hazard> {
        let [one, .., other] = &self.plain[..] else { return Vec::new() };
        let (one, other) = (by_name(&one.classes), by_name(&other.classes));
        let is_unsteady = |name: &str| {
            let (Some(ones), Some(others)) = (one.get(name), other.get(name)) else { return false };
            let are_shown = ones.iter().chain(others).all(|it| it.constants.is_some());
            are_shown && ones.iter().all(|it| !has_code_of(it, others))
        };
        let names = plan.entries.iter().filter(|it| !it.is_skipped() && is_unsteady(&it.name));
        names.map(|it| Hazard::new(&it.name, "has other code in every run".into())).collect()
    }

    /// `first` is the profile of the first run, and `profile` that of the one with the plan.
    pub fn changes(
        &self,
        definitions: &Definitions,
        early: &Early<'_>,
        plan: &Plan,
        (first, profile): (&Profile, &Profile),
    ) -> Vec<Hazard> {
        let comparer = Comparer::new(self, definitions);
        let seen_first: HashSet<&String> = first.classes.values().map(|it| &it.name).collect();
        let mut hazards = Vec::new();
        for class in &definitions.classes {
            let Some(entry) = early.entry_of(&class.name) else { continue };
            let reason = match comparer.difference(class) {
                Ok(None) => continue,
                Ok(Some(reason)) => reason,
                // Replay's own work loads classes of the JDK, and a loader may have been collected with its classes.
                Err(Unknown) if is_of_jdk(&class.definer) || seen_first.contains(&class.name) => {
                    continue;
                }
                Err(Unknown) => "is not found when it is loaded late".to_owned(),
            };
            let is_of_startup = comparer.is_steady(&class.name);
            hazards.push(Hazard {
                entry: Some(entry),
                is_of_startup,
                ..Hazard::new(&class.name, reason)
            });
        }
        let mut displaced = comparer.displaced(plan, self.plain.last());
        displaced.retain(|it| hazards.iter().all(|known| known.class != it.class));
        hazards.extend(displaced);
        hazards.extend(overwritten(definitions, early, profile));
        hazards
    }
}

/// No run has loaded a class of that name late.
struct Unknown;

impl<'a> Comparer<'a> {
    fn new(baseline: &'a Baseline, planned: &'a Definitions) -> Self {
        let mut runs_of_source = HashMap::new();
        for run in baseline.plain.iter().chain([planned]) {
            let sources: HashSet<&str> =
                run.classes.iter().filter_map(|it| it.source.as_deref()).collect();
            sources.into_iter().for_each(|source| *runs_of_source.entry(source).or_default() += 1);
        }
        Self {
            plain: baseline.plain.iter().map(|run| by_name(&run.classes)).collect(),
            late: by_name(&baseline.late),
            planned: by_name(&planned.classes),
            runs_of_source,
        }
    }

    /// How a class of the run with the plan differs from all its namesakes without it.
    fn difference(&self, class: &Definition) -> Result<Option<String>, Unknown> {
        let namesakes = self.plain.iter().filter_map(|run| run.get(&*class.name));
        let mut usual: Vec<&Definition> = namesakes.flatten().copied().collect();
        if usual.is_empty() {
            usual.clone_from(self.late.get(&*class.name).ok_or(Unknown)?);
        }
        usual.retain(|it| it.definer == class.definer);
        let Some(&example) = usual.first() else { return Ok(Some(OTHER_LOADER.into())) };
        usual.retain(|it| self.has_same_source(it, class));
        Ok(if usual.is_empty() {
            let [early, late] =
                [class, example].map(|it| it.source.as_deref().unwrap_or("no file"));
            Some(format!("comes from {early} when it is loaded early, and otherwise from {late}"))
        } else if class.constants.is_none() || usual.iter().all(|it| it.constants.is_none()) {
            Some("has code that the JVM does not show, as after a failed initializer".into())
        } else {
            (!has_code_of(class, &usual)).then(|| "has other code when it is loaded early".into())
        })
    }

    /// Some servers unpack their jars into a new folder at each start.
    fn has_same_source(&self, one: &Definition, other: &Definition) -> bool {
        let is_of_one_run = |it: &Definition| {
            it.source
                .as_deref()
                .is_some_and(|it| self.runs_of_source.get(it).is_none_or(|&runs| runs == 1))
        };
        one.source == other.source || (is_of_one_run(one) && is_of_one_run(other))
    }

    /// Whether the runs without a plan agree on its code, as far as they have it.
    fn is_steady(&self, name: &str) -> bool {
        let runs = Vec::from_iter(self.plain.iter().filter_map(|run| run.get(name)));
        runs.windows(2).all(|pair| pair[0].iter().all(|it| has_code_of(it, pair[1])))
    }

    /// A loader that has once answered with another loader's class never defines its own, even where replay defined nothing.
    fn displaced(&self, plan: &Plan, last: Option<&Definitions>) -> Vec<Hazard> {
        let classes = last.map_or(&[][..], |run| &run.classes);
        let is_like = |one: &Definition, other: &Definition| {
            one.definer == other.definer && self.has_same_source(one, other)
        };
        let has = |run: &ByName<'_>, class: &Definition| {
            run.get(&*class.name).map(|namesakes| namesakes.iter().any(|it| is_like(it, class)))
        };
        let mut hazards = Vec::new();
        for class in classes.iter().filter(|class| has(&self.planned, class) == Some(false)) {
            let is_usual = self.plain.iter().all(|run| has(run, class) == Some(true));
            let mentions_it = |entry: &Entry| {
                let own = self.plain.last().and_then(|run| run.get(&*entry.name));
                own.into_iter()
                    .flatten()
                    .flat_map(|it| &it.mentions)
                    .any(|&it| classes[it].name == class.name)
            };
            let mut askers =
                plan.entries.iter().filter(|it| !it.is_skipped() && may_mean(it, &class.definer));
            if askers.any(|it| it.name == class.name || (is_usual && mentions_it(it))) {
                hazards.push(Hazard {
                    is_of_startup: true,
                    ..Hazard::new(&class.name, OTHER_LOADER.into())
                });
            }
        }
        hazards
    }
}

/// No comparison need show these, since each run may find the files as the one before it left them.
fn overwritten(definitions: &Definitions, early: &Early<'_>, profile: &Profile) -> Vec<Hazard> {
    let names: HashSet<&String> =
        definitions.replayed.iter().filter(|it| it.is_overwritten).map(|it| &it.class).collect();
    let mut jars = HashSet::new();
    let hazard = |class: &Class| {
        let (entry, source) = (early.entry_of(&class.name)?, profile.source_of(class)?);
        let is_jar = !is_folder(source);
        let reason = format!("is written again in {source} after the moment of replay");
        // A loader keeps a jar open, so one class of it would make all the others the old ones.
        (!is_jar || jars.insert(source_of(class))).then(|| Hazard {
            others: if is_jar { grouped_with(profile, class, source_of) } else { Vec::new() },
            entry: Some(entry),
            is_of_startup: true,
            ..Hazard::new(&class.name, reason)
        })
    };
    profile
        .classes
        .values()
        .filter(|class| names.contains(&class.name))
        .filter_map(hazard)
        .collect()
}

fn by_name(classes: &[Definition]) -> ByName<'_> {
    let mut by_name = ByName::new();
    classes.iter().for_each(|class| by_name.entry(&class.name).or_default().push(class));
    by_name
}

/// Members count wherever both sides know them.
fn has_code_of(class: &Definition, others: &[&Definition]) -> bool {
    let alike = || others.iter().filter(|it| it.constants == class.constants);
    let is_told = class.members.is_some() && alike().any(|it| it.members.is_some());
    alike().any(|it| !is_told || it.members == class.members)
}

fn built_in(definer: &Definer) -> Option<LoaderKey> {
    definer.class.as_deref().map_or(Some(LoaderKey::Boot), LoaderKey::built_in)
}

fn is_of_jdk(definer: &Definer) -> bool {
    built_in(definer).is_some_and(|key| key.is_of_jdk())
}

fn may_mean(entry: &Entry, definer: &Definer) -> bool {
    match &entry.loader {
        None => true,
        Some(LoaderKey::Custom { class, .. }) => definer.class.as_ref() == Some(class),
        key => *key == built_in(definer),
    }
}
