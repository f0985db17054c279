//! `zinit fix`, on real JVMs.

use std::fs;
use std::os::unix::process::ExitStatusExt;

use zinit_tests::{
    Finished, Fixture, Launch, Running, Scratch, Signal, apps, fixture, free_port, jdks,
    newest_jdk, repository, wait_until,
};

use crate::zinit;

/// `zinit fix` on the planted server, whose right answer the request checks.
fn fix_planted(scratch: &Scratch, options: &[&str], plant: &str) -> Finished {
    let port = free_port().to_string();
    let request = expect_line(&port, "/", "2.50 EUR 7%");
    let fix =
        zinit(scratch).args(["fix", "--settle", "100ms", "--request", &request]).args(options);
    fix.arg("--")
        .arg(jdks()[0].bin("java"))
        .class_path([fixture("fix-planted")])
        .args(["Planted", &port, plant])
        .run()
}

fn expect_line(port: &str, path: &str, line: &str) -> String {
    format!("curl --silent --noproxy '*' 'http://127.0.0.1:{port}{path}' | grep -xF '{line}'")
}

/// Each entry of the plan whose name starts with `prefix`, as its name and whether it is only linked.
fn entries(plan: &str, prefix: &str) -> Vec<(String, bool)> {
    let lines = plan.lines().filter(|line| line.starts_with(prefix));
    lines
        .map(|line| {
            (line.split(' ').next().unwrap().to_owned(), line.split(' ').any(|word| word == "link"))
        })
        .collect()
}

#[track_caller]
fn assert_fixed(run: &Finished) -> &Finished {
    run.assert_code(0).assert_stdout_has("RESULT: FIXED\n")
}

#[test]
fn a_class_that_would_capture_a_null_is_only_linked_and_the_others_are_timed() {
    let scratch = Scratch::new();

    let run = fix_planted(&scratch, &["--runs", "1", "--agent", "quickstart=1s"], "silent");

    assert_fixed(&run)
        .assert_stdout_has(" ms  Planted$Silent reads Planted.currency, which is not final\n");
    assert_eq!(
        entries(&scratch.read("zinit.plan"), "Planted$"),
        [
            ("Planted$Silent".into(), true),
            ("Planted$Prices".into(), false),
            ("Planted$Taxes".into(), false)
        ]
    );
    run.assert_stdout_has("one fresh JVM for each column:\n       cold       plan  + quickstart\n")
        .assert_stdout_has("  until ready\n");
}

#[test]
fn a_class_that_would_throw_early_is_never_run_early_unless_it_is_accepted() {
    let scratch = Scratch::new();
    let options = ["--runs", "0", "--agent", "plan=mine.plan", "--keep", "kept"];

    assert_fixed(&fix_planted(&scratch, &options, "throwing"));

    let plan = scratch.read("mine.plan");
    assert_eq!(entries(&plan, "Planted$Throwing"), [("Planted$Throwing".into(), true)]);
    let kept = fs::read_dir(scratch.join("kept")).unwrap().next().unwrap().unwrap().path();
    assert_eq!(fs::read_dir(kept).unwrap().count(), 3, "two plain runs, and one with the plan");

    let run =
        fix_planted(&scratch, &[&options[..], &["--accept", "*Throwing"]].concat(), "throwing");

    run.assert_code(1)
        .assert_stdout_has("Planted$Throwing does harm")
        .assert_stdout_has("NullPointerException");
    assert_eq!(scratch.read("mine.plan"), plan);
}

#[test]
fn standalone_tomcat_is_replayed_at_accept() {
    let (scratch, port, tomcat) = (Scratch::new(), free_port(), apps::tomcat());
    let check =
        |request: &apps::Request| expect_line(&port.to_string(), request.path, request.body);
    let request = tomcat.requests.iter().map(check).collect::<Vec<_>>().join(" && ");
    let fix = zinit(&scratch)
        .args(["fix", "--runs", "0", "--request", &request, "--"])
        .arg(newest_jdk().bin("java"));
    let run = tomcat.launch(fix, port).run();
    run.assert_stdout_has("zinit.plan,forceat=accept\n");
    // A JSP's loader is made by its first request, so no plan can reach it.
    assert_fixed(&run).assert_stdout_has("The first is org.apache.jsp.hello_jsp");
    assert_eq!(entries(&scratch.read("zinit.plan"), "shop.Prices").len(), 2, "one for each webapp");
}

