//! A HAR file, in which a browser saves what it sent.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};

use serde::Deserialize;
use serde_json::Value;
use zinit_formats::counted;

use crate::routes::{Routes, asset_kind, path_of};
use crate::sample::{FORM, Part, Sample, encoded, escaped_target, split_url};
use crate::styles::text;
use crate::words::is_among;

#[derive(Deserialize)]
pub struct Log {
    pages: Option<Vec<Page>>,
    entries: Vec<Entry>,
}

#[derive(Deserialize)]
struct Page {
    /// Some browsers put the address here.
    title: Option<String>,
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
    headers: Vec<Pair>,
    #[serde(default)]
    cookies: Vec<Pair>,
    post_data: Option<PostData>,
}

#[derive(Deserialize)]
struct Response {
    /// 0 or less if there was none.
    #[serde(default)]
    status: Value,
    #[serde(default)]
    headers: Vec<Pair>,
    content: Option<Content>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Content {
    mime_type: Option<String>,
}

/// A header, a cookie or a form's field.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Pair {
    name: String,
    /// Some tools put the fields of a JSON body here.
    #[serde(default)]
    value: Value,
    file_name: Option<String>,
    content_type: Option<String>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct PostData {
    mime_type: Option<String>,
    text: Option<String>,
    params: Option<Vec<Pair>>,
}

pub fn read(log: &Log, routes: &mut Routes) -> Vec<String> {
    let Some(service) = log.service() else { return Vec::new() };
    let (own, elsewhere): (Vec<_>, Vec<_>) =
        log.entries.iter().partition(|entry| entry.host().as_ref() == Some(&service));
    let anonymous = anonymous_cookies(&own);
    for entry in own.iter().filter(|entry| !entry.answers_with("text/event-stream")) {
        let (request, target) = (&entry.request, entry.target());
        let sample = || request.sample(target, &anonymous);
        routes.add(request.method.as_bytes(), target, entry.status(), sample);
    }
    let requests = counted(elsewhere.len(), "request", "requests");
    let note = format!("left out {requests} to other hosts than {service}");
    Vec::from_iter((!elsewhere.is_empty()).then_some(note))
}

impl Log {
    /// Only one host can be the service. It is that of the page, unless the page gets all its data from another
    /// host of the same site. Without a page, it is the one that gets the most dynamic requests.
    fn service(&self) -> Option<String> {
        let dynamic = Vec::from_iter(self.entries.iter().filter(|entry| entry.is_dynamic()));
        let hosts =
            Vec::from_iter(dynamic.iter().filter_map(|entry| Some((entry.host()?, *entry))));
        let in_site =
            |page: &str| Vec::from_iter(hosts.iter().filter(|it| site(&it.0) == site(page)));
        let Some(page) = self.pages().find(|page| !in_site(page).is_empty()) else {
            return most_frequent(dynamic).or_else(|| most_frequent(&self.entries));
        };
        let near = in_site(&page);
        let answering = |kind| near.iter().filter(move |(_, entry)| entry.answers_with(kind));
        let paths = |host: &str, kind| {
            let own = answering(kind).filter(|it| it.0 == host);
            HashSet::<_>::from_iter(own.map(|(_, entry)| path_of(entry.target()))).len()
        };
        // The address that was typed may only have redirected.
        let shown = near.iter().find(|it| it.0 == page).or(answering("html").next());
        let Some((host, _)) = shown else { return most_frequent(near.iter().map(|it| it.1)) };
        let is_shell = paths(host, "html") == 1 && paths(host, "json") == 0;
        let source = most_frequent(answering("json").map(|it| it.1));
        source.filter(|source| is_shell && paths(source, "json") > 1).or(Some(host.clone()))
    }

    /// The hosts that the browser may have shown, the surest first.
    fn pages(&self) -> impl Iterator<Item = String> {
        let titles =
            self.pages.iter().flatten().filter_map(|it| it.title.as_ref()?.split(' ').next());
        let first = self.entries.first().and_then(|entry| {
            let is_visit = entry.answers_with("html") || (300..304).contains(&entry.status());
            let referer = values(&entry.request.headers, "referer").next();
            if is_visit { Some(&*entry.request.url) } else { referer }
        });
        let shown =
            self.entries.iter().find(|entry| entry.is_dynamic() && entry.answers_with("html"));
        titles.chain(first).chain(shown.map(|entry| &*entry.request.url)).filter_map(host_of)
    }
}

/// Of equals, the first.
fn most_frequent<'a>(entries: impl IntoIterator<Item = &'a Entry>) -> Option<String> {
    let mut counts = HashMap::new();
    for (index, host) in entries.into_iter().filter_map(Entry::host).enumerate() {
        counts.entry(host).or_insert((0, Reverse(index))).0 += 1;
    }
    counts.into_iter().max_by_key(|&(_, count)| count).map(|(host, _)| host)
}

/// With its port, and without a user.
fn host_of(url: &str) -> Option<String> {
    let authority = String::from_utf8_lossy(split_url(url.as_bytes())?.0).to_lowercase();
    let host = authority.rsplit('@').next()?;
    Some(host.strip_suffix(":443").or(host.strip_suffix(":80")).unwrap_or(host).into())
}

