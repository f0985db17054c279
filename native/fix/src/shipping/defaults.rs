//! The agent's options that a shipped folder has unless `--agent` names them.

use zinit_protocol::Options;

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
    let names = |wanted| Options::pairs(&java.options).any(|(key, _)| key == wanted);
    let sets_compilers = java.jvm_options().iter().any(|option| {
        COMPILER_OPTIONS.iter().any(|it| option.as_encoded_bytes().starts_with(it.as_bytes()))
    });
    let defaults = [
        ("quickstart", "3s", !sets_compilers),
        ("warmuprounds", "2", names("warmup")),
        ("warmupgate", "true", names("warmup") && !names("ready") && !names("readyport")),
    ];
    let added = defaults.into_iter().filter(|&(key, _, applies)| applies && !names(key));
    let all = added.map(|(key, value, _)| format!("{key}={value}")).chain([java.options.clone()]);
    java.options = Vec::from_iter(all.filter(|part| !part.is_empty())).join(",");
}
