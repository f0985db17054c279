//! Zing's `-XX:Profile...` flags, which other JVMs refuse, as the agent's options.

use std::ffi::OsStr;

use anyhow::{Result, bail};
use zinit_protocol::{Key, OptionList};

use zinit_console::tell;

#[derive(Default)]
pub struct ZingFlags {
    log_out: Option<String>,
    log_in: Option<String>,
    list: Option<String>,
    delay: Option<String>,
}

impl ZingFlags {
    /// Whether `word` was one of them.
    pub fn take(&mut self, word: &OsStr) -> bool {
        let Some((name, value)) = word.to_str().and_then(|word| word.split_once('=')) else {
            return false;
        };
        let slot = match name {
            "-XX:ProfileLogOut" => &mut self.log_out,
            "-XX:ProfileLogIn" => &mut self.log_in,
            "-XX:ProfileForceClassInitializationListPath" => &mut self.list,
            "-XX:ProfileForceClassInitializationDelaySec" => &mut self.delay,
            _ => return false,
        };
        *slot = Some(value.to_owned());
        true
    }

    pub fn translate(mut self, agent: &OptionList) -> Result<OptionList> {
        if self.log_in.is_some() {
            tell(
                "note: -XX:ProfileLogIn is dropped: only Zing replays compilations from a profile",
            );
        }
        if self.list.is_none() && !agent.has(Key::Force) && self.delay.take().is_some() {
            tell(
                "note: -XX:ProfileForceClassInitializationDelaySec is dropped: there is no list to force",
            );
        }
        if self.list.is_some() && self.delay.is_none() && !agent.has(Key::ForceAt) {
            bail!(
                "say when to force the list: add -XX:ProfileForceClassInitializationDelaySec=SECONDS, \
                 or --agent forceat=listen"
            );
        }
        let mut options = OptionList::default();
        for (key, value) in
            [(Key::Profile, self.log_out), (Key::Force, self.list), (Key::ForceAt, self.delay)]
        {
            if let Some(value) = value {
                options.add(key, value);
            }
        }
        Ok(options)
    }
}
