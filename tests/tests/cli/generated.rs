//! Programs written from a mix of harmless and harmful initializers. No run of `fix` sees their values.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use zinit_tests::{Fixture, Jdk, Scratch, c_library, fixture, jdks, on_each_jvm};

use crate::zinit;

/// Expressions that give the same text whenever they run.
const HARMLESS: &[&str] = &[
    r#"new StringBuilder("tea").reverse().append(1L << 40).toString()"#,
    r#""" + IntStream.range(0, 50).map(it -> it * it).sum()"#,
    r#"new TreeMap<>(Collections.singletonMap("a", 1)).toString()"#,
    r#""" + Pattern.compile("[a-z]+\\d*").matcher("tea2").matches()"#,
    r#"new BigDecimal("2.5").pow(30).toString()"#,
    "EnumSet.allOf(Side.class).toString()",
    "Side.values()[1].name() + World.sign(Side.BUY)",
    r#""" + Limits.MOST + Limits.RANGE.low + Limits.NAMES.get(0)"#,
    r#""" + Limits.DOUBLE.applyAsInt(4)"#,
    r#"Stream.of("b", "a").map(String::trim).collect(Collectors.joining())"#,
    r#"Arrays.toString("tea".getBytes(StandardCharsets.UTF_8)).toUpperCase(Locale.ROOT)"#,
    "Shape.ROUND.sides() + EnumSet.allOf(Shape.class).toString()",
    r#"new StringBuffer("tea").append(Small.SIZE).toString()"#,
];

/// Expressions that give another text before `configure` than after it.
const HARMFUL: &[&str] = &[
    r#"System.getProperty("zone")"#,
    "World.setting",
    r#""" + World.BOX[0]"#,
    r#""" + World.COUNTER.get()"#,
    "World.VIEW.toString()",
    "World.WRAPPED.get(0).toString()",
    "World.CHAIN.next.value",
    "World.READER.get()",
    "World.CAPTURED.get()",
    "World.CURSOR.hasNext() + \"\"",
    "Mode.ON.label",
    r#"Mode.valueOf("ON").label"#,
    "EnumSet.allOf(Mode.class).iterator().next().label",
    "Mode.values()[0].label",
    r#"World.run(() -> Knob.class.getDeclaredField("setting").get(null))"#,
    r#"World.run(() -> World.class.getDeclaredMethod("read").invoke(null))"#,
    r#"World.run(() -> (String) MethodHandles.lookup().findStaticGetter(Knob.class, "setting", String.class).invokeExact())"#,
    "World.run(() -> (String) World.HANDLE.invokeExact())",
    "World.run(() -> World.FIELD.get(null))",
    r#""TITLE".toLowerCase()"#,
    r#""" + new Date(0)"#,
    "Thread.currentThread().getName()",
    r#"((Supplier<Thread>) Thread::currentThread).get().getName()"#,
    "World.LOCAL.get()",
    r#""" + (System.in instanceof ByteArrayInputStream)"#,
    r#""" + new File("configured").exists()"#,
    r#""" + (Thread.getDefaultUncaughtExceptionHandler() == null)"#,
    "World.BY_CLASS.get(String.class)[0]",
    "World.register()",
    "Asserting.status()",
    r#"Slot.valueOf("EMPTY").name() + Slot.valueOf("FILLED").held"#,
    "Injected.ONE.url",
    "Holder.BOUND.url",
    "Plugins.loadClass(1)",
];

