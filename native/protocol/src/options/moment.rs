//! The moments that `loadstart` and `forceat` name.

use std::fmt;
use std::str::FromStr;

use crate::PathPattern;
use zinit_formats::{Nanos, SECOND, format_duration, parse_duration};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Moment {
    /// That long after VM start, or after the attach.
    After(Nanos),
    File(PathPattern),
    Listen(Option<u16>),
    Accept(Option<u16>),
    Mark,
    /// Once no class has been loaded for that long.
    Settled(Nanos),
}

impl Moment {
    pub fn is_of_socket(&self) -> bool {
        matches!(self, Self::Listen(_) | Self::Accept(_))
    }

    /// The one that it names.
    pub fn port(&self) -> Option<u16> {
        match self {
            Self::Listen(port) | Self::Accept(port) => *port,
            Self::After(_) | Self::File(_) | Self::Mark | Self::Settled(_) => None,
        }
    }
}

impl FromStr for Moment {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let port = |port: &str| {
            port.parse()
                .ok()
                .filter(|&port| port > 0)
                .map(Some)
                .ok_or_else(|| "expected a port from 1 to 65535".to_owned())
        };
        match text.split_once(':').map_or((text, None), |(kind, argument)| (kind, Some(argument))) {
            ("mark", None) => Ok(Self::Mark),
            ("settled", None) => Ok(Self::Settled(SECOND)),
            ("settled", Some(pause)) => match parse_duration(pause)? {
                0 => Err("expected a pause that is longer than 0".to_owned()),
                pause => Ok(Self::Settled(pause)),
            },
            ("listen", argument) => argument.map_or(Ok(None), port).map(Self::Listen),
            ("accept", argument) => argument.map_or(Ok(None), port).map(Self::Accept),
            ("file", Some(path)) if !path.is_empty() => path.parse().map(Self::File),
            _ => parse_duration(text).map(Self::After).map_err(|problem| {
                format!("{problem}, or file:PATH, listen[:PORT], accept[:PORT], settled[:DURATION] or mark")
            }),
        }
    }
}

impl fmt::Display for Moment {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::After(delay) => out.write_str(&format_duration(*delay)),
            Self::File(path) => write!(out, "file:{path}"),
            Self::Listen(None) => out.write_str("listen"),
            Self::Listen(Some(port)) => write!(out, "listen:{port}"),
            Self::Accept(None) => out.write_str("accept"),
            Self::Accept(Some(port)) => write!(out, "accept:{port}"),
            Self::Mark => out.write_str("mark"),
            Self::Settled(SECOND) => out.write_str("settled"),
            Self::Settled(pause) => write!(out, "settled:{}", format_duration(*pause)),
        }
    }
}
