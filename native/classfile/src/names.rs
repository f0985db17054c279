//! What a class's constant pool, and the code of one of its methods, refer to by name.

use crate::bytes::Reader;
use crate::instructions::{Instructions, LDC_W};
use crate::pool::{CLASS, Constants, METHOD_HANDLE, NAME_AND_TYPE, UTF8};
use crate::{ClassFileError, Result};

const LDC: u8 = 18;
const LDC2_W: u8 = 20;
const GETSTATIC: u8 = 178;
const PUTSTATIC: u8 = 179;
const INVOKEVIRTUAL: u8 = 182;
const INVOKESPECIAL: u8 = 183;
const INVOKESTATIC: u8 = 184;
const INVOKEDYNAMIC: u8 = 186;
const NEW: u8 = 187;
const ANEWARRAY: u8 = 189;
const CHECKCAST: u8 = 192;
const INSTANCEOF: u8 = 193;
const MONITORENTER: u8 = 194;
const MULTIANEWARRAY: u8 = 197;

#[derive(Debug, PartialEq, Eq)]
pub enum Reference<'a> {
    /// A class, or the class of an array's elements.
    Type(&'a [u8]),
    /// A static field or method: its owner, and its name.
    Static(&'a [u8], &'a [u8]),
    /// The same for a method of an instance of a class.
    Virtual(&'a [u8], &'a [u8]),
    /// A call site or a constant that a bootstrap method links.
    Dynamic,
    Monitor,
}

impl<'a> Constants<'a> {
    /// Hands over the place and the meaning of each constant that code can name, up to the first text that `is_end`.
    /// The places of texts do not count, since a JVM may repeat one in some runs.
    pub fn canonicalize(&self, is_end: impl Fn(&[u8]) -> bool, out: &mut impl FnMut(&[u8])) {
        let before = self.0.iter().take_while(|&&(tag, body)| tag != UTF8 || !is_end(body));
        for (index, _) in
            before.enumerate().filter(|(_, it)| ![0, UTF8, NAME_AND_TYPE].contains(&it.0))
        {
            out(&index.to_be_bytes());
            // A method handle leads to a member, to its name and type, and to their texts.
            self.canonicalize_one(index, 3, out);
        }
    }

    fn canonicalize_one(&self, index: usize, depth: u8, out: &mut impl FnMut(&[u8])) {
        let Some(&(tag, body)) = self.0.get(index) else { return };
        let (value, links) = body.split_at(match tag {
            7..=12 | 16 | 19 | 20 => 0,
            METHOD_HANDLE => 1,
            17 | 18 => 2,
            _ => body.len(),
        });
        out(&[tag, body.len() as u8]);
        out(value);
        for link in links.chunks_exact(2).filter(|_| depth > 0) {
            self.canonicalize_one(u16::from_be_bytes([link[0], link[1]]).into(), depth - 1, out);
        }
    }

