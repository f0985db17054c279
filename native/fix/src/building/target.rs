//! The JVM that a folder is built for: that of the command, with the flags that production's had.

use std::ffi::OsString;

use anyhow::{Context, Result, ensure};
use zinit_formats::JvmSetup;
use zinit_protocol::control::JvmDescription;

use crate::cache::probe;
use crate::launch::Launcher;

const COMPACT_HEADERS: &str = "UseCompactObjectHeaders";
/// The first JDK that has them without being asked.
const FIRST_WITH_COMPACT_HEADERS: u32 = 27;
/// The one JDK that calls them experimental.
const TRIES_COMPACT_HEADERS: u32 = 24;

pub struct Target {
    pub jvm: JvmDescription,
    /// What the command lacks of production's flags.
    pub added: Vec<OsString>,
}

impl Target {
    pub fn find(
        launcher: &Launcher,
        production: Option<&JvmSetup>,
        notes: &mut Vec<String>,
    ) -> Result<Self> {
        let (mut jvm, _) = probe(launcher, &[])?;
        let mut added = Vec::new();
        let production = production.filter(|_| jvm.is_hotspot);
        let Some(production) = production else { return Ok(Self { jvm, added }) };
        let (there, here) = (&production.release, jvm.setup.release.clone());
        ensure!(
            production.version == jvm.version,
            "production runs JDK {there}, and this is JDK {here}: build with production's JDK, or record on this one"
        );
        if *there != here {
            notes.push(format!(
                "The profile is of JDK {there}. The folder is for JDK {here}, and no other takes its cache."
            ));
        }
        let lacking =
            Vec::from_iter(production.dump_options().filter(|flag| !is_decided(&jvm, flag)));
        if !lacking.is_empty() {
            let unlocking = ["-XX:+UnlockExperimentalVMOptions"].into_iter();
            added.extend(unlocking.chain(lacking.iter().copied()).map(OsString::from));
            let context = || format!("JDK {here} cannot have production's {}", lacking.join(" "));
            (jvm, _) = probe(launcher, &added).with_context(context)?;
        }
        let setup = &mut jvm.setup;
        let names =
            production.flags.iter().filter(|&flag| !production.dump_options().any(|it| it == flag));
        setup.flags.extend(Vec::from_iter(names.filter(|it| !setup.flags.contains(it)).cloned()));
        let agents = production.agents.iter().filter(|it| !setup.agents.contains(it));
        setup.agents.extend(Vec::from_iter(agents.cloned()));
        Ok(Self { jvm, added })
    }

    /// Those without which a JVM would not take the cache. The collector is none of them, and a second one would stop a JVM.
    pub fn flags_to_ship(&self, is_linked: bool) -> Vec<String> {
        let JvmSetup { version, .. } = self.jvm.setup;
        let sign = if version >= FIRST_WITH_COMPACT_HEADERS { '+' } else { '-' };
        let usual = ["-XX:+UseCompressedOops".to_owned(), format!("-XX:{sign}{COMPACT_HEADERS}")];
        let is_needed = |flag: &&str| match JvmSetup::is_layout(flag) {
            true => !usual.iter().any(|it| it == flag),
            false => is_linked && !JvmSetup::is_collector(flag),
        };
        let mut flags = Vec::from_iter(self.jvm.setup.dump_options().filter(is_needed));
        if flags.iter().any(|flag| flag.ends_with(COMPACT_HEADERS)) {
            // An older JDK must still start.
            flags.insert(0, "-XX:+IgnoreUnrecognizedVMOptions");
            flags.splice(
                ..0,
                (version == TRIES_COMPACT_HEADERS).then_some("-XX:+UnlockExperimentalVMOptions"),
            );
        }
        flags.into_iter().map(Into::into).collect()
    }
}

/// Whether the JVM has this flag, or the command says otherwise: that may be what the new release changes.
fn is_decided(jvm: &JvmDescription, flag: &str) -> bool {
    fn name(flag: &str) -> Option<&str> {
        flag.strip_prefix("-XX:")?.trim_start_matches(['+', '-']).split('=').next()
    }
    let mut options = jvm.options.iter().filter_map(|option| option.to_str());
    jvm.setup.flags.iter().any(|it| it == flag)
        || match JvmSetup::is_collector(flag) {
            true => options.any(JvmSetup::is_collector),
            false => name(flag).is_some() && options.any(|option| name(option) == name(flag)),
        }
}
