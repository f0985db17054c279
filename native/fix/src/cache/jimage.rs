//! The JDK's own classes, in the file `lib/modules`. The layout is that of HotSpot's `imageFile.hpp`.

use std::fs::File;
use std::io::Read;
use std::os::unix::fs::FileExt;
use std::path::Path;

use flate2::read::ZlibDecoder;

const MAGIC: u32 = 0xCAFE_DADA;
const HEADER_BYTES: usize = 28;
/// What precedes a compressed resource.
const COMPRESSION_HEADER_BYTES: usize = 29;

/// Where a class file is in the image.
#[derive(Clone, Copy)]
pub struct Resource {
    offset: u64,
    /// 0 if it is stored as it is.
    compressed: usize,
    size: usize,
}

/// The internal name and the place of each class. `None` if this is no image that can be read.
pub fn classes(image: &Path) -> Option<(File, Vec<(String, Resource)>)> {
    let file = File::open(image).ok()?;
    let word = |bytes: &[u8]| Some(u32::from_ne_bytes(bytes.try_into().ok()?) as usize);
    let header = read(&file, 0, HEADER_BYTES)?;
    let header = header.chunks(4).map(word).collect::<Option<Vec<_>>>()?;
    let [magic, _version, _flags, _resources, count, locations, strings] = header[..] else {
        return None;
    };
    let length =
        Some(HEADER_BYTES + 8 * count + locations + strings).filter(|_| magic == MAGIC as usize)?;
    let index = read(&file, 0, length)?;
    let (offsets, rest) = index[HEADER_BYTES + 4 * count..].split_at(4 * count);
    let (locations, strings) = rest.split_at(locations);
    let text =
        |offset: usize| str::from_utf8(strings.get(offset..)?.split(|&it| it == 0).next()?).ok();
    let class = |offset: &[u8]| {
        let [_, _module, package, base, extension, offset, compressed, size] =
            attributes(locations.get(word(offset)?..)?)?;
        let resource = Resource { offset: (length + offset) as u64, compressed, size };
        (text(extension)? == "class")
            .then_some((format!("{}/{}", text(package)?, text(base)?), resource))
    };
    let classes = offsets.chunks(4).filter_map(class).collect();
    Some((file, classes))
}

impl Resource {
    /// `None` also where `jlink` has shared the strings of class files.
    pub fn read(self, image: &File) -> Option<Vec<u8>> {
        if self.compressed == 0 {
            return read(image, self.offset, self.size);
        }
        let (packed, mut class) = (read(image, self.offset, self.compressed)?, Vec::new());
        ZlibDecoder::new(packed.get(COMPRESSION_HEADER_BYTES..)?).read_to_end(&mut class).ok()?;
        Some(class)
    }
}

/// Each begins with a byte of five bits for its kind and three for its length. Kind 0 ends them.
fn attributes(mut bytes: &[u8]) -> Option<[usize; 8]> {
    let mut values = [0; 8];
    while let Some((&head, rest)) = bytes.split_first().filter(|(head, _)| **head >> 3 != 0) {
        let (value, rest) = rest.split_at_checked(usize::from(head & 7) + 1)?;
        if let Some(known) = values.get_mut(usize::from(head >> 3)) {
            *known = value.iter().fold(0, |number, &byte| number << 8 | usize::from(byte));
        }
        bytes = rest;
    }
    Some(values)
}

fn read(file: &File, offset: u64, length: usize) -> Option<Vec<u8>> {
    let mut bytes = vec![0; length];
    file.read_exact_at(&mut bytes, offset).ok().map(|()| bytes)
}
