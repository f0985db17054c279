//! Class, thread, file and method names are the user's, and stay text in every output.

use zinit_formats::escape;

use crate::jit_log::with_log;
use crate::support::{READERS, Recorder, json, on};

const ODD: &str = "a\u{1b}[31m\u{9b}2J\u{7}\u{202e}\r\nb \"c\",=1;=2";

fn profile_with(name: &str) -> String {
    let word = escape(name);
    let mut profile = Recorder::new(1000.0);
    profile
        .line(format_args!("zinit.process 1 {word} 0.1 {word} {word}\nzinit.thread 7 {word}"))
        .line(format_args!("zinit.loader 1 Loader:{word}\nzinit.source 1 {word}"))
        .line(format_args!("zinit.frame 1 {word} {word} {word} 3 0\nzinit.compilation 2000000000 {word} {word} 3 0 0"));
    profile.class(name).load(2000.0, 2001.0).link(2002.0, true, "1").init(2003.0, 2010.0);
    profile.class("Inner").link(2004.0, true, "1").init(2005.0, 2006.0).finish()
}

#[track_caller]
fn assert_inert(output: &str) {
    let found = output.chars().find(|&c| (c.is_control() && c != '\n') || c == '\u{202e}');
    assert_eq!(found, None, "{output:?}");
    assert!(!output.contains("\nb "), "a name broke a line: {output}");
}

#[test]
fn no_name_drives_the_terminal() {
    for command in READERS.iter().filter(|command| !command.ends_with("html")) {
        let run = on(profile_with(ODD), command);
        run.assert_stdout_has("31m");
        assert_inert(&(run.stdout + &run.stderr));
    }
    let run = with_log(
        "2000    1       4       a.B::c\u{1b}[31m (1 bytes)   made not entrant: \u{1b}[2J\n",
        "report p",
    );
    assert_inert(&run.assert_stdout_has(r"a.B::c\u001b[31m").stdout);
    assert_inert(&on("", "report no\u{1b}[31mfile").assert_code(2).stderr);
}

#[test]
fn json_gives_the_names_back_unchanged() {
    let report = json(&on(profile_with(ODD), "report p --format json"));
    let (outer, inner) = (&report["classes"][0], &report["classes"][1]);
    assert_eq!([&outer["name"], &outer["thread"], &inner["parent"]], [ODD; 3]);
    assert_eq!(report["compilations"][0]["method"], format!("{ODD}::{ODD}"));
}

#[test]
fn no_cell_is_a_formula() {
    for name in ["=1+1", "+1", "-1", "@SUM(A1)", " =1", "\t=1", "\r=1", ODD] {
        let table = on(profile_with(name), "export p --format csv").stdout;
        assert_eq!(table.lines().count(), 3, "{table}");
        for separator in *b",;" {
            let mut reader =
                csv::ReaderBuilder::new().delimiter(separator).from_reader(table.as_bytes());
            for row in reader.records().map(Result::unwrap) {
                assert!(
                    row.iter().all(|cell| !cell.trim_start().starts_with(['=', '+', '-', '@'])),
                    "{row:?}"
                );
            }
        }
    }
    on(profile_with("=1+1"), "export p --format csv").assert_stdout_has(",'=1+1,");
}

#[test]
fn a_semicolon_in_a_name_adds_no_folded_frame() {
    let depths =
        |name| on(profile_with(name), "export p --format folded").stdout.matches(';').count();
    assert_eq!(depths(ODD), depths("Plain"));
}
