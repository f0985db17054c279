//! The `hotspot` engine: the calls that the call-stub wrapper sees, as events.

use zinit_formats::{Nanos, SpanKind};

use crate::events::Queue;
use crate::hotspot::CallObserver;

impl CallObserver for Queue {
    fn initializer_began(&self, class: &[u8], klass: usize) -> bool {
        self.began(class, klass)
    }

    fn initializer_ended(&self, threw: bool) {
        self.ended(threw);
    }

    fn spanned(&self, kind: SpanKind, start: Nanos, loaded: Option<&[u8]>) {
        self.spanned(kind, start, loaded);
    }
}
