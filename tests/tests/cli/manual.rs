//! The guides' commands print what their pages show, and the manual agrees with the product.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::{env, fs};

use serde_json::Value;
use zinit_protocol::Key;
use zinit_tests::{
    Jdk, Launch, Scratch, TIMEOUT, agent_library, apps, cli, fixture, free_port, jdks_from,
    newest_jdk, repository, write_jar,
};

use crate::zinit;

fn page(name: impl AsRef<Path>) -> String {
    fs::read_to_string(repository().join(name)).unwrap()
}

/// By their paths from the repository's root.
fn files(folder: &str) -> Vec<PathBuf> {
    let files = walkdir::WalkDir::new(repository().join(folder)).into_iter().flatten();
    let files = files.filter(|entry| entry.file_type().is_file());
    files.map(|entry| entry.path().strip_prefix(repository()).unwrap().into()).collect()
}

fn pages() -> Vec<PathBuf> {
    Vec::from_iter(
        files("docs").into_iter().filter(|it| it.extension().is_some_and(|it| it == "md")),
    )
}

/// Each fenced block's language, and its lines without their indentation.
fn blocks(text: &str) -> Vec<(&str, Vec<&str>)> {
    let blocks = text.split("```").skip(1).step_by(2).map(|block| block.split_once('\n').unwrap());
    blocks.map(|(language, code)| (language, code.lines().map(str::trim).collect())).collect()
}

/// Runs the guides' commands on the example, and holds what they print to their pages.
fn follow(jdk: &Jdk, guides: &[&str]) -> Scratch {
    agent_library();
    let scratch = Scratch::new();
    scratch.write("target/orders.jar", fs::read(apps::example_jar()).unwrap());
    for name in ["app.http", "warmup.http"] {
        scratch.write(name, page(format!("examples/orders/{name}")));
    }
    let path = format!(
        "{}:{}/bin:{}",
        cli().parent().unwrap().display(),
        jdk.home.display(),
        env::var("PATH").unwrap()
    );
    let guides = guides.iter().map(|it| repository().join(format!("docs/guides/{it}.md")));
    let run =
        Launch::new(repository().join(".ci/guide.sh"), &scratch).args(guides).env("PATH", path);
    let run = run.env("no_proxy", "*").env("SERVER_ADDRESS", "127.0.0.1");
    run.env("SERVER_PORT", free_port().to_string()).timeout(15 * TIMEOUT).run().assert_code(0);
    scratch
}

#[test]
fn the_guides_to_production_print_what_their_pages_show() {
    let Some(jdk) = jdks_from(25).into_iter().next() else { return };
    let scratch = follow(jdk, &["try", "rollback", "production"]);
    assert!(scratch.read("app.list").contains("\norders.Orders$Wish\n"));
    assert!(scratch.read("report.html").contains("org.apache.catalina"));
}

#[test]
fn the_guide_to_a_proof_prints_what_its_page_shows() {
    let Some(jdk) = jdks_from(25).into_iter().next() else { return };
    let plan = follow(jdk, &["try", "prove"]).read("zinit.plan");
    let accepted =
        plan.lines().find(|it| it.starts_with("jakarta.servlet.ServletResponseWrapper "));
    assert!(accepted.is_some_and(|it| !it.contains("not proven")), "{accepted:?}");
}

#[test]
fn the_readme_shows_what_the_first_guide_and_ci_run() {
    let (readme, guide) = (page("README.md"), page("docs/guides/try.md"));
    let [("sh", builds), ("console", record), ("console", ship)] = &blocks(&readme)[..] else {
        panic!("other blocks")
    };
    let tested =
        Vec::from_iter(guide.lines().map(|it| it.trim_end_matches(" >service.log 2>&1 &")));
    assert_eq!(record.iter().chain(ship).find(|line| !tested.contains(line)), None);
    for build in builds.iter().map(|line| line.split('#').next().unwrap().trim()) {
        assert!(page(".ci/run").contains(&format!("step {build}\n")), "{build}");
    }
}

#[test]
fn the_guides_snippets_are_the_examples_files() {
    let names =
        ["pom.xml", "build.gradle", "Containerfile", "deployment.yaml", "../stock/Containerfile"];
    let example = names.map(|name| page(Path::new("examples/orders").join(name))).concat();
    let example = Vec::from_iter(example.lines().map(str::trim));
    let guides = String::from_iter(files("docs/guides").into_iter().map(page));
    let snippets =
        Vec::from_iter(blocks(&guides).into_iter().filter(|(language, _)| *language != "console"));
    assert!(snippets.len() >= names.len());
    for (_, lines) in snippets {
        assert!(example.windows(lines.len()).any(|it| it == lines), "{lines:#?}");
    }
}

#[test]
fn every_package_and_page_has_the_one_version() {
    let version = env!("CARGO_PKG_VERSION");
    let names = [
        "plugins/maven/pom.xml",
        "agent-java/maven-example/pom.xml",
        "examples/orders/pom.xml",
        "examples/orders/build.gradle",
        "docs/api.md",
        "CHANGELOG.md",
    ];
    assert_eq!(Vec::from_iter(names.into_iter().filter(|it| !page(it).contains(version))), [""; 0]);
}

#[test]
fn the_options_page_has_exactly_the_agents_options() {
    let page = page("docs/options.md");
    let documented: BTreeSet<&str> = page
        .lines()
        .filter_map(|line| Some(line.strip_prefix("| `")?.split('`').next()?.split_once('=')?.0))
        .collect();
    assert_eq!(documented, BTreeSet::from_iter(Key::documented()));
}

