//! `[http[s]://HOST][:PORT][/PATH]`.

use std::fmt;
use std::net::IpAddr;
use std::str::FromStr;

const LONGEST_PATH: usize = 1024;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct WarmupBase {
    pub is_tls: bool,
    /// `localhost` or an address of loopback, as a URL has it. Empty if none is named.
    pub host: String,
    pub port: Option<u16>,
    /// It has no slash at its end, so it may be empty.
    pub path: String,
}

impl FromStr for WarmupBase {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let expected =
            || "expected the likes of /shop, :8080/shop or https://localhost:8443".into();
        let (scheme, rest) = text.split_once("://").unwrap_or(("", text));
        let (authority, path) = rest.split_at(rest.find('/').unwrap_or(rest.len()));
        let (host, port) = match authority.rsplit_once(':').filter(|_| !authority.ends_with(']')) {
            Some((host, port)) => {
                (host, Some(port.parse().ok().filter(|&port| port > 0).ok_or_else(expected)?))
            }
            None => (authority, None),
        };
        let is_tls = match (&*scheme.to_ascii_lowercase(), host) {
            ("", "") => false,
            (scheme @ ("http" | "https"), _) if is_loopback(host) => scheme == "https",
            ("http" | "https", _) => {
                return Err("the host must be localhost, 127.0.0.1 or [::1]".into());
            }
            _ => return Err(expected()),
        };
        if path.len() > LONGEST_PATH || path.contains(|c: char| c.is_control() || "?#".contains(c))
        {
            return Err(expected());
        }
        Ok(Self { is_tls, host: host.into(), port, path: path.trim_end_matches('/').into() })
    }
}

impl fmt::Display for WarmupBase {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        if !self.host.is_empty() {
            write!(out, "http{}://{}", if self.is_tls { "s" } else { "" }, self.host)?;
        }
        self.port.iter().try_for_each(|port| write!(out, ":{port}"))?;
        write!(out, "{}/", self.path)
    }
}

fn is_loopback(host: &str) -> bool {
    let address = match host.strip_prefix('[').and_then(|host| host.strip_suffix(']')) {
        Some(address) => address.parse().map(IpAddr::V6),
        None => host.parse().map(IpAddr::V4),
    };
    host.eq_ignore_ascii_case("localhost")
        || address.is_ok_and(|address| address.to_canonical().is_loopback())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_part_may_be_left_out_and_the_host_is_loopback() {
        let good = [
            ("/", "/"),
            ("/shop/v1/", "/shop/v1/"),
            (":9000", ":9000/"),
            ("HTTPS://localhost/a:b", "https://localhost/a:b/"),
            ("http://[::1]", "http://[::1]/"),
            ("http://[::1]:81/shop", "http://[::1]:81/shop/"),
        ];
        for (text, printed) in good {
            assert_eq!(text.parse::<WarmupBase>().unwrap().to_string(), printed);
        }
        let bad = "shop 8080 :0 :x /a?b localhost:80 ftp://localhost http:// http://shop.example \
            http://127.0.0.1@shop.example http://::1:80";
        assert_eq!(bad.split(' ').find(|text| text.parse::<WarmupBase>().is_ok()), None);
    }
}
