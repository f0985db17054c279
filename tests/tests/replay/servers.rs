//! Real servers, unchanged: record, replay, and compare the responses and the late classes.

use std::collections::{HashMap, HashSet};
use std::fs::File;
use std::time::{SystemTime, UNIX_EPOCH};

use zinit_formats::{Boundaries, Class, Detail, Outcome, Profile, Window, read_profile};
use zinit_tests::apps::{self, App, Transport};
use zinit_tests::{Jdk, Scratch, jdks_from, on_each_jvm, zinit};

use crate::steps::Outputs;

#[test]
fn spring_boot_as_a_fat_jar_at_listen() {
    let app = apps::spring_boot();
    let Some(jdk) = jdks_from(app.oldest_jdk).pop() else { return };
    let scratch = check(&app, jdk, "listen");

    // Neither of its two custom loaders, nor its moment, costs the production mode a JVMTI environment.
    let java = jdk.java(&scratch).agent("force=all.plan,forceat=listen");
    let server = app.start(java.args(["-XX:TraceJVMTI=all+i", "-Xlog:jvmti=trace"]));
    server.check_responses();
    let run = server.stop();
    assert_eq!(run.messages(" 0 failed").len(), 1, "{run}");
    assert_eq!(run.messages("waiting for a loader"), [""; 0]);
    assert_eq!(run.stdout.contains("[jvmti]"), jdk.version < 21, "{run}");

    // Teams make a plan in one layout and ship the other.
    let extracted = apps::spring_boot_extracted();
    let java = jdk
        .light_java(&scratch)
        .agent("force=default.plan,forceat=listen,plan=flat.plan,loadstart=listen");
    for (app, java) in [
        (&extracted, java),
        (&app, jdk.light_java(&scratch).agent("force=flat.plan,forceat=listen")),
    ] {
        let run = app.start(java.arg("-Xlog:class+load:file=loads:level:filecount=0")).stop();
        let (loads, plan) = (scratch.read("loads"), scratch.read("default.plan"));
        let loaded: HashSet<&str> =
            loads.lines().filter_map(|line| line.split(' ').nth(1)).collect();
        let names = plan.lines().filter_map(|line| line.split(' ').next()).filter(|it| *it != "#");
        let (found, missed): (Vec<_>, Vec<_>) = names.partition(|name| loaded.contains(name));
        assert!(
            missed.len() * 20 < found.len() && run.messages("stale").is_empty(),
            "{missed:?}: {run}"
        );
    }
}

on_each_jvm!(tomcat_with_twin_webapps_at_accept on jdk8 = 8 jdk27 = 27);
fn tomcat_with_twin_webapps_at_accept(jdk: &Jdk) {
    check(&apps::tomcat(), jdk, "accept");
}

on_each_jvm!(netty_on_nio_at_listen on jdk8 = 8 jdk27 = 27);
fn netty_on_nio_at_listen(jdk: &Jdk) {
    check(&apps::netty(Transport::Nio), jdk, "listen");
}

on_each_jvm!(netty_on_epoll_at_listen on jdk8 = 8 jdk27 = 27);
fn netty_on_epoll_at_listen(jdk: &Jdk) {
    check(&apps::netty(Transport::Epoll), jdk, "listen");
}

/// One run, from its moment to its last response.
struct Run {
    profile: Profile,
    boundaries: Boundaries,
}

impl Run {
    fn of(app: &App, jdk: &Jdk, scratch: &Scratch, moment: &str, force: Option<&str>) -> Self {
        let mut options =
            format!("profile=app.profile,loadstart={moment},window=all,stacks=0,log=debug");
        options.extend(force.map(|file| format!(",force={file},forceat={moment},forcetimeout=3m")));
        let mut server = app.start(jdk.light_java(scratch).agent(&options));
        // Tomcat says that it is up while its acceptor still waits for the replay.
        server.process.wait_for_line("load start is at");
        server.check_responses();
        let answered = SystemTime::now().duration_since(UNIX_EPOCH).unwrap().as_nanos() as u64;
        let output = server.stop();
        assert_eq!(output.messages(" failed and "), [""; 0], "{output}");

        let profile =
            read_profile(File::open(scratch.join("app.profile")).unwrap(), Detail::Plans).unwrap();
        assert!(profile.end_reason.is_some(), "{output}");
        // The window ends with the last response: what shutdown initializes is no part of a request.
        let window = answered - profile.vm_start.unwrap() - profile.load_start.unwrap();
        // The command line is given the same window, in milliseconds.
        let window = window.next_multiple_of(1_000_000);

        let boundaries = Boundaries::choose(&profile, None, Some(Window::For(window))).unwrap();
        Self { profile, boundaries }
    }

