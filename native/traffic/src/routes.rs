//! Counts requests by route, in memory that does not grow with their number.
//!
//! A route is a method and a path, in which whatever names one record or one file stands for all its like.

use rustc_hash::FxHashMap;

use super::sample::Sample;

const METHODS: [&str; 7] = ["GET", "HEAD", "OPTIONS", "POST", "PUT", "PATCH", "DELETE"];
const ANY: &[u8] = b"*";
/// More different words than these in one place are the names of records.
const MOST_WORDS: usize = 200;
const MOST_NODES: usize = 20_000;
const MOST_SEGMENTS: usize = 12;
const LONGEST_TARGET: usize = 2048;
const ASSETS: [&str; 16] = [
    "css", "js", "mjs", "map", "png", "jpg", "jpeg", "gif", "svg", "ico", "webp", "avif", "woff",
    "woff2", "ttf", "mp4",
];

#[derive(Default)]
pub struct Routes {
    root: Node,
    nodes: usize,
    seen: u64,
}

pub struct Route {
    pub method: &'static str,
    pub count: u64,
    pub sample: Sample,
    is_success: bool,
    first_seen: u64,
}

#[derive(Default)]
struct Node {
    count: u64,
    routes: Vec<Route>,
    children: FxHashMap<Box<[u8]>, Node>,
    /// Any new word below it is a record's name.
    is_open: bool,
}

pub struct Sighting<'a> {
    pub method: &'a [u8],
    /// `{name}` stands for any segment.
    pub path: &'a [u8],
    /// `None` for an operation of a document.
    pub status: Option<u16>,
}

impl Routes {
    /// A request that failed, or that became another protocol, is passed over.
    pub fn add(
        &mut self,
        Sighting { method, path, status }: Sighting<'_>,
        sample: impl FnOnce() -> Sample,
    ) {
        let method =
            METHODS.into_iter().find(|known| known.as_bytes().eq_ignore_ascii_case(method));
        let is_usable = path.starts_with(b"/") && path.len() <= LONGEST_TARGET;
        let is_answered = status.is_none_or(|status| (200..400).contains(&status));
        let Some(method) = method.filter(|_| is_usable && is_answered) else { return };
        let (count, mut node) = (u64::from(status.is_some()), &mut self.root);
        let path = path.split(|&byte| byte == b'?').next().unwrap_or_default();
        let segments = path.split(|&byte| byte == b'/').filter(|segment| !segment.is_empty());
        // The files of one kind are one route, in whichever folder of their place they are.
        let (kept, last) = asset_kind(path).map_or((MOST_SEGMENTS, None), |kind| (1, Some(kind)));
        let kept = kept.min(segments.clone().count() - usize::from(last.is_some()));
        for segment in segments.take(kept).map(general).chain(last) {
            node = node.child(segment, status.is_some(), &mut self.nodes);
            node.count += count;
        }
        self.seen += 1;
        let is_success = status.is_some_and(|status| status < 300);
        match node.routes.iter_mut().find(|route| route.method == method) {
            Some(route) => {
                route.count += count;
                if is_success && !route.is_success {
                    (route.sample, route.is_success) = (sample(), true);
                }
            }
            None => node.routes.push(Route {
                method,
                count,
                sample: sample(),
                is_success,
                first_seen: self.seen,
            }),
        }
    }

    pub fn most_frequent_first(self) -> Vec<Route> {
        let (mut routes, mut nodes) = (Vec::new(), vec![self.root]);
        while let Some(node) = nodes.pop() {
            routes.extend(node.routes);
            nodes.extend(node.children.into_values());
        }
        routes.sort_by_key(|route| (std::cmp::Reverse(route.count), route.first_seen));
        routes
    }
}

impl Route {
    pub fn changes_data(&self) -> bool {
        !METHODS[..3].contains(&self.method)
    }
}

impl Node {
    /// A document's words are never a record's name.
    fn child(&mut self, word: &[u8], is_observed: bool, nodes: &mut usize) -> &mut Self {
        if is_observed && !self.is_open && self.children.len() >= MOST_WORDS {
            self.open();
        }
        let takes_new = !is_observed || (!self.is_open && *nodes < MOST_NODES);
        let word = if takes_new || self.children.contains_key(word) { word } else { ANY };
        if !self.children.contains_key(word) {
            *nodes += 1;
            self.children.insert(word.into(), Self::default());
        }
        self.children.get_mut(word).expect("it was just added")
    }

    /// A word that is far more frequent than most stays a route of its own, as `me` among users.
    fn open(&mut self) {
        self.is_open = true;
        let mut counts = Vec::from_iter(self.children.values().map(|child| child.count));
        counts.sort();
        let mut any = self.children.remove(ANY).unwrap_or_default();
        let is_rare = |child: &Self| (1..=4 * counts[counts.len() / 2]).contains(&child.count);
        self.children
            .extract_if(|_, child| is_rare(child))
            .for_each(|(_, child)| any.absorb(child));
        self.children.insert(ANY.into(), any);
    }

    fn absorb(&mut self, other: Self) {
        self.count += other.count;
        for mut route in other.routes {
            let Some(own) = self.routes.iter_mut().find(|own| own.method == route.method) else {
                self.routes.push(route);
                continue;
            };
            if route.first_seen < own.first_seen {
                std::mem::swap(own, &mut route);
            }
            own.count += route.count;
        }
        for (word, child) in other.children {
            self.children.entry(word).or_default().absorb(child);
        }
    }
}

pub fn asset_kind(path: &[u8]) -> Option<&[u8]> {
    let dot = path.iter().rposition(|&byte| byte == b'.')?;
    ASSETS.iter().any(|kind| kind.as_bytes() == &path[dot + 1..]).then(|| &path[dot..])
}

/// A number, a date, a UUID, a hash or an address, but not a word such as `v2` or `oauth2`.
pub fn is_id(segment: &[u8]) -> bool {
    let digits = segment.iter().filter(|byte| byte.is_ascii_digit()).count();
    let letters = segment.iter().filter(|byte| byte.is_ascii_alphabetic()).count();
    let is_encoded = segment.contains(&b'%');
    (digits > 0 && letters == 0) || (digits >= 3 && !is_encoded) || segment.contains(&b'@')
}

fn general(segment: &[u8]) -> &[u8] {
    let segment = segment.split(|&byte| byte == b';').next().unwrap_or_default();
    if is_id(segment) || segment.starts_with(b"{") { ANY } else { segment }
}
