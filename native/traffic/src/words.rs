//! What may stay in the file as the traffic has it: the words of a program and of HTTP. In doubt, a text is a value.

use std::sync::LazyLock;

use regex_lite::Regex;

const MOST_DIGITS: usize = 3;
const LONGEST_NAME: usize = 60;
/// Files of these kinds are the application's own. A picture or a document may be named after a person.
pub const CODE: &str = "css js mjs map ico woff woff2 ttf";
const PAGES: &str = "html htm xhtml jsp jsf do action php json xml yaml";
/// They are routes also where a record's name could stand.
const ROUTES: &str = "me self current new add create edit update delete search find list all count \
    export import login logout register index health info status";
/// They end as plurals do, and hold no records.
const NO_COLLECTIONS: &str = "assets resources docs js ws settings options params parameters \
    variables credentials details attributes properties fields filters headers";
const HTTP: &str = "application text image multipart json ld hal problem patch merge ndjson graphql \
    response xml xhtml html plain css csv javascript octet stream avif webp apng png svg jpeg gif \
    signed exchange v b3 q charset utf x www form data urlencoded boundary gzip deflate br zstd \
    identity xmlhttprequest";

/// Small letters, or words that begin with a capital. Random letters and digits are seldom so.
static WORD: LazyLock<Regex> = LazyLock::new(|| {
    let hump = "[A-Z][a-z]{2,15}|Id|By|At|To|No|Of|In|On|Is|Up";
    pattern(&format!(
        r"^([a-z]{{0,16}}({hump})*(ID|UR[IL])?|[A-Z]{{1,4}}|TOKEN|J?SESSION(ID)?)\d{{0,2}}$"
    ))
});
static UNPRONOUNCEABLE: LazyLock<Regex> =
    LazyLock::new(|| pattern("[A-Z]?[b-df-hj-np-tv-xz]{5}|[B-DF-HJ-NP-TV-XZ]{5}"));
/// A longer one is a title.
static SEGMENT: LazyLock<Regex> = LazyLock::new(|| {
    pattern(r"^[._]?([a-z]{2}[a-zA-Z]*|[a-z]\d{0,2}|oauth2|saml2)([-_][a-z]{2,}){0,2}$")
});

pub fn pattern(text: &str) -> Regex {
    Regex::new(text).expect("the pattern is a constant")
}

pub fn is_among(words: &str, word: &str) -> bool {
    words.split(' ').any(|known| known.eq_ignore_ascii_case(word))
}

/// A value that says nothing of anybody.
pub fn is_trivial(value: &str) -> bool {
    let digits = value.strip_prefix('-').unwrap_or(value).replacen('.', "", 1);
    ["true", "false", "null"].contains(&value)
        || (digits.len() <= MOST_DIGITS && digits.bytes().all(|byte| byte.is_ascii_digit()))
}

/// The name of a field, as in `filter[ownerId]` or `@type`.
pub fn is_name(name: &str) -> bool {
    let mut words = name.trim_start_matches(['@', '$']).split(['-', '_', '.', '[', ']']);
    let is_word = |word: &str| WORD.is_match(word) && !UNPRONOUNCEABLE.is_match(word);
    name.len() <= LONGEST_NAME
        && name.contains(|c: char| c.is_ascii_alphabetic())
        && name.bytes().filter(u8::is_ascii_digit).count() <= MOST_DIGITS
        && words.all(is_word)
}

/// A segment of a path that has the shape of a route's word.
pub fn is_word(segment: &str) -> bool {
    let stem = match segment.rsplit_once('.') {
        Some((stem, kind)) if is_among(CODE, kind) || is_among(PAGES, kind) => {
            stem.trim_end_matches(".min").trim_end_matches(".bundle")
        }
        _ => segment,
    };
    SEGMENT.is_match(stem) && is_name(stem)
}

pub fn is_route(segment: &str) -> bool {
    is_among(ROUTES, segment)
}

/// What stands below it names one of its records, as in `/users/alice` and `{"users": {"alice": 1}}`.
pub fn is_collection(name: &str) -> bool {
    let last = name.rsplit(['-', '_']).next().unwrap_or(name);
    last.ends_with('s')
        && !["ss", "us"].iter().any(|end| last.ends_with(end))
        && !is_among(NO_COLLECTIONS, last)
}

/// What stands below it is a part of the service.
pub fn is_top(segment: &str) -> bool {
    ["", "api", "rest"].contains(&segment) || segment.strip_prefix('v').is_some_and(is_trivial)
}

/// A header that only says in which format the two sides talk.
pub fn is_format(name: &str, value: &str) -> bool {
    let mut words = value.split(|c: char| " ,;=/*+-.".contains(c));
    is_among("accept accept-encoding content-type x-requested-with", name)
        && words.all(|word| is_trivial(word) || is_among(HTTP, word))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_of_programs_stay_and_random_text_does_not() {
        for name in ["q", "userId", "_csrf", "filter[owner.id]", "@type", "JSESSIONID", "line2"] {
            assert!(is_name(name), "{name}");
        }
        for word in ["v2", "oauth2", "api-docs", "findByStatus", "vets.html", ".well-known"] {
            assert!(is_word(word), "{word}");
        }
        for word in ["ann.lee", "Ann", "ann42", "ann%40x", "ann.pdf", "how-to-tell-ann", "dRby"] {
            assert!(!is_word(word), "{word}");
        }
        let mut random = fastrand::Rng::with_seed(1);
        for _ in 0..2000 {
            let token = String::from_iter((0..20).map(|_| random.alphanumeric()));
            let hash = format!("{:016x}", random.u64(..));
            assert!(!is_name(&token) && !is_name(&hash), "{token} {hash}");
        }
    }
}
