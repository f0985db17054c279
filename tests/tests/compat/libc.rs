//! One library for glibc and musl, with an unwinder of its own.

use zinit_tests::{Launch, Scratch, agent_library, fixture, newest_jdk, repository};

#[test]
fn a_program_on_musl_loads_the_library_and_calls_it() {
    let scratch = Scratch::new();
    let compiler =
        Launch::new("musl-gcc", &scratch).args(["-Wall", "-Wextra", "-Werror", "-o", "host"]);
    compiler.arg(repository().join("tests/fixtures/musl/host.c")).run().assert_code(0);
    let host = Launch::new(scratch.join("host"), &scratch).arg(agent_library());
    host.run().assert_code(0).assert_stdout_has("active: 0\n");
}

#[test]
fn a_panic_in_the_agent_is_caught_and_the_application_runs() {
    let scratch = Scratch::new();
    let java = newest_jdk().java(&scratch).env("ZINIT_FAIL_SELF_CHECK", "panic").agent("profile=p");
    let run = java.class_path([fixture("echo")]).arg("Echo").run();
    run.assert_code(0).assert_stderr_has("internal error, please report it");
}
