//! A note on a file that leaves its content alone: an extended attribute. Some file systems have none.

use std::path::Path;

use rustix::fs::{XattrFlags, getxattr, setxattr};

const NAME: &str = "user.zinit.main";

pub fn set(path: &Path, text: &str) {
    let _ = setxattr(path, NAME, text.as_bytes(), XattrFlags::empty());
}

pub fn get(path: &Path) -> Option<String> {
    let mut text = [0; 4096];
    let length = getxattr(path, NAME, &mut text).ok()?;
    Some(String::from_utf8_lossy(&text[..length]).into_owned())
}
