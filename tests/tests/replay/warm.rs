//! `warm=true`, with the JVM's log of the classes that it generates as the oracle.

use zinit_tests::{Fixture, jdks_from};

use crate::steps::{API, AT_MARK, with_list};

#[test]
fn forms_are_made_ahead_of_the_mark_and_no_initializer_runs() {
    let classes = Fixture::new("replay-warm").release(11).class_path([&*API]).compile();
    let scratch = with_list(&["Shapes$Request link", "Shapes$Quote link"]);
    for jdk in jdks_from(11) {
        let [cold, warm] = [false, true].map(|warm| {
            let java = jdk.java(&scratch).agent(&format!("{AT_MARK},warm={warm}"));
            let run = java
                .args(["-Xcheck:jni", "-Xlog:class+load"])
                .class_path([&classes, &API])
                .arg("Shapes")
                .run();
            run.assert_code(0);
            let printed: Vec<_> =
                run.stdout.lines().filter(|line| !line.starts_with('[')).collect();
            assert_eq!(printed, ["marked", "Quote is initialized", "0.5 at 1.52/c"], "{jdk}");
            let (_, request) = run.stdout.split_once("marked\n").unwrap();
            request
                .lines()
                .filter(|line| {
                    line.contains("LambdaForm$") && line.contains("/0x")
                        || line.contains("$$StringConcat/")
                })
                .count()
        });
        assert!(
            warm * 2 < cold,
            "{jdk}: {warm} forms were made late with warming, and {cold} without"
        );
    }
}
