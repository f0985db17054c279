//! Programs written from a mix of harmless and harmful initializers. No run of `fix` sees their values.

use std::collections::BTreeSet;

use zinit_tests::{Fixture, Jdk, Scratch, jdks};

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
    r#"World.run(() -> World.class.getDeclaredField("setting").get(null))"#,
    r#"World.run(() -> World.class.getDeclaredMethod("read").invoke(null))"#,
    r#"World.run(() -> (String) MethodHandles.lookup().findStaticGetter(World.class, "setting", String.class).invokeExact())"#,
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
];

const WORLD: &str = r#"
import java.io.*;
import java.lang.invoke.*;
import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import java.util.*;
import java.util.concurrent.atomic.*;
import java.util.function.*;
import java.util.regex.Pattern;
import java.util.stream.*;

enum Side { BUY, SELL }
enum Mode { ON; String label = "unset"; }
interface Risky { Object get() throws Throwable; }
final class Range { final int low = Math.max(1, 2); }
final class Link { final Link next; String value; Link(Link next) { this.next = next; } }
final class Limits {
    static final int MOST = Math.max(3, 4);
    static final Range RANGE = new Range();
    static final List<String> NAMES = Collections.singletonList("tea");
    static final IntUnaryOperator DOUBLE = it -> 2 * it;
}
final class World {
    static String setting;
    static final int[] BOX = new int[1];
    static final AtomicInteger COUNTER = new AtomicInteger();
    static final List<String> NAMES = new ArrayList<>(), VIEW = Collections.unmodifiableList(NAMES), REGISTRY = new ArrayList<>();
    static final List<StringBuilder> WRAPPED = Collections.singletonList(new StringBuilder());
    static final Link CHAIN = new Link(new Link(null));
    static final Supplier<String> READER = () -> setting, CAPTURED = capture(BOX);
    static final Iterator<String> CURSOR = Collections.singletonList("a").iterator();
    static final ThreadLocal<String> LOCAL = new ThreadLocal<>();
    static final ClassValue<String[]> BY_CLASS = new ClassValue<String[]>() {
        @Override protected String[] computeValue(Class<?> type) { return new String[1]; }
    };
    static final java.lang.reflect.Field FIELD;
    static final MethodHandle HANDLE;
    static {
        try {
            FIELD = World.class.getDeclaredField("setting");
            HANDLE = MethodHandles.lookup().unreflectGetter(FIELD);
        } catch (ReflectiveOperationException e) { throw new IllegalStateException(e); }
    }
    static Supplier<String> capture(int[] box) { return () -> "" + box[0]; }
    static String read() { return setting; }
    static String register() { REGISTRY.add("late"); return REGISTRY.get(0); }
    static String run(Risky work) { try { return "" + work.get(); } catch (Throwable e) { return "threw"; } }
    static int sign(Side side) { switch (side) { case BUY: return 1; default: return -1; } }
    static void configure() throws IOException {
        System.setProperty("zone", "east");
        setting = CHAIN.next.value = Mode.ON.label = BY_CLASS.get(String.class)[0] = "set";
        BOX[0] = COUNTER.incrementAndGet();
        NAMES.add(CURSOR.next());
        REGISTRY.add("first");
        WRAPPED.get(0).append("set");
        LOCAL.set("set");
        Locale.setDefault(Locale.forLanguageTag("tr"));
        TimeZone.setDefault(TimeZone.getTimeZone("Pacific/Chatham"));
        System.setIn(new ByteArrayInputStream(new byte[0]));
        Thread.setDefaultUncaughtExceptionHandler((thread, error) -> error.printStackTrace());
        File file = new File("configured");
        file.createNewFile();
        file.deleteOnExit();
    }
}
"#;

struct Program {
    source: String,
    self_contained: BTreeSet<String>,
    /// Those whose own value changes if they are initialized early.
    harmed: BTreeSet<String>,
}

