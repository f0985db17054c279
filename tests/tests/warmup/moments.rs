//! Warm-up at each moment, after replay and before load start and the ready file.

use std::fs;

use zinit_tests::{
    Jdk, Running, agent_library, free_port, http_get, newest_jdk, on_each_jvm, wait_until, zinit,
};

use crate::site::{
    API, OPTIONS, SERVE, assert_printed, await_ready, end_when_ready, launch, site, with_requests,
};

#[test]
fn it_follows_replay_and_precedes_load_start_and_ready_at_every_moment() {
    for moment in ["listen", "accept", "mark", "file:go", "100ms"] {
        for force in ["force=app.list", ""] {
            let (scratch, port) = (with_requests("/warmed\n/a"), free_port());
            scratch.write("app.list", "Site$Planned");
            let options =
                format!("forceat={moment},loadstart={moment},window=all,profile=profile,{force}");
            let steps = [&format!("listen {port} 127.0.0.1"), "serve", "touch go", "mark"];
            // A mark would take the place of a duration.
            let mut jvm = site(&scratch, &options, &steps[..if moment == "mark" { 4 } else { 3 }]);
            await_ready(&scratch, &mut jvm);
            http_get(port, "/cold");
            let run = jvm.wait();
            let all =
                ["Planned", "/warmed", "/a", "/warmed", "/a", "/cold from outside when ready"];
            assert_printed(run.assert_code(0), &all[usize::from(force.is_empty())..]);
            assert!(!run.stderr.contains("warning"), "{run}");

            let list = zinit(&scratch).args(["list", "profile"]).run();
            let late: Vec<_> = list.stdout.lines().filter(|it| it.starts_with("Site$")).collect();
            let carried_and_late = ["Site$Planned", "Site$Cold"];
            assert_eq!(late, carried_and_late[usize::from(force.is_empty())..], "{run}\n{list}");
        }
    }
}

#[test]
fn a_class_that_replay_left_unusable_withholds_ready_after_a_good_warm_up() {
    let scratch = with_requests("/a");
    scratch.write("app.list", "Site$Broken");
    let mut jvm = site(&scratch, "force=app.list", SERVE);
    jvm.wait_for_line("warm-up sent 2 requests");
    await_no_thread(&jvm);
    jvm.wait().assert_stderr_has("is withheld, because replay");
    assert!(!scratch.join("ready").exists());
}

fn entries(jvm: &Running, folder: &str) -> impl Iterator<Item = fs::DirEntry> + use<> {
    fs::read_dir(format!("/proc/{}/{folder}", jvm.pid())).unwrap().flatten()
}

fn await_no_thread(jvm: &Running) {
    wait_until("the agent's threads to end", || {
        let mut names =
            entries(jvm, "task").flat_map(|it| fs::read_to_string(it.path().join("comm")));
        !names.any(|name| name.starts_with("zinit"))
    });
}

fn sockets(jvm: &Running) -> usize {
    let files = entries(jvm, "fd").flat_map(|fd| fs::read_link(fd.path()));
    files.filter(|file| file.to_string_lossy().starts_with("socket:")).count()
}

on_each_jvm!(twenty_rounds_leave_no_thread_no_socket_and_no_file);
fn twenty_rounds_leave_no_thread_no_socket_and_no_file(jdk: &Jdk) {
    let (scratch, port) = (with_requests("/a"), free_port());
    let listen = format!("listen {port} 127.0.0.1");
    let mut bare = launch(jdk.java(&scratch), &[&listen, "serve", "pause"]);
    bare.wait_for_line("paused");
    http_get(port, "/a");
    let java = jdk.java(&scratch).agent("warmup=app.http,forceat=listen,ready=ready");
    let mut jvm = launch(java, SERVE);
    await_ready(&scratch, &mut jvm);
    await_no_thread(&jvm);
    wait_until("the sockets to close", || sockets(&jvm) == sockets(&bare));
    assert_printed(jvm.wait().assert_code(0), &["/a"; 20]);
    assert_eq!(fs::read_dir(&scratch).unwrap().count(), 2);
}

#[test]
fn it_takes_no_jvmti_environment() {
    let scratch = with_requests("/a");
    let java = newest_jdk().java(&scratch).args(["-XX:TraceJVMTI=ec+,all+i", "-Xlog:jvmti=trace"]);
    assert_printed(&end_when_ready(&scratch, launch(java.agent(OPTIONS), SERVE)), &["/a"; 2]);
}

#[test]
fn it_works_under_javaagent() {
    let scratch = with_requests("/a");
    let folder = format!("io/zinit/linux-{}", std::env::consts::ARCH.replace("x86_64", "amd64"));
    for name in ["libzinit.so", "libzinit-warmup.so"] {
        let library = fs::read(agent_library().with_file_name(name)).unwrap();
        scratch.write(format!("{folder}/{name}"), library);
    }
    scratch.write("manifest", "Premain-Class: io.zinit.Launcher\n");
    let jar = newest_jdk().tool("jar", &scratch).args(["c0fm", "zinit.jar", "manifest", &folder]);
    jar.arg("-C").arg(&*API).arg("io").run().assert_code(0);
    let java = newest_jdk().java(&scratch).arg(format!("-javaagent:zinit.jar={OPTIONS}"));
    assert_printed(&end_when_ready(&scratch, launch(java, SERVE)), &["/a"; 2]);
}
