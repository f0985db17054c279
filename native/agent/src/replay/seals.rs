//! Whether the proof of a sealed entry holds in this JVM.

use rustc_hash::FxHashMap;
use zinit_formats::{Entry, Seal, SealMismatch};

use super::reflection::Reflection;
use crate::checksums::{Checksums, Runtime, is_of_jdk};
use crate::jvmti::{Local, Object};

pub struct Seals<'a, 'env> {
    reflection: &'a Reflection<'env>,
    runtime: Option<Runtime>,
    checksums: Checksums<'env>,
    /// The bootstrap loader is the first.
    loaders: Vec<Option<Local<'env>>>,
    /// By the place of the loader that was asked.
    found: FxHashMap<(usize, String), Option<Found>>,
}

#[derive(Clone, Copy)]
struct Found {
    checksum: u32,
    /// The place of its defining loader.
    definer: usize,
}

impl<'a, 'env> Seals<'a, 'env> {
    pub fn new<'e>(
        reflection: &'a Reflection<'env>,
        entries: impl Iterator<Item = &'e Entry>,
    ) -> Self {
        let sealed = entries.filter_map(|entry| Some((entry, entry.seal.as_ref()?)));
        let names = sealed.flat_map(|(entry, seal)| seal.uses.iter().chain([&entry.name]));
        let checksums = Checksums::new(reflection.jni, names.map(String::as_str));
        Self {
            reflection,
            runtime: None,
            checksums,
            loaders: vec![None],
            found: FxHashMap::default(),
        }
    }

    pub fn check(&mut self, name: &str, seal: &Seal, class: &Object) -> Result<(), SealMismatch> {
        let Reflection { watch, jni, .. } = *self.reflection;
        let runtime = self.runtime.get_or_insert_with(|| Runtime::of(watch.inspector.vm, jni));
        if !seal.fits_jdk(&runtime.identity) {
            return Err(if runtime.alteration.is_some() {
                SealMismatch::Altered
            } else {
                SealMismatch::Jdk
            });
        }
        let own = self.describe(name, class).ok_or(SealMismatch::Code)?;
        let (checksums, loaders) =
            self.find_all(&seal.uses, own.definer).ok_or(SealMismatch::Code)?;
        if !seal.fits_code((name, own.checksum), &checksums) {
            return Err(SealMismatch::Code);
        }
        let is_initialized = |name: &String| {
            let class = loaders.iter().find_map(|&loader| self.load(name, loader));
            class.is_some_and(|class| self.reflection.is_initialized(&class))
        };
        if seal.after.iter().all(is_initialized) { Ok(()) } else { Err(SealMismatch::Early) }
    }

    /// In a module system a helper's helper is visible only from the helper's loader. Also gives those loaders.
    fn find_all(&mut self, names: &[String], first: usize) -> Option<(Vec<u32>, Vec<usize>)> {
        let (mut checksums, mut loaders) = (vec![None; names.len()], vec![first]);
        let mut asked = 0;
        while let Some(&loader) = loaders.get(asked) {
            for (name, checksum) in names.iter().zip(&mut checksums).filter(|(_, it)| it.is_none())
            {
                let Some(found) = self.find(name, loader) else { continue };
                *checksum = Some(found.checksum);
                if !loaders.contains(&found.definer) {
                    loaders.push(found.definer);
                }
            }
            asked += 1;
        }
        Some((checksums.into_iter().collect::<Option<_>>()?, loaders))
    }

    fn find(&mut self, name: &str, loader: usize) -> Option<Found> {
        let key = (loader, name.to_owned());
        if let Some(&known) = self.found.get(&key) {
            return known;
        }
        let found = self.load(name, loader).and_then(|class| self.describe(name, &class));
        *self.found.entry(key).or_insert(found)
    }

    fn load(&self, name: &str, loader: usize) -> Option<Local<'env>> {
        self.reflection.load(name, self.loaders[loader].as_deref()).ok()
    }

    fn describe(&mut self, name: &str, class: &Object) -> Option<Found> {
        let jni = self.reflection.jni;
        let definer = jni.definer(class);
        let is_of_jdk =
            self.reflection.key_of(definer.as_deref()).is_some_and(|key| is_of_jdk(jni, &key));
        let checksum = if is_of_jdk { 0 } else { self.checksums.of(class, name)? };
        let is_it = |known: &Option<Local<'_>>| match (known, &definer) {
            (Some(known), Some(definer)) => jni.is_same(known, definer),
            (known, definer) => known.is_none() && definer.is_none(),
        };
        let place = self.loaders.iter().position(is_it).unwrap_or(self.loaders.len());
        if place == self.loaders.len() {
            jni.expect_locals(place);
            self.loaders.push(definer);
        }
        Some(Found { checksum, definer: place })
    }
}
