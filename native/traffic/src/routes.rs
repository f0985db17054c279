//! Counts requests by route, in memory that does not grow with their number.
//!
//! A route is a method and a path, in which whatever names one record or one file stands for all its like.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::sample::Sample;

/// The first four change no data.
const METHODS: [&str; 8] = ["GET", "HEAD", "OPTIONS", "QUERY", "POST", "PUT", "PATCH", "DELETE"];
/// More would make each run of `fix` slow, and add few classes.
const MOST_ROUTES: usize = 200;
const ANY: &[u8] = b"*";
/// More different words than these in one place are the names of records.
const MOST_WORDS: usize = 200;
/// More than these may be.
const CROWD: usize = 10;
const MOST_NODES: usize = 20_000;
const MOST_SEGMENTS: usize = 12;
const LONGEST_TARGET: usize = 8 << 10;
const ASSETS: [&str; 16] = [
    "css", "js", "mjs", "map", "png", "jpg", "jpeg", "gif", "svg", "ico", "webp", "avif", "woff",
    "woff2", "ttf", "mp4",
];

#[derive(Default)]
pub struct Routes {
    root: Node,
    nodes: usize,
    seen: u64,
    /// Each with its path as the document has it.
    operations: Vec<(String, Route)>,
}

pub struct Route {
    pub method: &'static str,
    /// 0 for an operation of a document.
    pub count: u64,
    pub sample: Sample,
    /// For the first segments of the path that are not empty.
    pub kinds: Vec<SegmentKind>,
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

/// What a document, or the rest of the traffic, tells of a segment.
#[derive(Clone, Copy, PartialEq)]
pub enum SegmentKind {
    Word,
    Value,
    Crowded,
    Unknown,
}

impl Routes {
    /// A request that failed, or that became another protocol, is passed over.
    pub fn add(
        &mut self,
        method: &[u8],
        target: &[u8],
        status: u16,
        sample: impl FnOnce() -> Sample,
    ) {
        let is_usable = target.len() <= LONGEST_TARGET && (200..400).contains(&status);
        let Some(method) = known_method(method).filter(|_| is_usable) else { return };
        let (path, mut node) = (path_of(target), &mut self.root);
        // The files of one kind are one route, in whichever folder of their place they are.
        let (kept, last) = asset_kind(path).map_or((MOST_SEGMENTS, None), |kind| (1, Some(kind)));
        let kept = kept.min(segments(path).count() - usize::from(last.is_some()));
        for segment in segments(path).take(kept).map(general).chain(last) {
            node = node.child(segment, &mut self.nodes);
            node.count += 1;
        }
        self.seen += 1;
        let is_success = status < 300;
        match node.routes.iter_mut().find(|route| route.method == method) {
            Some(route) => {
                route.count += 1;
                if is_success && !route.is_success {
                    (route.sample, route.is_success) = (sample(), true);
                }
            }
            None => node.routes.push(Route {
                count: 1,
                is_success,
                first_seen: self.seen,
                ..Route::new(method, sample())
            }),
        }
    }

    pub fn add_operation(&mut self, method: &'static str, template: String, sample: Sample) {
        self.operations.push((template, Route::new(method, sample)));
    }

    pub fn merge(&mut self, other: Self) {
        self.root.merge(other.root);
        self.nodes += other.nodes;
    }

