//! Profiles of any size, with the mix of records that the agent writes for a Spring Boot service.

use zinit_formats::{
    Bound, EndReason, FORMAT_VERSION, Frame, LoaderKey, Record, SECOND, Span, SpanKind, Window,
    ZING_VERSION,
};

const VM_START: u64 = 1_700_000_000 * SECOND;
const TID: u64 = 4242;
const STACK_DEPTH: u64 = 32;

/// The last twentieth of the classes is late under a load start of 30 s and a window of 10 s.
pub fn profile(classes: u64, seed: u64) -> String {
    let mut random = fastrand::Rng::with_seed(seed);
    let mut text = String::new();
    let mut write = |record: Record<'_>| record.write_to(&mut text);
    write(Record::ZingProfile { version: ZING_VERSION.into() });
    write(Record::VmStart { stamp: VM_START });
    write(Record::Format { version: FORMAT_VERSION });
    write(Record::Watch { moment: "30s".into(), window: Window::default() });
    write(Record::LoadStart { at: 30 * SECOND });
    write(Record::Loader { id: 2, key: LoaderKey::App });
    write(Record::Source { id: 1, url: "file:/srv/shop.jar".into() });

    let step = 30 * SECOND / (classes - classes / 20);
    for id in 1..=classes {
        let at = id * step - step / 2;
        let name = format!("com.example.shop.module{}.service.OrderHandler{id}", id % 40);
        let (loaded, linked, began, ended) =
            (at + step / 20, at + step / 10, at + step / 8, at + step / 4);
        write(Record::Class { id, loader: 2, name: name.as_str().into() });
        write(Record::Origin { id, source: Some(1), generated: false });
        write(Record::ClassLoad { stamp: VM_START + loaded, id });
        write(Record::Span(Span {
            kind: SpanKind::Load,
            start: at,
            end: loaded,
            tid: TID,
            class: Some(id),
        }));
        if id % 2 == 0 {
            write(Record::Supertypes { id, supertypes: vec![random.u64(1..id)] });
        }
        let frame = Frame {
            class: name,
            method: "handle".into(),
            file: Some(format!("OrderHandler{id}.java")),
            line: Some(42),
            native: false,
        };
        write(Record::Frame { id, frame });
        let stack = (0..STACK_DEPTH).map(|_| random.u64(1..=id)).collect();
        write(Record::Link { id, at: linked, tid: TID, for_use: true, context: Some(2), stack });
        let has_initializer = random.bool();
        if !has_initializer {
            write(Record::Bound { id, bound: Bound { earliest: linked, latest: ended } });
        }
        write(Record::ClassInit {
            stamp: VM_START + began,
            id,
            has_initializer,
            has_default_methods: false,
            tid: TID,
        });
        write(Record::ClassInitEnd {
            stamp: VM_START + if has_initializer { ended } else { began },
            id,
            tid: TID,
        });
    }
    write(Record::End { at: 60 * SECOND, reason: EndReason::Exit });
    text
}
