//! The calls of native methods that no event tells of.
//!
//! OpenJ9's interpreter runs many by itself, such as `System.nanoTime` and most of `Unsafe`. So in any JVM but HotSpot a
//! native method of the JDK counts as called if code that ran names it.

use rustc_hash::{FxHashMap, FxHashSet};
use zinit_protocol::proof::{ClassNumber, Member, Touch, TouchKind, TracedClass};

use super::catalog::{Catalog, Class, Method};
use crate::jvmti::Modifiers;

/// Its native methods only pass a call on, to code that is followed.
const HANDLES: &str = "java.lang.invoke.";
const VAR_HANDLE: &str = "java.lang.invoke.VarHandle";

pub struct Natives<'a> {
    pub catalog: &'a Catalog,
    pub classes: &'a [TracedClass],
    pub by_name: &'a FxHashMap<&'a str, Vec<&'a Class>>,
    pub known: &'a [&'static Class],
    pub declared: FxHashMap<ClassNumber, FxHashSet<String>>,
}

impl Natives<'_> {
    pub fn named_by(&mut self, method: &Method, caller: ClassNumber) -> Vec<Touch> {
        let mut touches = Vec::new();
        for (owner, name) in method.code.iter().flat_map(|code| &code.calls) {
            let is_of_handles =
                owner.starts_with(HANDLES) && method.class.name.starts_with(HANDLES);
            if is_of_handles || owner == VAR_HANDLE {
                continue;
            }
            // A call may name a subclass of the method's owner.
            let mut pending = Vec::from_iter(
                self.by_name.get(&**owner).into_iter().flatten().map(|it| it.number),
            );
            while let Some(class) = pending.pop() {
                if self.declares(class, name) {
                    let by =
                        if class == method.class.number { caller } else { method.class.number };
                    let member = Member { class, name: name.clone() };
                    touches.push(Touch { kind: TouchKind::Calls(None), member, by, through: None });
                }
                pending.extend(self.classes[class].supertypes.first());
            }
        }
        touches
    }

    fn declares(&mut self, class: ClassNumber, name: &str) -> bool {
        let (jvmti, known) = (self.catalog.jvmti, self.known[class]);
        let natives = || {
            // A class that is not linked by now has not been called.
            let methods = jvmti.methods(&known.reference).unwrap_or_default().into_iter();
            methods
                .filter(|&it| jvmti.modifiers(it).map_or(true, |it| it.has(Modifiers::NATIVE)))
                .filter_map(|it| jvmti.method_name(it))
                .collect()
        };
        known.is_of_jdk && self.declared.entry(class).or_insert_with(natives).contains(name)
    }
}
