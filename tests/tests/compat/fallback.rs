//! What happens where the hotspot engine cannot run.

use zinit_formats::Engine;
use zinit_tests::{Finished, Jdk, Scratch, c_library, on_each_jdk};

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

on_each_jdk!(each_failed_part_of_the_self_check_leads_to_the_bytecode_engine);
fn each_failed_part_of_the_self_check_leads_to_the_bytecode_engine(jdk: &Jdk) {
    for (part, reason) in PARTS {
        let scratch = Scratch::new();
        let java = jdk.java(&scratch).env("ZINIT_FAIL_SELF_CHECK", part);
        let run = run_shapes(java.agent(EVERYTHING));
        let message = the_one_message_on_engines(&run);
        assert!(message.contains(reason) && message.contains("bytecode"), "{run}");
        assert_shapes_recorded(Engine::Bytecode, &scratch);
    }
}

/// Changes to the VM's description of itself, as `plant_layout.c` takes them, and the reason that each gives.
const WRONG_LAYOUTS: [(&str, &str); 16] = [
    ("Method _constMethod +8", "known method"),
    ("Method _constMethod +4", "cannot be at offset"),
    ("Method _constMethod +4096", "cannot be at offset"),
    ("Method _constMethod =int", "unexpected type int"),
    ("ConstMethod _constants -8", "known method"),
    ("ConstMethod _name_index +2", "known method"),
    ("ConstMethod _name_index =u4", "unexpected type u4"),
    ("ConstMethod _signature_index -2", "known method"),
    ("ConstantPool _pool_holder -8", "known method"),
    ("ConstantPool - +8", "known method"),
    ("Klass _name +8", "known method"),
    ("Symbol _length =u4", "unexpected type u4"),
    ("Symbol _body +1", "known method"),
    ("ThreadShadow _pending_exception +8", "trial read"),
    ("java_lang_Class _klass_offset +4", "known class"),
    ("StubRoutines _call_stub_return_address +8", "call stub"),
];

on_each_jdk!(a_wrong_offset_or_width_makes_the_engine_decline_and_crashes_nothing on jdk8 = 8 jdk25 = 25 jdk28 = 28);
fn a_wrong_offset_or_width_makes_the_engine_decline_and_crashes_nothing(jdk: &Jdk) {
    let planter = c_library("tests/fixtures/native/plant_layout.c");
    for (change, reason) in WRONG_LAYOUTS {
        let scratch = Scratch::new();
        let java = jdk.java(&scratch).arg(format!("-agentpath:{}={change}", planter.display()));
        let run = run_shapes(java.agent(EVERYTHING));
        let message = the_one_message_on_engines(&run);
        assert!(message.contains(reason) && message.contains("bytecode"), "{change}: {run}");
        assert_shapes_recorded(Engine::Bytecode, &scratch);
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
