//! Warm-up leaves its host descriptors, threads and memory.

use std::fs;

use zinit_tests::{Launch, Running, Scratch, newest_jdk};

use crate::site::{OPTIONS, SERVE, await_ready, end_when_ready, launch, site, with_requests};

fn limited(scratch: &Scratch, limit: &str, options: &str) -> Running {
    let java = Launch::new("prlimit", scratch).arg(limit).arg(newest_jdk().bin("java"));
    launch(java.agent(&format!("{OPTIONS},{options}")), SERVE)
}

#[test]
fn clients_and_their_connections_take_only_what_the_process_can_spare() {
    let hosts = (0..10).map(|host| format!("/slow\nHost: host{host}\n###\n"));
    let scratch = with_requests(&String::from_iter(hosts));
    for (limit, scarce) in [("--nofile=128", "file descriptors"), ("--nproc=100", "threads")] {
        // Others' processes count against the second, but not for root.
        if scarce == "threads" && !rustix::process::geteuid().is_root() {
            zinit_tests::announce("warm-up under a limit on threads is left out: it needs root");
            continue;
        }
        let _ = fs::remove_file(scratch.join("ready"));
        let jvm = limited(&scratch, limit, "warmupclients=256,warmuprounds=1,strict=true");
        let run = end_when_ready(&scratch, jvm);
        run.assert_stderr_has(&format!(
            "warmupclients=256, since the process cannot spare the {scarce}"
        ));
        assert!(run.stdout.lines().count() >= 20 && !run.stderr.contains("Exception"), "{run}");
    }
}

#[test]
fn it_stops_before_a_service_that_leaks_has_run_out() {
    let scratch = with_requests("/leak");
    let run = end_when_ready(&scratch, limited(&scratch, "--nofile=256", "warmuprounds=1000"));
    run.assert_stderr_has("running out of file descriptors").assert_stderr_has(": 0 failed");
}

#[test]
fn values_from_large_responses_take_little_memory() {
    let peak_mib = |id: &str| {
        let named = String::from_iter((0..2).map(|n| format!("# @name list{n}\n/large\n###\n")));
        let scratch = with_requests(&format!("{named}/item/{id}"));
        let mut jvm = site(&scratch, "warmupclients=8,warmuprounds=1,warmuptimeout=1h", SERVE);
        await_ready(&scratch, &mut jvm);
        assert_eq!(jvm.stdout().lines().filter(|line| *line == "/item/7").count(), 8, "{jvm}");
        let status = fs::read_to_string(format!("/proc/{}/status", jvm.pid())).unwrap();
        let peak = status.split_once("VmHWM:").unwrap().1.split_whitespace().next();
        peak.unwrap().parse::<u64>().unwrap() >> 10
    };
    let (without, with) = (peak_mib("7"), peak_mib("{{list0.response.body.$[5].id}}"));
    assert!(with < without + 40, "{with} MiB against {without}");
}

#[test]
fn it_stops_when_its_clients_keep_too_much() {
    let scratch = with_requests("# @name list\n/large\n###\n/a\nX: {{list.response.body.*}}");
    let options = "warmupclients=64,warmuprounds=3,warmuptimeout=1h";
    let run = end_when_ready(&scratch, site(&scratch, options, SERVE));
    run.assert_stderr_has("warm-up stopped, since its own memory grew to");
    assert!(run.stdout.lines().count() < 64 * 3, "{run}");
}
