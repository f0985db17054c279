//! The two loops that reading a profile spends its time in, taking eight bytes at a step.

const ONES: u64 = 0x0101_0101_0101_0101;

/// How many bytes precede the first blank or control character.
#[inline]
pub(crate) fn word_length(bytes: &[u8]) -> usize {
    let mut length = 0;
    while let Some(&chunk) = bytes[length..].first_chunk() {
        let chunk = u64::from_le_bytes(chunk);
        // The lowest byte to borrow is the first one below '!'.
        let blanks = chunk.wrapping_sub(ONES * u64::from(b'!')) & !chunk & (ONES * 0x80);
        if blanks != 0 {
            return length + blanks.trailing_zeros() as usize / 8;
        }
        length += 8;
    }
    length + bytes[length..].iter().take_while(|&&byte| byte > b' ').count()
}

/// The number that `bytes` begin with, and its length. `None` if there is none, or it is too large.
#[inline(always)]
pub(crate) fn leading_number(bytes: &[u8]) -> Option<(u64, usize)> {
    let (mut value, mut length) = (0u64, 0);
    while let Some(&chunk) = bytes[length..].first_chunk() {
        let digits = u64::from_le_bytes(chunk) ^ (ONES * u64::from(b'0'));
        if (digits.wrapping_add(ONES * (0x80 - 10)) | digits) & (ONES * 0x80) != 0 {
            break;
        }
        value = value.wrapping_mul(100_000_000).wrapping_add(eight_digits(digits));
        length += 8;
    }
    while let Some(digit @ 0..10) = bytes.get(length).map(|byte| byte.wrapping_sub(b'0')) {
        value = value.wrapping_mul(10).wrapping_add(digit.into());
        length += 1;
    }
    match length {
        // No number this short can have wrapped.
        1..20 => Some((value, length)),
        _ => Some((std::str::from_utf8(&bytes[..length]).ok()?.parse().ok()?, length)),
    }
}

/// Joins neighbours into pairs, fours and the whole. The lowest byte is the leading digit.
fn eight_digits(digits: u64) -> u64 {
    let pairs = (digits * 10 + (digits >> 8)) & 0x00ff_00ff_00ff_00ff;
    let fours = (pairs * 100 + (pairs >> 16)) & 0x0000_ffff_0000_ffff;
    (fours * 10_000 + (fours >> 32)) & 0xffff_ffff
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #[test]
        fn both_agree_with_a_byte_at_a_time(text in "[0-9]{0,22}[ -;a\\té\u{7f}]{0,20}") {
            let bytes = text.as_bytes();
            prop_assert_eq!(word_length(bytes), bytes.iter().take_while(|&&byte| byte > b' ').count());
            let length = bytes.iter().take_while(|byte| byte.is_ascii_digit()).count();
            prop_assert_eq!(leading_number(bytes), text[..length].parse().ok().map(|value| (value, length)));
        }
    }
}
