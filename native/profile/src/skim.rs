//! Reading only what a list or plan depends on. Most of a profile is start-up, and most of its classes are never late.
//!
//! The first pass only notes which class each line is about, and the last time at which something happened to that
//! class. The second gives the ordinary reader the lines of the classes that matter.

use std::io::Read;

use rustc_hash::FxHashMap;

use crate::reader::Reader;
use crate::record::{leading_number, word_length};
use crate::{Detail, Nanos, Profile, ReadError, Record, Tid, read_profile_over};

/// A larger profile is read whole, which does not hold its text.
const MOST_BYTES: usize = 32 << 20;
/// Small enough to be skimmed while it is in the processor's cache.
const CHUNK: u64 = 128 << 10;
/// The lines of a class with a higher id are all kept.
const MOST_CLASSES: u64 = 1 << 20;
const KEPT: u32 = u32::MAX;
const DROPPED: u32 = u32::MAX - 1;

/// Keeps its memory from one file to the next.
#[derive(Default)]
pub struct Skimmer {
    text: Vec<u8>,
    lines: Vec<Line>,
    /// By id.
    classes: Vec<Class>,
    /// The place in `lines` of each span, and when it ended.
    spans: Vec<(u32, Nanos)>,
    /// Each thread's context loader, which its next initializer inherits.
    contexts: FxHashMap<Tid, u64>,
    replayers: Vec<Tid>,
    vm_start: u64,
    load_start: Option<Nanos>,
    observed_until: Nanos,
}

struct Line {
    end: u32,
    /// The class that it is about, or `KEPT` or `DROPPED`.
    owner: u32,
}

#[derive(Clone, Copy, Default)]
struct Class {
    /// `Nanos::MAX` if it matters for another reason than its times.
    last_event: Nanos,
    /// Places in `lines`, or 0.
    supertypes: u32,
    init: u32,
    is_running: bool,
}

impl Skimmer {
    /// Like [`read_profile_over`], but the result is only good for a [`Listing`](crate::Listing) from `load_start`, or
    /// from the recorded one. `detail` is `Lists` or `Plans`.
    pub fn read(
        &mut self,
        spent: Profile,
        mut input: impl Read,
        detail: Detail,
        load_start: Option<Nanos>,
    ) -> Result<Profile, ReadError> {
        self.text.clear();
        input.by_ref().take(1024).read_to_end(&mut self.text)?;
        if !self.skim(&mut input, detail)? {
            return read_profile_over(spent, self.text.chain(input), detail);
        }
        let load_start = load_start.or(self.load_start).unwrap_or(Nanos::MAX);
        self.choose(load_start);

        let mut reader = Reader::over(spent, detail);
        let is_kept = |line: &Line| match self.classes.get(line.owner as usize) {
            Some(class) => class.last_event >= load_start,
            None => line.owner == KEPT,
        };
        let (mut start, mut number) = (0, 1);
        for run in self.lines.chunk_by(|one, next| is_kept(one) == is_kept(next)) {
            let end = run[run.len() - 1].end as usize;
            if is_kept(&run[0]) {
                reader.skip_to_line(number);
                reader.lines(&self.text[start..end])?;
            }
            (start, number) = (end, number + run.len() as u64);
        }
        reader.skip_to_line(number);
        let mut profile = reader.finish(&self.text[start..], true)?;
        profile.observed_until = profile.observed_until.max(self.observed_until);
        Ok(profile)
    }

    /// The first pass. Returns `false` for a file that is not for skimming.
    fn skim(&mut self, input: &mut impl Read, detail: Detail) -> std::io::Result<bool> {
        let Some(vm_start) = vm_start_of_whole_recording(&self.text) else { return Ok(false) };
        (self.vm_start, self.load_start, self.observed_until) = (vm_start, None, 0);
        self.lines.clear();
        self.classes.clear();
        self.spans.clear();
        self.contexts.clear();
        self.replayers.clear();

        let (mut text, mut start, mut searched) = (std::mem::take(&mut self.text), 0, 0);
        while searched < text.len() && text.len() <= MOST_BYTES {
            for end in memchr::memchr_iter(b'\n', &text[searched..]).map(|at| searched + at + 1) {
                let owner = self.owner(&text[start..end], detail).unwrap_or(KEPT);
                self.lines.push(Line { end: end as u32, owner });
                start = end;
            }
            searched = text.len();
            input.by_ref().take(CHUNK).read_to_end(&mut text)?;
        }
        self.text = text;
        Ok(searched == self.text.len())
    }