#[test]
fn a_program_that_ends_by_itself_needs_no_request() {
    let scratch = Scratch::new();
    let classes = Fixture::at(repository().join("demo-app/src/main/java")).compile();
    let fix = zinit(&scratch).args([
        "fix",
        "--agent",
        "loadstart=2s,window=1s,init=all",
        "-o",
        "100%.plan",
        "--",
    ]);
    let run = fix
        .arg(newest_jdk().bin("java"))
        .class_path([classes])
        .args(["FintechApp", "2", "0"])
        .run();
    assert_fixed(&run).assert_stdout_has("100%%.plan,forceat=1s\n");
    let late = ["AuditLogger", "RiskEngine", "EndOfDaySettlement"]
        .map(|name| (format!("FintechApp${name}"), false));
    assert_eq!(entries(&scratch.read("100%.plan"), "FintechApp"), late);
}

#[test]
fn what_goes_wrong_without_a_plan_is_explained_and_leaves_the_old_plan() {
    let scratch = Scratch::new();
    scratch.write("zinit.plan", "Old\n");
    let (echo, planted, port) = (fixture("echo"), fixture("fix-planted"), free_port().to_string());
    let (server, refuse) = (["Planted", &port], "echo wrong answer; exit 3");
    for (options, main, cause, shown) in [
        (
            &["--request", refuse, "--ready", "true"][..],
            &server[..],
            "the request failed with exit status: 3",
            "request | wrong answer",
        ),
        (
            &["--request", "true"],
            &["Absent"],
            "the application ended with exit status: 1",
            "application | Error",
        ),
        (
            &["--request", "true", "--timeout", "1s", "--agent", "forceat=mark"],
            &server,
            "did not come within 1s",
            "",
        ),
        (&[], &["Echo"], "before load start at 30s", "application | arguments:"),
        (&["--agent", "force=x,forceat=1s"], &["Echo"], "leave out 'force'", ""),
        (&["-o", "absent/plan"], &["Echo"], "name a file in a folder that exists", ""),
    ] {
        let fix = zinit(&scratch).arg("fix").args(options).arg("--").arg(newest_jdk().bin("java"));
        let run = fix.class_path([&echo, &planted]).args(main).run();
        run.assert_code(2).assert_stderr_has(shown);
        assert!(run.stderr.lines().last().unwrap().contains(cause), "{run}");
        assert_eq!((&*run.stdout, &*scratch.read("zinit.plan")), ("", "Old\n"));
    }
}

/// Starts `fix` and returns once `request` has created the file `asked`.
fn in_the_middle_of(request: &str, scratch: &Scratch) -> Running {
    let fix: Launch =
        zinit(scratch).env("TMPDIR", scratch.path()).args(["fix", "--request", request, "--"]);
    let server = fix.arg(newest_jdk().bin("java")).class_path([fixture("fix-planted")]);
    let fix = server.args(["Planted", &free_port().to_string()]).spawn();
    wait_until("the request has begun", || scratch.join("asked").exists());
    assert!(processes_in(scratch).len() >= 4, "zinit, the JVM, and the request with its child");
    fix
}

/// The commands of the processes whose working folder this is.
fn processes_in(scratch: &Scratch) -> Vec<String> {
    let folder = scratch.path().canonicalize().unwrap();
    let processes = fs::read_dir("/proc").unwrap().flatten().map(|entry| entry.path());
    let inside = processes
        .filter(|process| fs::read_link(process.join("cwd")).is_ok_and(|cwd| cwd == folder));
    inside.filter_map(|process| fs::read_to_string(process.join("cmdline")).ok()).collect()
}

#[test]
fn no_child_outlives_an_interrupt_not_even_a_deaf_daemon() {
    for signal in [Signal::INT, Signal::TERM] {
        let scratch = Scratch::new();
        let request = "trap '' TERM INT; (setsid sh -c 'touch asked; exec sleep 300' &); sleep 300";
        let run = in_the_middle_of(request, &scratch).stop(signal);
        assert_eq!(processes_in(&scratch), [""; 0]);
        assert_eq!(run.status.signal(), Some(signal.as_raw()), "{run}");
        let left: Vec<_> =
            fs::read_dir(&scratch).unwrap().map(|entry| entry.unwrap().file_name()).collect();
        assert_eq!(left, ["asked"]);
    }
}

#[test]
fn no_child_outlives_sigkill() {
    let scratch = Scratch::new();
    in_the_middle_of("sleep 300 & touch asked; wait", &scratch).stop(Signal::KILL);
    wait_until("the JVM and the request are gone", || processes_in(&scratch).is_empty());
}
