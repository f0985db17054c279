//! Writes profiles, and runs the CLI on them.

use std::fmt::{Display, Write};

use serde_json::Value;
use zinit_formats::escape;
use zinit_tests::{Finished, Launch, Scratch};

const VM_START: u64 = 1_700_000_000_000_000_000;
const TID: u64 = 7;

/// Every command and format that reads a profile, which is `p`.
pub const READERS: [&str; 10] = [
    "detect p",
    "list p",
    "list p --plan",
    "diff p p",
    "report p",
    "report p --format json",
    "report p --format html",
    "export p --format trace",
    "export p --format folded",
    "export p --format csv",
];

pub fn zinit(scratch: &Scratch, command: &str) -> Finished {
    Launch::new(env!("CARGO_BIN_EXE_zinit"), scratch).args(command.split(' ')).run()
}

/// Runs `command` with `profile` as the file `p`.
pub fn on(profile: impl AsRef<[u8]>, command: &str) -> Finished {
    let scratch = Scratch::new();
    scratch.write("p", profile);
    zinit(&scratch, command)
}

#[track_caller]
pub fn json(run: &Finished) -> Value {
    serde_json::from_str(&run.assert_code(0).stdout).unwrap()
}

/// The first item of `array` with that name.
#[track_caller]
pub fn named<'a>(array: &'a Value, name: &str) -> &'a Value {
    array
        .as_array()
        .unwrap()
        .iter()
        .find(|item| item["name"] == name)
        .unwrap_or_else(|| panic!("no {name} in {array}"))
}

/// Asserts that `actual` has every field of `expected`.
#[track_caller]
pub fn assert_has(actual: &Value, expected: Value) {
    for (field, value) in expected.as_object().unwrap() {
        assert_eq!(actual.get(field), Some(value), "{field} of {actual}");
    }
}

/// A profile with a window of 10 s. Times are in milliseconds.
pub struct Recorder {
    text: String,
    class: u64,
    tid: u64,
}

fn nanos(ms: f64) -> u64 {
    (ms * 1e6).round() as u64
}

impl Recorder {
    pub fn new(load_start: f64) -> Self {
        let mut recorder =
            Self { text: format!("ZingProfile 64\n{VM_START} | VmStart\n"), class: 0, tid: TID };
        recorder
            .line("zinit.format 1\nzinit.engine hotspot\nzinit.watch 1s 10000000000")
            .line(format_args!("zinit.loadstart {}", nanos(load_start)))
            .line("zinit.loader 1 app\nzinit.source 1 file:/shop/classes/\nzinit.source 2 file:/shop/lib/codec.jar")
            .line(format_args!("zinit.thread {TID} http-1"));
        recorder
    }

    pub fn line(&mut self, line: impl Display) -> &mut Self {
        writeln!(self.text, "{line}").unwrap();
        self
    }

    /// The calls that follow speak of this class. Those of the package `lib` come from a jar.
    pub fn class(&mut self, name: &str) -> &mut Self {
        self.class_in(1, name)
    }

    pub fn class_in(&mut self, loader: u64, name: &str) -> &mut Self {
        self.class += 1;
        let (id, source) = (self.class, if name.starts_with("lib.") { 2 } else { 1 });
        self.line(format_args!(
            "Class {id} {loader} {}\nzinit.origin {id} {source} 0",
            escape(name)
        ))
    }

    pub fn load(&mut self, start: f64, end: f64) -> &mut Self {
        let (id, start, end) = (self.class, nanos(start), nanos(end));
        self.line(format_args!(
            "{} | ClassLoad {id}\nzinit.span load {start} {end} {TID} {id}",
            VM_START + end
        ))
    }

    pub fn link(&mut self, at: f64, for_use: bool, frames: &str) -> &mut Self {
        let id = self.class;
        self.line(format_args!(
            "zinit.link {id} {} {TID} {} - {frames}",
            nanos(at),
            u8::from(for_use)
        ))
    }

    /// For the initializers that follow.
    pub fn on_thread(&mut self, tid: u64) -> &mut Self {
        self.tid = tid;
        self
    }

    /// An initializer that does not end.
    pub fn begin(&mut self, start: f64) -> &mut Self {
        let (id, tid) = (self.class, self.tid);
        self.line(format_args!("{} | ClassInit {id} 1 0 {tid}", VM_START + nanos(start)))
    }

    pub fn init(&mut self, start: f64, end: f64) -> &mut Self {
        let (id, tid) = (self.class, self.tid);
        self.begin(start).line(format_args!("{} | ClassInitEnd {id} {tid}", VM_START + nanos(end)))
    }

    /// The sweep found it initialized, without an initializer.
    pub fn swept(&mut self, earliest: f64, latest: f64) -> &mut Self {
        let (id, earliest, latest) = (self.class, nanos(earliest), nanos(latest));
        self.line(format_args!(
            "zinit.bound {id} {earliest} {latest}\n{} | ClassInit {id} 0 0 0",
            VM_START + latest
        ))
    }

    pub fn failed(&mut self) -> &mut Self {
        let id = self.class;
        self.line(format_args!("zinit.failure {id} 0"))
    }

    pub fn finish(&mut self) -> String {
        self.line("zinit.end 60000000000 exit").text.clone()
    }
}

/// Load starts at 1 s. Late: 10 ms of loading, 127.5 ms of initializers and 8 ms of linkage.
pub fn shop() -> String {
    let mut shop = Recorder::new(1000.0);
    shop.line("zinit.frame 1 shop.Main serve Main.java 20 0")
        .line("zinit.frame 2 shop.Cheap <clinit> Cheap.java 5 0")
        .line("zinit.frame 3 lib.Json parse Json.java 9 0")
        .line("zinit.frame 4 shop.Main serve Main.java 25 0")
        .line("zinit.frame 5 java.lang.invoke.MethodHandleNatives linkCallSite - - 0")
        .line("zinit.frame 6 shop.Main serve Main.java 31 0")
        .line("zinit.frame 7 shop.Main scan Main.java 8 0");
    shop.class("shop.Main").init(100.0, 101.0);
    shop.class("lib.Json").init(200.0, 201.0);
    shop.class("shop.Scanned").link(300.0, false, "7").init(7000.0, 7001.0);
    shop.class("shop.Unused").link(301.0, false, "7");
    shop.class("shop.Cheap").load(2000.0, 2002.0).link(2002.5, true, "1").init(2003.0, 2130.0);
    shop.class("shop.Slow").load(2004.0, 2007.0).link(2007.5, true, "2,1").init(2008.0, 2128.0);
    shop.class("lib.Codec").load(3000.0, 3005.0).link(3005.5, true, "3,4").init(3006.0, 3006.5);
    shop.line(format_args!("zinit.span callsite {} {} {TID} -", nanos(4000.0), nanos(4010.0)));
    shop.class("shop.Main$$Lambda/0x01").link(4005.0, true, "5,6").init(4006.0, 4008.0);
    shop.class("shop.Plain").swept(4990.0, 5000.0);
    shop.class("shop.Goodbye").init(12000.0, 12001.0);
    shop.finish()
}
