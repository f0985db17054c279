//! Where records go: into the profile, and into the model from which lists are made.
//!
//! The [`Sink`] formats them and counts their size. The `profile_writer` takes the text to the file.

mod profile_writer;

use std::time::Duration;

use zinit_formats::{
    Boundaries, FORMAT_VERSION, LoaderId, Nanos, Process, Profile, Record, StackDepths,
    ZING_VERSION,
};
use zinit_protocol::Options;

use crate::outputs::{IO_TIMEOUT, StreamedFile};
use crate::{clock, log};
use profile_writer::ProfileWriter;

const BUFFER: usize = 64 << 10;
/// Kept free under `maxsize` for the record that says so.
const ROOM_FOR_END: u64 = 64;
/// The header should be there even if the JVM fails to start.
const HEADER_TIMEOUT: Duration = Duration::from_millis(100);

pub struct Sink {
    profile: Option<ProfileWriter>,
    buffer: String,
    vm_start: u64,
    /// Counted with or without a profile, since `maxsize` also bounds the model.
    room: u64,
    is_full: bool,
    last_event_at: Nanos,
    /// `None` if no list or plan is wanted.
    model: Option<Profile>,
    forget_at_size: usize,
    has_warned: bool,
}

impl Sink {
    pub fn new(
        process: Process,
        profile: Option<StreamedFile>,
        options: &Options,
        attached_at: Option<Nanos>,
        load_start: Option<Nanos>,
    ) -> Self {
        let mut sink = Self {
            profile: profile.map(ProfileWriter::new),
            buffer: String::new(),
            vm_start: clock::vm_start_stamp(),
            room: u64::MAX,
            is_full: false,
            last_event_at: 0,
            model: (options.list.is_some() || options.plan.is_some()).then(Profile::default),
            forget_at_size: 0,
            has_warned: false,
        };
        let header = [
            Some(Record::ZingProfile { version: ZING_VERSION.into() }),
            Some(Record::VmStart { stamp: sink.vm_start }),
            Some(Record::Format { version: FORMAT_VERSION }),
            Some(Record::Process(process.into())),
            attached_at.map(|at| Record::Attach { at }),
            Some(Record::Watch {
                moment: options.load_start.to_string().into(),
                window: options.window,
            }),
            Some(Record::Stacks(StackDepths {
                in_window: options.stacks as u64,
                outside: options.stacks_outside as u64,
            })),
            load_start.map(|at| Record::LoadStart { at }),
        ];
        header.into_iter().flatten().for_each(|record| sink.write(record));
        sink.room = options.max_size.saturating_sub(sink.buffer.len() as u64 + ROOM_FOR_END);
        sink.flush();
        sink.profile.as_ref().map(|profile| profile.drain(HEADER_TIMEOUT));
        sink
    }

    /// Zing's stamp for a time since VM start.
    pub fn stamp(&self, at: Nanos) -> u64 {
        self.vm_start + at
    }

    pub fn is_full(&self) -> bool {
        self.is_full
    }

    /// How far the records that fitted reach.
    pub fn last_event_at(&self) -> Nanos {
        self.last_event_at
    }

    pub fn model(&self) -> Option<&Profile> {
        self.model.as_ref()
    }

    #[expect(clippy::wildcard_enum_match_arm, reason = "a new record needs nothing special here")]
    pub fn write(&mut self, record: Record<'_>) {
        let start = self.buffer.len();
        record.write_to(&mut self.buffer);
        if !matches!(record, Record::End { .. }) {
            let room =
                self.room.checked_sub((self.buffer.len() - start) as u64).filter(|_| !self.is_full);
            let Some(room) = room else {
                self.is_full = true;
                return self.buffer.truncate(start);
            };
            self.room = room;
        }
        match record {
            Record::ClassLoad { stamp, .. } => {
                self.last_event_at = self.last_event_at.max(stamp - self.vm_start)
            }
            Record::Observed { at } => self.last_event_at = self.last_event_at.max(at),
            _ => {}
        }
        if let Some(model) = &mut self.model {
            match record {
                Record::Frame { .. }
                | Record::Thread { .. }
                | Record::Source { .. }
                | Record::Compilation(_) => {}
                Record::Link { id, at, tid, for_use, context, .. } => {
                    model.apply(Record::Link { id, at, tid, for_use, context, stack: Vec::new() });
                }
                record => model.apply(record),
            }
        }
        if self.buffer.len() >= BUFFER {
            self.flush();
        }
    }

    pub fn has_unflushed(&self) -> bool {
        !self.buffer.is_empty()
    }

    /// Never waits for the file.
    pub fn flush(&mut self) {
        self.profile.iter().for_each(|profile| profile.write(&self.buffer));
        self.buffer.clear();
        self.check_profile();
    }

    /// Waits for what was flushed. Returns whether it has reached the profile.
    pub fn drain(&mut self) -> bool {
        let Some(profile) = &mut self.profile else { return false };
        let is_drained = profile.drain(IO_TIMEOUT);
        if !is_drained {
            profile.warn_of_stall();
        }
        self.check_profile();
        is_drained && self.profile.is_some()
    }

    /// Whether the profile has so much left to write that it should be given no more.
    pub fn is_behind(&mut self) -> bool {
        self.check_profile();
        self.profile.as_ref().is_some_and(ProfileWriter::is_behind)
    }

    fn check_profile(&mut self) {
        if let Some(Err(trouble)) = self.profile.as_mut().map(ProfileWriter::check) {
            self.profile = None;
            self.warn_once(&trouble);
        }
    }

    /// A full disk fails every output, and is one piece of news.
    pub fn warn_once(&mut self, trouble: &str) {
        if std::mem::replace(&mut self.has_warned, true) {
            log::debug(trouble)
        } else {
            log::warn(trouble)
        }
    }

    /// Does its work only when the model has grown by a good part.
    pub fn forget_settled(
        &mut self,
        boundaries: Option<Boundaries>,
        loader_lives: impl Fn(LoaderId) -> bool,
    ) {
        let size = |model: &Profile| model.classes.len() + model.spans.len() + model.loaders.len();
        if let Some(model) = self.model.as_mut().filter(|model| size(model) > self.forget_at_size) {
            model.forget_settled(boundaries, loader_lives);
            self.forget_at_size = size(model) + size(model) / 4 + 4096;
        }
    }
}
