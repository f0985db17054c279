//! How each kind of field stands in a line.

use std::borrow::Cow;

use crate::escape::{escape, unescape};
use crate::{Entry, JvmSetup, LoaderKey, Window};

/// In characters. Keeps a record well within the longest line that readers take.
const LONGEST_COMMENT: usize = 10_000;

/// A record that we know, with a field missing or of the wrong form.
#[derive(Debug, PartialEq)]
pub(crate) struct Malformed;

pub type Parsed<T> = Result<T, Malformed>;

pub trait Field<'a>: Sized {
    fn read(fields: &mut Fields<'a>) -> Parsed<Self>;
    /// With the blank before it.
    fn write(&self, out: &mut String);
}

/// The rest of a line.
pub struct Fields<'a>(pub &'a str);

impl<'a> Fields<'a> {
    #[inline(always)]
    pub fn word(&mut self) -> Parsed<&'a str> {
        let rest = self.0.trim_ascii_start();
        let length = memchr::memchr3(b' ', b'\t', b'\r', rest.as_bytes()).unwrap_or(rest.len());
        let word;
        (word, self.0) = rest.split_at(length);
        if word.is_empty() { Err(Malformed) } else { Ok(word) }
    }

    #[inline(always)]
    pub fn read<T: Field<'a>>(&mut self) -> Parsed<T> {
        T::read(self)
    }
}

pub fn word(word: &str, out: &mut String) {
    out.extend([" ", word]);
}

pub fn digits(word: &str) -> Parsed<u64> {
    word.parse().map_err(|_| Malformed)
}

impl Field<'_> for u64 {
    #[inline(always)]
    fn read(fields: &mut Fields<'_>) -> Parsed<Self> {
        let rest = fields.0.trim_ascii_start();
        let (number, length) =
            atoi_simd::parse_prefix_pos::<u64, true>(rest.as_bytes()).map_err(|_| Malformed)?;
        fields.0 = &rest[length..];
        fields.0.bytes().next().is_none_or(|next| next <= b' ').then_some(number).ok_or(Malformed)
    }

    fn write(&self, out: &mut String) {
        word(itoa::Buffer::new().format(*self), out);
    }
}

impl Field<'_> for bool {
    #[inline(always)]
    fn read(fields: &mut Fields<'_>) -> Parsed<Self> {
        Ok(u64::read(fields)? != 0)
    }

    fn write(&self, out: &mut String) {
        u64::from(*self).write(out);
    }
}

/// A dash is an absent value.
impl<'a, T: Field<'a>> Field<'a> for Option<T> {
    #[inline(always)]
    fn read(fields: &mut Fields<'a>) -> Parsed<Self> {
        match fields.0.trim_ascii_start().as_bytes() {
            [b'-'] | [b'-', b' ' | b'\t', ..] => fields.word().map(|_| None),
            _ => fields.read().map(Some),
        }
    }

    fn write(&self, out: &mut String) {
        match self {
            Some(value) => value.write(out),
            None => word("-", out),
        }
    }
}

impl<'a, T: Field<'a>> Field<'a> for Box<T> {
    fn read(fields: &mut Fields<'a>) -> Parsed<Self> {
        fields.read().map(Box::new)
    }

    fn write(&self, out: &mut String) {
        T::write(self, out);
    }
}

impl Field<'_> for Vec<u64> {
    fn read(fields: &mut Fields<'_>) -> Parsed<Self> {
        match fields.word()? {
            "-" => Ok(Vec::new()),
            word => word.split(',').map(digits).collect(),
        }
    }

    fn write(&self, out: &mut String) {
        self.first().copied().write(out);
        self.iter().skip(1).for_each(|&it| out.extend([",", itoa::Buffer::new().format(it)]));
    }
}

impl<'a> Field<'a> for Cow<'a, str> {
    fn read(fields: &mut Fields<'a>) -> Parsed<Self> {
        fields.word().map(|word| if word == "-" { Cow::Borrowed("") } else { unescape(word) })
    }

    fn write(&self, out: &mut String) {
        match &**self {
            "" => word("-", out),
            "-" => word(r"\u002d", out),
            text => word(&escape(text), out),
        }
    }
}

impl Field<'_> for String {
    fn read(fields: &mut Fields<'_>) -> Parsed<Self> {
        fields.read().map(Cow::into_owned)
    }

    fn write(&self, out: &mut String) {
        Cow::from(self).write(out);
    }
}

impl Field<'_> for Window {
    fn read(fields: &mut Fields<'_>) -> Parsed<Self> {
        fields
            .word()
            .and_then(|it| if it == "all" { Ok(Self::All) } else { digits(it).map(Self::For) })
    }

    fn write(&self, out: &mut String) {
        match self {
            Self::All => word("all", out),
            Self::For(length) => length.write(out),
        }
    }
}

impl Field<'_> for LoaderKey {
    fn read(fields: &mut Fields<'_>) -> Parsed<Self> {
        fields.word().map(Self::parse)
    }

    fn write(&self, out: &mut String) {
        word(&self.to_string(), out);
    }
}

/// It takes the rest of the line.
impl Field<'_> for JvmSetup {
    fn read(fields: &mut Fields<'_>) -> Parsed<Self> {
        fields.0.parse().map_err(|_| Malformed)
    }

    fn write(&self, out: &mut String) {
        word(&self.to_string(), out);
    }
}

/// It takes the rest of the line, in which its comment is one word.
impl Field<'_> for Entry {
    fn read(fields: &mut Fields<'_>) -> Parsed<Self> {
        let mut entry = Self::parse(fields.0).ok().flatten().ok_or(Malformed)?;
        entry.comment.take().inspect(|comment| entry.set_comment(&unescape(comment)));
        Ok(entry)
    }

    fn write(&self, out: &mut String) {
        out.push(' ');
        let _ = self.write_words(out);
        if let Some(comment) = &self.comment {
            let comment = String::from_iter(comment.chars().take(LONGEST_COMMENT));
            out.extend([" # ", &escape(&comment)]);
        }
    }
}
