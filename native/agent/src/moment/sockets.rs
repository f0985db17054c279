//! The moments `listen` and `accept`.

use std::os::fd::BorrowedFd;
use std::sync::Once;
use std::sync::atomic::Ordering;
use std::time::Duration;

use zinit_profile::Moment;

use super::Moments;
use crate::jvmti::{
    Jni, Jvmti, SocketCall, SocketObserver, Vm, stop_watching_sockets, watch_sockets,
};
use crate::log;
use crate::os::socket;

/// The JDK's classes that build a blocking accept with a timeout from a non-blocking one.
const TIMED_ACCEPTORS: [&str; 2] = ["sun.nio.ch.NioSocketImpl", "sun.nio.ch.ServerSocketAdaptor"];
/// They are this close to the native method.
const FRAMES_TO_CHECK: usize = 6;

pub fn watch(vm: Vm, moments: &'static Moments) {
    if let Some(Err(error)) = vm.new_jvmti().map(|jvmti| watch_sockets(jvmti, moments)) {
        log::warn(format_args!("this JVM does not let an agent see listen and accept: {error}"));
    }
}

impl SocketObserver for Moments {
    fn before_call(&self, jvmti: Jvmti, jni: Jni<'_>, call: SocketCall, socket: BorrowedFd<'_>) {
        let port = socket::port(socket);
        let has_come = |moment: &Moment| match (moment, call) {
            (Moment::Listen(wanted), SocketCall::Listen)
            | (Moment::Accept(wanted), SocketCall::PlainAccept | SocketCall::NioAccept) => {
                wanted.is_none() || *wanted == port
            }
            _ => false,
        };
        if !self.both().any(has_come) || self.replay.may_wait_for_caller() {
            return;
        }
        let port_name =
            port.map_or("a socket with no port".to_owned(), |port| format!("port {port}"));
        if call == SocketCall::NioAccept && !blocks(jvmti, jni, socket) {
            static WARNING: Once = Once::new();
            return WARNING.call_once(|| {
            log::warn(format_args!("a selector serves {port_name}, and accepts only once a client is there: use listen in place of accept"));
        });
        }
        log::debug(format_args!(
            "{} on {port_name}",
            if call == SocketCall::Listen { "listen" } else { "accept" }
        ));
        self.arrive(has_come);
        if !self.awaits_sockets() {
            stop_watching_sockets();
        }
    }
}

/// Whether the application's call blocks, even if the descriptor does not. A virtual thread's never does.
fn blocks(jvmti: Jvmti, jni: Jni<'_>, socket: BorrowedFd<'_>) -> bool {
    let is_timed = || {
        let frames = jvmti.stack(jni, FRAMES_TO_CHECK).into_iter().flatten();
        let mut classes = frames
            .filter_map(|(method, _)| jvmti.class_name(&*jvmti.declaring_class(jni, method)?));
        classes.any(|class| TIMED_ACCEPTORS.contains(&class.as_str()))
    };
    socket::is_blocking(socket)
        || is_timed()
        || jni.current_thread().is_ok_and(|thread| jni.is_virtual_thread(&thread))
}

impl Moments {
    fn awaits_sockets(&self) -> bool {
        let is_socket = |moment: &Option<Moment>| moment.as_ref().is_some_and(Moment::is_of_socket);
        (is_socket(&self.force_at) && !self.replay.ends_within(Duration::ZERO))
            || (is_socket(&self.load_start) && !self.load_start_came.load(Ordering::Relaxed))
    }
}
