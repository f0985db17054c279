//! The launcher lists the jars of `lib/*` in the file system's order, which differs between hosts, and Java promises
//! none. A cache needs the one that it was built with.

use std::ffi::{OsStr, OsString};
use std::os::unix::ffi::OsStrExt;
use std::path::Path;
use std::{env, fs};

use itertools::Itertools;
use rustc_hash::FxHashMap;

/// The class path with the jars of each wildcard as their names stand in `order`. `None` if that changes nothing.
pub fn sorted(class_path: &OsStr, order: &[String]) -> Option<OsString> {
    let given = class_path.to_str()?;
    let mut entries = Vec::from_iter(
        given.split(':').map(|it| it.split_at(it.rfind('/').map_or(0, |at| at + 1))),
    );
    if order.is_empty() || entries.iter().map(|(_, name)| name).eq(order) {
        return None;
    }
    let places =
        FxHashMap::from_iter(order.iter().enumerate().rev().map(|(place, name)| (&**name, place)));
    let (command, folders) =
        (command(), entries.iter().map(|&(folder, _)| folder).unique().collect_vec());
    for folder in folders.into_iter().filter(|folder| command.contains(&format!("{folder}*"))) {
        let files = Path::new(".").join(folder).read_dir().ok()?.flatten();
        let names = files.filter_map(|file| file.file_name().into_string().ok());
        let jars =
            names.filter(|name| name.ends_with(".jar") || name.ends_with(".JAR")).collect_vec();
        let expansion = jars.iter().map(|name| (folder, &**name)).collect_vec();
        if let Some(start) =
            (0..entries.len()).find(|&start| entries[start..].starts_with(&expansion))
        {
            entries[start..start + jars.len()]
                .sort_by_key(|(_, name)| places.get(name).unwrap_or(&usize::MAX));
        }
    }
    let sorted = entries.iter().map(|(folder, name)| [*folder, name].concat()).join(":");
    (sorted != given).then(|| sorted.into())
}

/// All the text from which the launcher can have taken a class path.
fn command() -> String {
    let line = fs::read("/proc/self/cmdline").unwrap_or_default();
    let variables =
        ["CLASSPATH", "JDK_JAVA_OPTIONS"].map(|name| env::var_os(name).unwrap_or_default());
    let options = variables[1].as_bytes().split(u8::is_ascii_whitespace);
    let words = line.split(|&byte| byte == 0).chain(options).chain([variables[0].as_bytes()]);
    let expanded = |word: &[u8]| {
        // Opening a pipe again could wait for ever.
        let file = word
            .strip_prefix(b"@")
            .map(|it| Path::new(OsStr::from_bytes(it)))
            .filter(|it| it.is_file());
        file.and_then(|file| fs::read(file).ok()).unwrap_or_else(|| word.to_vec())
    };
    words.map(|word| String::from_utf8_lossy(&expanded(word)).into_owned()).join("\n")
}
