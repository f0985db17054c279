//! The files that a JVM writes of the classes it loaded, read as lists.

use zinit_formats::{Plan, PlanFormat};

fn read(text: &str) -> (String, PlanFormat) {
    let (plan, format) = Plan::read_with_format(text.as_bytes()).unwrap();
    assert_eq!(plan.skipped, []);
    (plan.to_string().trim_end().replace('\n', " "), format)
}

#[test]
fn a_cds_class_list_gives_its_classes() {
    let list = "# NOTE: Do not modify this file.
java/lang/Object id: 0
shop/Main$1
shop/Plugin id: 7 super: 0 interfaces: 3 4 source: /srv/my plugins/a.jar
jdk/proxy1/$Proxy0 id: 8
@lambda-proxy shop/Main run ()Ljava/lang/Runnable; ()V
@lambda-form-invoker [LF_RESOLVE] java.lang.invoke.Invokers$Holder invokeExact_MT LL_L
@cp shop/Main 2 3 4";
    assert_eq!(
        read(list),
        ("java.lang.Object shop.Main$1 shop.Plugin".into(), PlanFormat::CdsList)
    );
}

#[test]
fn replay_only_links_what_a_jvm_listed_unless_a_person_pinned_it() {
    for (text, expected) in [
        ("java/lang/Object\r\nshop/A\r\n", "java.lang.Object link\nshop.A link\n"),
        ("shop/A id: 7\nshop.B pinned\n", "shop.A link\nshop.B pinned\n"),
        ("[Loaded shop.A from file:/srv/a.jar]\n", "shop.A link\n"),
        ("shop/A\nshop.B\n", "shop.A\nshop.B\n"),
    ] {
        assert_eq!(Plan::read_for_replay(text.as_bytes()).unwrap().0.to_string(), expected);
    }
}

const APPLICATION: &str = "Started
shop.Banner
user id: 7
Data source: jdbc:h2:mem:shop
[main] Upload source: file:/srv/uploads/
[Loaded config from /etc/shop/]
[Loaded shop.Settings from cache]
settings.yml source: file:/etc/shop/
\tat shop.Main.main(Main.java:3)
";

const LOADS: [(&str, &str); 8] = [
    ("java.lang.Object", "shared objects file"),
    ("Main", "file:/srv/my classes/"),
    ("a.b", "jar:file:/srv/obfuscated.jar"),
    ("shop.Main$$Lambda$1/0x0000000800067840", "shop.Main"),
    ("java.lang.invoke.LambdaForm$MH/142257191", "java.lang.invoke.LambdaForm"),
    ("jdk.proxy1.$Proxy0", "__dynamic_proxy__"),
    ("shop.Made", "__JVM_LookupDefineClass__"),
    ("shop.Plugin", "shop.PluginLoader"),
];

#[test]
fn a_class_load_log_gives_its_classes_and_none_of_the_applications_lines() {
    for shape in [
        "[Loaded NAME from SOURCE]",
        "50% done[Loaded NAME from SOURCE]",
        "NAME source: SOURCE",
        "[0.024s][info][class,load] NAME source: SOURCE",
        "[2026-01-05T10:00:00.000+0000][host][42][43][info ][class,load   ] NAME source: SOURCE",
        "[24ms][info] NAME source: SOURCE",
        "shop-1  | working...[0.024s][info][class,load] NAME source: SOURCE",
    ] {
        let lines = LOADS.map(|(name, from)| shape.replace("NAME", name).replace("SOURCE", from));
        let log = format!("{APPLICATION}{}\r\n{APPLICATION}", lines.join("\r\n"));
        let expected = "java.lang.Object Main a.b shop.Plugin";
        assert_eq!(read(&log), (expected.into(), PlanFormat::LoadLog), "{shape}");
    }
}

#[test]
fn a_plan_that_quotes_a_log_is_still_a_plan() {
    let quote = "[0.1s][info][class,load] shop.C source: file:/srv/";
    let text = format!("shop.A # {quote}\n# {quote}\nshop.B link\n{quote}\n");
    let (plan, format) = Plan::read_with_format(text.as_bytes()).unwrap();
    assert_eq!((plan.entries.len(), plan.skipped.len(), format), (2, 1, PlanFormat::Own));
}

#[test]
fn an_error_gives_its_cause_once() {
    let error = Plan::read(std::fs::File::open("/").unwrap()).unwrap_err();
    assert!(error.to_string().contains("directory"), "{error}");
    assert!(std::error::Error::source(&error).is_none());
}
