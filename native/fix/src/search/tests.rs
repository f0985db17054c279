//! The search, on an application that is only a function from a plan to a response.

use std::cell::{Cell, RefCell};

use zinit_requests::Response;

use super::*;
use crate::launch::{Exchange, Failure};

fn plan(text: &str) -> Plan {
    let others = (0..1500).map(|number| format!("Other{number} link loader=app\n"));
    Plan::read((others.collect::<String>() + text).as_bytes()).unwrap()
}

fn answer(first: String, second: String) -> Observed {
    let response = |body: String| Response { body: body.into(), ..Response::default() };
    let exchange = Exchange {
        label: "GET /".into(),
        line: 1,
        first: response(first),
        second: Some(response(second)),
    };
    Observed { exchanges: vec![exchange], ..Observed::default() }
}

fn steady(text: &str) -> Observed {
    answer(text.into(), text.into())
}

fn does(plan: &Plan, name: &str, is_it: fn(&Entry) -> bool) -> bool {
    plan.entries.iter().any(|entry| entry.name == name && is_it(entry))
}

/// As `fix` does it. Returns the culprits, and how many starts that took.
fn mend(plan: &mut Plan, application: impl Fn(&Plan) -> Observed) -> (Result<Vec<Culprit>>, u32) {
    let starts = Cell::new(0);
    let start = |_: &str, plan: &Plan| {
        starts.set(starts.get() + 1);
        Ok(application(plan))
    };
    let mut mend = || {
        let mut search = Search::new(start("", &Plan::default())?);
        search.plain.push(start("", &Plan::default())?);
        loop {
            let observed = start("", plan)?;
            let changes = search.confirm(&start, plan, &observed)?;
            if changes.is_empty() || !search.repair(&start, plan, &observed, &changes)? {
                return Ok(search.culprits);
            }
        }
    };
    (mend(), starts.get())
}

#[test]
fn a_harmless_plan_takes_three_starts() {
    let (culprits, starts) = mend(&mut plan("Rates\n"), |_| steady("ok"));
    assert_eq!((culprits.unwrap().len(), starts), (0, 3));
}

#[test]
fn an_initializer_is_linked_and_a_class_whose_loading_harms_is_left_out() {
    let mut plan = plan("Bundle link loader=Osgi\nQuiet link loader=Osgi\nPrices\nRates\nTaxes\n");
    let (culprits, _) = mend(&mut plan, |plan| {
        let rates = does(plan, "Rates", Entry::initializes);
        steady(&format!("{rates} {}", does(plan, "Bundle", |entry| !entry.is_skipped())))
    });
    let culprits = Vec::from_iter(culprits.unwrap().into_iter().map(|it| (it.name, it.demotion)));
    assert_eq!(culprits, [("Rates".into(), Demotion::Link), ("Bundle".into(), Demotion::Skip)]);
    assert_eq!(plan.entries.iter().filter(|entry| entry.pin.is_some()).count(), 2);
}

#[test]
fn a_loader_that_acts_on_whichever_class_comes_first_loses_them_all() {
    let mut plan =
        plan(&String::from_iter((0..9).map(|it| format!("Part{it} link loader=Osgi\n"))));
    let is_loaded = |entry: &Entry| entry.name.starts_with("Part") && !entry.is_skipped();
    let (culprits, _) =
        mend(&mut plan, |plan| steady(&plan.entries.iter().any(is_loaded).to_string()));
    assert_eq!(culprits.unwrap().len(), 2);
    assert!(!plan.entries.iter().any(is_loaded));
}

#[test]
fn a_pinned_culprit_is_named_and_its_line_stays() {
    let mut plan = plan("Rates pinned\n");
    let before = plan.clone();
    let (culprits, _) =
        mend(&mut plan, |plan| steady(&does(plan, "Rates", Entry::initializes).to_string()));
    assert!(matches!(&culprits.unwrap()[..], [rates] if rates.name == "Rates" && rates.is_pinned));
    assert_eq!(plan, before);
}

#[test]
fn chance_convicts_no_class() {
    let plan = Plan::read(&b"Prices\nRates link loader=app\nTaxes\n"[..]).unwrap();
    // Words that are drawn for each response, and words that are drawn for each JVM.
    for (words, is_drawn_once) in [(60, false), (3, false), (60, true), (3, true)] {
        let mut convictions = 0;
        for seed in 0..200 {
            let random = RefCell::new(fastrand::Rng::with_seed(seed));
            let draw = || {
                String::from_iter(
                    (0..words).map(|_| ["in ", "out "][random.borrow_mut().usize(..2)]),
                )
            };
            let (culprits, starts) = mend(&mut plan.clone(), |_| {
                let first = draw();
                answer(first.clone(), if is_drawn_once { first } else { draw() })
            });
            convictions += culprits.map_or(0, |culprits| culprits.len());
            assert!(is_drawn_once || starts <= 16, "seed {seed}: {starts} starts");
        }
        assert_eq!(convictions, 0, "{words} words");
    }
}

#[test]
fn members_of_json_in_another_order_are_no_change_and_hide_none() {
    for (with_plan, convicted) in [(r#"{"b":2,"a":1}"#, 0), (r#"{"b":1,"a":2}"#, 1)] {
        let (culprits, starts) = mend(&mut plan("Rates\n"), |plan| {
            steady(if does(plan, "Rates", Entry::initializes) {
                with_plan
            } else {
                r#"{"a":1,"b":2}"#
            })
        });
        assert_eq!((culprits.unwrap().len(), starts > 3), (convicted, convicted > 0));
    }
}

#[test]
fn a_change_after_warm_up_counts_only_if_it_comes_again() {
    let warmed = |text| Observed { is_warmed: true, ..steady(text) };
    for (again, count) in [("odd", 3), ("usual", 0)] {
        let start = |_: &str, plan: &Plan| {
            Ok(if plan.entries.is_empty() { steady("usual") } else { warmed(again) })
        };
        let changes = Search::new(steady("usual")).confirm(&start, &plan(""), &warmed("odd"));
        assert_eq!(changes.unwrap().len(), count);
    }
}

#[test]
fn a_run_that_fails_now_and_then_is_neither_passed_nor_blamed() {
    let runs = Cell::new(0);
    let (result, _) = mend(&mut plan("Rates\n"), |_| match runs.replace(runs.get() + 1) {
        2 => Observed { failure: Some(Failure::new("the request failed")), ..Observed::default() },
        _ => steady("ok"),
    });
    assert!(result.err().unwrap().to_string().starts_with(UNSTEADY));
}

#[test]
fn the_search_gives_up_at_its_limit() {
    let (result, starts) = mend(&mut plan(""), |plan| {
        steady(&plan.entries.iter().filter(|entry| !entry.is_skipped()).count().to_string())
    });
    assert!(result.err().unwrap().to_string().contains("60 more starts"));
    assert!(starts <= MOST_STARTS + 6, "{starts}");
}