    /// The names, descriptors and strings.
    pub fn texts(&self) -> impl Iterator<Item = &'a [u8]> {
        self.0.iter().filter(|(tag, _)| *tag == UTF8).map(|&(_, text)| text)
    }

    /// The classes that own the fields and methods in it, with repeats.
    pub fn member_owners(&self) -> Result<Vec<&'a [u8]>> {
        // References to a field, a method and an interface's method.
        let members = self.0.iter().filter(|(tag, _)| matches!(tag, 9..=11));
        members.map(|(_, member)| self.name(Reader::new(member).u2()?, CLASS)).collect()
    }

    /// The classes that own its bootstrap methods, which are the method handles that take a lookup first.
    pub fn bootstrap_owners(&self) -> Result<Vec<&'a [u8]>> {
        let mut owners = Vec::new();
        for (_, handle) in self.0.iter().filter(|(tag, _)| *tag == METHOD_HANDLE) {
            let (_, [owner, _, descriptor]) = self.handle(handle)?;
            if descriptor.starts_with(b"(Ljava/lang/invoke/MethodHandles$Lookup;") {
                owners.push(owner);
            }
        }
        Ok(owners)
    }

    /// What a method's code refers to, with repeats.
    pub fn references(&self, code: &[u8]) -> Result<Vec<Reference<'a>>> {
        let mut found = Vec::new();
        for offset in Instructions::scan(code)?.offsets() {
            let mut operands = Reader::new(&code[offset + 1..]);
            let index = match code[offset] {
                LDC => operands.u1()?.into(),
                LDC_W | LDC2_W | GETSTATIC | PUTSTATIC | INVOKEVIRTUAL | INVOKESPECIAL
                | INVOKESTATIC | INVOKEDYNAMIC | NEW | ANEWARRAY | CHECKCAST | INSTANCEOF
                | MULTIANEWARRAY => operands.u2()?,
                MONITORENTER => {
                    found.push(Reference::Monitor);
                    continue;
                }
                _ => continue,
            };
            match *self.0.get(index).ok_or(ClassFileError::Malformed)? {
                (CLASS, _) => found.push(Reference::Type(element(self.name(index, CLASS)?))),
                // The tags of a dynamic constant and of a call site.
                (17 | 18, _) => found.push(Reference::Dynamic),
                (9..=11, member) => {
                    let is_virtual = matches!(code[offset], INVOKEVIRTUAL | INVOKESPECIAL);
                    let kind = if is_virtual { Reference::Virtual } else { Reference::Static };
                    let [owner, name, _] = self.member(member)?;
                    found.push(kind(owner, name));
                }
                _ => {}
            }
        }
        Ok(found)
    }
}

/// `a/B` of `[[La/B;`. Any other name stays as it is.
fn element(name: &[u8]) -> &[u8] {
    let dimensions = name.iter().take_while(|&&it| it == b'[').count();
    name[dimensions..].strip_suffix(b";").and_then(|it| it.strip_prefix(b"L")).unwrap_or(name)
}

#[test]
fn only_what_is_used_as_a_member_or_a_literal_is_found() {
    let mut pool = crate::pool::NewConstants::after(1);
    let [literal, used, _] =
        [&b"[[La/Literal;"[..], b"a/Used", b"a/Named"].map(|it| pool.class(it).unwrap());
    let method = pool.method(used, b"run", b"()V").unwrap();
    let constants = Constants::read(pool.count, &pool.bytes).unwrap();

    assert_eq!(constants.member_owners().unwrap(), [b"a/Used"]);
    // The operand of the first instruction looks like an opcode.
    let code = [16, LDC, LDC, literal as u8, INVOKESTATIC, 0, method as u8];
    assert_eq!(
        constants.references(&code).unwrap(),
        [Reference::Type(b"a/Literal"), Reference::Static(b"a/Used", b"run")]
    );
    assert!(Constants::read(pool.count, &pool.bytes[1..]).is_err());
}

#[test]
fn a_repeated_text_changes_no_spelling_and_another_place_or_name_does() {
    let spelling = |pool: &[&[u8]]| {
        let (bytes, mut all) = (pool.concat(), Vec::new());
        Constants::read(pool.len() + 1, &bytes)
            .unwrap()
            .canonicalize(|_| false, &mut |it| all.extend(it.to_vec()));
        all
    };
    let (a, b): (&[u8], &[u8]) = (b"\x01\0\x01a", b"\x01\0\x01b");
    let usual = spelling(&[&[CLASS, 0, 3], &[8, 0, 3], a]);
    assert_eq!(spelling(&[&[CLASS, 0, 3], &[8, 0, 4], a, a]), usual);
    assert_ne!(spelling(&[&[CLASS, 0, 3], &[8, 0, 4], a, b]), usual);
    assert_ne!(spelling(&[&[8, 0, 3], &[CLASS, 0, 3], a]), usual);
}
