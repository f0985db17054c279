//! Real applications, from the sources in `tests/apps/` and from Maven Central.
//!
//! ```text
//! let server = apps::tomcat().start(jdk.java(&scratch).agent("loadstart=accept"));
//! server.check_responses();
//! server.stop();
//! ```

mod grpc;
mod jdk;
mod library;
mod netty;
mod spring_boot;
mod tomcat;

use std::ffi::OsString;
use std::path::PathBuf;

pub use grpc::grpc;
pub use jdk::jdk_server;
pub use library::{quarkus, quarkus_for_cache, spring_jpa, tomcat_library};
pub use netty::{Transport, netty};
pub use spring_boot::{example_jar, spring_boot, spring_boot_extracted, spring_security};
pub use tomcat::tomcat;

use crate::{Finished, Jdk, Launch, Response, Running, Signal, free_port, http_get, repository};

/// A request, and the answer that a healthy server always gives.
pub struct Request {
    pub path: &'static str,
    pub status: u16,
    /// Without the blanks around it.
    pub body: &'static str,
}

/// An HTTP server on loopback.
pub struct App {
    pub name: &'static str,
    /// The oldest JDK that runs it.
    pub oldest_jdk: u32,
    /// Part of the line that it prints once it has started.
    pub ready_line: &'static str,
    pub requests: &'static [Request],
    arguments: Vec<OsString>,
}

impl App {
    /// Completes `java`, which holds the caller's JVM options, to the command that serves on `port`.
    pub fn launch(&self, java: Launch, port: u16) -> Launch {
        java.arg(format!("-Dserver.port={port}")).args(&self.arguments)
    }

    /// Starts it on a free port and waits for [`ready_line`](Self::ready_line). No request has been sent yet.
    #[track_caller]
    pub fn start(&self, java: Launch) -> Server {
        self.start_on(java, free_port())
    }

    #[track_caller]
    pub fn start_on(&self, java: Launch, port: u16) -> Server {
        let mut process = self.launch(java, port).spawn();
        process.wait_for_line(self.ready_line);
        Server { port, process, requests: self.requests }
    }
}

pub struct Server {
    pub port: u16,
    pub process: Running,
    requests: &'static [Request],
}

impl Server {
    /// Sends one request and panics on a wrong answer.
    #[track_caller]
    pub fn check_response(&self, request: &Request) {
        let Response { status, body } = http_get(self.port, request.path);
        assert_eq!(
            (status, body.trim()),
            (request.status, request.body),
            "{} of {}",
            request.path,
            self.process
        );
    }

    /// Does so for all the application's requests, in order.
    #[track_caller]
    pub fn check_responses(&self) {
        for request in self.requests {
            self.check_response(request);
        }
    }

    /// Sends SIGTERM and waits for the end.
    #[track_caller]
    pub fn stop(self) -> Finished {
        self.process.stop(Signal::TERM)
    }
}

/// Completes `java` to a javac run of about half a second, which writes `Ledger.class` to its working folder.
pub fn javac(jdk: &Jdk, java: Launch) -> Launch {
    let java =
        if jdk.version == 8 { java.class_path([jdk.home.join("lib/tools.jar")]) } else { java };
    java.args(["com.sun.tools.javac.Main", "-Xlint:all", "-Werror", "-d", "."])
        .arg(source("javac/Ledger.java"))
}

fn source(path: &str) -> PathBuf {
    repository().join("tests/apps").join(path)
}
