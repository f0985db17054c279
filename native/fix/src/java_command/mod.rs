//! The user's command that starts a JVM, and how the agent gets into it.
//!
//! If `java` is among the `words`, the agent's flag goes right after it, and `zing` turns Zing's flags into
//! options. Any other command is taken for a script, whose JVM gets the agent through the `environment`.
//! Flags for `dumping` an archive are taken out, also from an `argfile`.

mod argfile;
mod dumping;
mod environment;
mod words;
mod zing;

use std::ffi::{OsStr, OsString};
use std::os::unix::ffi::OsStrExt;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Result, ensure};
use zinit_console::tell;
use zinit_protocol::{OPTIONS_IN_ENVIRONMENT, OPTIONS_VARIABLE, OptionList, Options};

pub use self::argfile::quoted;
use self::environment::Changes;
use crate::agent_library::agent_library;

#[derive(Clone, clap::Args)]
pub struct JavaArgs {
    /// The agent's options: key=value,key=value; may be repeated
    #[arg(long, value_name = "OPTIONS")]
    agent: Vec<String>,

    /// The java command, or a script that starts a JVM
    #[arg(required = true, trailing_var_arg = true, value_name = "JAVA")]
    words: Vec<OsString>,
}

#[derive(Clone)]
pub struct JavaCommand {
    /// Without Zing's flags.
    words: Vec<OsString>,
    /// Where the JVM's options begin. `None` if no word is the launcher.
    first_option: Option<usize>,
    variables: Changes,
    /// What Zing's flags say, then `--agent`, which so has the last word. The values are not yet checked.
    pub options: OptionList,
}

impl JavaCommand {
    pub fn new(JavaArgs { agent, mut words }: JavaArgs) -> Result<Self> {
        let first_option = words::launcher_index(&words).map(|launcher| launcher + 1);
        let first = first_option.unwrap_or(words.len());
        let end = first + words::count_jvm_options(&words[first..]);
        let of_zing = Vec::from_iter(words.extract_if(first..end, |word| zing::is_flag(word)));
        let options = zing::translate(&of_zing, agent.join(",").parse()?)?;
        let mut command = Self { words, first_option, variables: Changes::new(), options };
        let dumping = dumping::flags_among(&command.jvm_options());
        if !dumping.is_empty() {
            command = command.without(|option| dumping.iter().any(|it| it == option));
            tell(format_args!(
                "{} is left out, since a JVM writes no CDS archive beside an agent: make one with zinit cache",
                dumping.join(OsStr::new(" ")).display()
            ));
        }
        Ok(command)
    }

    /// As far as they can be seen: those that a script adds cannot.
    pub fn jvm_options(&self) -> Vec<OsString> {
        let mut options = Vec::from_iter(
            environment::options(&self.variables).into_iter().flat_map(|(_, words)| words),
        );
        let arguments = self.arguments();
        options.extend_from_slice(&arguments[..words::count_jvm_options(&arguments)]);
        options
    }

    /// What follows the launcher, with each `@FILE` read.
    fn arguments(&self) -> Vec<OsString> {
        let words = &self.words[self.first_option.unwrap_or(self.words.len())..];
        let (options, rest) = words.split_at(words::count_jvm_options(words));
        let expand = |word: &OsString| argfile::expand(word).unwrap_or_else(|| vec![word.clone()]);
        options.iter().flat_map(expand).chain(rest.iter().cloned()).collect()
    }

    pub fn without(&self, is_unwanted: impl Fn(&OsStr) -> bool) -> Self {
        let (mut command, mut arguments) = (self.clone(), self.arguments());
        let count = words::count_jvm_options(&arguments);
        if let Some(first) = self.first_option
            && arguments.extract_if(..count, |word| is_unwanted(word)).count() > 0
        {
            command.words.splice(first.., arguments);
        }
        for (name, mut words) in environment::options(&self.variables) {
            if words.extract_if(.., |word| is_unwanted(word)).count() > 0 {
                command.variables.push((name, environment::joined(&words)));
            }
        }
        command
    }

    /// They come before its own options.
    pub fn with(&self, options: &[OsString]) -> Self {
        let mut command = self.clone();
        if let Some(first) = self.first_option {
            command.words.splice(first..first, options.iter().cloned());
        } else {
            let name = environment::VARIABLES[0];
            let mut value = environment::joined(options);
            value.push(environment::value(name, &self.variables));
            command.variables.push((name, value));
        }
        command
    }

    pub fn program(&self) -> &Path {
        Path::new(&self.words[0])
    }

    /// The program, and the jars that its words name.
    pub fn files(&self) -> impl Iterator<Item = PathBuf> {
        let paths = self.words.iter().flat_map(std::env::split_paths);
        let jars = paths.filter(|it| it.extension().is_some_and(|it| it == "jar" || it == "war"));
        jars.chain([self.program().into()])
    }

    /// Whether the JVM is left to the command to start, so that it may never get the agent.
    pub fn is_script(&self) -> bool {
        self.first_option.is_none()
    }

    /// The command with the agent added, once the agent's own parser has accepted `options`.
    pub fn with_agent(&self, options: &OptionList) -> Result<Command> {
        let options = &options.to_string();
        options.parse::<Options>()?;
        let flag = agent_flag(options)?;
        let mut command = Command::new(self.program());
        command.envs(self.variables.clone());
        match self.first_option {
            Some(first) => command.args(&self.words[1..first]).arg(flag).args(&self.words[first..]),
            None => {
                command.args(&self.words[1..]).envs(variables(&flag, options, &self.variables)?)
            }
        };
        Ok(command)
    }
}

/// The first way that loses neither the agent nor the user's own options on JDK 8.
fn variables(flag: &OsStr, options: &str, changes: &Changes) -> Result<Changes> {
    if let Some(variable) = environment::with_room_for(flag, changes) {
        return Ok(vec![variable]);
    }
    if let Some(variable) =
        environment::with_room_for(&agent_flag(OPTIONS_IN_ENVIRONMENT)?, changes)
    {
        return Ok(vec![variable, (OPTIONS_VARIABLE, options.into())]);
    }
    let [name, other] = environment::VARIABLES;
    tell(format_args!(
        "warning: {name} and {other} are too full to take the agent on JDK 8, which may now ignore {name}"
    ));
    Ok(vec![(name, environment::prefixed(flag, &environment::value(name, changes)))])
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

pub fn begins_with_any(option: &OsStr, prefixes: &[&str]) -> bool {
    prefixes.iter().any(|prefix| option.as_bytes().starts_with(prefix.as_bytes()))
}
