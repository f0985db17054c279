//! The second library, which the agent opens only for warm-up.

use std::fs;

use zinit_protocol::warmup::FILE_NAME;
use zinit_tests::{Launch, agent_library, newest_jdk, repository};

use crate::site::{
    OPTIONS, SERVE, assert_printed, await_ready, end_when_ready, launch, with_requests,
};

#[test]
fn it_is_loaded_only_for_warm_up_which_the_environment_may_ask_for() {
    for (more, is_loaded) in [("", false), ("warmup=app.http", true)] {
        let scratch = with_requests("/a");
        scratch.write("app.list", "Site$Cold");
        let java = newest_jdk().java(&scratch).env("ZINIT_OPTIONS", more);
        let mut jvm = launch(java.agent("force=app.list,forceat=listen,ready=ready"), SERVE);
        await_ready(&scratch, &mut jvm);
        let maps = fs::read_to_string(format!("/proc/{}/maps", jvm.pid())).unwrap();
        assert_eq!(maps.replace('_', "-").contains(FILE_NAME), is_loaded);
    }
}

#[test]
fn one_line_says_that_it_is_missing_or_of_another_release() {
    let scratch = with_requests("/a");
    scratch.write("libzinit.so", fs::read(agent_library()).unwrap());
    let assert_refused = |reason: &str| {
        let java = newest_jdk().java(&scratch).arg(format!("-agentpath:./libzinit.so={OPTIONS}"));
        let run = end_when_ready(&scratch, launch(java, SERVE));
        assert_printed(run.assert_stderr_has(reason), &[]);
        assert_eq!(run.stderr.matches("warning").count(), 1, "{run}");
        fs::remove_file(scratch.join("ready")).unwrap();
    };
    assert_refused("libzinit-warmup.so is missing");
    let compiler = Launch::new("cc", &scratch).args(["-shared", "-fPIC", "-o", FILE_NAME]);
    compiler.arg(repository().join("tests/fixtures/native/older_warmup.c")).run().assert_code(0);
    assert_refused("libzinit-warmup.so is of another release");
}
