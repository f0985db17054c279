//! Makes `docs/cli.md` from the same definitions as `--help`, and fails while that page is stale.

use std::collections::HashMap;
use std::{env, fs};

use clap::{Arg, Command, CommandFactory};

use crate::{Cli, EXIT_CODES};

const PAGE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../docs/cli.md");
const REGENERATE: &str = "ZINIT_WRITE_REFERENCE=1 cargo test --workspace --bin zinit reference";

#[test]
fn the_page_of_the_command_line_is_its_help() {
    let page = page();
    if env::var_os("ZINIT_WRITE_REFERENCE").is_some() {
        fs::write(PAGE, &page).unwrap();
    }
    assert!(fs::read_to_string(PAGE).unwrap() == page, "docs/cli.md is stale: run {REGENERATE}");
}

fn page() -> String {
    let mut cli = Cli::command().disable_help_subcommand(true);
    cli.build();
    let mut parts = vec![
        format!("# The command line\n\n<!-- Made from the help by: {REGENERATE} -->"),
        "Durations and globs are written [as for the agent](options.md#values).".to_owned(),
        EXIT_CODES.to_owned(),
    ];
    let mut described = HashMap::new();
    for command in cli.get_subcommands_mut().filter(|it| !it.is_hide_set()) {
        parts.extend(section(command, &mut described));
    }
    parts.join("\n\n") + "\n"
}

/// `described` has the first command of each line, so that a shared flag is described once.
fn section(command: &mut Command, described: &mut HashMap<String, String>) -> Vec<String> {
    let name = command.get_name().to_owned();
    let usage = command.render_usage().to_string().replace("Usage: ", "    ");
    let about = command.get_long_about().or(command.get_about()).unwrap().to_string();
    let (summary, details) = about.split_once("\n\n").unwrap_or((&about, ""));
    let mut lines = Vec::new();
    let mut shared: Vec<(String, Vec<String>)> = Vec::new();
    let mut args = Vec::from_iter(command.get_arguments().filter(|it| it.get_id() != "help"));
    args.sort_by_key(|it| (!it.is_positional(), it.get_display_order()));
    for arg in args {
        let line = format!("- `{}`: {}", spelling(arg), with_code(&meaning(arg)));
        let first = described.entry(line.clone()).or_insert_with(|| name.clone());
        match arg.get_long().filter(|_| *first != name).map(|long| format!("`--{long}`")) {
            None => lines.push(line),
            Some(flag) => match shared.iter_mut().find(|(command, _)| command == first) {
                Some((_, flags)) => flags.push(flag),
                None => shared.push((first.clone(), vec![flag])),
            },
        }
    }
    for (first, flags) in shared {
        lines.push(format!("- {}: As for [`{first}`](#zinit-{first}).", flags.join(", ")));
    }
    let about = with_code(format!("{summary}. {details}").trim_end());
    let parts = [format!("## zinit {name}"), usage, about, lines.join("\n")];
    Vec::from_iter(parts.into_iter().filter(|it| !it.is_empty()))
}

/// The help is plain text, so its flags get their backquotes here.
fn with_code(text: &str) -> String {
    let mark = |word: &str| {
        let (flag, rest) = word.split_at(word.trim_end_matches(['.', ',', ';']).len());
        if flag.starts_with('-') { format!("`{flag}`{rest}") } else { word.to_owned() }
    };
    Vec::from_iter(text.split(' ').map(mark)).join(" ")
}

fn spelling(arg: &Arg) -> String {
    let choices = Vec::from_iter(arg.get_possible_values().iter().map(|it| it.get_name().into()));
    let names = arg.get_value_names().unwrap_or_default().iter().map(ToString::to_string);
    let value = if choices.is_empty() { Vec::from_iter(names) } else { choices }.join("|");
    let words = [
        arg.get_short().map(|short| format!("-{short},")),
        arg.get_long().map(|long| format!("--{long}")),
        arg.get_action().takes_values().then_some(value),
    ];
    Vec::from_iter(words.into_iter().flatten()).join(" ")
}

fn meaning(arg: &Arg) -> String {
    let help = arg.get_help().unwrap_or_else(|| panic!("{arg} has no help")).to_string();
    let (help, told) = help.split_once(" [default: ").unwrap_or((&help, ""));
    let mut sentences = vec![help.to_owned()];
    for choice in arg.get_possible_values() {
        sentences.extend(choice.get_help().map(|it| format!("`{}`: {it}", choice.get_name())));
    }
    sentences.extend(told.strip_suffix(']').map(|default| format!("Default: {default}")));
    if arg.get_action().takes_values() && !arg.is_hide_default_value_set() {
        let defaults = arg.get_default_values().iter();
        sentences.extend(defaults.map(|it| format!("Default: `{}`", it.display())));
    }
    sentences.join(". ") + "."
}
