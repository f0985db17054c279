//! What one line of a compilation log says.

use zinit_formats::Nanos;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Status {
    #[default]
    Compiled,
    NotEntrant,
    Zombie,
    /// The compiler gave up.
    Skipped,
}

impl Status {
    pub fn label(self) -> &'static str {
        match self {
            Self::Compiled => "compiled",
            Self::NotEntrant => "made not entrant",
            Self::Zombie => "made zombie",
            Self::Skipped => "skipped",
        }
    }
}

/// A compilation, or the end of compiled code. `None` is what the source does not say.
#[derive(Debug, Default, PartialEq)]
pub struct Compilation {
    pub at: Option<Nanos>,
    pub compile_id: Option<u64>,
    pub tier: Option<u8>,
    /// `pkg.Class::name`
    pub method: String,
    pub bytecode_size: Option<u64>,
    pub is_osr: Option<bool>,
    pub osr_bci: Option<u32>,
    pub is_synchronized: Option<bool>,
    pub has_exception_handlers: Option<bool>,
    pub is_blocking: Option<bool>,
    pub is_native: Option<bool>,
    pub status: Status,
    pub reason: Option<String>,
    /// Made not entrant because a higher tier took over, which is routine.
    pub superseded: bool,
}

impl Compilation {
    pub fn is_deoptimization(&self) -> bool {
        matches!(self.status, Status::NotEntrant | Status::Zombie)
    }

    /// The log's `%`, `s`, `!`, `b` and `n`, in words.
    pub fn flags(&self) -> impl Iterator<Item = &'static str> {
        [
            (self.is_osr, "on-stack replacement (OSR)"),
            (self.is_synchronized, "synchronized"),
            (self.has_exception_handlers, "has exception handlers"),
            (self.is_blocking, "blocking"),
            (self.is_native, "native wrapper"),
        ]
        .into_iter()
        .filter_map(|(flag, words)| (flag == Some(true)).then_some(words))
    }
}
