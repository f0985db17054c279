//! Rewrites an initializer's `Code` attribute into the equivalent of
//!
//! ```text
//! try { began(This.class); } catch (any) {}
//! try {
//!     ... try { returned(); } catch (any) {} return; ...
//! } catch (any thrown) {
//!     try { threw(); } catch (any) {}
//!     throw thrown;
//! }
//! ```
//!
//! Whatever a call of the probe throws is dropped, so a loader that hides the probe or a stack that is nearly
//! full costs a record and never changes the outcome of the initializer.

use crate::bytes::{Attribute, Put, Reader};
use crate::frames::Frames;
use crate::instructions::{
    ACONST_NULL, ALOAD_0, ASTORE_0, ATHROW, CALL_LENGTH, GOTO, Instructions, LDC_W, NOP, POP,
    PROLOGUE_LENGTH, RETURN, put_call,
};
use crate::pool::{Constants, NewConstants};
use crate::{ClassFileError, Result, probe};

const CATCH_ANY: usize = 0;
const BEGAN_END: usize = 6;
const BEGAN_FAILED: usize = 9;
const AFTER_BEGAN: usize = 10;

/// Start, end, handler and caught type.
type Handler = [usize; 4];

/// The wrapped instructions, and the offsets in them that handlers and frames refer to.
struct Wrapped {
    code: Vec<u8>,
    returned_calls: Vec<usize>,
    thrown: usize,
    threw_call: usize,
    threw_failed: usize,
    returned_failed: usize,
}

pub fn wrap(
    body: &[u8],
    pool: &Constants,
    constants: &mut NewConstants,
    class_literal: Option<usize>,
    needs_frames: bool,
) -> Result<Vec<u8>> {
    let mut input = Reader::new(body);
    let (max_stack, max_locals) = (input.u2()?, input.u2()?);
    let instructions = Instructions::scan(input.block()?)?;
    let wrapped = Wrapped::new(&instructions, probe::add_methods(constants)?, class_literal)?;
    let handlers = wrapped.handlers_around(moved_handlers(&mut input, &instructions)?);

    let mut old_frames = None;
    let mut attributes = Vec::new();
    for _ in 0..input.u2()? {
        let Attribute { name, body } = input.attribute()?;
        match pool.text(name) {
            b"StackMapTable" if old_frames.is_some() => return Err(ClassFileError::Malformed),
            b"StackMapTable" => old_frames = Some(body),
            b"LineNumberTable" => attributes.push((name, moved_lines(body, &instructions)?)),
            b"LocalVariableTable" | b"LocalVariableTypeTable" => {
                attributes.push((name, moved_variables(body, &instructions)?));
            }
            // They hold offsets, and inside `Code` neither the JVM nor reflection reads them.
            b"RuntimeVisibleTypeAnnotations" | b"RuntimeInvisibleTypeAnnotations" => {}
            _ => return Err(ClassFileError::Unknown("attribute in its initializer")),
        }
    }
    input.finish()?;
    if needs_frames {
        let throwable = constants.class(b"java/lang/Throwable")?;
        let frames = wrapped.frames_around(old_frames, &instructions, throwable)?;
        attributes.push((constants.text(b"StackMapTable")?, frames));
    }

    let mut out = Vec::new();
    out.u2s(&[max_stack.max(1), max_locals.max(1)])?;
    out.block(&wrapped.code)?;
    out.u2(handlers.len())?;
    out.u2s(handlers.as_flattened())?;
    out.u2(attributes.len())?;
    for (name, body) in attributes {
        out.u2(name)?;
        out.block(&body)?;
    }
    Ok(out)
}

impl Wrapped {
    fn new(
        instructions: &Instructions,
        [began, returned, threw]: [usize; 3],
        class_literal: Option<usize>,
    ) -> Result<Self> {
        let mut code = Vec::new();
        match class_literal {
            Some(this_class) => {
                code.push(LDC_W);
                code.u2(this_class)?;
            }
            None => code.extend([ACONST_NULL, NOP, NOP]),
        }
        put_call(&mut code, began)?;
        code.push(GOTO);
        code.u2(AFTER_BEGAN - BEGAN_END)?;
        // Our frame stands on a `nop`, since the first original instruction may have its own.
        code.extend([POP, NOP, NOP]);
        let returned_calls = instructions.put(&mut code, returned)?;

        let thrown = code.len();
        code.push(ASTORE_0);
        let threw_call = code.len();
        put_call(&mut code, threw)?;
        code.extend([ALOAD_0, ATHROW]);
        let threw_failed = code.len();
        code.extend([POP, ALOAD_0, ATHROW]);
        let returned_failed = code.len();
        code.extend([POP, RETURN]);
        if code.len() > u16::MAX.into() {
            return Err(ClassFileError::TooLarge);
        }
        Ok(Self { code, returned_calls, thrown, threw_call, threw_failed, returned_failed })
    }

    /// The first match wins: the guards of our calls go before the original handlers, and our catch-all behind them.
    fn handlers_around(&self, original: Vec<Handler>) -> Vec<Handler> {
        let guard = |call, handler| [call, call + CALL_LENGTH, handler, CATCH_ANY];
        let mut handlers = vec![
            [0, BEGAN_END, BEGAN_FAILED, CATCH_ANY],
            guard(self.threw_call, self.threw_failed),
        ];
        handlers.extend(self.returned_calls.iter().map(|&call| guard(call, self.returned_failed)));
        handlers.extend(original);
        handlers.push([PROLOGUE_LENGTH, self.thrown, self.thrown, CATCH_ANY]);
        handlers
    }

    fn frames_around(
        &self,
        original: Option<&[u8]>,
        instructions: &Instructions,
        throwable: usize,
    ) -> Result<Vec<u8>> {
        let mut frames = Frames::new(throwable);
        frames.add_handler(BEGAN_FAILED, 0)?;
        frames.add_same(AFTER_BEGAN)?;
        if let Some(table) = original {
            frames.add_moved(table, instructions)?;
        }
        frames.add_handler(self.thrown, 0)?;
        frames.add_handler(self.threw_failed, 1)?;
        frames.add_handler(self.returned_failed, 0)?;
        frames.into_attribute_body()
    }
}

fn moved_handlers(input: &mut Reader, code: &Instructions) -> Result<Vec<Handler>> {
    (0..input.u2()?)
        .map(|_| {
            let (start, end) = (code.moved_instruction(input.u2()?)?, code.moved(input.u2()?)?);
            Ok([start, end, code.moved_instruction(input.u2()?)?, input.u2()?])
        })
        .collect()
}

fn moved_lines(table: &[u8], code: &Instructions) -> Result<Vec<u8>> {
    map_table(table, |input| Ok([code.moved_instruction(input.u2()?)?, input.u2()?]))
}

fn moved_variables(table: &[u8], code: &Instructions) -> Result<Vec<u8>> {
    map_table(table, |input| {
        let (start, length) = (input.u2()?, input.u2()?);
        let (start, end) = (code.moved(start)?, code.moved(start + length)?);
        Ok([start, end - start, input.u2()?, input.u2()?, input.u2()?])
    })
}

fn map_table<const N: usize>(
    table: &[u8],
    mut row: impl FnMut(&mut Reader) -> Result<[usize; N]>,
) -> Result<Vec<u8>> {
    let mut input = Reader::new(table);
    let mut out = Vec::new();
    let rows = input.u2()?;
    out.u2(rows)?;
    for _ in 0..rows {
        out.u2s(&row(&mut input)?)?;
    }
    input.finish()?;
    Ok(out)
}
