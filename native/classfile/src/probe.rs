//! The class that wrapped initializers call: three static native methods.

use std::ffi::CStr;

use crate::Result;
use crate::bytes::{MAGIC, Put};
use crate::pool::NewConstants;

/// Under `java/`, which even OSGi and JBoss Modules leave to the bootstrap loader. Not in `java/lang`,
/// because HotSpot prints a warning when an agent registers native methods of a class in `java.base`.
pub const CLASS: &CStr = c"java/zinit/Probe";
/// Called before the initializer's first instruction, with the class, or with null by one older than Java 5.
pub const BEGAN: Method = Method { name: c"began", descriptor: c"(Ljava/lang/Class;)V" };
/// Called before each `return`.
pub const RETURNED: Method = Method { name: c"returned", descriptor: c"()V" };
/// Called when an exception leaves the initializer.
pub const THREW: Method = Method { name: c"threw", descriptor: c"()V" };

pub struct Method {
    pub name: &'static CStr,
    pub descriptor: &'static CStr,
}

const JAVA_8: usize = 52;
const PUBLIC_FINAL_SUPER_SYNTHETIC: usize = 0x1031;
const PUBLIC_STATIC_NATIVE: usize = 0x0109;

/// The probe's class file, so that building the agent needs no Java compiler.
pub fn class_file() -> Result<Vec<u8>> {
    let mut constants = NewConstants::after(1);
    let this = constants.class(CLASS.to_bytes())?;
    let parent = constants.class(b"java/lang/Object")?;
    let methods = [BEGAN, RETURNED, THREW];
    let (interfaces, fields, attributes) = (0, 0, 0);

    let mut body = Vec::new();
    body.u2s(&[PUBLIC_FINAL_SUPER_SYNTHETIC, this, parent, interfaces, fields, methods.len()])?;
    for Method { name, descriptor } in methods {
        let name = constants.text(name.to_bytes())?;
        let descriptor = constants.text(descriptor.to_bytes())?;
        body.u2s(&[PUBLIC_STATIC_NATIVE, name, descriptor, attributes])?;
    }
    body.u2(attributes)?;

    let mut head = MAGIC.to_vec();
    head.u2s(&[0, JAVA_8, constants.count])?;
    Ok([head, constants.bytes, body].concat())
}

/// Appends the constants that name [`BEGAN`], [`RETURNED`] and [`THREW`], and returns their indexes.
pub(crate) fn add_methods(constants: &mut NewConstants) -> Result<[usize; 3]> {
    let class = constants.class(CLASS.to_bytes())?;
    let mut add =
        |it: Method| constants.method(class, it.name.to_bytes(), it.descriptor.to_bytes());
    Ok([add(BEGAN)?, add(RETURNED)?, add(THREW)?])
}
