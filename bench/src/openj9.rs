//! Recording and the first requests on OpenJ9, beside a bare one and beside its own shared class cache.

use zinit_tests::{Scratch, agent_flag, cli};

use crate::Bench;
use crate::experiment::{Column, Experiment, Variant};
use crate::subjects::{REST, Subject};

pub fn run(bench: &Bench, subject: &Subject) {
    let files = Scratch::new();
    let plan = agent_flag(&format!("{},ready=ready", subject.fix(bench, cli(), &files, "plan")));
    let cache = format!("-Xshareclasses:name=trained,cacheDir={}", files.path().display());
    let training = [cache.clone(), "-Xscmx200m".into()];
    let (server, _) = subject.start(bench, &files, &training);
    subject.traffic(&server);
    server.stop();

    let cache = format!("{cache},readonly");
    let variants: Vec<Variant> = vec![
        ("bare OpenJ9", vec![]),
        ("recording", vec![agent_flag(&format!("profile=p,loadstart={}", subject.moment))]),
        ("the proven plan", vec![plan.clone()]),
        ("its own cache, trained with both requests", vec![cache.clone()]),
        ("that cache and the plan", vec![cache, plan]),
    ];
    let columns = [Column::Compared("until ready ms"), Column::Compared("first GET and POST ms")];
    let title = format!("{} on OpenJ9", subject.app.name);
    Experiment { title: &title, columns: &columns, rounds: 5 }.run(bench, &variants, |options| {
        let scratch = Scratch::new();
        let (server, until_ready) = subject.start(bench, &scratch, options);
        std::thread::sleep(REST);
        let [get, _, post] = subject.traffic(&server);
        vec![Some(until_ready), Some(get + post)]
    });
}
