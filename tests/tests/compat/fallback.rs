//! What happens where the hotspot engine cannot run.

use zinit_profile::Engine;
use zinit_tests::{Finished, Scratch, jdks};

use crate::recording::{
    EVERYTHING, assert_shapes_recorded, class, everything_with, profile_by, run_shapes,
};
use crate::zero::zero_vm;

/// Each part of the self-check, and the reason that its failure gives.
const PARTS: [(&str, &str); 5] = [
    ("structs", "this is not HotSpot"),
    ("offset", "does not describe"),
    ("stub", "no call stub"),
    ("return-address", "not the one that the VM returns to"),
    ("pointer", "point to the call stub"),
];

#[track_caller]
fn the_one_message_on_engines(run: &Finished) -> &str {
    let lines: Vec<_> = run.stderr.lines().filter(|line| line.contains("engine")).collect();
    assert_eq!(lines.len(), 1, "{run}");
    lines[0]
}

#[test]
fn each_failed_part_of_the_self_check_leads_to_the_bytecode_engine() {
    for jdk in jdks() {
        for (part, reason) in PARTS {
            let scratch = Scratch::new();
            let java = jdk.java(&scratch).env("ZINIT_FAIL_SELF_CHECK", part);
            let run = run_shapes(java.agent(EVERYTHING));
            let message = the_one_message_on_engines(&run);
            assert!(message.contains(reason) && message.contains("bytecode"), "{run}");
            assert_shapes_recorded(Engine::Bytecode, &scratch);
        }
    }
}

#[test]
fn the_zero_vm_gets_the_bytecode_engine_by_itself() {
    let scratch = Scratch::new();
    let Some(java) = zero_vm(&scratch) else { return };
    let run = run_shapes(java.agent(EVERYTHING));
    assert!(the_one_message_on_engines(&run).contains("bytecode"), "{run}");
    let profile = assert_shapes_recorded(Engine::Bytecode, &scratch);
    assert!(profile.process.unwrap().vm.contains("Zero"));
}

#[test]
fn a_named_engine_is_not_replaced_by_the_other() {
    let scratch = Scratch::new();
    let Some(java) = zero_vm(&scratch) else { return };
    let run = run_shapes(java.agent(&everything_with(Engine::Hotspot)));
    assert!(the_one_message_on_engines(&run).contains("durations are unknown"), "{run}");
    let profile = profile_by(Engine::Sweep, &scratch);
    assert_eq!(profile.init_of(class(&profile, "shapes.Shapes$Outer")).unwrap().end, None);
}
