//! The verdict for each class, from its own touches and the verdicts of the initializers that it needs.

use std::collections::{BTreeSet, HashMap};

use petgraph::algo::tarjan_scc;
use petgraph::graph::{DiGraph, NodeIndex};
use zinit_formats::Seal;
use zinit_protocol::control::{ClassNumber, Ending, Initializer, TouchKind, Trace, TracedClass};

use super::rule::{self, Need};
use super::stop_points::{CREATES_THREAD, STARTS_THREAD};
use super::table::Table;
use crate::reach::reach;

const UNSEEN: &str = "has an initializer that the trace did not see run";
/// What all proven initializers together may allocate, since start-up may need the heap at that time.
const MOST_BYTES: u64 = 8 << 20;

pub struct Verdicts<'t> {
    trace: &'t Trace,
    by_name: HashMap<&'t str, Vec<ClassNumber>>,
    bases: Vec<Result<Basis, Fault>>,
}

/// What a proof rests on.
#[derive(Clone, Default)]
struct Basis {
    code: BTreeSet<ClassNumber>,
    awaited: BTreeSet<ClassNumber>,
}

#[derive(Clone)]
struct Fault {
    /// The class whose initializer did it.
    class: ClassNumber,
    what: String,
}

/// One class taken alone: the initializers that it needs, up to the first thing that speaks against it.
#[derive(Default)]
struct Steps {
    needs: Vec<Need>,
    fault: Option<String>,
    code: BTreeSet<ClassNumber>,
}

impl<'t> Verdicts<'t> {
    /// `may_await` says which unproven classes replay can be expected to find initialized.
    pub fn of(trace: &'t Trace, table: &Table, may_await: &dyn Fn(&TracedClass) -> bool) -> Self {
        let mut steps: Vec<Steps> =
            (0..trace.classes.len()).map(|it| Steps::of(trace, table, it)).collect();
        let mut graph = DiGraph::<(), ()>::new();
        steps.iter().for_each(|_| _ = graph.add_node(()));
        for (from, steps) in steps.iter().enumerate() {
            graph.extend_with_edges(steps.needs.iter().map(|to| (from as u32, to.class as u32)));
        }
        keep_to_budget(trace, &mut steps);
        let mut bases = vec![Ok(Basis::default()); steps.len()];
        // Those that are needed come first.
        for cycle in tarjan_scc(&graph) {
            let cycle: Vec<ClassNumber> = cycle.into_iter().map(NodeIndex::index).collect();
            for &class in &cycle {
                bases[class] = judge(trace, class, &steps[class], &cycle, &bases, may_await);
            }
        }
        let mut by_name: HashMap<&str, Vec<_>> = HashMap::new();
        for (number, class) in trace.classes.iter().enumerate().filter(|(_, it)| !it.is_hidden) {
            by_name.entry(&class.name).or_default().push(number);
        }
        Self { trace, by_name, bases }
    }

    pub fn has_initializer(&self, name: &str) -> Option<bool> {
        Some(self.by_name.get(name)?.iter().any(|&it| self.trace.classes[it].initializer.is_some()))
    }

    /// The error is the rest of a sentence about its initializer.
    pub fn check(&self, name: &str) -> Result<(), String> {
        self.basis(name).map(drop)
    }

    /// The same, and it must have a file for each class of its code.
    pub fn seal_of(&self, name: &str) -> Result<Seal, String> {
        let (class, basis) = self.basis(name)?;
        let sealed = self.seal(class, basis);
        sealed.map_err(|class| format!("cannot be sealed, since {class} has no class file"))
    }

    /// Every class of that name must be self-contained, since a loader's description may fit any of them.
    fn basis(&self, name: &str) -> Result<(ClassNumber, &Basis), String> {
        let namesakes = self.by_name.get(name).ok_or("was not found in the traced run")?;
        if let Some(alteration) = &self.trace.alteration {
            return Err(format!("runs with {alteration}, which can change its code"));
        }
        let classes = &self.trace.classes;
        let bases = namesakes.iter().map(|&class| match &self.bases[class] {
            Ok(basis) => match basis.code.iter().find(|&&it| classes[it].is_rewritten) {
                Some(&it) => Err(format!("uses {}, which its loader rewrites", classes[it].name)),
                None => Ok((class, basis)),
            },
            Err(fault) if fault.class == class => Err(fault.what.clone()),
            Err(Fault { class, what }) => {
                Err(format!("needs {}, which {what}", classes[*class].name))
            }
        });
        Ok(bases.collect::<Result<Vec<_>, _>>()?[0])
    }