    fn listable_late(&self) -> impl Iterator<Item = &Class> {
        let late = self.boundaries.late(&self.profile).map(|init| self.profile.class_of(init));
        late.filter(|class| class.unlistable().is_none())
    }

    fn identity(&self, class: &Class) -> String {
        format!("{} in {:?}", class.name, self.profile.loader_of(class))
    }

    /// Whether the class's loader had defined any class by load start.
    fn loader_existed(&self, class: &Class) -> bool {
        let is_early =
            |other: &Class| !other.loaded_at.is_some_and(|at| self.boundaries.is_late(at));
        self.profile.classes.values().any(|other| other.loader == class.loader && is_early(other))
    }

    /// What replay said of this class before load start, if that explains why it is late.
    fn reason(&self, class: &Class) -> Option<Outcome> {
        let mut entries =
            self.profile.replayed.values().filter(|replayed| replayed.entry.name == class.name);
        entries.find_map(|replayed| match replayed.outcome? {
            (at, _) if at > self.boundaries.load_start => Some(Outcome::NoLoader),
            (_, Outcome::Initialized | Outcome::Linked | Outcome::AlreadyDone) => None,
            (_, outcome) => Some(outcome),
        })
    }
}

/// Returns the folder with the plans.
fn check(app: &App, jdk: &Jdk, moment: &str) -> Scratch {
    let scratch = Scratch::new();
    let cold = Run::of(app, jdk, &scratch, moment, None);
    let late: Vec<String> = cold.listable_late().map(|class| cold.identity(class)).collect();
    assert!(late.len() > 50, "{} has only these late classes: {late:?}", app.name);

    let files: [(&str, &[&str]); 3] = [
        ("all.plan", &["--plan", "--init", "all"]),
        ("default.plan", &["--plan"]),
        ("bare.list", &[]),
    ];
    for (file, flags) in files {
        zinit(&scratch)
            .args([
                "list",
                "app.profile",
                "-o",
                file,
                "--window",
                &cold.boundaries.window.to_string(),
            ])
            .args(flags)
            .run()
            .assert_code(0);
    }
    for (file, _) in files {
        let primed = Run::of(app, jdk, &scratch, moment, Some(file));
        let is_linked_early = |class: &Class| {
            class.link.as_ref().is_none_or(|link| !primed.boundaries.is_late(link.at))
        };
        let remaining: HashMap<String, &Class> = (primed.listable_late())
            .filter(|class| file != "default.plan" || !is_linked_early(class))
            .map(|class| (primed.identity(class), class))
            .collect();
        let remaining: Vec<&Class> =
            late.iter().filter_map(|class| remaining.get(class).copied()).collect();

        let jsps = |run: &Run| {
            let classes = run.profile.classes.values().filter(|class| class.name.ends_with("_jsp"));
            Vec::from_iter(classes.map(|class| format!("{} of {}", class.name, class.loader)))
        };
        let (jsps, cold_jsps) = (jsps(&primed), jsps(&cold));
        assert_eq!(
            jsps.len(),
            cold_jsps.len(),
            "a JSP has the loader of another: {jsps:?}, {cold_jsps:?}"
        );

        // Were the two runs to describe a loader differently, nothing would seem to remain.
        let known: HashSet<String> =
            primed.profile.classes.values().map(|class| primed.identity(class)).collect();
        assert_eq!(late.iter().find(|&class| !known.contains(class)), None);

        let title = format!("{} on {jdk} with {file}", app.name);
        for class in &remaining {
            assert!(
                primed.reason(class).is_some(),
                "{title}: {} is late for no stated reason",
                primed.identity(class)
            );
        }
        let (missed, no_loader): (Vec<&Class>, Vec<&Class>) =
            remaining.iter().partition(|class| primed.loader_existed(class));
        let reachable = late.len() - no_loader.len();
        println!(
            "{title}: {} of {reachable} are ready early; {} had no loader",
            reachable - missed.len(),
            no_loader.len()
        );
        let names = Vec::from_iter(missed.iter().map(|class| &class.name));
        assert!(missed.len() * 50 <= reachable, "{title} missed {names:?}");
    }
    scratch
}