/// `shop.example` of `www.shop.example:8080`, and `shop.co.uk` of `www.shop.co.uk`.
fn site(host: &str) -> &str {
    let name = host.rsplit_once(':').map_or(host, |(name, _)| name);
    let labels = match Vec::from_iter(name.rsplit('.'))[..] {
        [last, ..] if last.parse::<u8>().is_ok() => return name,
        [_, second, ..] if is_among("co com org net gov edu ac", second) => 3,
        _ => 2,
    };
    name.rmatch_indices('.').nth(labels - 1).map_or(name, |(dot, _)| &name[dot + 1..])
}

/// The cookies that the service gives to anybody who reads a page. zinit's cookie jar gets those too.
fn anonymous_cookies<'a>(entries: &[&'a Entry]) -> HashSet<&'a str> {
    let set_by = |is_get| {
        let entries = entries.iter().filter(move |entry| (entry.request.method == "GET") == is_get);
        entries.flat_map(|entry| entry.response_values("set-cookie")).filter_map(cookie_name)
    };
    &HashSet::from_iter(set_by(true)) - &HashSet::from_iter(set_by(false))
}

fn cookie_name(text: &str) -> Option<&str> {
    Some(text.split_once('=')?.0.trim())
}

fn values<'a>(headers: &'a [Pair], name: &'static str) -> impl Iterator<Item = &'a str> {
    headers
        .iter()
        .filter(move |it| it.name.eq_ignore_ascii_case(name))
        .flat_map(|it| it.text().lines())
}

impl Entry {
    fn host(&self) -> Option<String> {
        host_of(&self.request.url)
    }

    fn target(&self) -> &[u8] {
        split_url(self.request.url.as_bytes()).unwrap_or_default().1
    }

    fn status(&self) -> u16 {
        let stated = self.response.as_ref().map(|it| &it.status).filter(|it| !it.is_null());
        stated.map_or(200, |status| text(status).parse().unwrap_or(0.0f64) as u16)
    }

    fn response_values(&self, name: &'static str) -> impl Iterator<Item = &str> {
        self.response.iter().flat_map(move |response| values(&response.headers, name))
    }

    fn answers_with(&self, kind: &str) -> bool {
        let stated =
            self.response.as_ref().and_then(|it| it.content.as_ref()?.mime_type.as_deref());
        self.response_values("content-type")
            .chain(stated)
            .any(|it| it.to_lowercase().contains(kind))
    }

    /// It succeeded, and asked for more than a file.
    fn is_dynamic(&self) -> bool {
        let files = ["image/", "video/", "audio/", "font", "css", "script", "manifest"];
        matches!(self.status(), 200..300 | 304)
            && asset_kind(path_of(self.target())).is_none()
            && !files.iter().any(|kind| self.answers_with(kind))
    }
}

impl Pair {
    fn text(&self) -> &str {
        self.value.as_str().unwrap_or_default()
    }
}

impl Request {
    fn sample(&self, target: &[u8], anonymous: &HashSet<&str>) -> Sample {
        let sent = values(&self.headers, "cookie").flat_map(|header| header.split(';'));
        let mut cookies = Vec::from_iter(sent.map(|cookie| cookie.trim().to_owned()));
        if cookies.is_empty() {
            cookies.extend(self.cookies.iter().map(|it| format!("{}={}", it.name, it.text())));
        }
        cookies.retain(|cookie| cookie_name(cookie).is_some_and(|it| !anonymous.contains(it)));
        let headers = self.headers.iter().filter(|it| !it.name.eq_ignore_ascii_case("cookie"));
        let headers = headers.map(|it| (it.name.trim().into(), it.text().trim().into())).collect();
        let mut sample =
            Sample { target: escaped_target(target), headers, cookies, ..Sample::default() };
        if let Some(data) = &self.post_data {
            data.add_to(&mut sample);
        }
        sample
    }
}

impl PostData {
    fn add_to(&self, sample: &mut Sample) {
        let stated = self.mime_type.as_deref().filter(|it| !it.is_empty());
        let fields = self.params.as_deref().unwrap_or_default();
        sample.body = self.text.clone().unwrap_or_default();
        let has_fields = sample.body.is_empty() && !fields.is_empty();
        if has_fields && stated.is_some_and(|it| it.starts_with("multipart/")) {
            return sample.set_parts(&Vec::from_iter(fields.iter().map(|it| Part {
                name: it.name.clone(),
                file_name: it.file_name.clone(),
                content_type: it.content_type.clone(),
                text: text(&it.value),
            })));
        }
        if has_fields && stated.is_some_and(|it| it.contains("json")) {
            sample.body =
                Value::from_iter(fields.iter().map(|it| (&it.name, it.value.clone()))).to_string();
        } else if has_fields {
            let field = |it: &Pair| format!("{}={}", encoded(&it.name), encoded(&text(&it.value)));
            sample.body = Vec::from_iter(fields.iter().map(field)).join("&");
        }
        if let Some(kind) = stated.or(has_fields.then_some(FORM))
            && sample.content_type().is_empty()
        {
            sample.headers.push(("Content-Type".into(), kind.into()));
        }
    }
}
