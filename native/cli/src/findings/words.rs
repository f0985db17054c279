//! Numbers inside sentences.

use zinit_profile::Nanos;

use crate::class_row::ms;

pub fn count(number: usize, one: &str, many: &str) -> String {
    format!("{number} {}", if number == 1 { one } else { many })
}

/// Three digits, or more for a second and above.
pub fn duration(nanos: Nanos) -> String {
    let ms = ms(nanos);
    let decimals = [100.0, 10.0].iter().take_while(|&&limit| ms < limit).count();
    format!("{ms:.decimals$} ms")
}
