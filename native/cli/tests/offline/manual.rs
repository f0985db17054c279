//! The manual names exactly the commands, flags and fields that exist.

use std::collections::{BTreeMap, BTreeSet};

use crate::jit_log::{LOG, with_log};
use crate::support::{json, on};

const CLI_PAGE: &str = include_str!("../../../../docs/cli.md");
const REPORTS_PAGE: &str = include_str!("../../../../docs/reports.md");

fn flags(text: &str) -> impl Iterator<Item = String> {
    let words = text.split([' ', ',', '`']).filter(|word| word.starts_with('-'));
    words.filter(|word| !["-h", "--help"].contains(word)).map(str::to_owned)
}

/// The first column of each table row in `text`.
fn first_cells(text: &str) -> impl Iterator<Item = &str> {
    text.lines().filter_map(|line| line.strip_prefix("| ")?.split(" | ").next())
}

/// The left column of the part of `-h` under `heading`.
fn help_column(command: &str, heading: &str) -> Vec<String> {
    let help = on("", format!("{command} -h").trim()).stdout;
    let rows = help
        .lines()
        .skip_while(|line| *line != heading)
        .skip(1)
        .take_while(|line| !line.is_empty());
    rows.filter_map(|row| row.trim().split("  ").next()).map(str::to_owned).collect()
}

#[test]
fn the_cli_page_has_each_command_with_its_flags() {
    let documented: BTreeMap<String, BTreeSet<String>> = (CLI_PAGE.split("\n## "))
        .filter_map(|section| section.strip_prefix("zinit ")?.split_once('\n'))
        .map(|(command, text)| (command.to_owned(), first_cells(text).flat_map(flags).collect()))
        .collect();
    let commands = help_column("", "Commands:").into_iter().filter(|command| command != "help");
    let defined: BTreeMap<_, _> = commands
        .map(|command| {
            let flags =
                help_column(&command, "Options:").iter().flat_map(|row| flags(row)).collect();
            (command, flags)
        })
        .collect();
    assert!(defined.contains_key("report"));
    assert_eq!(documented, defined);
}

#[test]
fn the_reports_page_has_each_json_field() {
    let report = json(&with_log(LOG, "report p --format json"));
    for (heading, object) in [
        ("The run", &report),
        ("Classes", &report["classes"][0]),
        ("Compilations", &report["compilations"][0]),
    ] {
        let section = REPORTS_PAGE
            .split_once(&format!("\n### {heading}\n"))
            .unwrap()
            .1
            .split("\n#")
            .next()
            .unwrap();
        let documented: BTreeSet<&str> =
            first_cells(section).flat_map(|cell| cell.split('`').skip(1).step_by(2)).collect();
        assert_eq!(
            documented,
            object.as_object().unwrap().keys().map(String::as_str).collect(),
            "{heading}"
        );
    }
}
