//! Moves an initializer's instructions apart to make room for the probe's calls.
//!
//! Everything inserted is a multiple of four bytes long, so the padding of a switch stays as it is
//! and no instruction changes its size.

use crate::bytes::{Put, Reader, narrow};
use crate::{ClassFileError, Result};

pub const NOP: u8 = 0;
pub const ACONST_NULL: u8 = 1;
pub const LDC_W: u8 = 19;
pub const ALOAD_0: u8 = 42;
pub const ASTORE_0: u8 = 75;
pub const POP: u8 = 87;
const IINC: u8 = 132;
pub const GOTO: u8 = 167;
const TABLESWITCH: u8 = 170;
const LOOKUPSWITCH: u8 = 171;
pub const RETURN: u8 = 177;
const INVOKESTATIC: u8 = 184;
pub const ATHROW: u8 = 191;
const WIDE: u8 = 196;

pub const CALL_LENGTH: usize = 3;
pub const PROLOGUE_LENGTH: usize = 12;
const GROWTH_PER_RETURN: usize = 4;

pub fn put_call(out: &mut Vec<u8>, method: usize) -> Result<()> {
    out.push(INVOKESTATIC);
    out.u2(method)
}

/// An offset in the code, relative to the instruction that holds it.
struct Jump {
    instruction: usize,
    operand: usize,
    offset: i32,
    is_wide: bool,
}

pub struct Instructions<'a> {
    code: &'a [u8],
    /// For each offset, and for the end of the code: whether it lies between two instructions.
    is_boundary: Vec<bool>,
    returns: Vec<usize>,
    jumps: Vec<Jump>,
}

impl<'a> Instructions<'a> {
    pub fn scan(code: &'a [u8]) -> Result<Self> {
        if code.is_empty() || code.len() > u16::MAX.into() {
            return Err(ClassFileError::Malformed);
        }
        let is_boundary = vec![false; code.len() + 1];
        let mut scanned = Self { code, is_boundary, returns: Vec::new(), jumps: Vec::new() };
        let mut input = Reader::new(code);
        while !input.is_at_end() {
            scanned.scan_one(&mut input)?;
        }
        scanned.is_boundary[code.len()] = true;
        Ok(scanned)
    }

    fn scan_one(&mut self, input: &mut Reader) -> Result<()> {
        let instruction = input.position();
        self.is_boundary[instruction] = true;
        let mut jump = |input: &mut Reader, is_wide: bool| {
            let operand = input.position();
            let offset = if is_wide { input.s4()? } else { input.s2()?.into() };
            self.jumps.push(Jump { instruction, operand, offset, is_wide });
            Ok(())
        };
        match input.u1()? {
            RETURN => self.returns.push(instruction),
            153..=168 | 198 | 199 => jump(input, false)?,
            200 | 201 => jump(input, true)?,
            switch @ (TABLESWITCH | LOOKUPSWITCH) => {
                let _padding = input.take(3 - instruction % 4)?;
                jump(input, true)?;
                let (cases, key_length) = if switch == TABLESWITCH {
                    (input.s4()?..=input.s4()?, 0)
                } else {
                    (1..=input.s4()?, 4)
                };
                for _ in cases {
                    input.take(key_length)?;
                    jump(input, true)?;
                }
            }
            WIDE => {
                let length = if input.u1()? == IINC { 4 } else { 2 };
                input.take(length)?;
            }
            other => {
                input.take(operand_length(other)?)?;
            }
        }
        Ok(())
    }

    /// Where each instruction begins.
    pub fn offsets(&self) -> impl Iterator<Item = usize> {
        (0..self.code.len()).filter(|&offset| self.is_boundary[offset])
    }

    /// Where an offset of the original code is in the wrapped code. That of a `return` leads to the call before it.
    pub fn moved(&self, offset: usize) -> Result<usize> {
        if self.is_boundary.get(offset) != Some(&true) {
            return Err(ClassFileError::Malformed);
        }
        let returns_before = self.returns.partition_point(|&at| at < offset);
        Ok(PROLOGUE_LENGTH + offset + GROWTH_PER_RETURN * returns_before)
    }

    /// As [`Self::moved`], for an offset that must not be the end of the code, where our handlers follow.
    pub fn moved_instruction(&self, offset: usize) -> Result<usize> {
        if offset < self.code.len() { self.moved(offset) } else { Err(ClassFileError::Malformed) }
    }

    /// Appends the code with a call of `method` before each `return`, and returns the offsets of those calls.
    pub fn put(&self, out: &mut Vec<u8>, method: usize) -> Result<Vec<usize>> {
        let code = self.with_jumps_moved()?;
        let mut calls = Vec::new();
        let mut copied = 0;
        for &at in &self.returns {
            out.extend_from_slice(&code[copied..at]);
            calls.push(out.len());
            put_call(out, method)?;
            out.push(NOP);
            copied = at;
        }
        out.extend_from_slice(&code[copied..]);
        Ok(calls)
    }

    fn with_jumps_moved(&self) -> Result<Vec<u8>> {
        let mut code = self.code.to_vec();
        for jump in &self.jumps {
            let target = jump.instruction.checked_add_signed(jump.offset as isize);
            let target = self.moved_instruction(target.ok_or(ClassFileError::Malformed)?)?;
            let offset = narrow::<i32>(target)? - narrow::<i32>(self.moved(jump.instruction)?)?;
            let operand = &mut code[jump.operand..];
            if jump.is_wide {
                operand[..4].copy_from_slice(&offset.to_be_bytes());
            } else {
                operand[..2].copy_from_slice(&narrow::<i16>(offset)?.to_be_bytes());
            }
        }
        Ok(code)
    }
}

/// For the opcodes of JVMS 6.5 that hold no offset and have a fixed length.
fn operand_length(opcode: u8) -> Result<usize> {
    Ok(match opcode {
        16 | 18 | 21..=25 | 54..=58 | 169 | 188 => 1,
        17 | LDC_W | 20 | IINC | 178..=184 | 187 | 189 | 192 | 193 => 2,
        197 => 3,
        185 | 186 => 4,
        202.. => return Err(ClassFileError::Unknown("opcode")),
        _ => 0,
    })
}
