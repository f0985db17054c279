//! The constant pool: an existing one, and constants to append.

use crate::bytes::{Put, Reader};
use crate::{ClassFileError, Result};

pub const UTF8: u8 = 1;
pub const CLASS: u8 = 7;
const METHOD_REF: u8 = 10;
pub const NAME_AND_TYPE: u8 = 12;
pub const METHOD_HANDLE: u8 = 15;

/// Each constant's tag and body, by index. A text's body is without its length, and its names are internal ones.
pub struct Constants<'a>(pub(crate) Vec<(u8, &'a [u8])>);

impl<'a> Constants<'a> {
    /// Takes a class file's `constant_pool_count` and `constant_pool`.
    pub fn read(count: usize, pool: &'a [u8]) -> Result<Self> {
        Self::read_from(count, &mut Reader::new(pool))
    }

    pub(crate) fn read_from(count: usize, input: &mut Reader<'a>) -> Result<Self> {
        let mut constants: Vec<(u8, &[u8])> = vec![(0, &[]); count];
        let mut index = 1;
        while index < count {
            let tag = input.u1()?;
            let (size, slots) = match tag {
                UTF8 => (input.u2()?, 1),
                7 | 8 | 16 | 19 | 20 => (2, 1),
                15 => (3, 1),
                3 | 4 | 9..=12 | 17 | 18 => (4, 1),
                5 | 6 => (8, 2),
                _ => return Err(ClassFileError::Unknown("kind of constant")),
            };
            constants[index] = (tag, input.take(size)?);
            index += slots;
        }
        if index == count { Ok(Self(constants)) } else { Err(ClassFileError::Malformed) }
    }

    /// Whether this is one of its names or strings.
    pub(crate) fn has_text(&self, text: &[u8]) -> bool {
        self.0.contains(&(UTF8, text))
    }

    /// Any other kind of constant counts as an empty text.
    pub(crate) fn text(&self, index: usize) -> &'a [u8] {
        self.get(index, UTF8).unwrap_or_default()
    }

    pub(crate) fn get(&self, index: usize, kind: u8) -> Result<&'a [u8]> {
        let constant = self.0.get(index).filter(|(tag, _)| *tag == kind);
        constant.map(|&(_, body)| body).ok_or(ClassFileError::Malformed)
    }

    /// The name in a constant of this kind.
    pub(crate) fn name(&self, index: usize, kind: u8) -> Result<&'a [u8]> {
        self.get(Reader::new(self.get(index, kind)?).u2()?, UTF8)
    }

    pub(crate) fn name_and_type(&self, index: usize) -> Result<[&'a [u8]; 2]> {
        let mut body = Reader::new(self.get(index, NAME_AND_TYPE)?);
        Ok([self.get(body.u2()?, UTF8)?, self.get(body.u2()?, UTF8)?])
    }

    /// The class, name and descriptor in the body of a reference to a field or a method.
    pub(crate) fn member(&self, body: &[u8]) -> Result<[&'a [u8]; 3]> {
        let mut body = Reader::new(body);
        let (class, [name, descriptor]) =
            (self.name(body.u2()?, CLASS)?, self.name_and_type(body.u2()?)?);
        Ok([class, name, descriptor])
    }

    /// The kind of reference (JVMS 5.4.3.5) and the member in the body of a method handle.
    pub(crate) fn handle(&self, body: &[u8]) -> Result<(u8, [&'a [u8]; 3])> {
        let mut body = Reader::new(body);
        match (body.u1()?, self.0.get(body.u2()?)) {
            (kind, Some(&(9..=11, member))) => Ok((kind, self.member(member)?)),
            _ => Err(ClassFileError::Malformed),
        }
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
