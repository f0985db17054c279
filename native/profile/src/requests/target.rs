//! Where a request goes: to a bare path of the application, or to a URL on loopback.

use std::net::{IpAddr, Ipv4Addr, Ipv6Addr};

use percent_encoding::{AsciiSet, CONTROLS, utf8_percent_encode};
use ureq::http::uri::{Authority, PathAndQuery};

use super::error::Problem;

/// What people type into a URL, and a strict server such as Tomcat refuses unless it is encoded.
const ENCODED: &AsciiSet = &(CONTROLS.add(b' ').add(b'"').add(b'#').add(b'<').add(b'>').add(b'`'))
    .union(CONTROLS.add(b'[').add(b'\\').add(b']').add(b'^').add(b'{').add(b'|').add(b'}'));

#[derive(Clone, PartialEq)]
pub struct Target {
    /// `None` for a bare path.
    pub origin: Option<Authority>,
    pub path: PathAndQuery,
}

impl Target {
    pub fn parse(text: &str) -> Result<Self, Problem> {
        if text.starts_with('/') {
            return Ok(Self { origin: None, path: path(text)? });
        }
        let url = match text.split_once("://").filter(|(scheme, _)| !scheme.contains(['/', '?'])) {
            None => text,
            Some((scheme, rest)) if scheme.eq_ignore_ascii_case("http") => rest,
            Some((scheme, _)) if scheme.eq_ignore_ascii_case("https") => {
                return Err(Problem::Unsupported("HTTPS is"));
            }
            Some(_) => return Err(Problem::Unsupported("a protocol other than HTTP/1 is")),
        };
        let (origin, rest) = url.split_at(url.find(['/', '?']).unwrap_or(url.len()));
        let origin: Authority = origin.parse().map_err(|_| Problem::BadTarget)?;
        if loopback_addresses(origin.host()).is_empty() {
            return Err(Problem::NotLoopback);
        }
        if origin.as_str().contains('@') {
            return Err(Problem::Unsupported("a user's name in a URL is"));
        }
        if origin.as_str() != origin.host() && origin.port_u16().is_none_or(|port| port == 0) {
            return Err(Problem::BadTarget);
        }
        let slash = if rest.starts_with('/') { "" } else { "/" };
        Ok(Self { origin: Some(origin), path: path(&format!("{slash}{rest}"))? })
    }
}

fn path(text: &str) -> Result<PathAndQuery, Problem> {
    utf8_percent_encode(text, ENCODED).to_string().parse().map_err(|_| Problem::BadTarget)
}

/// Empty for any other host. No name is ever looked up.
pub fn loopback_addresses(host: &str) -> Vec<IpAddr> {
    if host.eq_ignore_ascii_case("localhost") {
        return vec![Ipv4Addr::LOCALHOST.into(), Ipv6Addr::LOCALHOST.into()];
    }
    let literal = host.trim_matches(['[', ']']).parse::<IpAddr>();
    literal.into_iter().filter(|address| address.to_canonical().is_loopback()).collect()
}
