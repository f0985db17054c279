//! What the runs of `zinit fix` ask of each client: it keeps to the JVM under test, and tells of the secrets that it handles.

use std::collections::HashSet;
use std::fs::{self, File};
use std::io::{self, Write};
use std::net::SocketAddr;
use std::path::Path;

use http::header;

use crate::credentials::is_credential;
use crate::error::SendError;
use crate::message::Message;
use crate::target::Origin;

type Report = dyn FnMut(&str) -> io::Result<()> + Send;

pub struct Supervision {
    addresses: Box<dyn Fn() -> Vec<SocketAddr> + Send>,
    report: Box<Report>,
    reported: HashSet<String>,
}

impl Supervision {
    /// `addresses` gives those on which the JVM listens now. `report` gets each secret before it is sent.
    pub fn new(
        addresses: impl Fn() -> Vec<SocketAddr> + Send + 'static,
        report: impl FnMut(&str) -> io::Result<()> + Send + 'static,
    ) -> Self {
        Self { addresses: Box::new(addresses), report: Box::new(report), reported: HashSet::new() }
    }

    /// For a client inside the JVM. The secrets go to a file, so that they are known even if the JVM dies of one.
    pub fn with_journal(
        path: &Path,
        addresses: impl Fn() -> Vec<SocketAddr> + Send + 'static,
    ) -> io::Result<Self> {
        let mut journal = File::options().append(true).create(true).open(path)?;
        Ok(Self::new(addresses, move |secret| journal.write_all(&serde_json::to_vec(secret)?)))
    }

    pub fn read_journal(path: &Path) -> io::Result<Vec<String>> {
        let journal = fs::read(path)?;
        let secrets = serde_json::Deserializer::from_slice(&journal).into_iter();
        Ok(secrets.map_while(Result::ok).collect())
    }

    /// Another process may hold the same port on another address of loopback, so only the JVM's own is connected to.
    pub(crate) fn confine(&self, origin: Origin) -> Result<Origin, SendError> {
        let (named, own) = (origin.addresses(), (self.addresses)());
        let port = named.first().map_or(0, SocketAddr::port);
        let address =
            own.into_iter().filter(|it| it.port() == port).max_by_key(|it| named.contains(it));
        Ok(origin.at(address.ok_or(SendError::ForeignPort(port))?))
    }

    /// Reports the chained values, credentials and cookies of a message that is about to be sent.
    pub(crate) fn inspect(&mut self, message: &Message, chained: &[String]) -> io::Result<()> {
        for (name, value) in &message.headers {
            let value = String::from_utf8_lossy(value.as_bytes());
            if name == header::COOKIE {
                self.report(value.split(';').filter_map(|it| Some(it.split_once('=')?.1)))?;
            } else if is_credential(name.as_str(), &value) {
                self.report(value.split_whitespace().last())?;
            }
        }
        self.report(chained.iter().map(String::as_str))
    }

    pub(crate) fn report<'a>(
        &mut self,
        secrets: impl IntoIterator<Item = &'a str>,
    ) -> io::Result<()> {
        let mut new = secrets.into_iter().filter(|&secret| self.reported.insert(secret.into()));
        new.try_for_each(&mut self.report)
    }
}
