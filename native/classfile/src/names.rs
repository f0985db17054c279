//! What a class's constant pool, and the code of one of its methods, refer to by name.

use crate::bytes::Reader;
use crate::instructions::{Instructions, LDC_W};
use crate::pool::{CLASS, NAME_AND_TYPE, UTF8, read_constants};
use crate::{Result, RewriteError};

const LDC: u8 = 18;
const GETSTATIC: u8 = 178;
const PUTSTATIC: u8 = 179;
const INVOKESTATIC: u8 = 184;

/// Each constant's tag and body, by index. Its names are internal ones.
pub struct Constants<'a>(Vec<(u8, &'a [u8])>);

#[derive(Debug, PartialEq, Eq)]
pub enum Reference<'a> {
    ClassLiteral(&'a [u8]),
    /// A static field or method: its owner, and its name.
    Static(&'a [u8], &'a [u8]),
}

impl<'a> Constants<'a> {
    /// Takes a class file's `constant_pool_count` and `constant_pool`.
    pub fn read(count: usize, pool: &'a [u8]) -> Result<Self> {
        let mut constants: Vec<(u8, &[u8])> = vec![(0, &[]); count];
        read_constants(&mut Reader::new(pool), count, |index, tag, body| {
            constants[index] = (tag, body)
        })?;
        Ok(Self(constants))
    }

    /// The classes that own the fields and methods in it, with repeats.
    pub fn member_owners(&self) -> Result<Vec<&'a [u8]>> {
        // References to a field, a method and an interface's method.
        let members = self.0.iter().filter(|(tag, _)| matches!(tag, 9..=11));
        members.map(|(_, member)| self.text(member, CLASS)).collect()
    }

    /// The class literals and static members in a method's code, with repeats.
    pub fn references(&self, code: &[u8]) -> Result<Vec<Reference<'a>>> {
        let mut found = Vec::new();
        for offset in Instructions::scan(code)?.offsets() {
            let mut operands = Reader::new(&code[offset + 1..]);
            let index = match code[offset] {
                LDC => operands.u1()?.into(),
                LDC_W | GETSTATIC | PUTSTATIC | INVOKESTATIC => operands.u2()?,
                _ => continue,
            };
            match *self.0.get(index).ok_or(RewriteError::Malformed)? {
                (CLASS, name) => found.push(Reference::ClassLiteral(self.follow(name, UTF8)?)),
                (9..=11, member) => found.push(Reference::Static(
                    self.text(member, CLASS)?,
                    self.text(&member[2..], NAME_AND_TYPE)?,
                )),
                _ => {}
            }
        }
        Ok(found)
    }

    /// The name in the constant of this kind whose index `body` begins with.
    fn text(&self, body: &[u8], kind: u8) -> Result<&'a [u8]> {
        self.follow(self.follow(body, kind)?, UTF8)
    }

    fn follow(&self, body: &[u8], expected: u8) -> Result<&'a [u8]> {
        match self.0.get(Reader::new(body).u2()?) {
            Some(&(tag, body)) if tag == expected => Ok(body),
            _ => Err(RewriteError::Malformed),
        }
    }
}

#[test]
fn only_what_is_used_as_a_member_or_a_literal_is_found() {
    let mut pool = crate::pool::NewConstants::after(1);
    let [literal, used, _] =
        [&b"a/Literal"[..], b"a/Used", b"a/Named"].map(|it| pool.class(it).unwrap());
    let method = pool.method(used, b"run", b"()V").unwrap();
    let constants = Constants::read(pool.count, &pool.bytes).unwrap();

    assert_eq!(constants.member_owners().unwrap(), [b"a/Used"]);
    // The operand of the first instruction looks like an opcode.
    let code = [16, LDC, LDC, literal as u8, INVOKESTATIC, 0, method as u8];
    assert_eq!(
        constants.references(&code).unwrap(),
        [Reference::ClassLiteral(b"a/Literal"), Reference::Static(b"a/Used", b"run")]
    );
    assert!(Constants::read(pool.count, &pool.bytes[1..]).is_err());
}
