//! `zinit report --format html` in Chromium. The assertions are in `native/cli/page/test/`.

use std::fmt::Write;
use std::path::PathBuf;
use std::sync::LazyLock;

use zinit_tests::{Launch, PATIENCE, Scratch, apps, newest_jdk, repository, wait_until, zinit};

static PAGE_TESTS: LazyLock<PathBuf> = LazyLock::new(|| {
    let install = Launch::new(repository().join("scripts/page.sh"), repository()).arg("install");
    install.timeout(PATIENCE * 5).run().assert_code(0);
    repository().join("native/cli/page/test")
});

fn write_report(scratch: &Scratch, format: &str, arguments: &[&str]) {
    let output = format!("report.{format}");
    let report = zinit(scratch).args(["report", "--format", format, "-o", &output]);
    report.args(arguments).run().assert_code(0);
}

/// Makes the page from `arguments`, and runs one file of browser tests on it.
fn check_page(scratch: &Scratch, tests: &str, arguments: &[&str]) {
    write_report(scratch, "html", arguments);
    Launch::new("node", &*PAGE_TESTS)
        .args(["--test-reporter=tap", &format!("{tests}.test.js")])
        .env("ZINIT_PAGE", scratch.join("report.html"))
        .timeout(PATIENCE * 5)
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
    write_report(&scratch, "json", &["shop.profile"]);
    check_page(&scratch, "spring-boot", &["shop.profile"]);
}

#[test]
fn times_are_drawn_exactly_and_names_stay_text() {
    let arguments = [&sample("small.profile"), "--jit-log", &sample("small.jit.log")];
    check_page(&Scratch::new(), "small", &arguments);
}

#[test]
fn a_profile_from_zing_claims_nothing_that_it_lacks() {
    check_page(&Scratch::new(), "zing", &[&sample("zing.profile")]);
}

#[test]
fn fifty_thousand_classes_cost_no_more_to_draw_than_the_window_holds() {
    let scratch = Scratch::new();
    scratch.write("large.profile", large_profile());
    check_page(&scratch, "large", &["large.profile", "--load-start", "0", "--window", "all"]);
}

/// 50,000 classes, each loaded and initialized, in nests of five. Four threads share nine in ten
/// of the nests, and a thousand more threads have one each.
fn large_profile() -> String {
    let mut profile =
        "ZingProfile 64\n0 | VmStart\nzinit.format 1\nzinit.engine hotspot\n".to_owned();
    let mut add = |line: String| writeln!(profile, "{line}").unwrap();
    for tid in 1..=1004 {
        add(format!("zinit.thread {tid} worker-{tid}"));
    }
    for id in 0..50_000_u64 {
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
