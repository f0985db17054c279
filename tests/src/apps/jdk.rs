//! The JDK's own HTTP server.

use super::{App, Request, source};
use crate::Fixture;

const REQUESTS: &[Request] = &[Request { path: "/health", status: 200, body: "" }];

pub fn jdk_server() -> App {
    let classes = Fixture::at(source("jdk")).compile();
    let arguments = vec!["-cp".into(), classes.into(), "shop.JdkServer".into()];
    App {
        name: "the JDK's server",
        oldest_jdk: 8,
        ready_line: "Listening",
        requests: REQUESTS,
        arguments,
    }
}
