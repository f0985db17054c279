//! Zing's `-XX:Profile...` flags, which other JVMs refuse, as the agent's options.

use std::ffi::{OsStr, OsString};

use anyhow::{Result, ensure};
use zinit_console::tell;
use zinit_protocol::{Key, OptionList};

const LOG_IN: &str = "-XX:ProfileLogIn=";
const FLAGS: [(&str, Key); 3] = [
    ("-XX:ProfileLogOut=", Key::Profile),
    ("-XX:ProfileForceClassInitializationListPath=", Key::Force),
    ("-XX:ProfileForceClassInitializationDelaySec=", Key::ForceAt),
];

pub fn is_flag(word: &OsStr) -> bool {
    word.to_str().is_some_and(|it| {
        it.starts_with(LOG_IN) || FLAGS.iter().any(|(flag, _)| it.starts_with(flag))
    })
}

/// The options that `flags` stand for, and then those of `agent`.
pub fn translate(flags: &[OsString], agent: OptionList) -> Result<OptionList> {
    let value = |flag: &str| flags.iter().rev().find_map(|it| it.to_str()?.strip_prefix(flag));
    let mut options = OptionList::default();
    for (flag, key) in FLAGS {
        value(flag).into_iter().for_each(|value| _ = options.add(key, value));
    }
    if value(LOG_IN).is_some() {
        tell("note: -XX:ProfileLogIn is dropped: only Zing replays compilations from a profile");
    }
    if options.has(Key::ForceAt) && !options.has(Key::Force) && !agent.has(Key::Force) {
        tell(
            "note: -XX:ProfileForceClassInitializationDelaySec is dropped: there is no list to force",
        );
        options = options.only(|key| key != Key::ForceAt);
    }
    ensure!(
        !options.has(Key::Force) || options.has(Key::ForceAt) || agent.has(Key::ForceAt),
        "say when to force the list: add -XX:ProfileForceClassInitializationDelaySec=SECONDS, or --agent forceat=listen"
    );
    Ok(options.then(agent))
}
