//! Finds the initializer in a class file and splices its replacement in.

use std::ops::Range;

use crate::bytes::{MAGIC, Put, Reader};
use crate::pool::{Constants, NewConstants};
use crate::{ClassFileError, Result, code, probe};

/// Major and minor. Older files lay out their `Code` differently.
const OLDEST_VERSION: (usize, usize) = (45, 3);
const FIRST_MAJOR_WITH_CLASS_LITERALS: usize = 49;
const FIRST_MAJOR_WITH_FRAMES: usize = 50;

/// The class with its initializer wrapped, or `None` if it has none. No member is added.
pub fn wrap_initializer(class: &[u8]) -> Result<Option<Vec<u8>>> {
    let mut input = Reader::new(class);
    if input.take(4)? != MAGIC {
        return Err(ClassFileError::Malformed);
    }
    let (minor, major) = (input.u2()?, input.u2()?);
    let pool_count = input.position();
    let pool = Constants::read_from(input.u2()?, &mut input)?;
    let pool_end = input.position();
    let (_flags, this_class, _superclass) = (input.u2()?, input.u2()?, input.u2()?);
    let Some(place) = find_initializer(&mut input, &pool)? else { return Ok(None) };
    if (major, minor) < OLDEST_VERSION {
        return Err(ClassFileError::Unknown("class-file version"));
    }
    if pool.has_text(probe::CLASS.to_bytes()) {
        return Err(ClassFileError::AlreadyWrapped);
    }

    let mut constants = NewConstants::after(pool.0.len());
    let old_code = Reader::new(&class[place.clone()]).block()?;
    let class_literal = (major >= FIRST_MAJOR_WITH_CLASS_LITERALS).then_some(this_class);
    let needs_frames = major >= FIRST_MAJOR_WITH_FRAMES;
    let new_code = code::wrap(old_code, &pool, &mut constants, class_literal, needs_frames)?;

    let mut out = Vec::with_capacity(class.len() + constants.bytes.len() + new_code.len());
    out.extend_from_slice(&class[..pool_count]);
    out.u2(constants.count)?;
    out.extend_from_slice(&class[pool_count + 2..pool_end]);
    out.extend_from_slice(&constants.bytes);
    out.extend_from_slice(&class[pool_end..place.start]);
    out.block(&new_code)?;
    out.extend_from_slice(&class[place.end..]);
    Ok(Some(out))
}

/// Where the length and body of the initializer's `Code` attribute are. `input` stands at the interfaces.
fn find_initializer(input: &mut Reader, pool: &Constants) -> Result<Option<Range<usize>>> {
    let interfaces = input.u2()?;
    input.take(2 * interfaces)?;
    let _fields = input.member_names()?;
    for _method in 0..input.u2()? {
        let (_flags, name, descriptor) = (input.u2()?, input.u2()?, input.u2()?);
        let is_initializer = pool.text(name) == b"<clinit>" && pool.text(descriptor) == b"()V";
        for _ in 0..input.u2()? {
            let behind_name = input.position() + 2;
            let attribute = input.attribute()?;
            if is_initializer && pool.text(attribute.name) == b"Code" {
                return Ok(Some(behind_name..input.position()));
            }
        }
    }
    Ok(None)
}
