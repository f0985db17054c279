//! The calls of native methods that no event tells of.
//!
//! OpenJ9's interpreter runs many by itself, such as `System.nanoTime` and most of `Unsafe`. So in any JVM but HotSpot a
//! native method of the JDK counts as called if code that ran names it.

use rustc_hash::{FxHashMap, FxHashSet};
use zinit_protocol::control::{ClassNumber, Member, Touch, TouchKind};

use super::catalog::{Catalog, Class, Method};
use crate::jvmti::{Jni, Modifiers};

/// Its native methods only pass a call on, to code that is followed.
const HANDLES: &str = "java.lang.invoke.";
const VAR_HANDLE: &str = "java.lang.invoke.VarHandle";

pub struct Natives<'a> {
    pub catalog: &'a Catalog,
    pub by_name: &'a FxHashMap<&'a str, Vec<&'a Class>>,
    pub declared: FxHashMap<ClassNumber, FxHashSet<String>>,
}

impl Natives<'_> {
    pub fn named_by(&mut self, jni: Jni<'_>, method: &Method, caller: ClassNumber) -> Vec<Touch> {
        let mut touches = Vec::new();
        for (owner, name) in method.code.iter().flat_map(|code| &code.calls) {
            let is_of_handles =
                owner.starts_with(HANDLES) && method.class.name.starts_with(HANDLES);
            if is_of_handles || owner == VAR_HANDLE {
                continue;
            }
            // A call may name a subclass of the method's owner.
            let (catalog, by_name) = (self.catalog, self.by_name);
            let superclass = |class: &&Class| {
                let found =
                    catalog.class(jni, &*catalog.jvmti.superclass(jni, &class.reference)?)?;
                // The trace has no number for one that came after its list of classes.
                by_name.get(&*found.name)?.iter().copied().find(|it| it.number == found.number)
            };
            let owners = by_name.get(&**owner).into_iter().flatten();
            for class in owners.flat_map(|&it| std::iter::successors(Some(it), superclass)) {
                if self.declares(class, name) {
                    let by = if class.number == method.class.number {
                        caller
                    } else {
                        method.class.number
                    };
                    let member = Member { class: class.number, name: name.clone() };
                    touches.push(Touch { kind: TouchKind::Calls(None), member, by, through: None });
                }
            }
        }
        touches
    }

    fn declares(&mut self, class: &Class, name: &str) -> bool {
        let jvmti = self.catalog.jvmti;
        let natives = || {
            // A class that is not linked by now has not been called.
            let methods = jvmti.methods(&class.reference).unwrap_or_default().into_iter();
            methods
                .filter(|&it| jvmti.modifiers(it).map_or(true, |it| it.has(Modifiers::NATIVE)))
                .filter_map(|it| jvmti.method_name(it))
                .collect()
        };
        class.is_of_jdk && self.declared.entry(class.number).or_insert_with(natives).contains(name)
    }
}
