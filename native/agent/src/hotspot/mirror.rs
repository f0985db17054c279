//! From a `jclass` to its `Klass*`, to tell apart classes of one name in several loaders.
//!
//! The JDK's own `Unsafe.getLong` reads the word, which is right under every collector.
//! A jmethodID would lead there too, but only up to JDK 25, and HotSpot never frees one.

use jni_sys::{jmethodID, jvalue};

use crate::jvmti::{Global, Jni, Jvmti, Object};

pub struct KlassReader {
    unsafe_instance: Global,
    get_long: jmethodID,
    offset: usize,
}

impl KlassReader {
    /// `offset` is where a `Class` keeps its `Klass*`.
    pub(super) fn new(jvmti: Jvmti, jni: Jni<'_>, offset: usize) -> Option<Self> {
        let offset = Some(offset).filter(|&offset| offset != 0)?;
        // The second is the real one on JDK 8 alone.
        ["jdk.internal.misc.Unsafe", "sun.misc.Unsafe"].into_iter().find_map(|name| {
            let class = &jvmti.bootstrap_class(jni, name)?;
            let instance = jvmti.find_field(class, "theUnsafe")?.object(jni, class)?;
            let get_long = jvmti.find_method(class, "getLong", "(Ljava/lang/Object;J)J")?.as_raw();
            Some(Self { unsafe_instance: jni.global(&instance)?, get_long, offset })
        })
    }

    /// Only good for comparing. `class` must be a class, which JVMTI confirms first.
    pub fn klass(&self, jvmti: Jvmti, jni: Jni<'_>, class: &Object) -> Option<usize> {
        jvmti.is_interface(class).ok()?;
        let arguments = [jvalue { l: class.as_raw() }, jvalue { j: self.offset as i64 }];
        // SAFETY: the method is this object's, of a bootstrap class, and has this signature. The
        // offset is the VM's own for a word in every Class.
        let word = unsafe { jni.invoke(&self.unsafe_instance, self.get_long, b'J', &arguments) };
        Some(word.ok()?.number() as usize)
    }
}
