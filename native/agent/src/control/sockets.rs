//! When the application listens and accepts, from which the CLI chooses a moment.

use std::os::fd::BorrowedFd;

use zinit_protocol::control::{CallKind, SocketCall};

use super::ControlChannel;
use crate::clock;
use crate::hotspot::{ServerCall, SocketObserver, accept_blocks, is_own_port};
use crate::jvmti::Jni;
use crate::os::socket;

impl SocketObserver for ControlChannel {
    fn before_call(&self, jni: Jni<'_>, call: ServerCall, socket: BorrowedFd<'_>) {
        let (port, now) = (socket::port(socket), clock::now());
        if port.is_some_and(is_own_port) {
            return;
        }
        let is_listen = matches!(call, ServerCall::Listen | ServerCall::PlainListen);
        let is_like = |known: &&mut SocketCall| {
            (known.kind == CallKind::Listen, known.port) == (is_listen, port)
        };
        if let Some(known) = self.socket_calls.lock().iter_mut().find(is_like) {
            known.last = now;
            return;
        }
        // Asking runs Java code, whose classes would look late.
        let is_selected = || self.has_load_started() || !accept_blocks(jni, socket);
        let kind = match is_listen {
            true => CallKind::Listen,
            false if call == ServerCall::NioAccept && is_selected() => CallKind::SelectedAccept,
            false => CallKind::BlockingAccept,
        };
        self.socket_calls.lock().push(SocketCall { kind, port, first: now, last: now });
    }

    /// No socket moment is chosen then.
    fn cannot_see(&self, _: &str) {}
}
