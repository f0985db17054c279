//! Which headers, parameters, fields and cookies hold a credential.

/// Anywhere in a name.
const STEMS: [&str; 14] = [
    "token",
    "secret",
    "passw",
    "passphrase",
    "credential",
    "session",
    "sessid",
    "csrf",
    "xsrf",
    "apikey",
    "authoriz",
    "authentic",
    "signature",
    "saml",
];
/// Only as a whole word, so that `author` and `keyword` stay.
const WORDS: [&str; 13] = [
    "auth", "oauth", "key", "jwt", "sid", "sig", "pwd", "pass", "pin", "otp", "bearer", "ticket",
    "remember",
];
/// A `code` of this length is OAuth's, and a shorter one a country's or a product's.
const SHORTEST_CODE: usize = 16;

pub fn is_credential(name: &str, value: &str) -> bool {
    let mut spaced = String::new();
    for (before, c) in std::iter::once(' ').chain(name.chars()).zip(name.chars()) {
        spaced.extend((before.is_lowercase() && c.is_uppercase()).then_some(' '));
        spaced.push(if c.is_alphabetic() { c.to_ascii_lowercase() } else { ' ' });
    }
    let joined = spaced.replace(' ', "");
    let is_jwt = value.split_once("eyJ").is_some_and(|(_, rest)| rest.matches('.').count() >= 2);
    is_jwt
        || STEMS.iter().any(|stem| joined.contains(stem))
        || spaced.split(' ').any(|word| WORDS.contains(&word))
        || (joined == "code" && value.len() >= SHORTEST_CODE)
}

/// A path as it is written, without the credentials that stand in its query.
pub fn masked(target: &str) -> String {
    let mask = |field: &str| match field.split_once('=') {
        Some((name, value)) if !value.starts_with("{{") && is_credential(name, value) => {
            format!("{name}=***{}", &value[value.trim_end_matches(['?', '&', ';']).len()..])
        }
        _ => field.to_owned(),
    };
    target.split_inclusive(['?', '&', ';']).map(mask).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_credential_is_known_by_its_name_or_as_a_jwt() {
        for name in ["X-Api-Key", "apiKey", "access_token", "JSESSIONID", "_csrf", "newPassword"] {
            assert!(is_credential(name, "a"), "{name}");
        }
        for name in ["author", "keyword", "passenger", "code", "design", "Accept"] {
            assert!(!is_credential(name, "a"), "{name}");
        }
        assert!(is_credential("next", "eyJhbGciOi.eyJzdWIi.c2ln"));
        assert_eq!(masked("/a?key=k1&q=tea&token={{t}}"), "/a?key=***&q=tea&token={{t}}");
    }
}
