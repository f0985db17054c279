//! Servers that misbehave, and JVMs that end: the counts, the timeout and the ready file.

use std::time::Duration;

use zinit_formats::{SECOND, WarmupEnd};
use zinit_tests::{Scratch, Signal, wait_until};

use crate::site::{SERVE, assert_printed, end_when_ready, profile, site, with_requests};

const RECORDING: &str = "profile=profile,loadstart=listen";

/// The requests, the failures and the ending, as the profile has them.
fn recorded(scratch: &Scratch) -> (u64, u64, WarmupEnd) {
    let run = profile(scratch).warmup.unwrap();
    (run.requests, run.failures, run.ending)
}

#[test]
fn a_server_that_is_slow_to_listen_and_to_serve_is_waited_for() {
    let scratch = with_requests("/a");
    let steps = ["mark", "pause", SERVE[0], "pause", "serve"];
    let mut jvm = site(&scratch, "forceat=mark,strict=true", &steps);
    for pauses in 1..=2 {
        wait_until("a pause", || jvm.stdout().lines().count() == pauses);
        // Time for the agent to do the wrong thing.
        std::thread::sleep(Duration::from_millis(150));
        assert!(!scratch.join("ready").exists(), "{jvm}");
        jvm.send_line("");
    }
    assert_printed(&end_when_ready(&scratch, jvm), &["paused", "paused", "/a", "/a"]);
}

#[test]
fn a_503_before_the_first_answer_is_no_failure() {
    let scratch = with_requests("/busy\n/a");
    let run = end_when_ready(&scratch, site(&scratch, "strict=true", SERVE));
    assert_printed(&run, &["/busy", "/busy", "/busy", "/busy", "/a", "/busy", "/a"]);
    run.assert_stderr_has("warm-up sent 4 requests")
        .assert_stderr_has("3 tries in vain: 0 failed. The first round took ");
}

#[test]
fn a_404_is_waited_out_until_start_up_has_settled() {
    let scratch = with_requests("/deployed");
    let mut jvm = site(&scratch, "strict=true", SERVE);
    wait_until("more tries than rounds", || jvm.stdout().lines().count() > 4);
    assert!(jvm.is_alive() && !scratch.join("ready").exists(), "{jvm}");
    scratch.write("deployed", "");
    end_when_ready(&scratch, jvm)
        .assert_stderr_has("sent 2 requests")
        .assert_stderr_has("in vain: 0 failed");

    let scratch = with_requests("/absent\n/a");
    let run = end_when_ready(&scratch, site(&scratch, "warmuptimeout=1h", SERVE));
    run.assert_stdout_has("/absent\n/a\n").assert_stderr_has("the first was GET /absent on line 1");
}

#[test]
fn a_rate_limit_ends_it_and_nothing_but_redirects_is_told() {
    let scratch = with_requests("/a\n/limited\n/b");
    let run = end_when_ready(&scratch, site(&scratch, "", SERVE));
    run.assert_stderr_has("its own requests have used up a rate limit");
    assert_printed(&run, &["/a", "/limited"]);

    for (requests, is_told) in [("/moved", true), ("/moved\n/a", false)] {
        let scratch = with_requests(requests);
        let run = end_when_ready(&scratch, site(&scratch, "", SERVE));
        let said = ["warning", "further than a redirect"].map(|it| run.stderr.contains(it));
        assert_eq!(said, [is_told; 2], "{run}");
    }
}

#[test]
fn a_first_post_is_tried_again_only_if_the_server_has_not_acted() {
    for (path, times) in [("/drop", 1), ("/error", 1), ("/busy", 4)] {
        let scratch = with_requests(&format!("POST {path}"));
        let run = end_when_ready(&scratch, site(&scratch, "warmuprounds=1", SERVE));
        assert_printed(&run, &vec![path; times]);
    }
}

#[test]
fn auto_ends_well_when_the_times_are_flat_or_the_time_is_up() {
    let scratch = with_requests("/slow");
    let run = end_when_ready(
        &scratch,
        site(&scratch, "warmuprounds=auto,strict=true,warmuptimeout=10m", SERVE),
    );
    assert!(run.stdout.lines().count() >= 40, "{run}");

    let scratch = with_requests(&"/slow\n".repeat(10));
    let options = "warmuprounds=auto,warmupclients=2,strict=true,warmuptimeout=5s";
    let run = end_when_ready(&scratch, site(&scratch, options, SERVE));
    assert!(run.stdout.lines().count() < 2 * 40 * 10 && !run.stderr.contains("warning"), "{run}");
}

