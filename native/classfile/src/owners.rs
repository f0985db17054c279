//! The classes whose fields and methods a class uses.

use crate::bytes::Reader;
use crate::pool::{CLASS, NAME_AND_TYPE, UTF8, read_constants};
use crate::{Result, RewriteError};

/// The internal names of the classes that own the members in a constant pool, with repeats.
/// `count` and `pool` are a class file's `constant_pool_count` and `constant_pool`.
pub fn member_owners(count: usize, pool: &[u8]) -> Result<Vec<&[u8]>> {
    Ok(members(count, pool)?.into_iter().map(|(owner, _)| owner).collect())
}

/// As [`member_owners`], with the name of each member beside its owner's.
pub fn members(count: usize, pool: &[u8]) -> Result<Vec<(&[u8], &[u8])>> {
    let mut constants: Vec<(u8, &[u8])> = vec![(0, &[]); count];
    read_constants(&mut Reader::new(pool), count, |index, tag, body| {
        constants[index] = (tag, body)
    })?;
    let follow = |body: &[u8], expected: u8| match constants.get(Reader::new(body).u2()?) {
        Some(&(tag, body)) if tag == expected => Ok(body),
        _ => Err(RewriteError::Malformed),
    };
    // References to a field, a method and an interface's method.
    let members = constants.iter().filter(|(tag, _)| matches!(tag, 9..=11));
    let text = |index: &[u8], kind: u8| follow(follow(index, kind)?, UTF8);
    members
        .map(|(_, member)| Ok((text(member, CLASS)?, text(&member[2..], NAME_AND_TYPE)?)))
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::pool::NewConstants;

    #[test]
    fn a_class_that_is_only_named_is_no_owner() {
        let mut pool = NewConstants::after(1);
        pool.class(b"a/Named").unwrap();
        let used = pool.class(b"a/Used").unwrap();
        pool.method(used, b"run", b"()V").unwrap();
        assert_eq!(member_owners(pool.count, &pool.bytes).unwrap(), [b"a/Used"]);
        assert_eq!(members(pool.count, &pool.bytes).unwrap(), [(&b"a/Used"[..], &b"run"[..])]);
        assert_eq!(member_owners(pool.count + 1, &pool.bytes), Err(RewriteError::Malformed));
    }
}
