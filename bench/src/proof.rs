//! How much of the gain a plan keeps if it initializes only what is proven, and what checking its seals costs.

use zinit_formats::{Action, Plan};
use zinit_tests::{Scratch, agent_flag, cli};

use crate::Bench;
use crate::experiment::{Column, Experiment, Variant};
use crate::subjects::{REST, Subject};

pub fn run(bench: &Bench, subject: &Subject) {
    let files = Scratch::new();
    let proven = subject.fix(bench, cli(), &files, "proven");
    let mut orders = Plan::read(files.read("proven").as_bytes()).unwrap();
    let sealed = orders.entries.iter_mut().filter(|entry| entry.seal.is_some());
    sealed.for_each(|entry| entry.set_action(Action::Init));
    files.write("orders", orders.framed());

    let agent = |options: &str| vec![agent_flag(&format!("{options},ready=ready"))];
    let mut variants: Vec<Variant> = vec![
        ("cold", vec![]),
        ("the plan, only linked", agent(&format!("{proven},forcemode=link"))),
        ("the proven plan", agent(&proven)),
        ("the same without its seals", agent(&proven.replace("/proven,", "/orders,"))),
    ];
    if let Some(baseline) = &bench.baseline {
        let options = subject.fix(bench, &baseline.cli(), &files, "baseline");
        variants.push((
            "the baseline's plan",
            vec![baseline.agent_flag(&format!("{options},ready=ready"))],
        ));
    }
    let columns = [
        Column::Added("first GET and POST ms"),
        Column::Plain("replay ms"),
        Column::Added("until ready ms"),
    ];
    let title = format!("The proven plan of {}", subject.app.name);
    Experiment { title: &title, columns: &columns, rounds: 11 }.run(bench, &variants, |options| {
        let scratch = Scratch::new();
        let (server, until_ready) = subject.start(bench, &scratch, options);
        std::thread::sleep(REST);
        let [get, _, post] = subject.traffic(&server);
        let messages = server.process.stderr();
        let line = messages.lines().find_map(|line| line.strip_prefix("[zinit] replayed "));
        let replay =
            line.and_then(|line| line.split_once(" ms: ")?.0.rsplit(' ').next()?.parse().ok());
        vec![Some(get + post), replay, Some(until_ready)]
    });
}
