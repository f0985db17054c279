//! How this JVM has defined its classes, for the proof of loading.
//!
//! The JVM is asked afterwards what it holds. A hook on class files would slow the loads that a run times, and would not see
//! the work of an agent that attaches later.

mod file;

use std::cell::RefCell;
use std::sync::OnceLock;

use parking_lot::Mutex;
use rustc_hash::{FxHashMap, FxHashSet};
use zinit_classfile::Constants;
use zinit_formats::Nanos;
use zinit_protocol::control::{Definer, Definition, Definitions, Replayed};

use self::file::SeenFile;
use crate::jvmti::{Capabilities, Event, EventHandler, Jni, Jvmti, Local, Modifiers, Object, Vm};
use crate::{clock, leak, names};

/// HotSpot adds bridge methods that throw these where a class inherits no single default method. It appends their constants in
/// an order that differs from run to run.
const ADDED_ERRORS: [&[u8]; 2] =
    [b"java/lang/AbstractMethodError", b"java/lang/IncompatibleClassChangeError"];

thread_local! {
    static ENTRY: RefCell<Option<String>> = const { RefCell::new(None) };
}

static FIRST_ENTRY_AT: OnceLock<Nanos> = OnceLock::new();

/// What `work` loads on this thread is put down to that entry of a plan.
pub fn for_entry<T>(entry: String, work: impl FnOnce() -> T) -> T {
    FIRST_ENTRY_AT.get_or_init(clock::now);
    ENTRY.set(Some(entry));
    let result = work();
    ENTRY.set(None);
    result
}

pub struct DefinitionWatch {
    jvmti: Jvmti,
    replayed: Mutex<Vec<(Replayed, Option<SeenFile>)>>,
}

impl DefinitionWatch {
    pub fn new(vm: Vm) -> Result<&'static Self, String> {
        let jvmti = vm.new_jvmti().ok_or("this JVM has no JVMTI")?;
        let watch = leak(Self { jvmti, replayed: Mutex::default() });
        jvmti
            .add_capabilities(Capabilities::CAN_GET_CONSTANT_POOL | Capabilities::CAN_GET_BYTECODES)
            .and_then(|()| jvmti.subscribe(watch, &[Event::JVMTI_EVENT_CLASS_LOAD]))
            .map_err(|error| format!("this JVM does not show the code of its classes ({error})"))?;
        Ok(watch)
    }

    /// Only the classes that are `asked_about` get their mentions.
    pub fn take(
        &self,
        jni: Jni<'_>,
        asked_about: &FxHashSet<String>,
    ) -> Result<Definitions, String> {
        let jvmti = self.jvmti;
        let refusal = |error| format!("this JVM does not show its classes ({error})");
        let loaded = jvmti.loaded_classes(jni).map_err(refusal)?;
        let named = loaded.iter().filter_map(|class| Some((class, jvmti.class_name(class)?)));
        let named = Vec::from_iter(named.filter(|(_, name)| !name.contains('/')));
        let places = FxHashMap::from_iter(named.iter().map(|(_, name)| &**name).zip(0..));

        let mut classes = Vec::new();
        for (class, name) in &named {
            // HotSpot shows none of a class whose initializer has failed, and OpenJ9 none that has a dynamic constant.
            let pool = jvmti.constant_pool(class).ok();
            let constants = pool.as_ref().and_then(|(count, it)| Constants::read(*count, it).ok());
            let interfaces = jvmti.interfaces(jni, class).unwrap_or_default();
            let supertypes = interfaces.into_iter().chain(jvmti.superclass(jni, class));
            let place = |class: Local<'_>| places.get(&*jvmti.class_name(&class)?).copied();
            let is_asked = asked_about.contains(name);
            classes.push(Definition {
                name: name.clone(),
                definer: definer(jvmti, jni, jvmti.class_loader(jni, class).map_err(refusal)?),
                source: jvmti.code_source(jni, class),
                constants: constants.as_ref().map(checksum_of_constants),
                members: constants.as_ref().and_then(|_| checksum_of_members(jvmti, class)),
                supertypes: supertypes.filter_map(place).collect(),
                mentions: constants
                    .filter(|_| is_asked)
                    .map_or(Vec::new(), |it| mentions(&it, &places)),
            });
        }
        let note_writes = |(replayed, file): &(Replayed, Option<SeenFile>)| Replayed {
            is_overwritten: file.as_ref().is_some_and(SeenFile::has_been_written),
            ..replayed.clone()
        };
        Ok(Definitions {
            classes,
            replayed: Vec::from_iter(self.replayed.lock().iter().map(note_writes)),
            first_entry_at: FIRST_ENTRY_AT.get().copied(),
        })
    }
}

