//! What a JDK cache depends on in a JVM, beside its jars.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::escape::{escape, unescape};

const JAVA_AGENT: &str = "-javaagent:";

/// How the flags begin that decide the layout of objects.
const LAYOUT: [&str; 5] = [
    "UseCompressedOops",
    "UseCompressedClassPointers",
    "UseCompactObjectHeaders",
    "CompactStrings",
    "ObjectAlignmentInBytes",
];
/// With one of these a JVM uses no cache. The last two choose other classes from a jar than a cache has.
const RULING_OUT: [&str; 7] = [
    "-Xshare:off",
    "-XX:AOTMode=off",
    "--patch-module",
    "--upgrade-module-path",
    "--limit-modules",
    "-Djdk.util.jar.version",
    "-Djdk.util.jar.enableMultiRelease",
];

/// It holds no other argument of the JVM's, and no agent's options: those may be secret.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct JvmSetup {
    /// The feature release, such as 8 or 25.
    pub version: u32,
    /// Such as `25.0.3+9-LTS`.
    pub release: String,
    /// Tells apart the builds, architectures and runtime images of one release.
    pub stamp: u32,
    /// The jars of the `-javaagent` options.
    pub agents: Vec<String>,
    /// As they are in effect, also where the JVM chose them. One whose value no cache depends on has only its name.
    pub flags: Vec<String>,
}

impl JvmSetup {
    pub fn has_same_jdk(&self, other: &Self) -> bool {
        (&self.release, self.stamp) == (&other.release, other.stamp)
    }

    /// The flag with which this JVM uses no cache at all.
    pub fn rules_out_cache(&self) -> Option<&str> {
        self.flags.iter().map(String::as_str).find(|flag| RULING_OUT.contains(flag))
    }

    /// What another JVM needs in order to write a cache for this one.
    pub fn dump_options(&self) -> impl Iterator<Item = &str> {
        self.flags.iter().map(String::as_str).filter(|flag| {
            Self::is_layout(flag)
                || Self::is_collector(flag)
                || ["--add-", "--enable-"].iter().any(|it| flag.starts_with(it))
        })
    }

    pub fn is_layout(flag: &str) -> bool {
        let name = flag.strip_prefix("-XX:").unwrap_or_default().trim_start_matches(['+', '-']);
        LAYOUT.iter().any(|it| name.starts_with(it))
    }

    pub fn is_collector(flag: &str) -> bool {
        flag.starts_with("-XX:+Use") && flag.ends_with("GC")
    }
}

/// One line of words.
impl fmt::Display for JvmSetup {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{} {} {:08x}", self.version, escape(&self.release), self.stamp)?;
        self.agents.iter().try_for_each(|jar| write!(out, " {JAVA_AGENT}{}", escape(jar)))?;
        self.flags.iter().try_for_each(|flag| write!(out, " {}", escape(flag)))
    }
}

impl FromStr for JvmSetup {
    type Err = &'static str;

    fn from_str(line: &str) -> Result<Self, Self::Err> {
        const MALFORMED: &str = "it does not describe a JVM";
        let words = Vec::from_iter(line.split_ascii_whitespace());
        let [version, release, stamp, rest @ ..] = &words[..] else { return Err(MALFORMED) };
        let mut setup = Self {
            version: version.parse().map_err(|_| MALFORMED)?,
            release: unescape(release).into(),
            stamp: u32::from_str_radix(stamp, 16).map_err(|_| MALFORMED)?,
            ..Self::default()
        };
        for word in rest {
            match word.strip_prefix(JAVA_AGENT) {
                Some(jar) => setup.agents.push(unescape(jar).into()),
                None => setup.flags.push(unescape(word).into()),
            }
        }
        Ok(setup)
    }
}

#[test]
fn a_setup_is_one_line_that_reads_back_and_gives_a_dump_only_what_that_takes() {
    let line = r"25 25.0.3+9-LTS 00c0ffee -javaagent:my\u0020agent.jar -XX:+UseG1GC -XX:-UseCompressedOops --add-modules=jdk.jfr -agentlib:jdwp --patch-module";
    let setup: JvmSetup = line.parse().unwrap();
    assert_eq!((setup.to_string(), &setup.agents[..]), (line.into(), &["my agent.jar".into()][..]));
    assert_eq!(Vec::from_iter(setup.dump_options()), setup.flags[..3]);
    assert_eq!(setup.rules_out_cache(), Some("--patch-module"));
    assert!("25 25.0.3".parse::<JvmSetup>().is_err());
}
