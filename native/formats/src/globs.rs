//! The class-name patterns of `exclude`.

use std::str::FromStr;

use wildmatch::WildMatch;

/// Patterns over dotted names, in which `*` is any text (dots too) and `?` is one character.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Globs(Vec<WildMatch>);

impl Globs {
    pub fn matches(&self, class_name: &str) -> bool {
        self.0.iter().any(|glob| glob.matches(class_name))
    }
}

impl FromStr for Globs {
    type Err = String;

    /// Reads `GLOB[:GLOB...]`.
    fn from_str(text: &str) -> Result<Self, String> {
        if text.contains(',') {
            return Err("expected patterns separated by ':', not ','".to_owned());
        }
        let patterns = text.split(':').map(str::trim).filter(|pattern| !pattern.is_empty());
        Ok(Self(patterns.map(|pattern| WildMatch::new(&pattern.replace('/', "."))).collect()))
    }
}

impl FromIterator<Globs> for Globs {
    fn from_iter<I: IntoIterator<Item = Globs>>(all: I) -> Self {
        Self(all.into_iter().flat_map(|globs| globs.0).collect())
    }
}

impl<'a> FromIterator<&'a str> for Globs {
    fn from_iter<I: IntoIterator<Item = &'a str>>(patterns: I) -> Self {
        Self(patterns.into_iter().map(WildMatch::new).collect())
    }
}
