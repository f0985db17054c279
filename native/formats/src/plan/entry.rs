//! One line of a list or plan.

use std::fmt;

use strum::{Display, EnumString, VariantNames};

use super::Seal;
use crate::LoaderKey;
use crate::escape::{escape, escape_also, unescape};

/// The class-file format's limit.
const LONGEST_NAME: usize = 65_535;
/// These three begin like a comment, and are words of the line.
const NESTING_MARK: &str = "#in=";
const ONLY_LOADED_MARK: &str = "#loaded";
const DAEMON_MARK: &str = "#daemon";
/// In a comment, this begins the reason why the class is only linked.
pub const NOT_PROVEN: &str = "not proven: ";
const UNKNOWN_WORD: &str =
    "expected one class name, then only link, skip, pinned, loader=... or context=...";

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Display, EnumString, VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum Action {
    #[default]
    Init,
    Link,
}

/// A decision, by `fix` or a person, that no tool changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Pin {
    /// The entry's action holds.
    Action,
    /// Replay neither loads nor initializes the class. The entry's action is then `Link`.
    Skip,
}

/// More fields may come: build one from [`Entry::bare`].
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Entry {
    /// A dotted binary name.
    pub name: String,
    pub action: Action,
    /// With one, the action is `Link`, so that whatever knows nothing of seals initializes nothing. Only an
    /// [accepted](Self::is_accepted) entry keeps `Init`.
    pub seal: Option<Seal>,
    /// No recording saw it initialized late, so `fix` does not run its initializer.
    pub is_only_loaded: bool,
    /// A daemon thread initialized it, so the threads that it starts are daemons unless it says otherwise.
    pub is_on_daemon: bool,
    /// The defining loader. `None`: whichever has the name.
    pub loader: Option<LoaderKey>,
    /// The context loader to initialize it under. `None`: the defining loader.
    pub context: Option<LoaderKey>,
    pub pin: Option<Pin>,
    /// The text after `#` on its line.
    pub comment: Option<String>,
    /// The classes whose initialization caused this one's: at most one for each recording.
    pub pulled_in_by: Vec<String>,
}

impl Entry {
    pub fn bare(name: &str) -> Self {
        Self { name: name.to_owned(), ..Self::default() }
    }

    pub fn is_skipped(&self) -> bool {
        self.pin == Some(Pin::Skip)
    }

    /// Whether it is pinned to `link` or `skip`.
    pub fn is_demoted(&self) -> bool {
        self.is_skipped() || (self.pin.is_some() && self.action == Action::Link)
    }

    /// Whether a person has pinned it to be initialized, for as long as its seal holds.
    pub fn is_accepted(&self) -> bool {
        self.action == Action::Init && self.seal.is_some()
    }

    /// Whether replay may run its initializer.
    pub fn initializes(&self) -> bool {
        self.action == Action::Init || self.seal.is_some()
    }

    /// Why `fix` has left this entry linked, if it says so.
    pub fn why_unproven(&self) -> Option<&str> {
        let (_, reason) = self.comment.as_ref()?.split_once(NOT_PROVEN)?;
        (self.pin.is_none() && !self.initializes()).then_some(reason)
    }

    /// Makes it an order to initialize, or only to link.
    pub fn set_action(&mut self, action: Action) {
        (self.action, self.seal) = (action, None);
    }

    /// Takes what another line knows of the same class: its nesting, its comment if this has none,
    /// and its pin if that is the more careful one.
    pub fn absorb(&mut self, other: &Self) {
        if other.strictness() > self.strictness() {
            (self.action, self.seal, self.pin) = (other.action, other.seal.clone(), other.pin);
            self.comment = other.comment.clone().or(self.comment.take());
        } else if self.comment.is_none() {
            self.comment.clone_from(&other.comment);
        }
        self.is_only_loaded &= other.is_only_loaded;
        self.is_on_daemon |= other.is_on_daemon;
        other.pulled_in_by.iter().for_each(|outer| self.nest_in(outer));
    }

    pub(crate) fn nest_in(&mut self, outer: &str) {
        if self.name != outer && !self.pulled_in_by.iter().any(|known| known == outer) {
            self.pulled_in_by.push(outer.to_owned());
        }
    }

    pub(super) fn strictness(&self) -> u8 {
        match (self.pin, self.action) {
            (None, _) => 0,
            (Some(Pin::Action), Action::Init) => 1,
            (Some(Pin::Action), Action::Link) => 2,
            (Some(Pin::Skip), _) => 3,
        }
    }

