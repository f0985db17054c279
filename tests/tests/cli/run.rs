//! `zinit run` and `zinit agent-path`.

use std::fs;
use std::path::Path;

use zinit_tests::{
    Jdk, Launch, Scratch, Signal, agent_library, cli, fixture, jdks, newest_jdk, on_each_jdk,
    on_each_jvm, wait_until,
};

use crate::zinit;

fn echo(zinit: Launch, jvm_options: &[&str]) -> Launch {
    zinit
        .arg("--")
        .arg(newest_jdk().bin("java"))
        .class_path([fixture("echo")])
        .args(jvm_options)
        .arg("Echo")
}

on_each_jvm!(it_becomes_the_jvm_with_its_streams_and_status);
fn it_becomes_the_jvm_with_its_streams_and_status(jdk: &Jdk) {
    let scratch = Scratch::new();
    let java =
        zinit(&scratch).args(["run", "--"]).arg(jdk.bin("java")).class_path([fixture("echo")]);
    let mut jvm = java.args(["-Dstatus=7", "Echo", "--agent", "two words"]).spawn();
    jvm.send_line("ping");
    let run = jvm.wait();
    assert_eq!(run.assert_code(7).stdout, "arguments: --agent two words\nread: ping\n", "{jdk}");
    assert!(scratch.read(format!("zinit-{}.profile", run.pid)).contains(" Echo\n"), "{jdk}");
}

#[test]
fn a_signal_reaches_the_jvm() {
    let scratch = Scratch::new();
    let mut jvm = echo(zinit(&scratch).arg("run"), &[]).spawn();
    jvm.wait_for_line("arguments:");
    jvm.stop(Signal::TERM).assert_code(143);
}

#[test]
fn zings_flags_become_options_but_the_applications_arguments_stay() {
    let scratch = Scratch::new();
    scratch.write("force, this.list", "java.util.concurrent.Phaser\n");
    let flags = [
        "-XX:ProfileLogIn=old.log",
        "-XX:ProfileLogOut=new-%p.log",
        "-XX:ProfileForceClassInitializationListPath=force, this.list",
        "-XX:ProfileForceClassInitializationDelaySec=0",
    ];
    let run = zinit(&scratch).args(["run", "--agent", "ready=ready"]);
    let jvm = echo(run, &flags).arg("-XX:ProfileLogOut=mine").spawn();
    wait_until("replay has ended", || scratch.join("ready").exists());
    let run = jvm.wait();
    run.assert_code(0).assert_stderr_has("zinit: note: -XX:ProfileLogIn is dropped");
    assert_eq!(run.stdout, "arguments: -XX:ProfileLogOut=mine\n");
    let profile = scratch.read(format!("new-{}.log", run.pid));
    assert!(
        profile.lines().any(
            |line| line.starts_with("Class ") && line.ends_with(" java.util.concurrent.Phaser")
        )
    );
}

#[test]
fn a_script_gets_the_agent_through_the_environment() {
    let scratch = Scratch::new();
    let script = format!(
        "exec '{}' -cp '{}' Echo",
        newest_jdk().bin("java").display(),
        fixture("echo").display()
    );
    let name = r#"it's "mine".profile"#;
    let run = zinit(&scratch).env("JAVA_TOOL_OPTIONS", "-Dstatus=5");
    run.args(["run", "--agent", &format!("profile={name}"), "--", "sh", "-c", &script])
        .run()
        .assert_code(5);
    assert!(scratch.read(name).contains(" Echo\n"));
}

/// Writes `start.sh`, in which `echo_jvm` runs Echo.
fn start_script(scratch: &Scratch, jdk: &Jdk, body: &str) {
    let (java, classes) = (jdk.bin("java"), fixture("echo"));
    let function =
        format!("echo_jvm() {{ '{}' -cp '{}' Echo \"$@\"; }}", java.display(), classes.display());
    scratch.write("start.sh", format!("{function}\n{body}\n"));
}

