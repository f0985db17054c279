//! `zinit report --format html` in Chromium. The assertions are in `native/report/page/test/`.

use std::fmt::Write;
use std::path::PathBuf;
use std::sync::LazyLock;

use zinit_tests::{Launch, Scratch, TIMEOUT, apps, newest_jdk, repository, wait_until, zinit};

static PAGE_TESTS: LazyLock<PathBuf> = LazyLock::new(|| {
    let install = Launch::new(repository().join("scripts/page.sh"), repository()).arg("install");
    install.timeout(TIMEOUT * 5).run().assert_code(0);
    repository().join("native/report/page/test")
});

/// Writes `<name>.html` and `<name>.json`.
fn write_reports(scratch: &Scratch, name: &str, arguments: &[&str]) {
    for format in ["html", "json"] {
        let output = format!("{name}.{format}");
        let report = zinit(scratch).args(["report", "--format", format, "-o", &output]);
        report.args(arguments).run().assert_code(0);
    }
}

/// Makes the page `report` from `arguments`, and runs one file of browser tests.
fn check_page(scratch: &Scratch, tests: &str, arguments: &[&str]) {
    write_reports(scratch, "report", arguments);
    Launch::new("node", &*PAGE_TESTS)
        .args(["--test-reporter=tap", &format!("{tests}.test.js")])
        .env("ZINIT_PAGES", scratch.path())
        .timeout(TIMEOUT * 5)
        .run()
        .assert_code(0)
        .assert_stdout_has("\nok 1 ");
}

fn sample(name: &str) -> String {
    PAGE_TESTS.join(name).display().to_string()
}

#[test]
fn a_spring_boot_profile_can_be_explored() {
    let scratch = Scratch::new();
    let options = "profile=shop.profile,loadstart=file:traffic,window=all,jit=true";
    let server = apps::spring_boot().start(newest_jdk().java(&scratch).agent(options));
    scratch.write("traffic", "");
    wait_until("load start", || scratch.read("shop.profile").contains("zinit.loadstart"));
    server.check_responses();
    server.stop();
    for tests in ["spring-boot", "search"] {
        check_page(&scratch, tests, &["shop.profile"]);
    }
}

#[test]
fn times_are_drawn_exactly_and_names_stay_text() {
    let arguments = [&sample("small.profile"), "--jit-log", &sample("small.jit.log")];
    check_page(&Scratch::new(), "small", &arguments);
}

#[test]
fn the_page_says_all_that_the_other_reports_say() {
    let (scratch, small) = (Scratch::new(), sample("small.profile"));
    write_reports(&scratch, "hung", &[&sample("hung.profile")]);
    write_reports(&scratch, "uncertain", &[&small, "--load-start=2s", "--window=150ms"]);
    write_reports(&scratch, "clean", &[&small, "--load-start=2.5s", "--window=150ms"]);
    let planned = sample("planned.profile");
    write_reports(&scratch, "planned", &[&planned, "--load-start=2.8s"]);
    write_reports(&scratch, "filled", &[&planned, "--load-start=1s", "--window=1s"]);
    write_reports(&scratch, "quiet", &[&planned, "--load-start=3.5s"]);
    let deferred = std::fs::read_to_string(sample("hung.profile")).unwrap();
    scratch.write("deferred.profile", deferred + "zinit.attach 1000000000\nzinit.deferred\n");
    write_reports(&scratch, "deferred", &["deferred.profile"]);
    check_page(&scratch, "findings", &[&small]);
}

#[test]
fn what_a_new_user_tries_first_works() {
    let (scratch, orders) = (Scratch::new(), sample("orders.profile"));
    let tiny = [&orders, "--load-start=1.8s", "--window=500ms"];
    write_reports(&scratch, "tiny", &tiny);
    let text = zinit(&scratch).arg("report").args(tiny).run().assert_code(0).stdout.clone();
    for report in [text, scratch.read("tiny.json")] {
        let is_advised = |command| report.contains(command);
        assert!(!["zinit list", "--from", "warmup="].into_iter().any(is_advised), "{report}");
    }
    check_page(&scratch, "orders", &[&orders, "--jit-log", &sample("orders.jit.log")]);
}

#[test]
fn the_address_the_keyboard_and_a_phone_reach_every_view() {
    let scratch = Scratch::new();
    scratch.write("busy.profile", large_profile(2000));
    check_page(&scratch, "navigation", &["busy.profile", "--load-start=100ms", "--window=all"]);
}

#[test]
fn a_phone_is_worked_by_touch() {
    let scratch = Scratch::new();
    scratch.write("busy.profile", large_profile(2000));
    check_page(&scratch, "touch", &["busy.profile", "--load-start=100ms", "--window=all"]);
}

#[test]
fn a_profile_from_zing_claims_nothing_that_it_lacks() {
    check_page(&Scratch::new(), "zing", &[&sample("zing.profile")]);
}

#[test]
fn fifty_thousand_classes_cost_no_more_to_draw_than_the_window_holds() {
    let scratch = Scratch::new();
    scratch.write("large.profile", large_profile(50_000));
    check_page(&scratch, "large", &["large.profile", "--load-start", "0", "--window", "all"]);
}

/// Classes that are each loaded and initialized, in nests of five. Four threads share nine in ten
/// of the nests, and each of the others has a thread of its own.
fn large_profile(classes: u64) -> String {
    let mut profile =
        "ZingProfile 64\n0 | VmStart\nzinit.format 1\nzinit.engine hotspot\n".to_owned();
    let mut add = |line: String| writeln!(profile, "{line}").unwrap();
    for tid in 1..=4 + classes / 50 {
        add(format!("zinit.thread {tid} worker-{tid}"));
    }
    for id in 0..classes {
        let (nest, depth) = (id / 5, id % 5);
        let tid = if nest % 10 == 5 { 5 + nest / 10 } else { 1 + nest % 4 };
        let nest_start = (nest + 1) * 1_000_000;
        let (start, end) = (nest_start + depth * 90_000, nest_start + 900_000 - depth * 60_000);
        add(format!("Class {id} 1 large.part{}.Class{id}", id % 300));
        add(format!("zinit.span load {} {} {tid} {id}", start - 50_000, start - 10_000));
        add(format!("{start} | ClassInit {id} 1 0 {tid}\n{end} | ClassInitEnd {id} {tid}"));
    }
    add("zinit.end 10100000000 exit".to_owned());
    profile
}
