//! When the application listens and accepts, from which the CLI chooses a moment.

use std::os::fd::BorrowedFd;
use std::sync::atomic::Ordering;

use zinit_protocol::proof::{self, CallKind};

use super::ControlChannel;
use crate::clock;
use crate::hotspot::{SocketCall, SocketObserver, accept_blocks, is_own_port};
use crate::jvmti::Jni;
use crate::os::socket;

impl SocketObserver for ControlChannel {
    fn before_call(&self, jni: Jni<'_>, call: SocketCall, socket: BorrowedFd<'_>) {
        let (port, now) = (socket::port(socket), clock::now());
        if port.is_some_and(is_own_port) {
            return;
        }
        let is_listen = matches!(call, SocketCall::Listen | SocketCall::PlainListen);
        let is_like = |known: &&mut proof::SocketCall| {
            (known.kind == CallKind::Listen, known.port) == (is_listen, port)
        };
        if let Some(known) = self.socket_calls.lock().iter_mut().find(is_like) {
            known.last = now;
            return;
        }
        let kind = match call {
            _ if is_listen => CallKind::Listen,
            // Asking runs Java code, whose classes would look late.
            SocketCall::NioAccept
                if self.has_load_started.load(Ordering::SeqCst) || !accept_blocks(jni, socket) =>
            {
                CallKind::SelectedAccept
            }
            SocketCall::Listen
            | SocketCall::PlainListen
            | SocketCall::BlockingAccept
            | SocketCall::NioAccept => CallKind::BlockingAccept,
        };
        self.socket_calls.lock().push(proof::SocketCall { kind, port, first: now, last: now });
    }

    /// No socket moment is chosen then.
    fn cannot_see(&self, _: &str) {}
}