    /// The most frequent routes, then the operations that those do not call. Also the number of rarer routes.
    pub fn most_frequent_first(self) -> (Vec<Route>, usize) {
        let (mut routes, mut nodes) = (Vec::new(), vec![(self.root, Vec::new())]);
        while let Some((node, kinds)) = nodes.pop() {
            let placed = |route| Route { kinds: kinds.clone(), ..route };
            routes.extend(node.routes.into_iter().map(placed));
            let is_crowded = node.is_open || node.children.len() > CROWD;
            for (word, child) in node.children {
                let kind = match &*word {
                    ANY => SegmentKind::Value,
                    _ if is_crowded => SegmentKind::Crowded,
                    _ => SegmentKind::Unknown,
                };
                nodes.push((child, [&kinds[..], &[kind]].concat()));
            }
        }
        routes.sort_by_key(|route| (std::cmp::Reverse(route.count), route.first_seen));
        let rarer = routes.len().saturating_sub(MOST_ROUTES);
        routes.truncate(MOST_ROUTES);
        let mut done = FxHashSet::default();
        for route in &mut routes {
            let path = path_of(route.sample.target.as_bytes());
            let matches = self.operations.iter().filter_map(|(template, operation)| {
                Some((template, operation.method == route.method, kinds_in(template, path)?))
            });
            // A concrete path is matched before one with a template.
            let best = matches.max_by_key(|(_, is_same, kinds)| {
                (kinds.iter().filter(|&&kind| kind == SegmentKind::Word).count(), *is_same)
            });
            if let Some((template, _, kinds)) = best {
                route.kinds = kinds;
                done.insert((route.method, template.clone()));
            }
        }
        for (template, route) in self.operations {
            routes.extend(done.insert((route.method, template)).then_some(route));
        }
        (routes, rarer)
    }
}

impl Route {
    fn new(method: &'static str, sample: Sample) -> Self {
        Self { method, count: 0, sample, kinds: Vec::new(), is_success: false, first_seen: 0 }
    }

    pub fn changes_data(&self) -> bool {
        !METHODS[..4].contains(&self.method)
    }
}

impl Node {
    fn child(&mut self, word: &[u8], nodes: &mut usize) -> &mut Self {
        if !self.is_open && self.children.len() >= MOST_WORDS {
            self.open();
        }
        let takes_new = !self.is_open && *nodes < MOST_NODES;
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
        self.children.extract_if(|_, child| is_rare(child)).for_each(|(_, child)| any.merge(child));
        self.children.insert(ANY.into(), any);
    }

    fn merge(&mut self, other: Self) {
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
            self.children.entry(word).or_default().merge(child);
        }
    }
}

pub fn known_method(word: &[u8]) -> Option<&'static str> {
    METHODS.into_iter().find(|known| known.as_bytes().eq_ignore_ascii_case(word))
}

pub fn path_of(target: &[u8]) -> &[u8] {
    target.split(|&byte| byte == b'?').next().unwrap_or_default()
}

/// Each without its parameters.
fn segments(path: &[u8]) -> impl Iterator<Item = &[u8]> {
    let segments = path.split(|&byte| byte == b'/').filter(|segment| !segment.is_empty());
    segments.map(|segment| segment.split(|&byte| byte == b';').next().unwrap_or_default())
}

/// `None` if the path is not one of the template's.
fn kinds_in(template: &str, path: &[u8]) -> Option<Vec<SegmentKind>> {
    let parts = template.split('/').filter(|part| !part.is_empty());
    let kind = |(part, segment): (&str, &[u8])| match (part.split_once('{'), part.rsplit_once('}'))
    {
        (Some((start, _)), Some((_, end))) => segment
            .strip_prefix(start.as_bytes())?
            .ends_with(end.as_bytes())
            .then_some(SegmentKind::Value),
        _ => (part.as_bytes() == segment).then_some(SegmentKind::Word),
    };
    let is_as_long = parts.clone().count() == segments(path).count();
    is_as_long.then(|| parts.zip(segments(path)).map(kind).collect())?
}

pub fn asset_kind(path: &[u8]) -> Option<&[u8]> {
    let dot = path.iter().rposition(|&byte| byte == b'.')?;
    ASSETS.iter().any(|kind| kind.as_bytes() == &path[dot + 1..]).then(|| &path[dot..])
}

/// A number, a date, a UUID, a hash or an address, but not a word such as `v2` or `oauth2`.
fn is_id(segment: &[u8]) -> bool {
    let digits = segment.iter().filter(|byte| byte.is_ascii_digit()).count();
    let letters = segment.iter().filter(|byte| byte.is_ascii_alphabetic()).count();
    let is_encoded = segment.contains(&b'%');
    (digits > 0 && letters == 0) || (digits >= 3 && !is_encoded) || segment.contains(&b'@')
}

fn general(segment: &[u8]) -> &[u8] {
    if is_id(segment) { ANY } else { segment }
}
