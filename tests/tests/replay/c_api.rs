//! `zinit.h`, from a C program that embeds a JVM.

use std::path::PathBuf;

use zinit_tests::{Jdk, Launch, Scratch, agent_library, newest_jdk, on_each_jvm, repository};

use crate::steps::{AT_MARK, CLASSES, Outputs, with_list};

fn launcher(jdk: &Jdk, scratch: &Scratch) -> Launch {
    let old_layout =
        format!("jre/lib/{}/server", std::env::consts::ARCH.replace("x86_64", "amd64"));
    let server = jdk.home.join(if jdk.version == 8 { &old_layout } else { "lib/server" });
    let includes: [PathBuf; 3] = [
        jdk.home.join("include"),
        jdk.home.join("include/linux"),
        repository().join("native/agent/include"),
    ];
    // A JDK may bring a newer C library than the system's, which lies beside its dynamic linker.
    let listing =
        Launch::new("readelf", scratch).args(["-p", ".interp"]).arg(jdk.bin("java")).run();
    let linker = listing.assert_code(0).stdout.split_whitespace().last().unwrap();
    let libraries = linker.rsplit_once('/').unwrap().0;
    Launch::new("cc", scratch)
        .arg(format!("-Wl,--dynamic-linker={linker},--disable-new-dtags,-rpath,{libraries}"))
        .args(["-std=c99", "-Wall", "-Wextra", "-Wpedantic", "-Werror", "-o", "launcher"])
        .args(includes.map(|folder| format!("-I{}", folder.display())))
        .arg(repository().join("tests/fixtures/embed/launcher.c"))
        .args([agent_library(), &server.join("libjvm.so")])
        .args([format!("-Wl,-rpath,{}", server.display()), "-Wl,--allow-shlib-undefined".into()])
        .run()
        .assert_code(0);
    Launch::new(scratch.join("launcher"), scratch)
        .arg(format!("-Djava.class.path={}", CLASSES.display()))
}

on_each_jvm!(a_program_that_embeds_a_jvm_controls_the_agent);
fn a_program_that_embeds_a_jvm_controls_the_agent(jdk: &Jdk) {
    let scratch = with_list(&["Subject$A"]);
    scratch.write("more.list", "Subject$B\nSubject$C link\nabsent.Class");
    for (recording, dumped) in
        [("", "dumped: 0"), (",profile=app.profile,loadstart=mark", "dumped: 1")]
    {
        launcher(jdk, &scratch)
            .agent(&format!("{AT_MARK}{recording}"))
            .arg("-Xcheck:jni")
            .run()
            .assert_printed(&[
                "active: 0",
                "active: 1",
                "awaited: 0",
                "A on zinit-replay",
                "marked: 1",
                "awaited: 1",
                "B on zinit-replay",
                "done: 1 initialized, 1 linked, 1 not found",
                "unreadable",
                "unreadable",
                dumped,
                "active: 0",
                "no agent",
            ]);
    }
}

#[test]
fn without_agentpath_every_call_does_nothing() {
    let run = launcher(newest_jdk(), &Scratch::new()).run();
    run.assert_code(0);
    assert!(run.stdout.lines().all(|line| line.ends_with(": 0") || line == "no agent"), "{run}");
    assert_eq!(run.stdout.lines().count(), 11, "{run}");
}
