//! The late time, added up in each way that the reports show. Only self times are added, so
//! nested time counts once.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::hash::Hash;

use zinit_formats::{Class, Engine, Frame, Nanos};

use super::application::file_name;
use super::{Analysis, Event, Kind};

/// Events, and the self time of those that were measured.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Cost {
    /// `None` if none was measured.
    pub time: Option<Nanos>,
    pub count: usize,
}

impl Cost {
    pub fn of(event: &Event<'_>) -> Self {
        Self { time: event.self_time, count: 1 }
    }

    pub fn add(&mut self, other: Self) {
        self.time = [self.time, other.time].into_iter().flatten().reduce(Nanos::saturating_add);
        self.count += other.count;
    }
}

/// A class that was loaded or initialized late.
pub struct ClassCost<'a, 'r> {
    pub class: &'r Class,
    /// Its initialization if that was late, else its load.
    pub event: &'a Event<'r>,
    pub load: Option<Nanos>,
    pub init: Option<Nanos>,
    pub time: Option<Nanos>,
}

/// The late work that one frame of the application set off.
#[derive(Default)]
pub struct Trigger<'r> {
    /// `None` for the work whose stack was not seen, was cut short of the application, or holds only the JDK's frames.
    pub frame: Option<&'r Frame>,
    pub cost: Cost,
    /// The outermost late events.
    pub roots: Vec<usize>,
}

#[derive(Clone, Copy)]
pub enum Grouping {
    Package,
    Jar,
    Loader,
}

impl<'r> Analysis<'r> {
    /// `time` is `None` where the engine that recorded this profile could not measure that kind.
    pub fn late_cost(&self, kind: Kind) -> Cost {
        let is_measured = self.profile.engine == Some(Engine::Hotspot)
            || self.events.iter().any(|event| event.kind == kind && event.total.is_some());
        let mut cost = Cost::default();
        let mut late = self.late_events().filter(|(_, event)| event.kind == kind).peekable();
        if is_measured && (late.peek().is_none() || self.profile.lost_events == 0) {
            cost.time = Some(0);
        }
        late.for_each(|(_, event)| cost.add(Cost::of(event)));
        cost
    }

    pub fn late_time(&self) -> Option<Nanos> {
        Kind::ALL
            .into_iter()
            .filter_map(|kind| self.late_cost(kind).time)
            .reduce(Nanos::saturating_add)
    }

    /// How many classes were loaded late without that being timed.
    pub fn untimed_loads(&self) -> usize {
        (self.profile.classes.values())
            .filter(|class| {
                class.loaded_at.is_some_and(|at| self.boundaries.is_late_work(Some(class), at))
            })
            .filter(|class| !class.is_hidden() && self.load_of(class).is_none())
            .count()
    }

    /// Those that never ended first, then the costliest, then in order of time.
    pub fn class_costs(&self) -> Vec<ClassCost<'_, 'r>> {
        let mut costs: Vec<_> = (self.profile.classes.values())
            .filter_map(|class| {
                let [load, init] = [self.load_of(class), self.init_of(class)]
                    .map(|event| event.filter(|event| event.late));
                let event = init.or(load)?;
                let [load, init] = [load, init].map(|event| event?.self_time);
                let time = load.into_iter().chain(init).reduce(Nanos::saturating_add);
                Some(ClassCost { class, event, load, init, time })
            })
            .collect();
        costs.sort_by_cached_key(|ClassCost { event, time, .. }| {
            (!self.is_unfinished(event), Reverse(*time), event.start)
        });
        costs
    }

    /// Counts classes, the costliest group first. Classes whose group the profile does not give are left out.
    pub fn totals(&self, grouping: Grouping) -> Vec<(String, Cost)> {
        let costs =
            self.class_costs().into_iter().filter_map(|ClassCost { class, time, .. }| {
                let group = match grouping {
                    Grouping::Package => package_of(class).to_owned(),
                    Grouping::Jar => self.jar_of(class)?.to_owned(),
                    Grouping::Loader => self.profile.loader_of(class)?.to_string(),
                };
                Some((group, Cost { time, count: 1 }))
            });
        ranked(costs)
    }

    /// The name of the jar, folder or module that the class came from.
    pub fn jar_of(&self, class: &Class) -> Option<&'r str> {
        self.profile.source_of(class).map(file_name)
    }

    /// For each late event, its cost with that of the late events inside it.
    pub fn nested_costs(&self) -> Vec<Cost> {
        let mut costs = vec![Cost::default(); self.events.len()];
        for &index in self.by_thread.iter().rev().filter(|&&index| self.events[index].late) {
            costs[index].add(Cost::of(&self.events[index]));
            if let Some(parent) = self.late_parent(index) {
                let inner = costs[index];
                costs[parent].add(inner);
            }
        }
        costs
    }

    pub fn late_parent(&self, index: usize) -> Option<usize> {
        self.events[index].parent.filter(|&parent| self.events[parent].late)
    }

    /// The outermost late events, each with its index and its nested cost.
    fn late_roots(&self) -> impl Iterator<Item = (usize, &Event<'r>, Cost)> {
        let nested = self.nested_costs();
        let roots = self.late_events().filter(|(index, _)| self.late_parent(*index).is_none());
        roots.map(move |(index, event)| (index, event, nested[index]))
    }

    /// The late work under each method at which work came into the application, the costliest first.
    pub fn entry_points(&self) -> Vec<(String, Cost)> {
        ranked(self.late_roots().filter_map(|(_, event, cost)| {
            let frame = self.frame(event.stack.filter(|stack| stack.is_trigger)?.entry_point?)?;
            Some((format!("{}.{}", frame.class, frame.method), cost))
        }))
    }

    /// The costliest first.
    pub fn triggers(&self) -> Vec<Trigger<'r>> {
        let mut by_frame: HashMap<Option<&Frame>, Trigger<'r>> = HashMap::new();
        for (index, event, cost) in self.late_roots() {
            let frame = self.trigger_of(event);
            let trigger = by_frame.entry(frame).or_insert(Trigger { frame, ..Trigger::default() });
            trigger.cost.add(cost);
            trigger.roots.push(index);
        }
        let mut triggers: Vec<_> = by_frame.into_values().collect();
        triggers.sort_by_key(|trigger| (Reverse(trigger.cost), trigger.roots[0]));
        triggers
    }
}

/// Adds up the costs of each key. The costliest comes first.
pub fn ranked<K: Hash + Ord>(costs: impl IntoIterator<Item = (K, Cost)>) -> Vec<(K, Cost)> {
    let mut totals: HashMap<K, Cost> = HashMap::new();
    for (key, cost) in costs {
        totals.entry(key).or_default().add(cost);
    }
    let mut totals: Vec<_> = totals.into_iter().collect();
    totals.sort_by(|(a, a_cost), (b, b_cost)| b_cost.cmp(a_cost).then(a.cmp(b)));
    totals
}

fn package_of(class: &Class) -> &str {
    class.name.rsplit_once('.').map_or("(default package)", |(package, _)| package)
}
