//! The agent's options that a shipped folder has unless `--agent` names them.

use zinit_protocol::{Key, OptionList};

use crate::java_command::{JavaCommand, begins_with_any};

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
pub fn with_defaults(mut java: JavaCommand) -> JavaCommand {
    let names = |key| java.options.has(key);
    let sets_compilers = java.jvm_options().iter().any(|it| begins_with_any(it, &COMPILER_OPTIONS));
    let has_probe = names(Key::Ready) || names(Key::ReadyPort);
    let defaults = [
        (Key::Quickstart, "3s", !sets_compilers),
        (Key::WarmupRounds, "2", names(Key::Warmup)),
        (Key::WarmupGate, "true", names(Key::Warmup) && !has_probe),
    ];
    let mut added = OptionList::default();
    for (key, value, _) in defaults.into_iter().filter(|&(key, _, applies)| applies && !names(key))
    {
        added.add(key, value);
    }
    java.options = added.then(java.options);
    java
}
