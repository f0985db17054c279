//! `[ADDRESS:]PORT`.

use std::fmt;
use std::net::{IpAddr, SocketAddr};
use std::str::FromStr;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ReadyPort {
    /// `None` for every address, since a probe comes to the pod's own.
    pub address: Option<IpAddr>,
    pub port: u16,
}

impl FromStr for ReadyPort {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let whole = text.replace("localhost:", "127.0.0.1:").parse::<SocketAddr>();
        let parsed =
            whole.map(|it| (Some(it.ip()), it.port())).or(text.parse().map(|it| (None, it)));
        match parsed {
            Ok((address, port @ 1..)) => Ok(Self { address, port }),
            _ => {
                Err("expected a port from 1 to 65535, as in 8081, 127.0.0.1:8081 or [::1]:8081"
                    .into())
            }
        }
    }
}

impl fmt::Display for ReadyPort {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.address {
            Some(address) => SocketAddr::new(address, self.port).fmt(out),
            None => self.port.fmt(out),
        }
    }
}