/// The names in backquotes. Values, which have quotes too, are left out.
fn fields_named(text: &str) -> BTreeSet<String> {
    let words = text.split('`').skip(1).step_by(2);
    words
        .filter(|it| it.chars().all(|c| c.is_ascii_lowercase() || c == '_'))
        .map(Into::into)
        .collect()
}

/// At any depth.
fn fields_of(value: &Value) -> BTreeSet<String> {
    match value {
        Value::Object(fields) => {
            fields.keys().cloned().chain(fields.values().flat_map(fields_of)).collect()
        }
        Value::Array(items) => items.iter().flat_map(fields_of).collect(),
        _ => BTreeSet::new(),
    }
}

fn top_fields(result: &Value) -> BTreeSet<String> {
    result.as_object().unwrap().keys().cloned().collect()
}

/// The first column has each result's own fields, and the section those of all the results together.
#[track_caller]
fn assert_documented(heading: &str, results: &[&Value]) {
    let page = page("docs/json.md");
    let (_, rest) = page.split_once(&format!("## {heading}\n")).unwrap();
    let section = rest.split("\n#").next().unwrap();
    let column = String::from_iter(section.lines().filter_map(|line| line.split('|').nth(1)));
    for result in results {
        assert_eq!(fields_named(&column), top_fields(result), "{heading}");
    }
    let (named, all) =
        (fields_named(section), results.iter().flat_map(|it| fields_of(it)).collect());
    assert_eq!(Vec::from_iter(named.symmetric_difference(&all)), [""; 0], "{heading}");
}

#[test]
fn the_json_page_has_exactly_the_fields_of_the_commands_that_start_a_jvm() {
    let (scratch, port) = (Scratch::new(), free_port().to_string());
    let classes = fs::read_dir(fixture("fix-planted")).unwrap().flatten();
    let classes =
        classes.map(|it| (it.file_name().into_string().unwrap(), fs::read(it.path()).unwrap()));
    write_jar(&scratch.join("app.jar"), classes);
    scratch.write("app.http", "GET /\n");
    // One class does harm and the other is missing, so that the arrays of both have an item.
    scratch.write("old.list", "Planted$Silent\nRetired\n");
    let json = |words: &str, code| -> Value {
        let command = zinit(&scratch).args(words.split(' ')).args(["--format", "json", "--"]);
        let java = command.arg(newest_jdk().bin("java"));
        let run = java.args(["-cp", "app.jar", "Planted", &port, "silent"]).run();
        serde_json::from_str(&run.assert_code(code).stdout).unwrap()
    };
    let built = json("build old.list --ship out", 0);
    let fixed = json("fix --requests app.http --runs 0 --settle 100ms", 0);
    let verified = json("verify old.list --requests app.http --settle 100ms", 1);
    let cached = json("cache old.list -o app.cache", 0);

    assert_documented("build", &[&built]);
    assert_documented("fix and verify", &[&fixed, &verified]);
    assert!(page("docs/json.md").contains("`zinit cache` gives only `cache` and `flags`."));
    assert_eq!(Vec::from_iter(top_fields(&cached)), ["cache", "flags"]);
    assert_eq!(fields_of(&cached["cache"]), fields_of(&built["cache"]));
}

#[test]
fn the_json_page_has_exactly_the_fields_of_the_report() {
    let scratch = Scratch::new();
    for name in ["small.profile", "small.jit.log", "hung.profile", "planned.profile"] {
        scratch.write(name, page(format!("native/report/page/test/{name}")));
    }
    // A hold, a pinned entry, and a class whose bound lies across load start.
    let odd = "ZingProfile 64\n1000 | VmStart\nzinit.format 1\nzinit.loadstart 50\nzinit.hold 10\n\
        zinit.entry 0 B link pinned\nzinit.outcome 0 1 linked -\n\
        Class 1 1 A\nzinit.bound 1 40 70\n1070 | ClassInit 1 0 0 0\nzinit.end 90 exit\n";
    scratch.write("odd.profile", odd);
    let mut reports = [
        "small.profile --jit-log small.jit.log",
        "small.profile hung.profile",
        "hung.profile",
        "planned.profile --load-start=2.8s",
        "odd.profile",
    ]
    .map(|words| -> Value {
        let run = zinit(&scratch).args(["report", "--format", "json"]).args(words.split(' ')).run();
        serde_json::from_str(&run.assert_code(0).stdout).unwrap()
    });

    for (heading, field) in [("Classes", "classes"), ("Compilations", "compilations")] {
        let rows = reports.each_mut().map(|report| report[field].take());
        assert_documented(heading, &[&rows[0][0]]);
    }
    assert_documented("report", &reports.each_ref());
}

#[test]
fn every_link_leads_to_a_file_and_its_heading_and_the_readme_to_every_page() {
    for name in pages() {
        let link = format!("]({})", name.display());
        assert!(page("README.md").contains(&link), "the README lacks {link}");
    }
    for name in pages().into_iter().chain(["README.md", "CHANGELOG.md"].map(Into::into)) {
        for link in page(&name).split("](").skip(1).map(|rest| rest.split(')').next().unwrap()) {
            let (file, anchor) = link.split_once('#').unwrap_or((link, ""));
            let file = if file.is_empty() { name.clone() } else { name.with_file_name(file) };
            let has_heading = || {
                let anchor_of = |heading: &str| {
                    heading
                        .trim_start_matches(['#', ' '])
                        .to_lowercase()
                        .replace(' ', "-")
                        .replace(['\'', '`'], "")
                };
                page(&file).lines().any(|line| line.starts_with('#') && anchor_of(line) == anchor)
            };
            let is_there =
                repository().join(&file).exists() && (anchor.is_empty() || has_heading());
            assert!(is_there, "{} leads to {link}", name.display());
        }
    }
}
