//! The output of a program that ends by itself. Lines are counted, since replay moves what an initializer prints.

use std::hash::BuildHasher;
use std::sync::LazyLock;

use regex_lite::Regex;
use rustc_hash::{FxBuildHasher, FxHashMap};

use super::change::{Change, Location};

/// A plan is meant to change how long things take, even where two plain runs agree to the millisecond.
static DURATION: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"(?i) *\d[\d.,]* ?(ns|us|µs|ms|s|secs?|(nano|micro|milli)?seconds?|millis|nanos)\b")
        .expect("the pattern is valid")
});
static NUMBER: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r" *\w*\d\w*").expect("the pattern is valid"));

/// For each line: how often it stands there, and its first line number.
type Counts = FxHashMap<String, (usize, usize)>;

pub fn changes(plain: &[&[String]], other: &[String]) -> Vec<Change> {
    // A line with a time or an id differs in every run, but the rest of it may not.
    let mut changes = differences(plain, other, &DURATION, false);
    if changes.is_empty() {
        changes = differences(plain, other, &NUMBER, true);
    }
    changes
}

fn differences(plain: &[&[String]], other: &[String], mask: &Regex, sees_new: bool) -> Vec<Change> {
    let plain: Vec<Counts> = plain.iter().map(|lines| counts(lines, mask)).collect();
    let other = counts(other, mask);
    let times = |counts: &Counts, line: &str| counts.get(line).map_or(0, |&(times, _)| times);
    let is_steady = |line: &str| plain.iter().all(|run| times(run, line) == times(&plain[0], line));
    let mut found = Vec::new();
    for (line, &(usual, number)) in &plain[0] {
        if is_steady(line) && times(&other, line) != usual {
            found.push((number, line, format!("line {number} of the output is changed or gone")));
        }
    }
    // Among lines that differ in every run, there is no telling which is new.
    let is_all_steady = plain.iter().flat_map(Counts::keys).all(|line| is_steady(line));
    for (line, &(_, number)) in other.iter().filter(|_| sees_new && is_all_steady) {
        if !plain[0].contains_key(line) {
            found.push((number, line, format!("line {number} of the output is new")));
        }
    }
    found.sort();
    let location = |line| Location::Line(FxBuildHasher.hash_one(line));
    found.into_iter().map(|(_, line, what)| Change { location: location(line), what }).collect()
}

fn counts(lines: &[String], mask: &Regex) -> Counts {
    let is_ours = |line: &str| line.starts_with("[zinit]") || line.contains("-agentpath:");
    let mut counts = Counts::default();
    for (line, number) in lines.iter().filter(|line| !is_ours(line)).zip(1..) {
        counts.entry(mask.replace_all(line, "#").into_owned()).or_insert((0, number)).0 += 1;
    }
    counts
}

#[cfg(test)]
mod tests {
    use super::*;

    fn told(first: &str, second: &str, planned: &str) -> Vec<String> {
        let [first, second, planned] =
            [first, second, planned].map(|text| text.lines().map(Into::into).collect::<Vec<_>>());
        changes(&[&first, &second], &planned).into_iter().map(|change| change.what).collect()
    }

    #[test]
    fn order_durations_ids_and_the_agents_own_lines_do_not_count() {
        let planned = "init\n[zinit] replayed\nstart 9f1c\ntook   0 ms";
        assert_eq!(
            told("start 77ab\ninit\ntook 51 ms", "start 0a\ninit\ntook 51 ms", planned),
            [""; 0]
        );
    }

    #[test]
    fn a_steady_number_a_word_beside_a_time_and_a_new_line_count() {
        let gone = ["line 1 of the output is changed or gone"];
        assert_eq!(told("total 12", "total 12", "total 0"), gone);
        assert!(told("10:01 sent", "10:03 sent", "10:02 dropped").contains(&gone[0].into()));
        assert_eq!(told("ok", "ok", "ok\nwarning"), ["line 2 of the output is new"]);
    }
}