    /// For a class that a person accepts: its file, and those that its initializer came across, itself or through other
    /// wanted ones. A generated class has no file that they could have read.
    pub fn seal_as_read(&self, name: &str) -> Option<Seal> {
        let (classes, own) = (&self.trace.classes, *self.by_name.get(name)?.first()?);
        let reached = reach([own], |it| {
            let initializer = classes[it].initializer.iter().filter(move |_| classes[it].is_wanted);
            initializer.flat_map(Initializer::classes).chain(classes[it].supertypes.iter().copied())
        });
        let code = reached.into_iter().filter(|&it| classes[it].checksum.is_some()).collect();
        self.seal(own, &Basis { code, ..Basis::default() }).ok()
    }

    fn seal(&self, own: ClassNumber, basis: &Basis) -> Result<Seal, String> {
        let classes = &self.trace.classes;
        let checksum = |class: &TracedClass| match class.is_of_jdk {
            true => Ok(0),
            false => class.checksum.ok_or_else(|| class.name.clone()),
        };
        // The JDK writes a lambda's class from the class that has the lambda, whose code has run too.
        let is_lambda = |class: &TracedClass| class.is_hidden && class.name.contains("$$Lambda");
        let uses = basis.code.iter().filter(|&&it| it != own).map(|&it| &classes[it]);
        let uses = uses.filter(|it| !is_lambda(it)).map(|it| Ok((it.name.clone(), checksum(it)?)));
        let uses = uses.collect::<Result<BTreeSet<_>, String>>()?;
        let after = BTreeSet::from_iter(basis.awaited.iter().map(|&it| classes[it].name.clone()));
        let class = (&*classes[own].name, checksum(&classes[own])?);
        Ok(Seal::new(&self.trace.jdk, class, Vec::from_iter(uses), Vec::from_iter(after)))
    }
}

/// Faults the largest of the initializers that could run early, until the rest are within [`MOST_BYTES`].
fn keep_to_budget(trace: &Trace, steps: &mut [Steps]) {
    let is_sound = |&it: &ClassNumber| steps[it].fault.is_none();
    let wanted = (0..steps.len()).filter(|&it| trace.classes[it].is_wanted).filter(is_sound);
    let early = reach(wanted, |it| steps[it].needs.iter().map(|need| need.class).filter(is_sound));
    let size = |it: ClassNumber| Some((trace.classes[it].initializer.as_ref()?.allocated, it));
    let mut total = 0;
    for (bytes, class) in BTreeSet::from_iter(early.into_iter().filter_map(size)) {
        total += bytes;
        steps[class].fault = (total > MOST_BYTES).then(|| {
            let (own, all) = (bytes.div_ceil(1024), MOST_BYTES >> 20);
            format!("allocates {own} KiB, and all proven classes together may take {all} MiB")
        });
    }
}

/// `cycle` has the classes that it needs and that need it, and itself.
fn judge(
    trace: &Trace,
    class: ClassNumber,
    steps: &Steps,
    cycle: &[ClassNumber],
    bases: &[Result<Basis, Fault>],
    may_await: &dyn Fn(&TracedClass) -> bool,
) -> Result<Basis, Fault> {
    let mut basis = Basis { code: steps.code.clone(), ..Basis::default() };
    let (mut in_cycle, mut unseen) = (None, None);
    for &Need { class: needed, takes_value } in &steps.needs {
        match &bases[needed] {
            // Replay would deadlock with a thread that enters the cycle from its other end.
            _ if needed != class && cycle.contains(&needed) => in_cycle = in_cycle.or(Some(needed)),
            Ok(other) => {
                basis.code.extend(&other.code);
                basis.awaited.extend(&other.awaited);
            }
            // A value of an unproven class may be a setting, under which this initializer takes a path that was not traced.
            Err(_) if !takes_value && may_await(&trace.classes[needed]) => {
                _ = basis.awaited.insert(needed)
            }
            // Whatever the trace did see says more to a person.
            Err(fault) if fault.what == UNSEEN => _ = unseen.get_or_insert(fault),
            Err(fault) => return Err(fault.clone()),
        }
    }
    let in_cycle = in_cycle
        .map(|other| format!("is initialized in a cycle with {}", trace.classes[other].name));
    let own = steps.fault.clone().or(in_cycle).map(|what| Fault { class, what });
    own.or(unseen.cloned()).map_or(Ok(basis), Err)
}

