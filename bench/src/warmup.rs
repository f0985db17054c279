//! What warm-up and a plan each take off a warmed GET, and off a POST that warm-up never sends.

use zinit_tests::{Scratch, agent_flag, cli};

use crate::Bench;
use crate::experiment::{Column, Experiment, Variant};
use crate::subjects::{REST, Subject, TRAINING_GET};

pub fn run(bench: &Bench, subject: &Subject) {
    let files = Scratch::new();
    let plan = subject.fix(bench, cli(), &files, "plan");
    let warmup = files.write("warmup.http", TRAINING_GET);
    let warmup = format!("warmup={},forceat={}", warmup.display(), subject.moment);
    // With `strict`, a warm-up that failed would leave no ready file.
    let agent = |work: &str| vec![agent_flag(&format!("{work},ready=ready,strict=true"))];
    let variants: [Variant; 4] = [
        ("cold", vec![]),
        ("the plan", agent(&plan)),
        ("warm-up", agent(&warmup)),
        ("both", agent(&format!("{plan},{warmup}"))),
    ];
    let columns = [
        Column::Compared("first GET ms"),
        Column::Plain("second GET ms"),
        Column::Compared("first POST ms"),
        Column::Added("until ready ms"),
    ];
    let title = format!("Warm-up of {}", subject.app.name);
    Experiment { title: &title, columns: &columns, rounds: 9 }.run(bench, &variants, |options| {
        let scratch = Scratch::new();
        let (server, until_ready) = subject.start(bench, &scratch, options);
        std::thread::sleep(REST);
        let [first, second, post] = subject.traffic(&server);
        [first, second, post, until_ready].map(Some).into()
    });
}
