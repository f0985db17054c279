//! What ties a proof, or a person's word, to the code that it ran on.

use std::fmt;
use std::str::FromStr;

use strum::{Display, EnumString};

/// Part of the JDK's digest. Raising it breaks all seals, as it must when the proof's rule becomes stricter.
const RULE: u8 = 2;

/// Replay initializes a sealed entry only while all of this holds, and links it otherwise.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Seal {
    pub digests: Digests,
    /// The other classes outside the JDK whose code the proof rests on.
    pub uses: Vec<String>,
    /// The unproven classes that the initializer needs. They must be initialized already.
    pub after: Vec<String>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Digests {
    jdk: u32,
    code: u32,
}

/// Why replay only linked an entry that it was to initialize. A profile has it as the cause of that outcome.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString)]
pub enum SealMismatch {
    #[strum(
        to_string = "it was proven on another JDK, beside other agents, or by an older zinit",
        serialize = "the JDK is not the one that it was proven on"
    )]
    Jdk,
    #[strum(to_string = "an agent or an option of this JVM can change the code that it runs")]
    Altered,
    #[strum(to_string = "its code, or code that it uses, has changed since it was proven")]
    Code,
    #[strum(to_string = "it needs an unproven class that was not initialized yet")]
    Early,
    #[strum(
        to_string = "it is in another class loader than the file says, and has no seal to show that it is the same"
    )]
    Namesake,
    #[strum(to_string = "forcetimeout had passed, and traffic may have been running")]
    Timeout,
}

impl Seal {
    /// A checksum is the CRC-32 of a class file, or 0 for a class of the JDK.
    pub fn new(
        jdk: &str,
        (name, checksum): (&str, u32),
        uses: Vec<(String, u32)>,
        after: Vec<String>,
    ) -> Self {
        let (uses, checksums): (Vec<_>, Vec<_>) = uses.into_iter().unzip();
        let seal = Self { digests: Digests::default(), uses, after };
        let code = seal.digest((name, checksum), &checksums);
        Self { digests: Digests { jdk: jdk_digest(jdk), code }, ..seal }
    }

    pub fn fits_jdk(&self, jdk: &str) -> bool {
        self.digests.jdk == jdk_digest(jdk)
    }

    /// `checksums` are those of [`Self::uses`], in their order.
    pub fn fits_code(&self, class: (&str, u32), checksums: &[u32]) -> bool {
        self.digests.code == self.digest(class, checksums)
    }

    /// It covers the names too, so a line that was cut or edited has no proof.
    fn digest(&self, class: (&str, u32), checksums: &[u32]) -> u32 {
        let mut digest = crc32fast::Hasher::new();
        let uses = self.uses.iter().map(String::as_str).zip(checksums.iter().copied());
        let after = self.after.iter().map(|name| (name.as_str(), u32::MAX));
        for (name, checksum) in [class].into_iter().chain(uses).chain(after) {
            digest.update(name.as_bytes());
            digest.update(&checksum.to_be_bytes());
        }
        digest.finalize()
    }
}

fn jdk_digest(jdk: &str) -> u32 {
    crc32fast::hash(&[&[RULE], jdk.as_bytes()].concat())
}

impl FromStr for Digests {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let number = |hex| u32::from_str_radix(hex, 16).ok();
        let parse = |(jdk, code)| Some(Self { jdk: number(jdk)?, code: number(code)? });
        text.split_once('-').and_then(parse).ok_or("the seal is damaged")
    }
}

impl fmt::Display for Digests {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{:08x}-{:08x}", self.jdk, self.code)
    }
}

#[test]
fn a_seal_of_the_first_rule_fits_no_jdk_and_its_cause_is_still_read() {
    let jdk = "Eclipse Adoptium 25+36-LTS";
    let digests = Digests { jdk: crc32fast::hash(jdk.as_bytes()), code: 0 };
    assert!(!Seal { digests, ..Seal::default() }.fits_jdk(jdk));
    assert!(Seal::new(jdk, ("a.B", 1), Vec::new(), Vec::new()).fits_jdk(jdk));
    assert_eq!("the JDK is not the one that it was proven on".parse(), Ok(SealMismatch::Jdk));
}
