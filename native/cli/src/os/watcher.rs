//! Learns whether any JVM loaded the agent, from outside a process that `zinit run` has turned into the user's command.

use std::os::fd::{AsFd, OwnedFd};
use std::os::linux::net::SocketAddrExt;
use std::os::unix::net::{SocketAddr, UnixDatagram};
use std::process::{self, Command, Stdio};
use std::time::{Duration, Instant, SystemTime};
use std::{env, fs, io};

use zinit_profile::{WATCHER_VARIABLE, watcher_socket_name};

const GLANCE: Duration = Duration::from_millis(10);
/// How long a command's leftover processes get to start a JVM. Whoever reads our stderr to its end waits this out.
const GRACE: Duration = Duration::from_secs(5);
/// One is not enough, since a process shows no environment in the middle of an exec.
const EMPTY_LOOKS: u32 = 3;

/// The socket that agents report to. It is the standard input of the watching process.
pub struct Watcher {
    socket: UnixDatagram,
}

impl Watcher {
    /// Runs `detach`, which hands the socket on to a process that is no child of ours, and names the socket to `command`.
    pub fn start(mut detach: Command, command: &mut Command) -> io::Result<Self> {
        let now = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default();
        let id = format!("{}-{}", process::id(), now.as_nanos());
        let address = SocketAddr::from_abstract_name(watcher_socket_name(&id))?;
        let socket = UnixDatagram::bind_addr(&address)?;
        detach.stdin(OwnedFd::from(socket.try_clone()?)).stdout(Stdio::null()).status()?;
        command.env(WATCHER_VARIABLE, id);
        Ok(Self { socket })
    }

    /// Ends the watch in silence, as a report does.
    pub fn dismiss(&self) {
        let _ = self.socket.local_addr().and_then(|own| self.socket.send_to_addr(&[], &own));
    }

    pub fn inherited() -> io::Result<Self> {
        let socket = UnixDatagram::from(io::stdin().as_fd().try_clone_to_owned()?);
        socket.set_read_timeout(Some(GLANCE))?;
        Ok(Self { socket })
    }

    /// Returns at the first report, or once the process `pid` has ended without one.
    pub fn agent_loads_under(&self, pid: u32) -> io::Result<bool> {
        let address = self.socket.local_addr()?;
        let name = String::from_utf8_lossy(address.as_abstract_name().unwrap_or_default());
        let variable =
            format!("{WATCHER_VARIABLE}={}", name.rsplit('/').next().unwrap_or_default());
        // We must not keep a folder in use.
        env::set_current_dir("/")?;
        let (mut ended, mut empty_looks) = (None, 0);
        while !self.has_report() {
            if ended.is_none() && is_running(pid) {
                continue;
            }
            // A start script may end before the JVM that it left running has loaded anything.
            let is_overdue = ended.get_or_insert_with(Instant::now).elapsed() > GRACE;
            empty_looks = if any_process_has(&variable) { 0 } else { empty_looks + 1 };
            if is_overdue || empty_looks == EMPTY_LOOKS {
                return Ok(self.has_report());
            }
        }
        Ok(true)
    }

    fn has_report(&self) -> bool {
        self.socket.recv(&mut []).is_ok()
    }
}

/// A zombie has ended: its parent may be reading our stderr to the end before it reaps.
fn is_running(pid: u32) -> bool {
    let stat = fs::read(format!("/proc/{pid}/stat")).unwrap_or_default();
    String::from_utf8_lossy(&stat).rsplit_once(") ").is_some_and(|(_, rest)| !rest.starts_with('Z'))
}

fn any_process_has(variable: &str) -> bool {
    let folders = fs::read_dir("/proc").into_iter().flatten().flatten();
    let mut environments =
        folders.filter_map(|folder| fs::read(folder.path().join("environ")).ok());
    environments.any(|all| all.split(|&byte| byte == 0).any(|each| each == variable.as_bytes()))
}