impl Steps {
    fn of(trace: &Trace, table: &Table, own: ClassNumber) -> Self {
        let class = &trace.classes[own];
        let mut steps = Self::default();
        if is_harmless(table, class) {
            return steps;
        }
        steps.add(trace, table, own, Need { class: own, takes_value: false });
        let Some(initializer) = &class.initializer else { return steps };
        for touch in &initializer.touches {
            match rule::judge(trace, table, own, touch) {
                Ok(need) => need.into_iter().for_each(|need| steps.add(trace, table, own, need)),
                Err(fault) => {
                    return Self {
                        fault: Some(prefer_thread_start(trace, table, initializer, fault)),
                        ..steps
                    };
                }
            }
        }
        initializer.mentions.iter().for_each(|&mentioned| steps.add_code(trace, mentioned));
        if let Some(last) = initializer.touches.last().filter(|_| initializer.ending == Ending::Cut)
        {
            // Its reason is then this one's too.
            steps.needs.push(Need { class: last.member.class, takes_value: true });
        }
        let fault = match initializer.ending {
            Ending::Returned => None,
            Ending::Unseen => Some(UNSEEN),
            Ending::Threw => Some("threw an exception"),
            Ending::Unfinished => Some("did not end in the traced run"),
            Ending::Cut => Some("causes an initializer that was not traced to its end"),
            Ending::Lost => Some("could not be followed to its end"),
            Ending::OverBudget => Some("makes more calls than the trace follows"),
        };
        Self { fault: fault.map(str::to_owned), ..steps }
    }

    /// Using a class initializes its superclasses too, and those of its interfaces that have default methods.
    fn add(&mut self, trace: &Trace, table: &Table, own: ClassNumber, need: Need) {
        self.add_code(trace, need.class);
        let is_class = !trace.classes[need.class].is_interface;
        let is_initialized = |&it: &ClassNumber| {
            let class = &trace.classes[it];
            it == need.class || (is_class && (!class.is_interface || class.has_default_methods))
        };
        for class in lineage(trace, need.class).into_iter().filter(is_initialized) {
            let other = &trace.classes[class];
            // Even a class without an initializer can close a cycle, unless no other thread can begin with it.
            let matters = other.initializer.is_some() || !is_private_to(&trace.classes[own], other);
            if class != own && matters && !is_harmless(table, other) {
                self.needs
                    .push(Need { class, takes_value: need.takes_value && class == need.class });
            }
        }
    }

    /// A supertype counts too, since a new build could give it an initializer or an overriding method.
    fn add_code(&mut self, trace: &Trace, class: ClassNumber) {
        self.code
            .extend(lineage(trace, class).into_iter().filter(|&it| !trace.classes[it].is_of_jdk));
    }
}

fn is_harmless(table: &Table, class: &TracedClass) -> bool {
    class.is_of_jdk && table.initializers.matches(&class.name)
}

/// A lambda, or an anonymous class such as a constant's body.
fn is_private_to(own: &TracedClass, other: &TracedClass) -> bool {
    let number = other.name.strip_prefix(&own.name).and_then(|rest| rest.strip_prefix('$'));
    other.is_hidden || number.is_some_and(|number| number.parse::<u32>().is_ok())
}

/// The class and all its supertypes.
fn lineage(trace: &Trace, class: ClassNumber) -> Vec<ClassNumber> {
    reach([class], |it| trace.classes[it].supertypes.iter().copied())
}

/// Making a thread comes first, but starting it is what a person wants to know.
fn prefer_thread_start(
    trace: &Trace,
    table: &Table,
    initializer: &Initializer,
    fault: String,
) -> String {
    let last = initializer.touches.last().filter(|it| matches!(it.kind, TouchKind::Calls(_)));
    let starts =
        last.is_some_and(|it| table.words_for(&trace.name_of(&it.member)) == Some(STARTS_THREAD));
    if starts && fault.starts_with(CREATES_THREAD) { STARTS_THREAD.to_owned() } else { fault }
}