#[test]
fn a_server_that_closes_each_connection_gets_each_request_once() {
    let scratch = with_requests("/close\n/close\n/close");
    let run = end_when_ready(&scratch, site(&scratch, "strict=true,warmuprounds=20", SERVE));
    assert_printed(run.assert_stderr_has("warm-up sent 60 requests"), &["/close"; 60]);
}

#[test]
fn failures_are_counted_and_withhold_ready_only_under_strict() {
    let scratch =
        with_requests("/close\n/drop?key={{TOKEN}}\nAuthorization: {{TOKEN}}\n/error\n/absent");
    let run = end_when_ready(&scratch, site(&scratch, &format!("{RECORDING},log=debug"), SERVE));
    assert_eq!(run.stdout.lines().count(), 8, "{run}");
    run.assert_stderr_has("warning: warm-up sent 8 requests").assert_stderr_has(
        "6 failed; the first was GET /drop?key={{TOKEN}} on line 2 (the connection",
    );
    assert_eq!(recorded(&scratch), (8, 6, WarmupEnd::Done));
    assert!(!(run.stderr + &scratch.read("profile")).contains("s3cret"));

    let mut jvm = site(&scratch, "strict=true", SERVE);
    jvm.wait_for_line("is withheld, because warm-up");
    jvm.wait().assert_code(0);
    assert!(!scratch.join("ready").exists());
}

#[test]
fn warmuptimeout_ends_every_kind_of_wait() {
    let cases = [
        ("/never", 0, 0, "the last try was GET /never on line 1 (no whole response came in time)"),
        ("/error", 0, 0, "the last try was GET /error on line 1 (status 500)"),
        ("/a\n/never", 2, 1, "1 failed; the first was GET /never on line 2"),
    ];
    let options = format!("{RECORDING},warmuptimeout=2s");
    let scratches = cases.map(|(requests, ..)| with_requests(requests));
    let jvms = scratches.each_ref().map(|scratch| site(scratch, &options, SERVE));
    for ((scratch, jvm), (_, requests, failures, why)) in scratches.iter().zip(jvms).zip(cases) {
        let run = end_when_ready(scratch, jvm);
        run.assert_stderr_has("did not end within warmuptimeout=2s").assert_stderr_has(why);
        assert_eq!(recorded(scratch), (requests, failures, WarmupEnd::Timeout));
        let run = profile(scratch).warmup.unwrap();
        assert!((2 * SECOND..20 * SECOND).contains(&(run.end - run.start)), "{run:?}");
    }

    let scratch = with_requests("/never");
    let mut jvm = site(&scratch, "warmuptimeout=100ms,strict=true", SERVE);
    jvm.wait_for_line("is withheld, because warm-up");
    assert!(!scratch.join("ready").exists());
}

#[test]
fn exit_does_not_wait_for_a_response() {
    for (options, signal, code) in [("", None, 0), (RECORDING, Some(Signal::TERM), 143)] {
        let scratch = with_requests("/a\n/never");
        let mut jvm = site(&scratch, &format!("warmuptimeout=1h,{options}"), SERVE);
        jvm.wait_for_line("/never");
        let run = match signal {
            Some(signal) => jvm.stop(signal),
            None => jvm.wait(),
        };
        run.assert_code(code).assert_stderr_has("shut down during warm-up, which sent 2 requests");
        assert!(!scratch.join("ready").exists());
        if options == RECORDING {
            assert_eq!(recorded(&scratch), (2, 1, WarmupEnd::Shutdown));
        }
    }
}

#[test]
fn a_jvm_whose_shutdown_hooks_run_is_not_ready() {
    let scratch = with_requests("/at-shutdown");
    let mut jvm = site(&scratch, "", &["hook", SERVE[0], "serve"]);
    jvm.wait_for_line("/at-shutdown");
    jvm.signal(Signal::TERM);
    jvm.wait_for_line("shut down during warm-up");
    scratch.write("end", "");
    jvm.wait().assert_code(143);
    assert!(!scratch.join("ready").exists());
}
