//! Writes the `StackMapTable` of a wrapped initializer (JVMS 4.7.4).

use crate::bytes::{Put, Reader};
use crate::instructions::Instructions;
use crate::{ClassFileError, Result};

// The long forms, which hold any offset.
const SAME_LOCALS_ONE_STACK_ITEM: u8 = 247;
const SAME: u8 = 251;
const FULL: u8 = 255;

const OBJECT: u8 = 7;
const UNINITIALIZED: u8 = 8;

/// Frames are added in the order of their offsets.
pub struct Frames {
    /// The constant that names `Throwable`.
    throwable: usize,
    count: usize,
    next_offset: usize,
    bytes: Vec<u8>,
}

impl Frames {
    pub fn new(throwable: usize) -> Self {
        Self { throwable, count: 0, next_offset: 0, bytes: Vec::new() }
    }

    /// The previous frame's locals and an empty stack.
    pub fn add_same(&mut self, offset: usize) -> Result<()> {
        self.start(SAME, offset)
    }

    /// An exception on the stack, and `saved` more of them as the only locals.
    pub fn add_handler(&mut self, offset: usize, saved: usize) -> Result<()> {
        self.start(FULL, offset)?;
        for throwables in [saved, 1] {
            self.bytes.u2(throwables)?;
            for _ in 0..throwables {
                self.bytes.push(OBJECT);
                self.bytes.u2(self.throwable)?;
            }
        }
        Ok(())
    }

    /// The frames of the original table. They build on a frame without locals, as at the start of an initializer.
    pub fn add_moved(&mut self, table: &[u8], code: &Instructions) -> Result<()> {
        let mut input = Reader::new(table);
        let mut next_offset = 0;
        for _ in 0..input.u2()? {
            let (kind, delta) = match input.u1()? {
                short @ 0..64 => (SAME, short.into()),
                short @ 64..128 => (SAME_LOCALS_ONE_STACK_ITEM, (short - 64).into()),
                128..SAME_LOCALS_ONE_STACK_ITEM => {
                    return Err(ClassFileError::Unknown("kind of frame"));
                }
                long => (long, input.u2()?),
            };
            self.start(kind, code.moved_instruction(next_offset + delta)?)?;
            next_offset += delta + 1;
            match kind {
                SAME_LOCALS_ONE_STACK_ITEM => self.copy_types(1, &mut input, code)?,
                FULL => {
                    for _locals_then_stack in 0..2 {
                        let count = input.u2()?;
                        self.bytes.u2(count)?;
                        self.copy_types(count, &mut input, code)?;
                    }
                }
                _ => {
                    let appended = kind.saturating_sub(SAME);
                    self.copy_types(appended.into(), &mut input, code)?;
                }
            }
        }
        input.finish()
    }

    pub fn into_attribute_body(self) -> Result<Vec<u8>> {
        let mut body = Vec::new();
        body.u2(self.count)?;
        body.extend(self.bytes);
        Ok(body)
    }

    fn start(&mut self, kind: u8, offset: usize) -> Result<()> {
        self.bytes.push(kind);
        self.bytes.u2(offset.checked_sub(self.next_offset).ok_or(ClassFileError::Malformed)?)?;
        self.next_offset = offset + 1;
        self.count += 1;
        Ok(())
    }

    fn copy_types(&mut self, count: usize, input: &mut Reader, code: &Instructions) -> Result<()> {
        for _ in 0..count {
            let tag = input.u1()?;
            self.bytes.push(tag);
            match tag {
                0..OBJECT => {}
                OBJECT => self.bytes.u2(input.u2()?)?,
                UNINITIALIZED => self.bytes.u2(code.moved_instruction(input.u2()?)?)?,
                _ => return Err(ClassFileError::Unknown("verification type")),
            }
        }
        Ok(())
    }
}