#[test]
fn a_scripts_argument_is_not_taken_for_the_launcher() {
    let scratch = Scratch::new();
    start_script(&scratch, newest_jdk(), r#"echo_jvm "$@""#);
    let words = ["run", "--agent", "profile=p", "--", "sh", "start.sh", "--lang", "java", "-Dx"];
    let run = zinit(&scratch).args(words).run();
    assert_eq!(run.assert_code(0).stdout, "arguments: --lang java -Dx\n");
    assert!(scratch.read("p").contains(" Echo\n") && !run.stderr.contains("no JVM"), "{run}");
}

#[test]
fn long_options_lose_neither_the_agent_nor_the_users_own_on_the_oldest_jdk() {
    let long_users = format!("-Dpad={} -Dstatus=5", "x".repeat(1000));
    let many_users = format!("{}-Dstatus=5", "-Dx ".repeat(63));
    let long_ours = format!("profile=p,exclude={}", "x".repeat(1100));
    for (users, ours) in
        [(&*long_users, "profile=p"), (&many_users, "profile=p"), ("-Dstatus=5", &long_ours)]
    {
        let scratch = Scratch::new();
        start_script(&scratch, jdks()[0], "echo_jvm");
        let run = zinit(&scratch).env("JAVA_TOOL_OPTIONS", users);
        run.args(["run", "--agent", ours, "--", "sh", "start.sh"]).run().assert_code(5);
        assert!(scratch.read("p").contains(" Echo\n"));
    }
}

#[test]
fn a_launcher_in_front_of_java_keeps_its_own_words() {
    let scratch = Scratch::new();
    let java = zinit(&scratch).args(["run", "--", "nice", "-n", "1"]).arg(newest_jdk().bin("java"));
    let run = java.arg("-XX:ProfileLogOut=out").class_path([fixture("echo")]).arg("Echo").run();
    assert!(!run.assert_code(0).stderr.contains("JAVA_TOOL_OPTIONS"), "{run}");
    assert!(scratch.read("out").contains(" Echo\n"));
}

#[test]
fn a_mistake_is_one_line_and_starts_nothing() {
    let scratch = Scratch::new();
    for (words, cause) in [
        (&["--agent", "lodstart=5s", "--", "java"][..], "unknown option 'lodstart'"),
        (&["--agent", "window=soon", "--", "java"], "bad option 'window=soon'"),
        (
            &["--", "java", "-XX:ProfileForceClassInitializationListPath=list"],
            "say when to force the list",
        ),
        (&["--", "./no/java"], "cannot run ./no/java"),
        (&["--", "./no/start.sh"], "cannot run ./no/start.sh"),
        (&[], "<JAVA>"),
    ] {
        let run = zinit(&scratch).arg("run").args(words).run();
        run.assert_code(2).assert_stderr_has(cause);
        assert_eq!((run.stderr.lines().count(), &*run.stdout), (1, ""), "{run}");
    }
    assert_eq!(fs::read_dir(&scratch).unwrap().count(), 0);
}

#[test]
fn agent_path_names_the_library_or_says_where_it_should_be() {
    let scratch = Scratch::new();
    let run = zinit(&scratch).arg("agent-path").run();
    assert_eq!(
        Path::new(run.assert_code(0).stdout.trim_end()),
        agent_library().canonicalize().unwrap()
    );

    // Copied by another process: a file that this one had open for writing could be busy when it is run.
    Launch::new("install", &scratch).arg("-D").arg(cli()).arg("bin/zinit").run().assert_code(0);
    let alone = Launch::new(scratch.join("bin/zinit"), &scratch).arg("agent-path").run();
    alone.assert_code(2).assert_stderr_has("lib/libzinit.so is missing");
}

on_each_jdk!(a_command_that_would_write_a_cds_archive_starts_and_is_told_so from 21);
fn a_command_that_would_write_a_cds_archive_starts_and_is_told_so(jdk: &Jdk) {
    let scratch = Scratch::new();
    let flags = "-XX:+AutoCreateSharedArchive -XX:SharedArchiveFile=app.jsa";
    scratch.write("flags", format!("'-Dkept=a b' {flags} # for a faster start"));
    let run = |variable: &str, words: &str| {
        let java = zinit(&scratch).args(["run", "--agent", "profile=p"]).arg(jdk.bin("java"));
        let java = java.env("JAVA_TOOL_OPTIONS", variable).args(words.split_whitespace());
        java.args(["-XshowSettings:properties", "-version"]).run()
    };
    run("", flags).assert_code(0).assert_stderr_has(&format!("{flags} is left out"));
    for run in [run("", "@flags"), run(&format!("{flags} '-Dkept=a b'"), "")] {
        run.assert_code(0)
            .assert_stderr_has("is left out")
            .assert_stderr_has("kept = a b\n")
            .assert_stderr_has("sharing");
    }
    run("", "-XX:ArchiveClassesAtExit=app.jsa").assert_code(0);
}
