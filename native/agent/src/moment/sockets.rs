//! The moments `listen` and `accept`. Where neither is named, any `listen` shows that this JVM is the service.

use std::os::fd::BorrowedFd;
use std::sync::Once;
use std::sync::atomic::{AtomicBool, Ordering};

use zinit_protocol::Moment;

use super::Moments;
use crate::hotspot::{
    ServerCall, SocketObserver, accept_blocks, application_addresses, is_own_port,
    stop_watching_sockets, watch_sockets,
};
use crate::jvmti::{Jni, Vm};
use crate::log;
use crate::os::socket;

pub fn watch(vm: Vm, moments: &'static Moments) {
    watch_sockets(vm, moments, moments.both().any(|moment| matches!(moment, Moment::Accept(_))));
    let is_awaited = |&port: &u16| moments.both().any(|moment| is_listen_on(moment, Some(port)));
    if let Some(port) = application_addresses().iter().map(|it| it.port()).find(is_awaited) {
        log::warn(format_args!(
            "port {port} was open before the agent started, so listen comes only with a later socket: \
             if there is none, use another moment"
        ));
    }
}

fn is_listen_on(moment: &Moment, port: Option<u16>) -> bool {
    matches!(moment, Moment::Listen(wanted) if is_meant(*wanted, port))
}

fn is_accept_on(moment: &Moment, port: Option<u16>) -> bool {
    matches!(moment, Moment::Accept(wanted) if is_meant(*wanted, port))
}

fn is_meant(wanted: Option<u16>, port: Option<u16>) -> bool {
    if wanted.is_some() { wanted == port } else { !port.is_some_and(is_own_port) }
}

impl SocketObserver for Moments {
    fn before_call(&self, jni: Jni<'_>, call: ServerCall, socket: BorrowedFd<'_>) {
        let port = socket::port(socket);
        // A native transport's accepts are never seen, and a selector's only when it is too late for the advice.
        if call == ServerCall::Listen
            && !socket::is_blocking(socket)
            && self.both().any(|moment| is_accept_on(moment, port))
        {
            warn_of_selector(port);
        }
        let is_listen = matches!(call, ServerCall::Listen | ServerCall::PlainListen);
        if !self.are_of_sockets() && is_listen && is_meant(None, port) {
            self.startup.confirm();
            return stop_watching_sockets();
        }
        let is_on = if is_listen { is_listen_on } else { is_accept_on };
        let has_come = |moment: &Moment| is_on(moment, port);
        if !self.both().any(has_come) || self.replay.may_wait_for_caller() {
            return;
        }
        self.startup.confirm();
        if call == ServerCall::NioAccept && !accept_blocks(jni, socket) {
            return warn_of_selector(port);
        }
        let is_first = |(moment, came): (&Option<Moment>, &AtomicBool)| {
            moment.as_ref().is_some_and(has_come) && !came.swap(true, Ordering::Relaxed)
        };
        let firsts = [&self.force_at, &self.load_start].into_iter().zip(&self.ports_told);
        let (call, port_name) = (if is_listen { "listen" } else { "accept" }, port_name(port));
        match firsts.filter(|&it| is_first(it)).count() {
            0 => log::debug(format_args!("{call} on {port_name}")),
            _ => log::info(format_args!("the moment {call} has come, on {port_name}")),
        }
        self.arrive(has_come);
        if !self.awaits_sockets() {
            stop_watching_sockets();
        }
    }

    fn cannot_see(&self, library: &str) {
        log::warn(format_args!(
            "the agent cannot step into this JVM's {library}, so listen and accept may never come: use another moment"
        ));
    }
}

fn port_name(port: Option<u16>) -> String {
    port.map_or("a socket with no port".to_owned(), |port| format!("port {port}"))
}

fn warn_of_selector(port: Option<u16>) {
    static WARNING: Once = Once::new();
    WARNING.call_once(|| {
        log::warn(format_args!(
            "a selector serves {}, and accepts only once a client is there: use listen in place of accept",
            port_name(port)
        ));
    });
}

impl Moments {
    fn awaits_sockets(&self) -> bool {
        let is_socket = |moment: &Option<Moment>| moment.as_ref().is_some_and(Moment::is_of_socket);
        (is_socket(&self.force_at) && !self.startup.has_replayed())
            || (is_socket(&self.load_start) && !self.load_start_came.load(Ordering::Relaxed))
    }
}
