//! A HAR file, in which a browser saves what it sent.

use std::collections::HashSet;

use serde::Deserialize;

use super::routes::{Routes, Sighting, asset_kind};
use super::sample::{Body, Sample};
use zinit_formats::counted;

#[derive(Deserialize)]
pub struct Log {
    entries: Vec<Entry>,
}

#[derive(Deserialize)]
struct Entry {
    request: Request,
    response: Option<Response>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Request {
    method: String,
    url: String,
    #[serde(default)]
    headers: Vec<Header>,
    post_data: Option<PostData>,
}

#[derive(Deserialize)]
struct Response {
    /// 0 or less if there was none.
    status: Option<i32>,
    #[serde(default)]
    headers: Vec<Header>,
}

#[derive(Deserialize)]
struct Header {
    name: String,
    value: String,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct PostData {
    mime_type: Option<String>,
    text: Option<String>,
}

/// Only one host can be the service. It is the one that gets the most requests other than for files.
pub fn read(Log { entries }: Log, routes: &mut Routes) -> Option<String> {
    let mut scores: Vec<(&str, usize)> = Vec::new();
    for (host, path) in entries.iter().filter_map(|entry| entry.request.host_and_path()) {
        let score = usize::from(asset_kind(path.split('?').next()?.as_bytes()).is_none());
        match scores.iter_mut().find(|(known, _)| *known == host) {
            Some((_, total)) => *total += score,
            None => scores.push((host, score)),
        }
    }
    let (service, _) = scores.into_iter().min_by_key(|&(_, score)| std::cmp::Reverse(score))?;
    let unearned = unearned_cookies(&entries);
    let mut elsewhere = 0;
    for entry @ Entry { request, response } in &entries {
        let Some((host, path)) = request.host_and_path() else { continue };
        let status =
            response.as_ref().and_then(|it| it.status).unwrap_or(200).try_into().unwrap_or(0);
        if host != service {
            elsewhere += 1;
        } else if !entry
            .response_values("content-type")
            .any(|it| it.starts_with("text/event-stream"))
        {
            let sighting = Sighting {
                method: request.method.as_bytes(),
                path: path.as_bytes(),
                status: Some(status),
            };
            routes.add(sighting, || request.sample(path, &unearned));
        }
    }
    let requests = counted(elsewhere, "request", "requests");
    (elsewhere > 0).then(|| format!("left out {requests} to other hosts than {service}"))
}

/// The cookies that the service gives to anybody who reads a page. zinit's cookie jar gets those too.
fn unearned_cookies(entries: &[Entry]) -> HashSet<&str> {
    let set_by = |is_get| {
        let entries = entries.iter().filter(move |entry| (entry.request.method == "GET") == is_get);
        entries.flat_map(|entry| entry.response_values("set-cookie")).filter_map(cookie_name)
    };
    &HashSet::from_iter(set_by(true)) - &HashSet::from_iter(set_by(false))
}

fn cookie_name(text: &str) -> Option<&str> {
    Some(text.split_once('=')?.0.trim())
}

impl Entry {
    fn response_values(&self, name: &'static str) -> impl Iterator<Item = &str> {
        let headers = self.response.iter().flat_map(|response| &response.headers);
        headers.filter(move |it| it.name.eq_ignore_ascii_case(name)).flat_map(|it| it.value.lines())
    }
}

impl Request {
    fn host_and_path(&self) -> Option<(&str, &str)> {
        let rest = self.url.strip_prefix("http://").or(self.url.strip_prefix("https://"))?;
        let rest = rest.split('#').next()?;
        let (host, path) = rest.find('/').map_or((rest, "/"), |slash| rest.split_at(slash));
        Some((host.rsplit('@').next()?, path))
    }

    fn sample(&self, path: &str, unearned: &HashSet<&str>) -> Sample {
        let (cookies, headers): (Vec<_>, Vec<_>) =
            self.headers.iter().partition(|header| header.name.eq_ignore_ascii_case("cookie"));
        let cookies = cookies.iter().flat_map(|header| header.value.split(';'));
        let is_needed =
            |cookie: &&str| cookie_name(cookie).is_some_and(|it| !unearned.contains(it));
        let body = self.post_data.as_ref().map_or(Body::None, |data| {
            let text = data.text.clone().unwrap_or_default();
            match serde_json::from_str(&text) {
                _ if data.mime_type.as_ref().is_some_and(|it| it.contains("urlencoded")) => {
                    Body::Form(text)
                }
                Ok(json) => Body::Json(json),
                Err(_) => Body::Other,
            }
        });
        Sample {
            target: path.into(),
            headers: headers
                .iter()
                .map(|it| (it.name.trim().into(), it.value.trim().into()))
                .collect(),
            cookies: cookies.filter(is_needed).map(|cookie| cookie.trim().to_owned()).collect(),
            credentials: Vec::new(),
            body,
        }
    }
}