/// Each expression stands in a class of its own, and more classes need those in various ways.
fn write(random: &mut fastrand::Rng) -> Program {
    let kinds = HARMLESS.iter().map(|it| (it, true)).chain(HARMFUL.iter().map(|it| (it, false)));
    let mut classes = Vec::from_iter(
        kinds.map(|(value, is_harmless)| (String::new(), value.to_string(), is_harmless)),
    );
    let harmed = (HARMLESS.len()..classes.len()).map(|it| format!("C{it}")).collect();
    for _ in 0..30 {
        let harmless = Vec::from_iter((0..classes.len()).filter(|&it| classes[it].2));
        let other = if random.bool() {
            harmless[random.usize(..harmless.len())]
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
        classes.push((parent, value, classes[other].2));
    }
    let mut order = Vec::from_iter(0..classes.len());
    random.shuffle(&mut order);
    let mut source = WORLD.to_owned();
    for (number, (parent, value, _)) in classes.iter().enumerate() {
        let members =
            format!("static final String VALUE = {value}; static int nothing() {{ return 0; }}");
        source += &format!("class C{number} {parent} {{ {members} }}\n");
    }
    let values = String::from_iter(
        order.iter().map(|it| format!("values.add(\"= C{it} \" + C{it}.VALUE);\n")),
    );
    source += &format!(
        "public class Main {{ public static void main(String[] args) throws IOException {{
            List<String> values = new ArrayList<>();
            {startup}
            World.read();
            new java.net.ServerSocket(0, 1, java.net.InetAddress.getLoopbackAddress()).close();
            System.out.println(\"listening\");
            World.configure();
            {values}
            if (args.length > 0) values.forEach(System.out::println);
        }} }}",
        startup = if random.bool() { "values.add(Limits.MOST + Side.BUY.name());" } else { "" }
    );
    let self_contained =
        (0..classes.len()).filter(|&it| classes[it].2).map(|it| format!("C{it}")).collect();
    Program { source, self_contained, harmed }
}

fn check(jdk: &Jdk, seed: u64) {
    let (scratch, program) = (Scratch::new(), write(&mut fastrand::Rng::with_seed(seed)));
    scratch.write("generated/Main.java", &program.source);
    let classes = Fixture::at(scratch.join("generated")).release(jdk.version.min(11)).compile();
    let fix = zinit(&scratch).args([
        "fix",
        "--max-late",
        "1s",
        "--agent",
        "loadstart=listen,window=all",
        "--",
    ]);
    fix.arg(jdk.bin("java")).class_path([&classes]).arg("Main").run().assert_code(0);

    // The values, and the classes that the JVM's log shows to be initialized before the port opens.
    let show = |options: &str| {
        let java = jdk.light_java(&scratch).args((jdk.version > 8).then_some("-Xlog:class+init"));
        let run = java
            .agent(&format!("{options},forceat=listen"))
            .class_path([&classes])
            .args(["Main", "show"])
            .run();
        let (before, after) = run.assert_code(0).stdout.split_once("listening\n").unwrap();
        let early = before.split("Initializing '").filter_map(|it| Some(it.split_once('\'')?.0));
        let early = BTreeSet::from_iter(
            early.filter(|it| it.starts_with('C') && !it.contains('$')).map(str::to_owned),
        );
        (
            Vec::from_iter(after.lines().filter(|line| line.starts_with("= ")).map(str::to_owned)),
            early,
        )
    };
    let (usual, linked_only) = show("force=zinit.plan,forcemode=link");
    let (planned, early) = show("force=zinit.plan");
    let plan = scratch.read("zinit.plan");
    assert_eq!(planned, usual, "{jdk}, seed {seed}:\n{plan}");
    let sealed = plan
        .lines()
        .filter(|line| line.starts_with('C'))
        .filter_map(|line| line.split_once(" seal="));
    let sealed = BTreeSet::from_iter(sealed.map(|(name, _)| name.to_owned()));
    assert_eq!(sealed, program.self_contained, "{jdk}, seed {seed}:\n{plan}");
    if jdk.version > 8 {
        assert_eq!(
            (early, linked_only),
            (program.self_contained, BTreeSet::new()),
            "{jdk}, seed {seed}"
        );
    }

    scratch.write("harmful.list", Vec::from_iter(program.harmed.clone()).join("\n"));
    let (forced, _) = show("force=harmful.list");
    let changed = forced.iter().zip(&usual).filter(|(one, other)| one != other);
    let changed =
        BTreeSet::from_iter(changed.map(|(line, _)| line.split(' ').nth(1).unwrap().to_owned()));
    assert_eq!(
        Vec::from_iter(program.harmed.difference(&changed)),
        [""; 0],
        "{jdk}: these do no harm"
    );
}

#[test]
fn each_behaves_the_same_with_its_plan_and_its_self_contained_classes_come_early() {
    for jdk in jdks() {
        check(jdk, jdk.version.into());
    }
}
