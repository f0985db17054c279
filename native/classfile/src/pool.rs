//! The constant pool: the texts in an existing one, and constants to append.

use crate::bytes::{Put, Reader};
use crate::{Result, RewriteError};

pub const UTF8: u8 = 1;
pub const CLASS: u8 = 7;
const METHOD_REF: u8 = 10;
pub const NAME_AND_TYPE: u8 = 12;

/// Hands over each constant's index, tag and body. A text's body is without its length.
pub fn read_constants<'a>(
    input: &mut Reader<'a>,
    count: usize,
    mut take: impl FnMut(usize, u8, &'a [u8]),
) -> Result<()> {
    let mut index = 1;
    while index < count {
        let tag = input.u1()?;
        let (size, slots) = match tag {
            UTF8 => (input.u2()?, 1),
            7 | 8 | 16 | 19 | 20 => (2, 1),
            15 => (3, 1),
            3 | 4 | 9..=12 | 17 | 18 => (4, 1),
            5 | 6 => (8, 2),
            _ => return Err(RewriteError::Unknown("kind of constant")),
        };
        take(index, tag, input.take(size)?);
        index += slots;
    }
    if index == count { Ok(()) } else { Err(RewriteError::Malformed) }
}

/// By index. A constant that is not a text counts as an empty one.
pub struct Texts<'a>(Vec<&'a [u8]>);

impl<'a> Texts<'a> {
    pub fn read(input: &mut Reader<'a>) -> Result<Self> {
        let count = input.u2()?;
        let mut texts: Vec<&[u8]> = vec![&[]; count];
        read_constants(input, count, |index, tag, body| {
            if tag == UTF8 {
                texts[index] = body;
            }
        })?;
        Ok(Self(texts))
    }

    pub fn count(&self) -> usize {
        self.0.len()
    }

    pub fn get(&self, index: usize) -> &'a [u8] {
        self.0.get(index).copied().unwrap_or_default()
    }

    pub fn contains(&self, text: &[u8]) -> bool {
        self.0.contains(&text)
    }
}

/// Each method appends a constant and returns its index.
pub struct NewConstants {
    /// The pool's `constant_pool_count` with these constants in it.
    pub count: usize,
    pub bytes: Vec<u8>,
}

impl NewConstants {
    pub fn after(count: usize) -> Self {
        Self { count, bytes: Vec::new() }
    }

    pub fn text(&mut self, text: &[u8]) -> Result<usize> {
        let index = self.add(UTF8, &[text.len()])?;
        self.bytes.extend_from_slice(text);
        Ok(index)
    }

    pub fn class(&mut self, name: &[u8]) -> Result<usize> {
        let name = self.text(name)?;
        self.add(CLASS, &[name])
    }

    pub fn method(&mut self, class: usize, name: &[u8], descriptor: &[u8]) -> Result<usize> {
        let (name, descriptor) = (self.text(name)?, self.text(descriptor)?);
        let name_and_type = self.add(NAME_AND_TYPE, &[name, descriptor])?;
        self.add(METHOD_REF, &[class, name_and_type])
    }

    fn add(&mut self, tag: u8, fields: &[usize]) -> Result<usize> {
        self.bytes.push(tag);
        self.bytes.u2s(fields)?;
        self.count += 1;
        Ok(self.count - 1)
    }
}
