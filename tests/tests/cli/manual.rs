//! The README's commands work as written, and the manual agrees with the product.

use std::collections::BTreeSet;
use std::net::TcpStream;
use std::{env, fs};

use zinit_profile::Options;
use zinit_tests::{
    Launch, Scratch, Signal, agent_library, apps, cli, free_port, http_get, newest_jdk, repository,
    wait_until,
};

fn page(name: &str) -> String {
    fs::read_to_string(repository().join(name)).unwrap()
}

fn readme_commands() -> Vec<String> {
    let readme = page("README.md");
    let blocks = readme
        .split("```")
        .skip(1)
        .step_by(2)
        .map(|block| block.strip_prefix("sh\n").expect("only shell commands"));
    blocks
        .flat_map(str::lines)
        .map(|line| line.split(" #").next().unwrap().trim().to_owned())
        .collect()
}

#[test]
fn the_readmes_commands_work_on_a_real_service() {
    let (builds, commands): (Vec<_>, Vec<_>) =
        readme_commands().into_iter().partition(|command| command.starts_with("./build.sh"));
    // One of these is running this test.
    assert_eq!(
        builds.iter().filter(|build| page(".ci/run").contains(&format!("step {build}\n"))).count(),
        2,
        "{builds:?}"
    );

    agent_library();
    let (scratch, port, app) = (Scratch::new(), free_port(), apps::spring_boot());
    let jar = app
        .launch(newest_jdk().java(&scratch), port)
        .into_command()
        .get_args()
        .last()
        .unwrap()
        .to_owned();
    fs::copy(jar, scratch.join("app.jar")).unwrap();
    let path = format!(
        "{}:{}/bin:{}",
        cli().parent().unwrap().display(),
        newest_jdk().home.display(),
        env::var("PATH").unwrap()
    );

    scratch.write("app.http", app.requests[0].path);

    let mut output = String::new();
    for command in commands {
        // The timed runs would take two minutes, and `proof.rs` tests them.
        let command = command.replace("zinit fix", "zinit fix --runs 0");
        let launch = Launch::new("sh", &scratch)
            .args(["-c", &format!("exec {command}")])
            .env("PATH", &path)
            .env("JDK_JAVA_OPTIONS", "-XX:TieredStopAtLevel=1")
            .env("SERVER_PORT", port.to_string())
            .timeout(4 * zinit_tests::PATIENCE);
        let run = if command.ends_with("app.jar") && !command.contains("--requests") {
            let mut server = launch.spawn();
            server.wait_for_line(app.ready_line);
            wait_until("the port", || TcpStream::connect(("localhost", port)).is_ok());
            assert_eq!(http_get(port, app.requests[0].path).body, app.requests[0].body);
            server.stop(Signal::TERM)
        } else {
            let run = launch.run();
            run.assert_code(0);
            run
        };
        output.extend([run.stdout, run.stderr]);
    }
    for expected in ["RESULT: FIXED", " 0 failed", "RESULT: VERIFIED"] {
        assert!(output.contains(expected), "no {expected} in {output}");
    }
    let page = scratch.read("report.html");
    assert!(page.contains("<canvas") && page.contains("com.fasterxml.jackson"));
}

#[test]
fn the_options_page_has_exactly_the_agents_options() {
    let page = page("docs/options.md");
    let documented: BTreeSet<&str> = page
        .lines()
        .filter_map(|line| Some(line.strip_prefix("| `")?.split('`').next()?.split_once('=')?.0))
        .collect();
    assert_eq!(documented, BTreeSet::from(Options::KEYS));
}

#[test]
fn every_link_leads_to_a_file_and_the_readme_to_every_page() {
    let pages = fs::read_dir(repository().join("docs"))
        .unwrap()
        .map(|entry| entry.unwrap().file_name().into_string().unwrap());
    let pages: Vec<String> =
        pages.filter(|name| name.ends_with(".md")).map(|name| format!("docs/{name}")).collect();
    for name in &pages {
        assert!(
            page("README.md").contains(&format!("]({name})")),
            "the README does not lead to {name}"
        );
    }
    for name in pages.iter().map(String::as_str).chain(["README.md"]) {
        for link in
            page(name).split("](").skip(1).map(|rest| rest.split([')', '#']).next().unwrap())
        {
            assert!(
                repository().join(name).with_file_name(link).exists(),
                "{name} leads to {link}"
            );
        }
    }
}