    /// `None` for a blank line or a comment.
    pub(crate) fn parse(line: &str) -> Result<Option<Self>, &'static str> {
        let (first, mut rest) = first_word(line);
        if first.is_empty() || first.starts_with('#') {
            return Ok(None);
        }
        let mut entry = Self::bare(&class_name(first)?);
        let mut is_accepted = false;
        while !rest.is_empty() {
            let (word, after) = first_word(rest);
            if let Some(Ok(outer)) = word.strip_prefix(NESTING_MARK).map(class_name) {
                entry.pulled_in_by.push(outer);
            } else if word == "accepted" && entry.seal.is_some() {
                is_accepted = true;
            } else if word == ONLY_LOADED_MARK {
                entry.is_only_loaded = true;
            } else if word == DAEMON_MARK {
                entry.is_on_daemon = true;
            } else if let Some(comment) = rest.strip_prefix('#') {
                entry.set_comment(comment);
                break;
            } else {
                entry.take_word(word)?;
            }
            rest = after;
        }
        // What a person adds to a sealed line outweighs the seal.
        if is_accepted && entry.action == Action::Init {
            entry.pin = Some(Pin::Action);
        } else if entry.pin.is_some() || entry.action == Action::Link {
            entry.seal = None;
        } else if entry.seal.is_some() {
            entry.action = Action::Link;
        }
        Ok(Some(entry))
    }

    fn take_word(&mut self, word: &str) -> Result<(), &'static str> {
        match word.split_once('=') {
            None if word == "link" => self.action = Action::Link,
            None if word == "skip" => (self.action, self.pin) = (Action::Link, Some(Pin::Skip)),
            None if word == "pinned" => _ = self.pin.get_or_insert(Pin::Action),
            Some(("loader", key)) if !key.is_empty() => self.loader = Some(LoaderKey::parse(key)),
            Some(("context", key)) if !key.is_empty() => self.context = Some(LoaderKey::parse(key)),
            Some(("seal", digests)) => {
                self.seal.get_or_insert_default().digests = digests.parse()?
            }
            Some(("uses", names)) => self.seal.get_or_insert_default().uses = class_names(names)?,
            Some(("after", names)) => self.seal.get_or_insert_default().after = class_names(names)?,
            _ => return Err(UNKNOWN_WORD),
        }
        Ok(())
    }

    pub fn set_comment(&mut self, text: &str) {
        self.comment = Some(one_line(text)).filter(|comment| !comment.is_empty());
    }
}

fn is_blank(c: char) -> bool {
    c.is_whitespace() || c == '\u{feff}'
}

/// The first word, and the text from the second word on.
fn first_word(text: &str) -> (&str, &str) {
    let text = text.trim_start_matches(is_blank);
    let (word, rest) = text.split_once(is_blank).unwrap_or((text, ""));
    (word, rest.trim_start_matches(is_blank))
}

fn one_line(text: &str) -> String {
    let breaks_line = |c: char| c.is_control() || matches!(c, '\u{2028}' | '\u{2029}');
    text.replace(breaks_line, " ").trim_matches(is_blank).to_owned()
}

/// Takes `a.b.C`, `a/b/C` and `a/b/C.class`, also with the quotes and commas of a pasted line.
pub(super) fn class_name(word: &str) -> Result<String, &'static str> {
    let word = word.trim_end_matches([',', ';']).trim_matches('"');
    let name = match word.strip_suffix(".class") {
        Some(path) => unescape(path).replace(['/', '\\'], "."),
        None => unescape(word).replace('/', "."),
    };
    if name.len() > LONGEST_NAME {
        Err("the name is longer than a class name can be")
    } else if name.contains([';', '[']) || name.split('.').any(str::is_empty) {
        Err("not a class name")
    } else {
        Ok(name)
    }
}

fn class_names(list: &str) -> Result<Vec<String>, &'static str> {
    list.split(',').map(class_name).collect()
}

fn write_names(out: &mut impl fmt::Write, key: &str, names: &[String]) -> fmt::Result {
    names.iter().enumerate().try_for_each(|(place, name)| {
        out.write_str(if place == 0 { key } else { "," })?;
        write_name(out, name)
    })
}

/// Escaped so that reading does not take it for a pasted line, a file name or a profile's header.
fn write_name(out: &mut impl fmt::Write, name: &str) -> fmt::Result {
    out.write_str(&match name {
        "ZingProfile" => escape_also(name, &['Z']),
        _ if name.ends_with(".class") => escape_also(name, &[',', '"', '.']),
        _ if name.contains([',', '"']) => escape_also(name, &[',', '"']),
        _ => escape(name),
    })
}

impl Entry {
    /// The line without its comment.
    pub(crate) fn write_words(&self, out: &mut impl fmt::Write) -> fmt::Result {
        let Entry { name, action, seal, loader, context, pin, pulled_in_by, .. } = self;
        write_name(out, name)?;
        // Right after the name, so that no part of the line says more than the whole.
        seal.iter().try_for_each(|seal| write!(out, " seal={}", seal.digests))?;
        out.write_str(match (pin, action) {
            _ if self.is_accepted() => " accepted pinned",
            (None, Action::Init) => "",
            (None, Action::Link) if seal.is_some() => "",
            (None, Action::Link) => " link",
            (Some(Pin::Action), Action::Init) => " pinned",
            (Some(Pin::Action), Action::Link) => " link pinned",
            (Some(Pin::Skip), _) => " skip",
        })?;
        loader.iter().try_for_each(|loader| write!(out, " loader={loader}"))?;
        context.iter().try_for_each(|context| write!(out, " context={context}"))?;
        if let Some(Seal { after, uses, .. }) = seal {
            write_names(out, " after=", after)?;
            write_names(out, " uses=", uses)?;
        }
        for outer in pulled_in_by {
            write!(out, " {NESTING_MARK}")?;
            write_name(out, outer)?;
        }
        let marks = [(self.is_only_loaded, ONLY_LOADED_MARK), (self.is_on_daemon, DAEMON_MARK)];
        marks.iter().filter(|(holds, _)| *holds).try_for_each(|(_, mark)| write!(out, " {mark}"))
    }
}

impl fmt::Display for Entry {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.write_words(out)?;
        self.comment.iter().try_for_each(|comment| write!(out, "  # {}", one_line(comment)))
    }
}
