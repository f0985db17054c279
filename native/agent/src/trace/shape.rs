//! Whether anything that can be reached from an object can be changed. No number and no text is read.

use zinit_protocol::proof::{Changeable, Member, Shape};

use super::catalog::Catalog;
use crate::jvmti::{Jni, Object};

/// These also end a walk that goes in a circle.
const MOST_OBJECTS: u32 = 20_000;
const DEEPEST: u32 = 24;

struct Walk<'a, 'env> {
    catalog: &'a Catalog,
    jni: Jni<'env>,
    objects: u32,
}

pub fn of(catalog: &Catalog, jni: Jni<'_>, object: &Object) -> Shape {
    let mut walk = Walk { catalog, jni, objects: 0 };
    jni.expect_locals(4 * DEEPEST as usize);
    let own_elements = catalog.jvmti.elements(jni, object).filter(|&(length, _)| length > 0);
    let changeable = walk.object(object, 0, true).err();
    let class = jni.class_of(object).and_then(|class| catalog.class(jni, &class));
    Shape {
        class: class.map_or(0, |class| class.number),
        changeable: changeable.or(own_elements.map(|_| Changeable::OwnElements)),
    }
}

/// An array that the JDK hands out stands for its elements, and has the class of the first.
pub fn of_result(catalog: &Catalog, jni: Jni<'_>, result: &Object) -> Option<Shape> {
    let Some((_, mut elements)) = catalog.jvmti.elements(jni, result) else {
        return Some(of(catalog, jni, result));
    };
    let class = catalog.class(jni, &*jni.class_of(&*elements.next()?)?)?.number;
    let changeable = Walk { catalog, jni, objects: 0 }.object(result, 0, true).err();
    Some(Shape { class, changeable })
}

impl Walk<'_, '_> {
    /// With `may_be_array`, an array counts only by what it holds.
    fn object(
        &mut self,
        object: &Object,
        depth: u32,
        may_be_array: bool,
    ) -> Result<(), Changeable> {
        let Self { catalog, jni, .. } = *self;
        self.objects += 1;
        if self.objects > MOST_OBJECTS || depth > DEEPEST {
            return Err(Changeable::Unknown);
        }
        if let Some((length, mut elements)) = catalog.jvmti.elements(jni, object) {
            if length > 0 && !may_be_array {
                return Err(Changeable::Array);
            }
            return elements.try_for_each(|element| self.object(&element, depth + 1, false));
        }
        let lineage =
            std::iter::successors(jni.class_of(object), |it| catalog.jvmti.superclass(jni, it));
        for (class, place) in lineage.zip(0..) {
            let class = catalog.class(jni, &class).ok_or(Changeable::Unknown)?;
            // A subclass can reach what its superclass keeps to itself.
            if class.is_value && place == 0 {
                break;
            }
            for field in
                catalog.jvmti.instance_fields(&class.reference).ok_or(Changeable::Unknown)?
            {
                if field.declaration.is_final() {
                    let held = field.object(jni, object);
                    held.map_or(Ok(()), |held| self.object(&held, depth + 1, class.is_container))?;
                } else if !class.is_container {
                    return Err(Changeable::Field(Member {
                        class: class.number,
                        name: field.declaration.name,
                    }));
                }
            }
        }
        Ok(())
    }
}
