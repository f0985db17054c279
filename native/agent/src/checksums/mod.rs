//! The content of the code that a seal covers, learnt the same way when it is proven and when it is replayed.
//!
//! A class counts by the CRC-32 of its class file, so neither a path nor a date nor a layout matters. [`Checksums`] reads
//! it from the `source` that the class names as its own, where a jar's directory has it ready. Failing that, it asks the loader.
//! The JDK counts as a whole, by its [`Runtime`].

mod runtime;
mod source;

use jni::{jni_sig, jni_str};
use rustc_hash::FxHashSet;

use crate::jvmti::{Argument, Called, Jni, Local, Object, method};
pub use runtime::{Runtime, is_of_jdk};
use source::Source;

pub struct Checksums<'env> {
    jni: Jni<'env>,
    /// The files that may be asked for. A jar's directory is read once, and only these are kept of it.
    wanted: FxHashSet<Vec<u8>>,
    /// By `ProtectionDomain`.
    sources: Vec<(Local<'env>, Option<Source>)>,
}

impl<'env> Checksums<'env> {
    pub fn new<'a>(jni: Jni<'env>, classes: impl IntoIterator<Item = &'a str>) -> Self {
        let wanted = classes.into_iter().map(|name| file_of(name).into_bytes()).collect();
        Self { jni, wanted, sources: Vec::new() }
    }

    /// `None` if there is no file, as for a generated class.
    pub fn of(&mut self, class: &Object, name: &str) -> Option<u32> {
        let file = file_of(name);
        let in_source = self.source(class).and_then(|source| source.checksum(&file));
        in_source.or_else(|| ask_loader(self.jni, &*self.jni.definer(class)?, &file).ok()?)
    }

    fn source(&mut self, class: &Object) -> Option<&Source> {
        let getter = method!("getProtectionDomain", "()Ljava/security/ProtectionDomain;");
        let domain = self.jni.call(class, getter, &[]).ok()?.nullable()?;
        let known = self.sources.iter().position(|(known, _)| self.jni.is_same(known, &domain));
        let place = known.unwrap_or_else(|| {
            let source = self.jni.home(&domain).and_then(|url| Source::open(&url, &self.wanted));
            self.jni.expect_locals(self.sources.len());
            self.sources.push((domain, source));
            self.sources.len() - 1
        });
        self.sources[place].1.as_ref()
    }
}

fn file_of(class: &str) -> String {
    class.replace('.', "/") + ".class"
}

fn ask_loader<'env>(jni: Jni<'env>, loader: &Object, file: &str) -> Called<'env, Option<u32>> {
    let file = jni.string(file)?;
    let file = [Argument::Object(&file)];
    let url = |loader: &Object| {
        let url =
            jni.call(loader, method!("getResource", "(Ljava/lang/String;)Ljava/net/URL;"), &file);
        jni.text(&*url.ok()?.nullable()?).ok()
    };
    // The loader has defined the class itself, so its parent's file is a namesake's.
    let inherited = jni.parent_loader(loader).and_then(|parent| url(&parent));
    if inherited.is_some() && inherited == url(loader) {
        return Ok(None);
    }
    let open = method!("getResourceAsStream", "(Ljava/lang/String;)Ljava/io/InputStream;");
    let stream = jni.call(loader, open, &file)?.object()?;
    let checksum = jni.construct(jni_str!("java/util/zip/CRC32"), jni_sig!("()V"), &[])?;
    let reader = jni.construct(
        jni_str!("java/util/zip/CheckedInputStream"),
        jni_sig!("(Ljava/io/InputStream;Ljava/util/zip/Checksum;)V"),
        &[Argument::Object(&stream), Argument::Object(&checksum)],
    )?;
    let read = jni.call(&reader, method!("skip", "(J)J"), &[Argument::Long(i64::MAX)]);
    jni.call(&reader, method!("close", "()V"), &[]).and(read)?;
    Ok(Some(jni.call(&checksum, method!("getValue", "()J"), &[])?.number() as u32))
}
