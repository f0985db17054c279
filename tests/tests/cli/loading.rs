//! Generated programs whose start-up changes how classes load after the port has opened. No run of `fix` sees their values.

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::path::PathBuf;

use serde_json::Value;
use zinit_formats::Plan;
use zinit_tests::{Fixture, Jdk, Scratch, fixture, newest_jdk, on_each_jvm};

use crate::zinit;

/// A package with the classes `Target` and `Mate`, in a loader of its own, and what the program does with that `host`.
struct Kind {
    name: &'static str,
    before_listen: &'static str,
    after_listen: &'static str,
    /// More of the value, which is taken when the load has come.
    shown: &'static str,
}

const fn kind(name: &'static str, before_listen: &'static str, after_listen: &'static str) -> Kind {
    Kind { name, before_listen, after_listen, shown: r#""""# }
}

const IN_JAR: &str = r#"host.add(host.put("a.jar", "old", "Target", "Mate"));"#;
const IN_TWO_JARS: &str =
    r#"host.add(host.put("a.jar", "new", "Mate")); host.add(host.put("b.jar", "old", "Target"));"#;
/// It also has the JDK read its first jar before the port opens, which takes unproven initializers.
const CALM: Kind =
    kind("calm", r#"host.add(host.put("a.jar", "old", "Target", "Mate")); host.load("Mate");"#, "");
const WOVEN: Kind = kind("woven", IN_JAR, r#"host.weave("v-old", "v-new");"#);
const ADDED: Kind = kind("added", "", r#"host.add(host.put("a.jar", "new", "Target", "Mate"));"#);
const SHARED: Kind = kind("shared", IN_TWO_JARS, "");
const ZONED: Kind = Kind {
    shown: "Host.Settings.ZONE",
    ..kind(
        "zoned",
        r#"host.add(host.put("a.jar", "old", "Target", "Mate")); host.readsSettings = true;"#,
        r#"System.setProperty("zone", "east");"#,
    )
};
const KINDS: [Kind; 14] = [
    CALM,
    WOVEN,
    // Only an operand changes, and no constant.
    kind("patched", IN_JAR, r#"host.weave("\021zz", "\021zy");"#),
    ADDED,
    kind(
        "displaced",
        r#"Class.forName("displaced.Target");"#,
        r#"host.add(host.put("a.jar", "new", "Target", "Mate")); host.load("Target").getMethods();"#,
    ),
    kind(
        "replaced",
        r#"host.add(host.put("a/", "old", "Target", "Mate"));"#,
        r#"host.put("a/", "new", "Target");"#,
    ),
    kind(
        "held",
        IN_JAR,
        r#"host.put("a.jar", "new", "Target", "Mate"); host.load("Target").getMethods();"#,
    ),
    kind(
        "moved",
        r#"host.add(host.put("a/", "old")); host.add(host.put("b/", "old", "Target", "Mate"));"#,
        r#"host.put("a/", "old", "Target");"#,
    ),
    // Every run but the first finds the file as the one before it left it.
    kind(
        "updated",
        r#"if (!Files.exists(Paths.get("hosts/updated/a"))) host.put("a/", "old", "Target", "Mate"); host.add(Paths.get("hosts/updated/a"));"#,
        r#"host.put("a/", "new", "Target");"#,
    ),
    // Only the loader changes.
    kind("adopted", "", r#"host.add(Paths.get(System.getProperty("classes")));"#),
    kind("split", IN_TWO_JARS, r#"host.load("Mate");"#),
    SHARED,
    ZONED,
    Kind {
        shown: r#"(signed.load("Target").getSigners() == null)"#,
        ..kind(
            "signed",
            r#"host.add(Paths.get("signed.jar"));"#,
            r#"java.security.Security.setProperty("jdk.jar.disabledAlgorithms", "RSA");"#,
        )
    },
];

/// What follows a class's name. Loading or linking each loads `Target`.
const PULLERS: [&str; 3] = [
    "extends Target {",
    "{ host.Base verified() { return new Target(); }",
    "{ public Target field;",
];

struct Program {
    scratch: Scratch,
    arguments: Vec<OsString>,
}

impl Program {
    fn write(jdk: &Jdk, kinds: &[Kind], random: &mut fastrand::Rng) -> Self {
        let scratch = Scratch::new();
        let mut order = Vec::from_iter(kinds);
        random.shuffle(&mut order);
        let (mut before, mut after, mut load) = (String::new(), String::new(), String::new());
        for Kind { name, before_listen, after_listen, shown } in order {
            let users = Vec::from_iter(
                write_package(&scratch, name, random).iter().map(|it| format!("\"users.{it}\"")),
            );
            let users = users.join(", ");
            before += &format!(
                "Host {name} = host = new Host(\"{name}\", \"users.Anchor\", {users}); {before_listen}\n"
            );
            after += &format!("host = {name}; {after_listen}\n");
            load += &format!("values.add(use({name}, {users}) + {shown} + \" of {name}\");\n");
        }
        let main = include_str!("../../fixtures/generated-loading/Main.java")
            .replace("// BEFORE LISTEN", &before)
            .replace("// AFTER LISTEN", &after)
            .replace("// LOAD", &load);
        scratch.write("generated/Main.java", main);
        let host = fixture("loading");
        let classes = Fixture::at(scratch.join("generated")).class_path([&host]).compile();

        let tool = |name, arguments: &str| {
            let tool = jdk.tool(name, &scratch).arg("-J-XX:TieredStopAtLevel=1");
            tool.args(
                arguments
                    .split(' ')
                    .map(|it| if it == "CLASSES" { classes.clone() } else { PathBuf::from(it) }),
            )
            .run()
            .assert_code(0);
        };
        scratch.write("manifest", "Premain-Class: host.Host\n");
        tool("jar", "cfm agent.jar manifest manifest");
        if kinds.iter().any(|kind| kind.name == "signed") {
            tool(
                "jar",
                "cf signed.jar -C CLASSES signed/Target.class -C CLASSES signed/Mate.class",
            );
            let store = "-keystore keys -storepass throwaway -keypass throwaway";
            tool(
                "keytool",
                &format!(
                    "-genkeypair -keyalg RSA -keysize 2048 -dname CN=test -alias test {store}"
                ),
            );
            tool("jarsigner", &format!("{store} signed.jar test"));
        }
        let arguments = [
            "-XX:TieredStopAtLevel=1".into(),
            "-javaagent:agent.jar".into(),
            format!("-Dclasses={}", classes.display()).into(),
            "-cp".into(),
            std::env::join_paths([&classes, &host]).unwrap(),
            "Main".into(),
        ];
        Self { scratch, arguments: arguments.into() }
    }

    fn run(&self, jdk: &Jdk, command: &str, mode: &str, code: i32) -> Value {
        let zinit = zinit(&self.scratch).args(command.split(' ')).args(["--format", "json", "--"]);
        let run = zinit.arg(jdk.bin("java")).args(&self.arguments).arg(mode).run();
        serde_json::from_str(&run.assert_code(code).stdout).unwrap()
    }

    /// By the name of each kind.
    fn values(&self, jdk: &Jdk, plan: &str, moment: &Value) -> BTreeMap<String, String> {
        std::fs::remove_dir_all(self.scratch.join("hosts")).unwrap();
        self.scratch.write("shown.plan", plan);
        let java = jdk
            .java(&self.scratch)
            .agent(&format!("force=shown.plan,forceat={}", moment.as_str().unwrap()));
        let run = java.args(&self.arguments).arg("show").run();
        let values = run.assert_code(0).stdout.lines().filter_map(|line| line.rsplit_once(" of "));
        values.map(|(value, kind)| (kind.to_owned(), value.to_owned())).collect()
    }
}

/// Returns the classes that the load uses, in its order.
fn write_package(scratch: &Scratch, name: &str, random: &mut fastrand::Rng) -> Vec<String> {
    let write = |package: &str, class: &str, rest: &str| {
        let imports = if package == name { "" } else { &format!("import {name}.*;") };
        let source = format!("package {package}; {imports} public class {class} {rest} }}");
        scratch.write(format!("generated/{}/{class}.java", package.replace('.', "/")), source);
    };
    let users = format!("{name}.users");
    write(&users, "Anchor", "{");
    write(name, "Mate", "{");
    let value = r#""v-old " + Integer.toString(0x7a7a) + Target.class.getPackage().getImplementationVersion()
        + Target.class.getProtectionDomain().getCodeSource().getLocation() + Target.class.getClassLoader().getClass()"#;
    write(
        name,
        "Target",
        &format!("extends host.Base {{ public static String value() {{ return {value}; }}"),
    );

    let to_string = "@Override public String toString() { return Target.value(); }";
    let mut classes = vec!["Bystander".to_owned(), "Caller".to_owned()];
    // Replay's way of linking loads the type of a public field, which the program never does.
    write(
        &users,
        "Bystander",
        "{ public static host.Unused field; @Override public String toString() { return \"\"; }",
    );
    write(&users, "Caller", &format!("{{ {to_string}"));
    for number in 0..random.usize(2..6) {
        let heir = format!("extends User{} {{", random.usize(..number.max(1)));
        let shape = if number > 0 && random.u8(..4) == 0 {
            &heir
        } else {
            PULLERS[random.usize(..PULLERS.len())]
        };
        classes.push(format!("User{number}"));
        write(&users, &format!("User{number}"), &format!("{shape} {to_string}"));
    }
    random.shuffle(&mut classes);
    classes
}

fn skipped(plan: &str) -> Vec<String> {
    let entries = Plan::read(plan.as_bytes()).unwrap().entries;
    entries.into_iter().filter(|entry| entry.is_skipped()).map(|entry| entry.name).collect()
}

const MOMENTS: &str = "--agent forceat=listen,loadstart=accept,window=all";

fn each_behaves_the_same_with_its_plan_which_keeps_the_classes_that_load_alike(jdk: &'static Jdk) {
    let seed = jdk.version.into();
    let program = Program::write(jdk, &KINDS, &mut fastrand::Rng::with_seed(seed));
    let summary = program.run(jdk, &format!("fix {MOMENTS}"), "quiet", 0);
    let (plan, moment) = (program.scratch.read("zinit.plan"), &summary["forceat"]);
    let usual = program.values(jdk, "", moment);
    assert_eq!(program.values(jdk, &plan, moment), usual, "{jdk}, seed {seed}");

    let left_out = skipped(&plan);
    let named =
        summary["left_out"].as_array().unwrap().iter().map(|it| it["name"].as_str().unwrap());
    assert!(
        named.clone().count() == left_out.len()
            && named.clone().all(|it| left_out.contains(&it.into()))
    );
    let is_innocent = |name: &&String| {
        // The bytecode engine does not see whose load checks a jar, so all of that loader's classes are left out.
        let is_known = !(jdk.is_openj9 && name.starts_with("signed."));
        name.starts_with(CALM.name)
            || (name.ends_with("Bystander") && is_known)
            || name.starts_with("java")
    };
    assert_eq!(left_out.iter().find(is_innocent), None, "{jdk}, seed {seed}");
    assert!(
        plan.contains("calm.Target link") && plan.contains("woven.users.Bystander link"),
        "{plan}"
    );

    let unproven = program.values(jdk, &plan.replace(" skip ", " link "), moment);
    let unharmed = KINDS.iter().map(|kind| kind.name).filter(|&name| unproven[name] == usual[name]);
    assert_eq!(Vec::from_iter(unharmed), [CALM.name], "{jdk}, seed {seed}: these do no harm");
}

on_each_jvm!(each_behaves_the_same_with_its_plan_which_keeps_the_classes_that_load_alike);

#[test]
fn what_the_first_run_shows_already_costs_no_start() {
    let jdk = newest_jdk();
    let program = Program::write(jdk, &[CALM, SHARED, ZONED], &mut fastrand::Rng::with_seed(2));
    let summary = program.run(jdk, &format!("fix {MOMENTS}"), "quiet", 0);
    let left_out = skipped(&program.scratch.read("zinit.plan"));
    assert!(["shared.Target", "zoned.Target"].iter().all(|it| left_out.contains(&it.to_string())));
    assert_eq!(summary["starts"], 3, "{summary}");
}

#[test]
fn verify_names_what_loads_otherwise_and_fix_passes_over_the_moment_unless_it_was_named() {
    let jdk = newest_jdk();
    let program = Program::write(jdk, &[CALM, ADDED], &mut fastrand::Rng::with_seed(1));
    let scratch = &program.scratch;
    let line = |kind| {
        format!(
            "{kind}.Target link loader=host.Host@file:{}/hosts/{kind}/users/\n",
            scratch.path().display()
        )
    };
    scratch.write("given.plan", line("calm") + &line("added"));
    let summary = program.run(jdk, &format!("verify given.plan {MOMENTS}"), "quiet", 1);
    assert_eq!(summary["result"], "unproven");
    let reason = "is defined by another class loader when it is loaded early";
    assert_eq!(
        summary["left_out"],
        serde_json::json!([{"name": "added.Target", "reason": reason}])
    );

    scratch.write("zinit.plan", "added.Target pinned\n");
    let summary = program.run(jdk, &format!("fix {MOMENTS}"), "quiet", 1);
    assert_eq!(
        (&summary["result"], &*scratch.read("zinit.plan")),
        (&"harmful".into(), "added.Target pinned\n")
    );

    // What an earlier fix left out is tried again.
    scratch.write("zinit.plan", format!("added.Target skip  # not loaded early: {reason}\n"));
    scratch.write("app.http", "GET /\n");
    let summary = program.run(jdk, "fix --runs 0 --settle 0 --requests app.http", "serve", 0);
    let (plan, moment) = (scratch.read("zinit.plan"), &summary["forceat"]);
    assert_eq!((moment, skipped(&plan)), (&"accept".into(), vec![]), "{summary}");
    assert!(summary["forceat_reason"].as_str().unwrap().ends_with(reason), "{summary}");
    assert_eq!(program.values(jdk, &plan, moment), program.values(jdk, "", moment));
}

#[test]
fn a_transformer_that_start_up_has_yet_to_register_rules_a_moment_out_at_once() {
    let jdk = newest_jdk();
    let program = Program::write(jdk, &[CALM, WOVEN], &mut fastrand::Rng::with_seed(3));
    program.scratch.write("app.http", "GET /\n");
    let summary = program.run(jdk, "fix --runs 0 --requests app.http", "serve", 0);
    assert_eq!(
        (&summary["forceat"], &summary["starts"]),
        (&"accept".into(), &3.into()),
        "{summary}"
    );
    assert!(summary["forceat_reason"].as_str().unwrap().contains("register a transformer"));
}
