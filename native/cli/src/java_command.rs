//! The user's command that starts a JVM, and how the agent gets into it.

use std::env;
use std::ffi::{OsStr, OsString};
use std::os::unix::ffi::OsStrExt;
use std::path::Path;
use std::process::Command;

use anyhow::{Result, bail, ensure};
use zinit_profile::Options;

use crate::agent_library::agent_library;
use crate::output::tell;

/// The launcher's options whose value is the next word, which is then not the main class.
const TAKE_A_VALUE: [&str; 14] = [
    "-cp",
    "-classpath",
    "--class-path",
    "-p",
    "--module-path",
    "--upgrade-module-path",
    "--add-modules",
    "--limit-modules",
    "--add-exports",
    "--add-opens",
    "--add-reads",
    "--patch-module",
    "--enable-native-access",
    "--source",
];

#[derive(clap::Args)]
pub struct JavaArgs {
    /// The agent's options: key=value,key=value; may be repeated
    #[arg(long, value_name = "OPTIONS")]
    agent: Vec<String>,

    /// The java command, or a script that starts a JVM
    #[arg(required = true, trailing_var_arg = true, value_name = "JAVA")]
    words: Vec<OsString>,
}

pub struct JavaCommand {
    /// Without Zing's flags.
    words: Vec<OsString>,
    /// Where the JVM's options begin. `None` if no word is `java`.
    first_option: Option<usize>,
    /// What Zing's flags say, then `--agent`, which so has the last word. Not yet checked.
    pub options: String,
}

impl JavaCommand {
    pub fn new(JavaArgs { agent, mut words }: JavaArgs) -> Result<Self> {
        let launcher = words.iter().enumerate().position(|(index, word)| {
            let path = Path::new(word);
            word == "java" || path.ends_with(if index == 0 { "java" } else { "bin/java" })
        });
        let first_option = launcher.map(|launcher| launcher + 1);
        let mut zing = ZingFlags::default();
        if let Some(first) = first_option {
            let end = first + count_jvm_options(&words[first..]);
            words.extract_if(first..end, |word| zing.take(word)).for_each(drop);
        }
        let agent = agent.join(",");
        let options =
            zing.translate(&agent)?.into_iter().chain([agent]).filter(|part| !part.is_empty());
        Ok(Self { words, first_option, options: options.collect::<Vec<_>>().join(",") })
    }

    pub fn program(&self) -> &Path {
        Path::new(&self.words[0])
    }

    pub fn has_word(&self, wanted: impl Fn(&OsStr) -> bool) -> bool {
        self.words.iter().any(|word| wanted(word))
    }

    /// The command with the agent added, once the agent's own parser has accepted `options`.
    pub fn with_agent(&self, options: &str) -> Result<Command> {
        options.parse::<Options>()?;
        let flag = agent_flag(options)?;
        let mut command = Command::new(self.program());
        match self.first_option {
            Some(first) => command.args(&self.words[1..first]).arg(flag).args(&self.words[first..]),
            None => command.args(&self.words[1..]).env("JAVA_TOOL_OPTIONS", tool_options(&flag)),
        };
        Ok(command)
    }
}

pub fn agent_flag(options: &str) -> Result<OsString> {
    let library = agent_library()?;
    ensure!(
        !library.as_os_str().as_bytes().contains(&b'='),
        "a JVM cannot load {}, since it takes '=' for the start of the options: move zinit",
        library.display()
    );
    let mut flag = OsString::from("-agentpath:");
    flag.push(library);
    if !options.is_empty() {
        flag.extend(["=", options].map(OsStr::new));
    }
    Ok(flag)
}

/// The JVM splits this variable at blanks outside quotes, and has no escape character.
fn tool_options(flag: &OsStr) -> OsString {
    let pieces: Vec<&[u8]> = flag.as_bytes().split(|&byte| byte == b'"').collect();
    let quoted = [b"\"", &*pieces.join(&br#""'"'""#[..]), b"\" "].concat();
    let mut value = OsStr::from_bytes(&quoted).to_owned();
    value.extend(env::var_os("JAVA_TOOL_OPTIONS"));
    value
}

/// What follows the main class, jar or module belongs to the application.
fn count_jvm_options(words: &[OsString]) -> usize {
    let mut count = 0;
    while let Some(word) = words.get(count).map(|word| word.to_string_lossy()) {
        if !word.starts_with(['-', '@']) || word.starts_with("--module=") {
            break;
        }
        count += if TAKE_A_VALUE.contains(&&*word) { 2 } else { 1 };
    }
    count.min(words.len())
}

#[derive(Default)]
struct ZingFlags {
    log_out: Option<String>,
    log_in: Option<String>,
    list: Option<String>,
    delay: Option<String>,
}

impl ZingFlags {
    /// Whether `word` was one of them.
    fn take(&mut self, word: &OsStr) -> bool {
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

    fn translate(mut self, agent: &str) -> Result<Vec<String>> {
        let names = |wanted| Options::pairs(agent).any(|(key, _)| key == wanted);
        if self.log_in.is_some() {
            tell(
                "note: -XX:ProfileLogIn is dropped: only Zing replays compilations from a profile",
            );
        }
        if self.list.is_none() && !names("force") && self.delay.take().is_some() {
            tell(
                "note: -XX:ProfileForceClassInitializationDelaySec is dropped: there is no list to force",
            );
        }
        if self.list.is_some() && self.delay.is_none() && !names("forceat") {
            bail!(
                "say when to force the list: add -XX:ProfileForceClassInitializationDelaySec=SECONDS, \
                 or --agent forceat=listen"
            );
        }
        let options = [("profile", self.log_out), ("force", self.list), ("forceat", self.delay)];
        Ok(options
            .into_iter()
            .filter_map(|(key, value)| Some(format!("{key}={}", value?)))
            .collect())
    }
}
