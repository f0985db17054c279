//! A 120 ms initializer inside a cheap one.

use zinit_tests::{Jdk, Scratch, fixture, on_each_jvm, zinit};

use crate::{WHOLE_RUN, class, number, report};

on_each_jvm!(it_ranks_first_with_its_parent_and_the_triggering_line);
fn it_ranks_first_with_its_parent_and_the_triggering_line(jdk: &Jdk) {
    for &engine in &["hotspot", "bytecode"][usize::from(jdk.is_openj9)..] {
        let scratch = Scratch::new();
        let java = jdk.java(&scratch).agent(&format!("{WHOLE_RUN},engine={engine}"));
        java.class_path([fixture("planted")]).arg("Planted").run().assert_code(0);

        let whole = report(&scratch, &[]);
        let (slow, cheap) = (class(&whole, "Planted$Slow"), class(&whole, "Planted$Cheap"));
        assert_eq!(whole["engine"], engine, "{engine}");
        assert_eq!(
            (&slow["parent"], &slow["parent_id"]),
            (&cheap["name"], &cheap["id"]),
            "{engine}"
        );
        assert_eq!(slow["stack"][0], "Planted$Cheap.<clinit>(Planted.java:8)", "{engine}");
        assert_eq!(cheap["trigger"], "Planted.serve(Planted.java:27)", "{engine}");
        assert_eq!(slow["thread"], "request \u{1b}[31m=1", "{engine}");
        assert!(number(slow, "self_ms") >= 119.0, "{engine}: {slow}");
        let inner = number(slow, "total_ms") + number(slow, "load_total_ms");
        assert!(
            number(cheap, "self_ms") + inner <= number(cheap, "total_ms") + 0.001,
            "{engine}: {cheap} {slow}"
        );

        let [from, to] =
            ["Planted$Marker", "Planted$Done"].map(|name| number(class(&whole, name), "start_ms"));
        let boundaries = [format!("--load-start={from}ms"), format!("--window={:.6}ms", to - from)];
        let run = zinit(&scratch).args(["report", "app.profile"]).args(boundaries).run();
        let ranking = run.assert_code(0).stdout.split_once("Costliest classes").unwrap().1;
        let first: Vec<_> = ranking.lines().skip(2).take(3).collect();
        assert!(first[0].ends_with(" Planted$Slow"), "{engine}: {run}");
        assert_eq!(first[1].trim(), "inside the initializer of Planted$Cheap", "{engine}: {run}");
        assert_eq!(
            first[2].trim(),
            r"from Planted$Cheap.<clinit>(Planted.java:8) on request \u001b[31m=1",
            "{engine}"
        );
        let trees = ranking.split_once("By the frame").unwrap().1;
        let first: Vec<_> = trees.lines().skip(2).take(3).map(|line| &line[20..]).collect();
        assert_eq!(
            first,
            ["Planted.serve(Planted.java:27)", "  init Planted$Cheap", "    init Planted$Slow"],
            "{engine}: {run}"
        );
    }
}
