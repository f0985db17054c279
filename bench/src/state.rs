//! How long a proof takes to read the static state of a whole application.

use serde_json::Value;
use zinit_tests::{Scratch, apps, free_port, zinit};

use crate::Bench;

/// The list has every class that Spring Boot with JPA initializes, so `verify` reads them all.
pub fn run(bench: &Bench) {
    if !bench.has_jdk(17, "Spring Boot") {
        return;
    }
    let (app, scratch) = (apps::spring_jpa(), Scratch::new());
    let server = app.start(bench.jdk.java(&scratch).agent("list=all,loadstart=0s,window=all"));
    server.check_responses();
    server.stop();

    let verify = zinit(&scratch).args(["verify", "all", "--request", "true", "--format", "json"]);
    let verify = verify.args(["--agent", "forcemode=link", "--"]).arg(bench.jdk.bin("java"));
    let run = app.launch(verify, free_port()).run();
    let report: Value = serde_json::from_str(&run.assert_code(0).stdout).unwrap();
    let figure = |name: &str| report["compared"][name].as_f64().unwrap();
    println!("\nReading the static state of Spring Boot with JPA:\n");
    println!("| classes | values | ms |\n|--:|--:|--:|");
    println!("| {} | {} | {:.0} |", figure("classes"), figure("values"), figure("read_ms"));
}
