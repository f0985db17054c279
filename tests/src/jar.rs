//! Jars without the cost of a JVM.

use std::fs::File;
use std::io::Write;
use std::path::Path;

/// Without compression, so that the jar's size follows that of its files.
pub fn write_jar(path: &Path, files: impl IntoIterator<Item = (String, Vec<u8>)>) -> File {
    let mut archive = rawzip::ZipArchiveWriter::new(File::create(path).unwrap());
    for (name, bytes) in files {
        let (mut entry, config) = archive.new_file(&*name).start().unwrap();
        let mut writer = config.wrap(&mut entry);
        writer.write_all(&bytes).unwrap();
        let (_, descriptor) = writer.finish().unwrap();
        entry.finish(descriptor).unwrap();
    }
    archive.finish().unwrap()
}
