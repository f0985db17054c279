#![no_main]

use zinit_classfile::{ClassFileError, wrap_initializer};

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    if let Ok(Some(wrapped)) = wrap_initializer(input) {
        assert_eq!(wrap_initializer(&wrapped), Err(ClassFileError::AlreadyWrapped));
    }
});