    /// `None` for a line that is kept whatever happens, as is one that looks odd.
    #[inline]
    fn owner(&mut self, line: &[u8], detail: Detail) -> Option<u32> {
        let Some(own) = line.strip_prefix(b"zinit.") else {
            return match line.strip_prefix(b"Class ") {
                Some(mut rest) => self.saw(&mut rest).map(|(id, _)| id),
                None => self.stamped(line, detail),
            };
        };
        let (kind, mut rest) = own.split_at(word_length(own));
        rest = rest.get(1..)?;
        match kind {
            b"frame" | b"cut" | b"source" | b"thread" | b"compilation" => Some(DROPPED),
            b"origin" | b"role" | b"bound" | b"earlier" | b"unload" => {
                self.saw(&mut rest).map(|(id, _)| id)
            }
            b"span" if detail == Detail::Lists => Some(DROPPED),
            b"span" => {
                rest = rest.get(word_length(rest) + 1..)?;
                let end = field(&mut rest).and_then(|_| field(&mut rest))?;
                self.spans.push((self.lines.len() as u32, end));
                Some(DROPPED)
            }
            b"link" => self.link(rest),
            b"supertypes" => {
                let place = self.lines.len() as u32;
                let (id, class) = self.saw(&mut rest)?;
                class.supertypes = place;
                Some(id)
            }
            b"failure" => {
                self.saw(&mut rest)?.1.last_event = Nanos::MAX;
                None
            }
            _ => {
                match parse(line)? {
                    Record::LoadStart { at } => self.load_start = Some(at),
                    Record::Replayer { tid } => self.replayers.push(tid),
                    Record::Context { tid, loader } => _ = self.contexts.insert(tid, loader),
                    _ => {}
                }
                None
            }
        }
    }

    #[inline]
    fn stamped(&mut self, mut rest: &[u8], detail: Detail) -> Option<u32> {
        let at = field(&mut rest)?.saturating_sub(self.vm_start);
        let place = self.lines.len() as u32;
        let (id, class) = if let Some(mut rest) = rest.strip_prefix(b"| ClassLoad ") {
            if detail == Detail::Lists {
                return Some(DROPPED);
            }
            self.saw(&mut rest)?
        } else if let Some(mut rest) = rest.strip_prefix(b"| ClassInit ") {
            let (id, class) = self.saw(&mut rest)?;
            if std::mem::replace(&mut class.init, place) != 0 {
                class.last_event = Nanos::MAX;
            }
            class.is_running = true;
            (id, class)
        } else {
            let (id, class) = self.saw(&mut rest.strip_prefix(b"| ClassInitEnd ")?)?;
            class.is_running = false;
            (id, class)
        };
        class.last_event = class.last_event.max(at);
        self.observed_until = self.observed_until.max(at);
        Some(id)
    }

    #[inline]
    fn link(&mut self, mut rest: &[u8]) -> Option<u32> {
        let (id, _) = self.saw(&mut rest)?;
        let (mut at, tid, _) = (field(&mut rest)?, field(&mut rest)?, field(&mut rest)?);
        if let Some(context) = field(&mut rest)
            && self.contexts.insert(tid, context) != Some(context)
        {
            at = Nanos::MAX;
        }
        let class = &mut self.classes[id as usize];
        class.last_event = class.last_event.max(at);
        Some(id)
    }

    /// The class whose id is the next field.
    #[inline(always)]
    fn saw(&mut self, rest: &mut &[u8]) -> Option<(u32, &mut Class)> {
        let id = field(rest).filter(|&id| id < MOST_CLASSES)? as usize;
        if id >= self.classes.len() {
            self.classes.resize(id + 1024, Class::default());
        }
        Some((id as u32, &mut self.classes[id]))
    }

    /// Adds to the late classes those that never ended, those that replay initialized, and the supertypes of all.
    fn choose(&mut self, load_start: Nanos) {
        for &(place, _) in self.spans.iter().filter(|&&(_, end)| end >= load_start) {
            self.lines[place as usize].owner = KEPT;
        }
        let record_at = |place: u32| {
            let (previous, line) =
                (&self.lines[place.checked_sub(1)? as usize], &self.lines[place as usize]);
            parse(&self.text[previous.end as usize..line.end as usize])
        };
        let is_replayed = |class: &Class| {
            !self.replayers.is_empty()
                && matches!(record_at(class.init), Some(Record::ClassInit { tid, .. }) if self.replayers.contains(&tid))
        };
        let matters = |class: &Class| {
            class.last_event >= load_start || class.is_running || is_replayed(class)
        };
        let mut pending: Vec<usize> =
            (0..self.classes.len()).filter(|&id| matters(&self.classes[id])).collect();
        while let Some(id) = pending.pop() {
            let Some(class) = self.classes.get_mut(id) else { continue };
            class.last_event = Nanos::MAX;
            if let Some(Record::Supertypes { supertypes, .. }) =
                record_at(std::mem::take(&mut class.supertypes))
            {
                pending.extend(supertypes.into_iter().map(|id| id as usize));
            }
        }
    }
}

/// `None` unless the file begins just as the agent wrote it, and has a start-up to pass over.
fn vm_start_of_whole_recording(head: &[u8]) -> Option<u64> {
    let mut rest = head.strip_prefix(b"ZingProfile 64\n")?;
    let stamp = field(&mut rest)?;
    let is_deferred = memchr::memmem::find(rest, b"\nzinit.deferred\n").is_some();
    (rest.starts_with(b"| VmStart\nzinit.format 1\n") && !is_deferred).then_some(stamp)
}

/// Takes a number, and the blank or line end after it.
#[inline(always)]
fn field(rest: &mut &[u8]) -> Option<u64> {
    let (number, length) = leading_number(rest)?;
    let (&(b' ' | b'\n'), after) = rest[length..].split_first()? else { return None };
    *rest = after;
    Some(number)
}

fn parse(line: &[u8]) -> Option<Record<'_>> {
    Record::parse(std::str::from_utf8(line).ok()?, Detail::Lists).ok()?
}
