//! Requests from an `.http` file, the format of IntelliJ and of VS Code's REST Client. `docs/requests.md` has the rules.
//!
//! [`Requests::open`] checks a whole file before anything is sent. `syntax` cuts the text into requests as they are
//! written, and `variables` makes a `template` of each piece, so that no value can change the file's structure. A
//! [`Session`] fills those in just before it sends, since a value may be `generated`, or `chained` from an earlier
//! response. That gives a `message`, which goes over a `connection` of its `pool` to a `target` on this machine.
//!
//! Headers, bodies and variables may be secrets: no error, label or `Debug` output shows one.

// A new variant must be a compile error wherever it matters.
#![cfg_attr(
    not(test),
    deny(clippy::wildcard_enum_match_arm, clippy::match_wildcard_for_single_variants)
)]
#![forbid(unsafe_code)]

mod body;
mod chained;
mod client;
mod coding;
mod connection;
mod cookies;
mod credentials;
mod descriptors;
mod environment;
mod error;
mod file;
mod generated;
mod grpc;
mod handler;
mod json;
mod message;
mod pool;
mod request;
mod response;
mod session;
mod supervision;
mod syntax;
mod target;
mod template;
mod text;
mod tls;
mod variables;

pub use client::Client;
pub use error::{FileError, SendError};
pub use file::Requests;
pub use pool::MOST_CONNECTIONS;
pub use request::Request;
pub use response::{Response, Status};
pub use session::Session;
pub use supervision::Supervision;
pub use target::Base;
