//! Where a request goes: to a bare path of the application, or to a URL on loopback.

use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr};

use http::uri::{Authority, PathAndQuery};
use percent_encoding::{AsciiSet, CONTROLS, utf8_percent_encode};

use crate::error::Problem;

/// What people type into a URL, and a strict server such as Tomcat refuses unless it is encoded.
const ENCODED: &AsciiSet = &(CONTROLS.add(b' ').add(b'"').add(b'#').add(b'<').add(b'>').add(b'`'))
    .union(CONTROLS.add(b'[').add(b'\\').add(b']').add(b'^').add(b'{').add(b'|').add(b'}'));
const NOT_VALID: &str = "the path or URL is not valid";

pub struct Target {
    /// `None` for a bare path.
    pub origin: Option<Origin>,
    pub path: PathAndQuery,
}

/// A port of this machine. There is no way to make one of another host, and no name is ever looked up.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Origin {
    pub is_tls: bool,
    pub authority: String,
    addresses: Vec<SocketAddr>,
}

/// What a bare path is completed with, but for the port.
#[derive(Clone, Default)]
pub struct Base {
    pub is_tls: bool,
    /// The server's name in the request. Empty for its address.
    pub host: String,
    /// Without a slash at its end.
    pub path: String,
}

impl Base {
    pub(crate) fn origin(&self, address: SocketAddr) -> Origin {
        let authority = match &*self.host {
            "" => address.to_string(),
            host => format!("{host}:{}", address.port()),
        };
        Origin { is_tls: self.is_tls, authority, addresses: vec![address] }
    }

    pub(crate) fn before(&self, bare: &PathAndQuery) -> Result<PathAndQuery, Problem> {
        path(&format!("{}{bare}", self.path))
    }
}

impl Target {
    pub fn parse(text: &str) -> Result<Self, Problem> {
        if text.starts_with('/') {
            return Ok(Self { origin: None, path: path(text)? });
        }
        let url = text.split_once("://").filter(|(scheme, _)| !scheme.contains(['/', '?']));
        let (scheme, rest) = url.unwrap_or(("http", text));
        let is_tls = match &*scheme.to_ascii_lowercase() {
            "http" | "grpc" => false,
            "https" | "grpcs" => true,
            _ => return Err("a protocol other than HTTP or gRPC is not supported".into()),
        };
        let (authority, rest) = rest.split_at(rest.find(['/', '?']).unwrap_or(rest.len()));
        let slash = if rest.starts_with('/') { "" } else { "/" };
        let origin = Origin::on_loopback(is_tls, authority)?;
        Ok(Self { origin: Some(origin), path: path(&format!("{slash}{rest}"))? })
    }
}

impl Origin {
    /// The port that a `Host` header names beside a bare path. REST Client takes these two for HTTPS.
    pub fn of_host_header(host: &str) -> Option<Self> {
        let port = host.parse::<Authority>().ok()?.port_u16()?;
        Self::on_loopback(matches!(port, 443 | 8443), host).ok()
    }

    /// The same name, for that address alone.
    pub fn at(&self, address: SocketAddr) -> Self {
        Self { addresses: vec![address], ..self.clone() }
    }

    pub fn addresses(&self) -> &[SocketAddr] {
        &self.addresses
    }

    fn on_loopback(is_tls: bool, text: &str) -> Result<Self, Problem> {
        let authority: Authority = text.parse().map_err(|_| NOT_VALID)?;
        let addresses = loopback_addresses(authority.host());
        if addresses.is_empty() {
            return Err(
                "the host is not loopback: use a bare path, localhost, 127.0.0.1 or [::1]".into()
            );
        }
        if text.contains('@') {
            return Err("a user's name in a URL is not supported".into());
        }
        if text != authority.host() && authority.port_u16().is_none_or(|port| port == 0) {
            return Err(NOT_VALID.into());
        }
        let port = authority.port_u16().unwrap_or(if is_tls { 443 } else { 80 });
        let addresses = addresses.into_iter().map(|address| (address, port).into()).collect();
        Ok(Self { is_tls, authority: text.into(), addresses })
    }
}

fn path(text: &str) -> Result<PathAndQuery, Problem> {
    encoded(text).parse().map_err(|_| NOT_VALID.into())
}

/// What is encoded already stays so, and any other percent sign is text.
pub fn encoded(text: &str) -> String {
    let text = utf8_percent_encode(text, ENCODED).to_string();
    let mut pieces = text.split('%');
    let first = pieces.next().unwrap_or_default().to_owned();
    pieces.fold(first, |all, rest| all + if is_escape(rest) { "%" } else { "%25" } + rest)
}

/// `rest` follows a percent sign.
pub fn is_escape(rest: &str) -> bool {
    rest.bytes().take(2).filter(u8::is_ascii_hexdigit).count() == 2
}

fn loopback_addresses(host: &str) -> Vec<IpAddr> {
    if host.eq_ignore_ascii_case("localhost") {
        return vec![Ipv4Addr::LOCALHOST.into(), Ipv6Addr::LOCALHOST.into()];
    }
    let literal = host.trim_matches(['[', ']']).parse::<IpAddr>();
    literal.into_iter().filter(|address| address.to_canonical().is_loopback()).collect()
}