impl EventHandler for DefinitionWatch {
    fn class_load(&'static self, jvmti: Jvmti, jni: Jni<'_>, class: &Object) {
        if let Ok(Some(entry)) = ENTRY.try_with(|entry| entry.borrow().clone())
            && let Some(name) = jvmti.class_name(class)
        {
            // Looking may load a class of the bootstrap loader's, and so come here again. Those have no source.
            let loader = jvmti.class_loader(jni, class).ok().flatten();
            let source = loader.and_then(|_| jvmti.code_source(jni, class));
            let file = source.and_then(|source| SeenFile::of(&source, &name));
            self.replayed
                .lock()
                .push((Replayed { class: name, entry, is_overwritten: false }, file));
        }
    }
}

fn definer(jvmti: Jvmti, jni: Jni<'_>, loader: Option<Local<'_>>) -> Definer {
    let Some(loader) = loader else { return Definer::default() };
    let class = jni.class_of(&loader).and_then(|class| jvmti.class_name(&class));
    let ancestors = std::iter::successors(jni.parent_loader(&loader), |it| jni.parent_loader(it));
    Definer { class, ancestors: ancestors.count() }
}

fn checksum_of_constants(constants: &Constants<'_>) -> u32 {
    let mut checksum = crc32fast::Hasher::new();
    constants
        .canonicalize(|text| ADDED_ERRORS.contains(&text), &mut |bytes| checksum.update(bytes));
    // The class may name such an error itself, so the texts after it still count, in any order.
    let texts = FxHashSet::from_iter(constants.texts().map(crc32fast::hash));
    texts.into_iter().fold(checksum.finalize(), u32::wrapping_add)
}

/// A JVM lists methods in no fixed order.
fn checksum_of_members(jvmti: Jvmti, class: &Object) -> Option<u32> {
    let mut fields = crc32fast::Hasher::new();
    for field in jvmti.fields(class).ok()? {
        fields.update(&field.modifiers(jvmti).ok()?.0.to_be_bytes());
    }
    let mut sum = fields.finalize();
    for method in jvmti.methods(class).ok()? {
        let modifiers = jvmti.modifiers(method).ok()?;
        if !modifiers.has(Modifiers::BRIDGE) {
            let mut checksum = crc32fast::Hasher::new_with_initial(modifiers.0.cast_unsigned());
            checksum.update(jvmti.method_name(method)?.as_bytes());
            // A native method has none.
            checksum.update(&jvmti.bytecodes(method).unwrap_or_default());
            sum = sum.wrapping_add(checksum.finalize());
        }
    }
    Some(sum)
}

/// A class is named alone, or in a descriptor such as `(ILa/B;[La/C;)V`.
fn mentions(constants: &Constants<'_>, places: &FxHashMap<&str, usize>) -> Vec<usize> {
    let in_descriptors = constants.texts().flat_map(|text| {
        let parts = text.split_inclusive(|&byte| byte == b';');
        parts.filter_map(|part| part.strip_suffix(b";")?.splitn(2, |&byte| byte == b'L').nth(1))
    });
    let named = constants.texts().chain(in_descriptors).map(names::from_symbol);
    Vec::from_iter(FxHashSet::from_iter(named.filter_map(|name| places.get(&*name).copied())))
}
