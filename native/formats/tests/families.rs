//! Pins, families, and the combination of a file with a recording.

use zinit_formats::{Demotion, Plan};

fn plan(lines: &str) -> Plan {
    let plan = Plan::read(lines.replace("; ", "\n").as_bytes()).unwrap();
    assert_eq!(plan.skipped, []);
    plan
}

fn lines(plan: &Plan) -> String {
    plan.to_string().trim_end().replace('\n', "; ")
}

const TREE: &str = "Alone; Outer; A #in=Outer; Deep link #in=A; B #in=Outer; Other";

#[test]
fn a_family_is_the_whole_tree_since_a_sibling_may_refer_back() {
    let plan = plan(TREE);
    let family = |name: &str| {
        let members = plan.entries.iter().zip(plan.leaving_with(|it| it == name));
        Vec::from_iter(members.filter(|it| it.1).map(|(entry, _)| &*entry.name))
    };
    for member in ["Outer", "A", "Deep", "B"] {
        assert_eq!(family(member), ["Outer", "A", "Deep", "B"]);
    }
    assert_eq!((family("Alone"), family("Absent")), (vec!["Alone"], vec![]));
}

#[test]
fn a_demotion_pins_the_family_and_spares_what_a_person_pinned() {
    let mut plan = plan(&TREE.replace("B #", "B pinned #"));
    let demoted = plan.demote("A", Demotion::Link, "captures\nthe zone");
    assert_eq!(demoted, ["Outer", "A"]);
    assert_eq!(
        lines(&plan),
        "Alone; Outer link pinned  # of the family of A; A link pinned #in=Outer  # captures the zone; \
         Deep link #in=A; B pinned #in=Outer; Other"
    );
    assert!(plan.demote("A", Demotion::Link, "again").is_empty());
    assert_eq!(plan.demote("A", Demotion::Skip, "fails"), ["Outer", "A", "Deep"]);
    assert_eq!(plan.entries[2].to_string(), "A skip #in=Outer  # captures the zone; fails");
}

#[test]
fn a_class_pinned_to_be_initialized_keeps_its_family_too() {
    let mut kept = plan("Outer; Inner pinned #in=Outer");
    assert_eq!(kept.demote("Inner", Demotion::Skip, "fails"), [""; 0]);
    assert_eq!(lines(&kept), "Outer; Inner pinned #in=Outer");
}

#[test]
fn a_pin_added_by_hand_beats_an_earlier_line_and_holds_back_the_family() {
    let mut plan =
        plan("Outer loader=app; Inner #in=Outer; Other; Other link pinned; Outer skip #mine");
    plan.apply_pins();
    assert_eq!(
        lines(&plan),
        "Outer skip loader=app  # mine; Inner link #in=Outer; Other link pinned; Outer skip  # mine"
    );
}

#[test]
fn a_recording_adds_classes_loaders_and_nesting_and_changes_no_decision() {
    let given =
        plan("Inner # slow; Far; Rates link pinned # zone; Gone skip; Cheap link loader=app");
    let recorded = plan(
        "Outer link loader=app; Inner link loader=app #in=Outer; Shop loader=app; \
         Rates loader=app #in=Shop; Gone loader=app; Cheap loader=app; New link loader=app",
    );
    let combined = given.combine(&recorded);
    assert_eq!(
        lines(&combined).replace(" loader=app", "@"),
        "Outer@; Inner@ #in=Outer  # slow; Far; Shop link@; Rates link pinned@ #in=Shop  # zone; \
         Gone skip@; Cheap@; New link@"
    );
    assert_eq!(combined.combine(&recorded), combined);
}

#[test]
fn a_cycle_that_two_runs_entered_from_different_ends_keeps_the_files_order() {
    let combined = plan("A; B #in=A").combine(&plan("B; A #in=B"));
    assert_eq!(lines(&combined), "A #in=B; B #in=A");
}

#[test]
fn the_demotions_that_fix_once_wrote_as_comments_are_pins() {
    let read = plan(
        "# Zone is demoted to link-only: when it was initialized early, the request failed; \
         # Bad is demoted to link-only: when it was initialized early, it failed; \
         # Bad is dropped: when it was linked early, it broke; \
         # Mended is demoted to link-only: when it was initialized early, it broke; \
         # Lunch is dropped: nobody came; Zone link loader=app; Mended loader=app",
    );
    assert_eq!(
        lines(&read),
        "Zone link pinned loader=app  # when it was initialized early, the request failed; \
         Mended loader=app; Bad skip  # when it was linked early, it broke"
    );
}
