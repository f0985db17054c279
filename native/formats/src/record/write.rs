//! Records to text.

use super::Record;
use crate::escape::escape;
use crate::{Bound, Compilation, Frame, Process, Span, StackDepths, Window};

/// In characters. Keeps a record well within the longest line that readers take.
const LONGEST_COMMENT: usize = 10_000;

impl Record<'_> {
    /// Appends this record, with its line end.
    pub fn write_to(&self, out: &mut String) {
        let line = Line(out);
        match self {
            Self::ZingProfile { version } => line.start("ZingProfile").text(version),
            Self::VmStart { stamp } => line.stamped(*stamp, "VmStart"),
            Self::Class { id, loader, name } => {
                line.start("Class").number(*id).number(*loader).word(&escape(name))
            }
            Self::ClassLoad { stamp, id } => line.stamped(*stamp, "ClassLoad").number(*id),
            Self::ClassInit { stamp, id, has_initializer, has_default_methods, tid } => line
                .stamped(*stamp, "ClassInit")
                .number(*id)
                .flag(*has_initializer)
                .flag(*has_default_methods)
                .number(*tid),
            Self::ClassInitEnd { stamp, id, tid } => {
                line.stamped(*stamp, "ClassInitEnd").number(*id).number(*tid)
            }

            Self::Format { version } => line.own("format").number(*version),
            Self::Process(process) => {
                let Process { pid, start_ticks, host, agent_version, vm, main } = &**process;
                line.own("process")
                    .number(*pid)
                    .optional(*start_ticks)
                    .text(host)
                    .text(agent_version)
                    .text(vm)
                    .text(main)
            }
            Self::Jvm(setup) => line.own("jvm").word(&setup.to_string()),
            Self::Engine(engine) => line.own("engine").word(engine.into()),
            Self::Attach { at } => line.own("attach").number(*at),
            Self::Cached => line.own("cached"),
            Self::Deferred => line.own("deferred"),
            Self::Watch { moment, window: Window::All } => {
                line.own("watch").text(moment).word("all")
            }
            Self::Watch { moment, window: Window::For(length) } => {
                line.own("watch").text(moment).number(*length)
            }
            Self::Stacks(StackDepths { in_window, outside }) => {
                line.own("stacks").number(*in_window).number(*outside)
            }
            Self::LoadStart { at } => line.own("loadstart").number(*at),
            Self::Loader { id, key } => line.own("loader").number(*id).word(&key.to_string()),
            Self::Source { id, url } => line.own("source").number(*id).text(url),
            Self::Origin { id, source, generated } => {
                line.own("origin").number(*id).optional(*source).flag(*generated)
            }
            Self::Supertypes { id, supertypes } => {
                line.own("supertypes").number(*id).numbers(supertypes)
            }
            Self::Thread { tid, name } => line.own("thread").number(*tid).text(name),
            Self::Context { tid, loader } => line.own("context").number(*tid).number(*loader),
            Self::Frame { id, frame: Frame { class, method, file, line: number, native } } => line
                .own("frame")
                .number(*id)
                .text(class)
                .text(method)
                .text(file.as_deref().unwrap_or_default())
                .optional(*number)
                .flag(*native),
            Self::Link { id, at, tid, for_use, context, stack } => line
                .own("link")
                .number(*id)
                .number(*at)
                .number(*tid)
                .flag(*for_use)
                .optional(*context)
                .numbers(stack),
            Self::Bound { id, bound: Bound { earliest, latest } } => {
                line.own("bound").number(*id).number(*earliest).number(*latest)
            }
            Self::Role { id, role } => line.own("role").number(*id).word(role.into()),
            Self::Cut { id } => line.own("cut").number(*id),
            Self::Earlier { id } => line.own("earlier").number(*id),
            Self::Failure { id, at } => line.own("failure").number(*id).number(*at),
            Self::Unload { id, at } => line.own("unload").number(*id).number(*at),
            Self::Span(Span { kind, start, end, tid, class }) => line
                .own("span")
                .word(kind.into())
                .number(*start)
                .number(*end)
                .number(*tid)
                .optional(*class),
            Self::Compilation(Compilation {
                at,
                class,
                method,
                bytecode_size,
                synchronized,
                native,
            }) => line
                .own("compilation")
                .number(*at)
                .text(class)
                .text(method)
                .optional(*bytecode_size)
                .flag(*synchronized)
                .flag(*native),
            Self::Warmup(run) => line
                .own("warmup")
                .number(run.start)
                .number(run.end)
                .number(run.requests)
                .number(run.failures)
                .word(run.ending.into()),
            Self::Replayer { tid } => line.own("replayer").number(*tid),
            Self::Entry { number, entry } => {
                let line = line.own("entry").number(*number).word(&entry.words().to_string());
                entry.comment.iter().fold(line, |line, comment| {
                    let comment: String = comment.chars().take(LONGEST_COMMENT).collect();
                    line.word("#").word(&escape(&comment))
                })
            }
            Self::Outcome { number, at, outcome, cause } => line
                .own("outcome")
                .number(*number)
                .number(*at)
                .word(outcome.into())
                .text(cause.as_deref().unwrap_or_default()),
            Self::Lost { at, count } => line.own("lost").number(*at).number(*count),
            Self::Hold { at } => line.own("hold").number(*at),
            Self::Release { at } => line.own("release").number(*at),
            Self::Shutdown { at } => line.own("shutdown").number(*at),
            Self::Observed { at } => line.own("observed").number(*at),
            Self::End { at, reason } => line.own("end").number(*at).word(reason.into()),
        }
        .0
        .push('\n');
    }
}

struct Line<'a>(&'a mut String);

impl Line<'_> {
    fn start(self, text: &str) -> Self {
        self.0.push_str(text);
        self
    }

    fn own(self, kind: &str) -> Self {
        self.start("zinit.").start(kind)
    }

    fn stamped(self, stamp: u64, kind: &str) -> Self {
        self.start(itoa::Buffer::new().format(stamp)).word("|").word(kind)
    }

    fn word(self, word: &str) -> Self {
        self.start(" ").start(word)
    }

    fn text(self, text: &str) -> Self {
        match text {
            "" => self.word("-"),
            "-" => self.word(r"\u002d"),
            _ => self.word(&escape(text)),
        }
    }

    fn number(self, number: u64) -> Self {
        self.word(itoa::Buffer::new().format(number))
    }

    fn flag(self, flag: bool) -> Self {
        self.number(flag.into())
    }

    fn optional(self, number: Option<u64>) -> Self {
        self.numbers(number.as_slice())
    }

    fn numbers(self, numbers: &[u64]) -> Self {
        let Some((first, rest)) = numbers.split_first() else { return self.word("-") };
        rest.iter().fold(self.number(*first), |line, number| {
            line.start(",").start(itoa::Buffer::new().format(*number))
        })
    }
}
