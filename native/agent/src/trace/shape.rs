//! Whether anything that can be reached from an object can be changed. No number and no text is read.

use zinit_protocol::control::{Changeable, ClassNumber, Member, Shape};

use super::catalog::Catalog;
use crate::jvmti::{Jni, Modifiers, Object};

/// These also end a walk that goes in a circle.
const MOST_OBJECTS: u32 = 20_000;
const DEEPEST: u32 = 24;

struct Walk<'a, 'env> {
    catalog: &'a Catalog,
    jni: Jni<'env>,
    objects: u32,
    holders: Vec<ClassNumber>,
}

pub fn of(catalog: &Catalog, jni: Jni<'_>, object: &Object) -> Shape {
    let own_elements = catalog.jvmti.elements(jni, object).filter(|&(length, _)| length > 0);
    let shape = walk(catalog, jni, object);
    Shape {
        changeable: shape.changeable.or(own_elements.map(|_| Changeable::OwnElements)),
        ..shape
    }
}

/// The enum and the shape of a constant, or of an array that stands for the constants in it. One with a body is of a subclass.
pub fn of_result(catalog: &Catalog, jni: Jni<'_>, result: &Object) -> Option<(ClassNumber, Shape)> {
    let first = catalog.jvmti.elements(jni, result).map(|(_, mut elements)| elements.next());
    let constant = first.as_ref().map_or(Some(result), Option::as_deref)?;
    let lineage =
        catalog.jvmti.lineage(jni, constant).filter_map(|class| catalog.class(jni, &class));
    let declaring = lineage.take_while(|class| class.name != "java.lang.Enum").last()?;
    Some((declaring.number, walk(catalog, jni, result)))
}

fn walk(catalog: &Catalog, jni: Jni<'_>, object: &Object) -> Shape {
    let mut walk = Walk { catalog, jni, objects: 0, holders: Vec::new() };
    jni.expect_locals(4 * DEEPEST as usize);
    let changeable = walk.object(object, 0, true).err();
    Shape { holders: walk.holders, changeable }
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
        for (class, place) in catalog.jvmti.lineage(jni, object).zip(0..) {
            let class = catalog.class(jni, &class).ok_or(Changeable::Unknown)?;
            // A subclass can reach what its superclass keeps to itself.
            if class.is_value && place == 0 {
                break;
            }
            for field in catalog.jvmti.fields(&class.reference).or(Err(Changeable::Unknown))? {
                let field = field.describe(catalog.jvmti).ok_or(Changeable::Unknown)?;
                if field.modifiers.has(Modifiers::STATIC) {
                    continue;
                }
                if field.modifiers.has(Modifiers::FINAL) {
                    if !class.is_of_jdk && !self.holders.contains(&class.number) {
                        self.holders.push(class.number);
                    }
                    let held = field.object(jni, object);
                    held.map_or(Ok(()), |held| self.object(&held, depth + 1, class.is_container))?;
                } else if !class.is_container {
                    return Err(Changeable::Field(Member {
                        class: class.number,
                        name: field.name,
                    }));
                }
            }
        }
        Ok(())
    }
}
