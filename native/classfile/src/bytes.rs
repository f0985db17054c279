//! Big-endian reading and writing, checked against the ends of the input and the widths of the format.

use crate::{ClassFileError, Result};

pub const MAGIC: [u8; 4] = [0xCA, 0xFE, 0xBA, 0xBE];

pub struct Reader<'a> {
    bytes: &'a [u8],
    position: usize,
}

/// An attribute: the constant that names it, and its body.
pub struct Attribute<'a> {
    pub name: usize,
    pub body: &'a [u8],
}

impl<'a> Reader<'a> {
    pub fn new(bytes: &'a [u8]) -> Self {
        Self { bytes, position: 0 }
    }

    pub fn position(&self) -> usize {
        self.position
    }

    pub fn is_at_end(&self) -> bool {
        self.position == self.bytes.len()
    }

    /// Trailing bytes would be lost in rewriting.
    pub fn finish(self) -> Result<()> {
        if self.is_at_end() { Ok(()) } else { Err(ClassFileError::Malformed) }
    }

    pub fn take(&mut self, length: usize) -> Result<&'a [u8]> {
        let taken = self.bytes[self.position..].get(..length).ok_or(ClassFileError::Malformed)?;
        self.position += length;
        Ok(taken)
    }

    fn array<const N: usize>(&mut self) -> Result<[u8; N]> {
        self.take(N)?.try_into().map_err(|_| ClassFileError::Malformed)
    }

    pub fn u1(&mut self) -> Result<u8> {
        self.array().map(u8::from_be_bytes)
    }

    pub fn u2(&mut self) -> Result<usize> {
        Ok(u16::from_be_bytes(self.array()?).into())
    }

    pub fn s2(&mut self) -> Result<i16> {
        self.array().map(i16::from_be_bytes)
    }

    pub fn s4(&mut self) -> Result<i32> {
        self.array().map(i32::from_be_bytes)
    }

    /// Bytes that follow their 32-bit length.
    pub fn block(&mut self) -> Result<&'a [u8]> {
        let length = u32::from_be_bytes(self.array()?);
        self.take(length as usize)
    }

    /// Goes through a class's fields, or its methods, and gives the constant that names each.
    pub fn member_names(&mut self) -> Result<Vec<usize>> {
        let member = |input: &mut Self| {
            let (_flags, name, _descriptor) = (input.u2()?, input.u2()?, input.u2()?);
            (0..input.u2()?).try_for_each(|_| input.attribute().map(drop)).map(|()| name)
        };
        (0..self.u2()?).map(|_| member(self)).collect()
    }

    pub fn attribute(&mut self) -> Result<Attribute<'a>> {
        Ok(Attribute { name: self.u2()?, body: self.block()? })
    }
}

pub trait Put {
    fn u2(&mut self, value: usize) -> Result<()>;
    fn block(&mut self, bytes: &[u8]) -> Result<()>;

    fn u2s(&mut self, values: &[usize]) -> Result<()> {
        values.iter().try_for_each(|&value| self.u2(value))
    }
}

impl Put for Vec<u8> {
    fn u2(&mut self, value: usize) -> Result<()> {
        self.extend(narrow::<u16>(value)?.to_be_bytes());
        Ok(())
    }

    fn block(&mut self, bytes: &[u8]) -> Result<()> {
        self.extend(narrow::<u32>(bytes.len())?.to_be_bytes());
        self.extend_from_slice(bytes);
        Ok(())
    }
}

pub fn narrow<T>(value: impl TryInto<T>) -> Result<T> {
    value.try_into().map_err(|_| ClassFileError::TooLarge)
}
