//! Initializers whose cost is unknown: those that never ended, and those that no engine timed.

use zinit_tests::{Finished, Scratch, fixture, newest_jdk, zinit};

const RECORD: &str = "profile=app.profile,plan=app.plan,init=costly,loadstart=listen,window=all";
const REPLAY: &str = "force=app.plan,forceat=listen";

fn run(scratch: &Scratch, main: &str, options: &str) -> Finished {
    let java = newest_jdk().java(scratch).agent(options);
    let run = java.class_path([fixture("hangs")]).arg(main).run();
    run.assert_code(0);
    run
}

#[test]
fn a_deadlock_is_reported_first_and_its_plan_prevents_it() {
    for engine in ["hotspot", "bytecode"] {
        let scratch = Scratch::new();
        run(&scratch, "Deadlock", &format!("{RECORD},engine={engine}")).assert_stdout_has("hung");
        let report = zinit(&scratch).args(["report", "app.profile"]).run();
        let (first, _) = report.assert_code(0).stdout.split_once("RESULT:").unwrap();
        assert!(first.starts_with("NEVER ENDED: 2 initializers"), "{engine}: {report}");
        for line in ["Deadlock$Left on request-left", "Deadlock$Right on request-right"] {
            assert!(first.contains(line), "{engine}: {report}");
        }
        run(&scratch, "Deadlock", REPLAY).assert_stdout_has("served");
    }
}

#[test]
fn a_plan_initializes_a_class_that_the_engine_could_not_time() {
    let scratch = Scratch::new();
    run(&scratch, "Isolated", &format!("{RECORD},engine=bytecode")).assert_stdout_has("by main");
    let plan = scratch.read("app.plan");
    let line = plan.lines().find(|line| line.starts_with("Isolated$Prices "));
    assert!(line.is_some_and(|line| line.ends_with("# its initializer was not timed")), "{plan}");
    run(&scratch, "Isolated", REPLAY).assert_stdout_has("by zinit-replay");
}
