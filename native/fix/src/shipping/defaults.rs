//! The agent's options that a shipped folder has unless `--agent` names them.

use zinit_protocol::{Key, OptionList};

use crate::java_command::JavaCommand;

/// Beside one of these the agent would only say, at each start, that it leaves the compilers alone.
const COMPILER_OPTIONS: [&str; 6] = [
    "-XX:TieredStopAtLevel=",
    "-XX:CompilationMode=",
    "-XX:-TieredCompilation",
    "-XX:-UsePerfData",
    "-Xint",
    "-Xcomp",
];

/// They join the user's before any run, so that `fix` times the warm-up that it ships.
pub fn add_defaults(java: &mut JavaCommand) {
    let names = |key| java.options.has(key);
    let sets_compilers = java.jvm_options().iter().any(|option| {
        COMPILER_OPTIONS.iter().any(|it| option.as_encoded_bytes().starts_with(it.as_bytes()))
    });
    let defaults = [
        (Key::Quickstart, "3s", !sets_compilers),
        (Key::WarmupRounds, "2", names(Key::Warmup)),
        (
            Key::WarmupGate,
            "true",
            names(Key::Warmup) && !names(Key::Ready) && !names(Key::ReadyPort),
        ),
    ];
    let mut added = OptionList::default();
    for (key, value, applies) in defaults {
        if applies && !names(key) {
            added.add(key, value);
        }
    }
    java.options = added.then(java.options.clone());
}