/// Expressions that bring the initializer behind the second one early. `configure` has taken that way already, so the trace
/// finds the JDK's cache warm, or the class initialized.
const HARMFUL_TO_OTHERS: &[(&str, &str)] = &[
    ("Invoice.isMapped()", "Format.DATE.pattern"),
    (r#""" + (Hooks.make() == null)"#, "Hook.ZONE"),
    (r#""" + (Hooks.marked() == null)"#, "Marker.ZONE"),
    (r#""" + (Linked.make() == null)"#, "OwnLambdaMetafactoryOfTheSameWidth.ZONE"),
    (r#"Charset.forName("x-shop").name()"#, "Main.Charsets.ZONE"),
    (r#""" + Region.SIZE"#, "Regions.EU.zone"),
];

/// Expressions that are harmless where they are proven, and harmful with the next build and its options. With whether a seal
/// can tell the two apart.
const HARMFUL_LATER: &[(&str, bool)] = &[
    ("Metrics.zone()", false),
    ("Metrics.legacy(Side.BUY)", true),
    ("Checked.zone()", false),
    ("Channels.zone()", false),
    ("Zone.when(Order.class.getDeclaredFields()[0].getType().getInterfaces().length > 0)", false),
    ("Zone.when(new Part[0].getClass().getComponentType().getInterfaces().length > 0)", true),
    ("Rate.get()", true),
];

/// Expressions that can deadlock with another thread, or leave start-up without heap.
const RISKY: &[&str] = &[
    "Money.ZERO.name()",
    "Unit.ONE.name()",
    "Locks.onClass()",
    "Locks.onObject()",
    "Locks.SHARED.onItself()",
    r#""" + new long[2 << 20].length"#,
    // Too much only together with `Small`.
    r#""" + new byte[7 << 20].length"#,
];

#[derive(Clone)]
struct Class {
    parent: String,
    value: String,
    /// What is shown beside its value.
    observed: &'static str,
    is_sealed: bool,
    /// What is shown of it changes if it is initialized early.
    is_harmed: bool,
}

struct Program {
    source: String,
    sealed: BTreeSet<String>,
    harmed: BTreeSet<String>,
}

fn kinds() -> Vec<Class> {
    let class = |value: &str, is_sealed, is_harmed| Class {
        parent: String::new(),
        value: value.to_owned(),
        observed: "0",
        is_sealed,
        is_harmed,
    };
    let mut classes = Vec::from_iter(HARMLESS.iter().map(|value| class(value, true, false)));
    classes.extend(HARMFUL.iter().map(|value| class(value, false, true)));
    let to_others = |&(value, observed)| Class { observed, ..class(value, false, true) };
    classes.extend(HARMFUL_TO_OTHERS.iter().map(to_others));
    classes.extend(HARMFUL_LATER.iter().map(|&(value, is_sealed)| class(value, is_sealed, true)));
    classes.extend(RISKY.iter().map(|value| class(value, false, false)));
    classes
}

/// Each expression stands in a class of its own, and more classes need those in various ways.
fn write(random: &mut fastrand::Rng) -> Program {
    let mut classes = kinds();
    for _ in 0..30 {
        let sealed = Vec::from_iter((0..classes.len()).filter(|&it| classes[it].is_sealed));
        let other = if random.bool() {
            sealed[random.usize(..sealed.len())]
        } else {
            random.usize(..classes.len())
        };
        let own = HARMLESS[random.usize(..HARMLESS.len())];
        let (parent, value) = match random.u8(..4) {
            0 => (String::new(), format!("{own} + C{other}.VALUE")),
            1 => (String::new(), format!("{own} + C{other}.nothing()")),
            2 => (String::new(), format!("{own} + (new C{other}() == null)")),
            _ => (format!("extends C{other}"), own.to_owned()),
        };
        classes.push(Class { parent, value, is_harmed: false, ..classes[other].clone() });
    }
    let mut order = Vec::from_iter(0..classes.len());
    random.shuffle(&mut order);
    let mut declarations = String::new();
    for (number, Class { parent, value, .. }) in classes.iter().enumerate() {
        let members =
            format!("static final String VALUE = {value}; static int nothing() {{ return 0; }}");
        declarations += &format!("class C{number} {parent} {{ {members} }}\n");
    }
    let show = |&it: &usize| {
        format!("values.add(\"= C{it} \" + C{it}.VALUE + {});\n", classes[it].observed)
    };
    let values = String::from_iter(order.iter().map(show));
    let startup = if random.bool() { "values.add(Limits.MOST + Side.BUY.name());" } else { "" };
    let source = include_str!("../../fixtures/generated/Main.java")
        .replace("// CLASSES", &declarations)
        .replace("// START-UP", startup)
        .replace("// VALUES", &values);
    let names = |is_of: fn(&Class) -> bool| {
        (0..classes.len()).filter(|&it| is_of(&classes[it])).map(|it| format!("C{it}")).collect()
    };
    Program { source, sealed: names(|it| it.is_sealed), harmed: names(|it| it.is_harmed) }
}

fn is_generated(name: &&str) -> bool {
    name.strip_prefix('C').is_some_and(|number| number.parse::<u32>().is_ok())
}

struct Built {
    jdk: &'static Jdk,
    scratch: Scratch,
    program: Program,
    classes: PathBuf,
}

struct Shown {
    values: BTreeSet<String>,
    /// The classes that the JVM's log shows to be initialized before the port opens. JDK 8 has no such log.
    early: BTreeSet<String>,
}

impl Built {
    /// The JDK's version is the seed.
    fn new(jdk: &'static Jdk) -> Self {
        let (scratch, program) =
            (Scratch::new(), write(&mut fastrand::Rng::with_seed(jdk.version.into())));
        scratch.write("generated/Main.java", &program.source);
        scratch.write(
            "generated/META-INF/services/java.nio.charset.spi.CharsetProvider",
            "Main$Charsets",
        );
        let sources = Fixture::at(scratch.join("generated")).release(jdk.version.min(11));
        let classes = sources.class_path(["first-build", "next-build"].map(fixture)).compile();
        // No Java source can name a bootstrap method, as those of other languages do.
        let (usual, own) =
            (b"java/lang/invoke/LambdaMetafactory", b"OwnLambdaMetafactoryOfTheSameWidth");
        let mut linked = fs::read(classes.join("Linked.class")).unwrap();
        let at = linked.windows(usual.len()).position(|it| it == usual).unwrap();
        linked[at..at + own.len()].copy_from_slice(own);
        scratch.write("patched/Linked.class", linked);
        Self { jdk, scratch, program, classes }
    }

    fn class_path(&self, build: &str) -> [PathBuf; 3] {
        [self.scratch.join("patched"), self.classes.clone(), fixture(build)]
    }

    /// Returns the generated classes that are sealed, and the plan.
    fn fix(&self, options: &[&str]) -> (BTreeSet<String>, String) {
        let fix = zinit(&self.scratch).args(["fix", "--max-late", "5s", "--agent"]);
        let java = fix.args(["loadstart=listen,window=all", "--"]).arg(self.jdk.bin("java"));
        java.args(options)
            .class_path(self.class_path("first-build"))
            .arg("Main")
            .run()
            .assert_code(0);
        let plan = self.scratch.read("zinit.plan");
        let sealed = plan.lines().filter_map(|line| Some(line.split_once(" seal=")?.0));
        (sealed.filter(is_generated).map(str::to_owned).collect(), plan)
    }

    fn show(&self, agent: &str, build: &str, options: &[&str]) -> Shown {
        let java = self.jdk.light_java(&self.scratch).args(options);
        let log = if self.jdk.is_openj9 {
            "-Xtrace:none,print=j9vm{classinit}"
        } else {
            "-Xlog:class+init"
        };
        let java = java.args((self.jdk.version > 8).then_some(log));
        let java =
            java.agent(&format!("{agent},forceat=listen")).class_path(self.class_path(build));
        let run = java.args(["Main", "show"]).run();
        let (before, after) = run.assert_code(0).stdout.split_once("listening\n").unwrap();
        let early = before.split("Initializing '").filter_map(|it| Some(it.split_once('\'')?.0));
        // OpenJ9 logs to the other stream, where the agent says when replay has ended.
        let traced = run.stderr.split("[zinit] replayed").next().filter(|_| self.jdk.is_openj9);
        let traced = traced.unwrap_or_default().split("> initializeImpl for ").skip(1);
        let early = early.chain(traced.filter_map(|it| it.split(' ').next()));
        Shown {
            values: after
                .lines()
                .filter(|line| line.starts_with("= "))
                .map(str::to_owned)
                .collect(),
            early: early.filter(is_generated).map(str::to_owned).collect(),
        }
    }

    /// Returns what is shown without the plan's initializers, and with them.
    fn compare(&self, build: &str, options: &[&str]) -> (Shown, Shown) {
        let usual = self.show("force=zinit.plan,forcemode=link", build, options);
        let planned = self.show("force=zinit.plan", build, options);
        self.assert_none(usual.early.iter().map(String::as_str), "came early although only linked");
        self.assert_none(changed(&usual, &planned), &format!("changed with {build} {options:?}"));
        (usual, planned)
    }

    /// Names the classes by their source, which tells their kinds.
    fn assert_none<'a>(&self, classes: impl IntoIterator<Item = &'a str>, what: &str) {
        let source =
            |name| self.program.source.lines().find(|it| it.starts_with(&format!("class {name} ")));
        let found = Vec::from_iter(classes.into_iter().map(|name| source(name).unwrap()));
        assert!(found.is_empty(), "{}: these {what}:\n{}", self.jdk, found.join("\n"));
    }

    fn assert_are_the_sealed(&self, classes: &BTreeSet<String>, what: &str) {
        let others = classes.symmetric_difference(&self.program.sealed).map(String::as_str);
        self.assert_none(others, &format!("are wrongly {what}, or wrongly not"));
    }
}

fn changed<'a>(one: &'a Shown, other: &'a Shown) -> BTreeSet<&'a str> {
    let lines = one.values.symmetric_difference(&other.values);
    lines.map(|line| line.split(' ').nth(1).unwrap()).collect()
}

fn check_initializers(built: &Built) {
    let (sealed, plan) = built.fix(&[]);
    println!("{plan}");
    built.assert_are_the_sealed(&sealed, "sealed");
    let (_, planned) = built.compare("first-build", &[]);
    if built.jdk.version > 8 {
        built.assert_are_the_sealed(&planned.early, "early");
    }

    let options = ["-ea", "-da:Asserting", "-Dchannel=true"];
    let (usual, _) = built.compare("next-build", &options);
    let harmed = &built.program.harmed;
    built.scratch.write("harmful.list", Vec::from_iter(harmed.clone()).join("\n"));
    let forced = built.show("force=harmful.list", "next-build", &options);
    let changed = changed(&usual, &forced);
    built.assert_none(
        harmed.iter().map(String::as_str).filter(|it| !changed.contains(it)),
        "do no harm",
    );
}

/// Agents and patches, where only production has them and where the proof has them too.
fn check_alterations(built: &Built) {
    let Built { jdk, scratch, .. } = built;
    scratch.write("manifest", "Premain-Class: Main\n");
    jdk.tool("jar", scratch)
        .args(["cfm", "weaver.jar", "manifest", "manifest"])
        .run()
        .assert_code(0);
    let flag = |flag: &str, path: &Path| format!("{flag}{}", path.display());
    let weaver = flag("-javaagent:weaver.jar=", &fixture("next-build").join("Rate.class"));
    built.compare("first-build", &[&weaver]);

    let native = flag("-agentpath:", &c_library("tests/fixtures/native/idle_agent.c"));
    let patch = (jdk.version > 8)
        .then(|| flag("--patch-module=java.logging=", &scratch.join("generated/META-INF")));
    for option in [native].into_iter().chain(patch) {
        let early = built.show("force=zinit.plan", "first-build", &[&option]).early;
        built.assert_none(early.iter().map(String::as_str), &format!("came early with {option}"));
    }

    let (sealed, plan) = built.fix(&[&flag("-Xbootclasspath/a:", &fixture("first-build"))]);
    built.assert_none(sealed.iter().map(String::as_str), "are sealed with a boot class path");
    assert!(plan.contains("not proven: runs with the option -Xbootclasspath, which"), "{plan}");
}

on_each_jvm!(each_behaves_the_same_with_its_plan_and_its_self_contained_classes_come_early);
fn each_behaves_the_same_with_its_plan_and_its_self_contained_classes_come_early(
    jdk: &'static Jdk,
) {
    let built = Built::new(jdk);
    check_initializers(&built);
    if jdks().last().is_some_and(|last| last.version == jdk.version) {
        check_alterations(&built);
    }
}
