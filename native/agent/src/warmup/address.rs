//! Where a bare path goes.

use std::net::SocketAddr;

use itertools::Itertools;

use crate::hotspot;

/// The application's address, or `None` while it does not listen. The error is a whole message.
pub fn find(port: Option<u16>) -> Result<Option<SocketAddr>, String> {
    let mut addresses = hotspot::application_addresses();
    addresses.retain(|address| port.is_none_or(|port| address.port() == port));
    let ports: Vec<u16> = addresses.iter().map(SocketAddr::port).sorted().dedup().collect();
    if ports.len() > 1 {
        return Err(format!(
            "the application listens on several ports ({}): name one in forceat, as in listen:PORT, \
             or write URLs in place of bare paths",
            ports.iter().join(", ")
        ));
    }
    Ok(addresses.into_iter().min_by_key(|address| (!address.ip().is_loopback(), *address)))
}
