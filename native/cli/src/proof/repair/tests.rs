use zinit_profile::proof::Label;

use super::*;

/// A harm that is one number in place of another.
const COUNT: u64 = 9;
/// Holds every changed value, and start-up has initialized it.
const STARTED: &str = "Started";

/// Judges a plan by its lines. Each harm is a number, and may name a suspect.
struct Script<F> {
    harms: F,
    runs: usize,
}

type Found = Vec<(u64, Option<&'static str>)>;

impl<F: FnMut(&[&str]) -> Found> Script<F> {
    fn harms(&mut self, plan: &Plan) -> Vec<Harm> {
        self.runs += 1;
        let active = plan.entries.iter().filter(|entry| !entry.is_skipped());
        let lines =
            active.map(|it| Entry { action: it.action, ..Entry::bare(&it.name) }.to_string());
        let lines: Vec<String> = lines.collect();
        let found = (self.harms)(&lines.iter().map(String::as_str).collect::<Vec<_>>());
        let harm = |(number, suspect): (u64, Option<&str>)| {
            let entry = plan.entries.iter().find(|entry| Some(&*entry.name) == suspect);
            Harm {
                key: if number == 0 {
                    Key::Failure
                } else {
                    Key::Slot(number as u32, Label::Extent)
                },
                may_be_pace: number == COUNT,
                what: "it broke".into(),
                holder: Some(STARTED.into()),
                suspect: entry.map(|it| Suspect { class: it.name.clone(), entry: it.clone() }),
            }
        };
        found.into_iter().map(harm).collect()
    }
}

impl<F: FnMut(&[&str]) -> Found> Trials for Script<F> {
    type Proof = ();

    fn judge(&mut self, plan: &Plan) -> Result<Trial<()>> {
        let idle =
            plan.entries.iter().map(|it| it.name.clone()).filter(|it| it == STARTED).collect();
        Ok(Trial { harms: self.harms(plan), proof: Some(()), idle, nested: None })
    }

    fn glance(&mut self, plan: &Plan, _: usize) -> Result<Option<HashSet<Key>>> {
        Ok(Some(self.harms(plan).iter().map(|harm| harm.key).collect()))
    }
}

/// The repaired plan without its comments, the remedies, and the number of runs.
fn repaired(
    plan: &str,
    harms: impl FnMut(&[&str]) -> Found,
) -> Result<(String, Vec<String>, usize)> {
    let (mut repair, mut script) =
        (Repair::new(Plan::read(plan.as_bytes())?), Script { harms, runs: 0 });
    repair.run(&mut script)?;
    let plan = repair.plan().to_string();
    let lines = plan.lines().map(|line| line.split('#').next().unwrap().trim().to_owned() + "\n");
    Ok((lines.collect(), repair.remedies.iter().map(Remedy::sentence).collect(), script.runs))
}

fn fails_if(is_bad: bool) -> Found {
    Vec::from_iter(is_bad.then_some((0, None)))
}

#[test]
fn a_good_plan_takes_one_run() {
    assert_eq!(repaired("A\nB link\n", |_| vec![]).unwrap(), ("A\nB link\n".into(), vec![], 1));
}

#[test]
fn each_harmful_class_is_demoted_or_dropped_and_order_is_kept() {
    let harms = |lines: &[&str]| {
        fails_if(lines.iter().any(|line| ["Z", "B"].contains(line) || line.starts_with('M')))
    };
    let (plan, remedies, _) = repaired("Z\nL link\nM\nA\nB\n", harms).unwrap();
    assert_eq!(plan, "Z link pinned\nL link\nM skip\nA\nB link pinned\n");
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
    let harms = |lines: &[&str]| fails_if(lines.contains(&"A") && lines.contains(&"C"));
    assert_eq!(repaired("A\nB\nC\n", harms).unwrap().0, "A\nB\nC link pinned\n");
}

#[test]
fn runs_grow_with_the_logarithm_of_the_plan() {
    let plan: String = (0..1024).map(|number| format!("C{number}\n")).collect();
    let (_, remedies, runs) = repaired(&plan, |lines| fails_if(lines.contains(&"C777"))).unwrap();
    assert_eq!((remedies.len(), runs), (1, 14));
}

#[test]
fn a_suspect_goes_with_its_family_and_needs_no_bisection() {
    let harms = |lines: &[&str]| Vec::from_iter(lines.contains(&"B").then_some((1, Some("B"))));
    let (plan, _, runs) = repaired("A\nB #in=A\nC\n", harms).unwrap();
    assert_eq!((&*plan, runs), ("A link pinned\nB link pinned\nC\n", 2));
}

#[test]
fn a_class_that_only_holds_the_change_is_let_off() {
    let harms = |lines: &[&str]| {
        Vec::from_iter(lines.contains(&"C").then(|| (1, lines.contains(&"A").then_some("A"))))
    };
    assert_eq!(repaired("A\nB\nC\n", harms).unwrap().0, "A\nB\nC link pinned\n");
}

#[test]
fn a_pin_overrules_a_changed_value_but_not_a_failure() {
    let if_forced =
        |harm| move |lines: &[&str]| Vec::from_iter(lines.contains(&"A").then_some(harm));
    for harm in [(1, Some("A")), (1, None)] {
        let (plan, remedies, _) = repaired("A pinned\nB\n", if_forced(harm)).unwrap();
        assert_eq!((&*plan, remedies.len()), ("A pinned\nB\n", 0));
    }
    let refusal = repaired("A pinned\nB\n", if_forced((0, None))).unwrap_err();
    assert!(refusal.to_string().starts_with("A is pinned, but with it"), "{refusal}");
}

#[test]
fn no_class_is_blamed_for_a_failure_that_does_not_repeat() {
    let mut is_first = true;
    let once = repaired("A\nB\n", |_| fails_if(std::mem::take(&mut is_first))).unwrap_err();
    assert!(once.to_string().contains("no class can be blamed"), "{once}");
}

#[test]
fn a_value_that_differs_when_only_the_jdks_loaders_have_linked_blames_no_class() {
    let harms = |lines: &[&str]| Vec::from_iter((lines.len() > 1).then_some((1, None)));
    let plan = "A loader=app\nB loader=boot\nC link loader=app\n";
    assert_eq!(repaired(plan, harms).unwrap().0, plan);
    assert_eq!(
        repaired("A\nB\n", harms).unwrap().0,
        "A\nB skip\n",
        "their loaders may run any code"
    );
}

#[test]
fn a_number_that_outlasts_two_culprits_has_none_but_another_value_has() {
    let forced = |lines: &[&str]| lines.iter().filter(|line| !line.ends_with("link")).count();
    let if_any_forced =
        |harm| move |lines: &[&str]| Vec::from_iter((forced(lines) > 0).then_some((harm, None)));
    assert_eq!(repaired("A\nB\nC\n", if_any_forced(COUNT)).unwrap().0, "A\nB\nC\n");
    assert_eq!(repaired("A\nB\nC\n", if_any_forced(1)).unwrap().1.len(), 3);
}

#[test]
fn a_number_of_a_startup_class_is_excused_if_a_link_moves_it_and_not_if_an_initializer_does() {
    let plan = "Started\nA\nB\n";
    let if_line = |harm, is_it: fn(&&str) -> bool| {
        move |lines: &[&str]| Vec::from_iter(lines.iter().any(is_it).then_some((harm, None)))
    };
    let (is_loaded, is_initialized) = (|it: &&str| it.starts_with('B'), |it: &&str| *it == "B");
    assert_eq!(repaired(plan, if_line(COUNT, is_loaded)).unwrap().0, plan);
    assert_eq!(repaired(plan, if_line(1, is_loaded)).unwrap().0, "Started\nA\nB skip\n");
    assert_eq!(
        repaired(plan, if_line(COUNT, is_initialized)).unwrap().0,
        "Started\nA\nB link pinned\n"
    );
}

#[test]
fn a_class_is_let_off_when_its_only_harm_is_later_put_down_to_timing() {
    let mut is_first_without_it = true;
    let agrees_once = |lines: &[&str]| {
        let agrees = !lines.contains(&"A") && std::mem::take(&mut is_first_without_it);
        Vec::from_iter((!agrees).then_some((COUNT, None)))
    };
    let (plan, remedies, _) = repaired("A loader=app\n", agrees_once).unwrap();
    assert_eq!((&*plan, remedies), ("A loader=app\n", vec![]));
}
