#![no_main]

use zinit_classfile::{RewriteError, wrap_initializer};

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    if let Ok(Some(wrapped)) = wrap_initializer(input) {
        assert_eq!(wrap_initializer(&wrapped), Err(RewriteError::AlreadyWrapped));
    }
});
