//! The cookies that a client has been given.

use cookie_store::CookieStore;
use http::{HeaderValue, header};
use url::Url;

use crate::message::Message;
use crate::response::Response;

#[derive(Default)]
pub struct Jar(CookieStore);

impl Jar {
    /// A cookie that the file names itself stays as it is written.
    pub fn add_to(&self, message: &mut Message) {
        let Some(url) = url(message) else { return };
        let written = message.headers.get_all(header::COOKIE).iter();
        let written = written.map(|value| String::from_utf8_lossy(value.as_bytes()));
        let mut pairs = Vec::from_iter(written.map(String::from));
        let own = pairs.join(";");
        let is_written =
            |name: &str| own.split(';').any(|it| it.trim().split('=').next() == Some(name));
        let mut cookies = self.0.matches(&url);
        cookies.retain(|cookie| !is_written(cookie.name()));
        // The longest path first, as RFC 6265 asks, and in the same order in every run.
        cookies.sort_by_key(|it| (std::cmp::Reverse(it.path.len()), it.name().to_owned()));
        pairs.extend(cookies.iter().map(|cookie| format!("{}={}", cookie.name(), cookie.value())));
        if let Some(value) =
            HeaderValue::from_bytes(pairs.join("; ").as_bytes()).ok().filter(|it| !it.is_empty())
        {
            message.headers.insert(header::COOKIE, value);
        }
    }

    pub fn take_from(&mut self, message: &Message, response: &Response) {
        let Some(url) = url(message) else { return };
        for (_, value) in response.headers.iter().filter(|(name, _)| name == "set-cookie") {
            // A browser too passes over a cookie that is malformed, or for another domain.
            let _ = self.0.parse(&String::from_utf8_lossy(value), &url);
        }
    }

    pub fn values(&self) -> impl Iterator<Item = &str> {
        self.0.iter_any().map(|cookie| cookie.value())
    }
}

/// A `Secure` cookie is sent without TLS too: it stays on this machine, and production has a proxy in front.
fn url(message: &Message) -> Option<Url> {
    Url::parse(&format!("https://{}{}", message.host, message.path)).ok()
}
