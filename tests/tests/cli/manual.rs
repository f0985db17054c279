//! The guides' commands print what their pages show, and the manual agrees with the product.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::{env, fs};

use zinit_protocol::Key;
use zinit_tests::{
    Launch, PATIENCE, Scratch, agent_library, apps, cli, free_port, jdks_from, repository,
};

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

#[test]
fn the_guides_commands_print_what_their_pages_show() {
    let Some(jdk) = jdks_from(25).into_iter().next() else { return };
    agent_library();
    let scratch = Scratch::new();
    scratch.write("target/orders.jar", fs::read(apps::example_jar()).unwrap());
    scratch.write("app.http", page("examples/orders/app.http"));
    let path = format!(
        "{}:{}/bin:{}",
        cli().parent().unwrap().display(),
        jdk.home.display(),
        env::var("PATH").unwrap()
    );
    let guides = ["try", "production", "ci", "unproven"]
        .map(|it| repository().join(format!("docs/guides/{it}.md")));
    let run =
        Launch::new(repository().join(".ci/guide.sh"), &scratch).args(guides).env("PATH", path);
    let run = run.env("no_proxy", "*");
    run.env("SERVER_PORT", free_port().to_string()).timeout(15 * PATIENCE).run().assert_code(0);
    assert!(scratch.read("report.html").contains("org.apache.catalina"));
}

#[test]
fn the_readme_shows_what_the_first_guide_and_ci_run() {
    let (readme, guide) = (page("README.md"), page("docs/guides/try.md"));
    let [("sh", builds), ("console", shown)] = &blocks(&readme)[..] else { panic!("other blocks") };
    let tested = &blocks(&guide)[0].1;
    assert_eq!(shown.iter().find(|line| !tested.contains(line)), None);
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

#[test]
fn every_link_leads_to_a_file_and_its_heading_and_the_readme_to_every_page() {
    for name in pages() {
        let link = format!("]({})", name.display());
        assert!(page("README.md").contains(&link), "the README lacks {link}");
    }
    for name in pages().into_iter().chain(["README.md".into()]) {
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
