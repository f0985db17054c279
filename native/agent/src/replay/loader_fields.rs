//! What a class loader's fields say of it. Its own methods are not called: it may be in no state to answer.

use jni::signature::RuntimeFieldSignature;
use jni::strings::JNIString;
use jni::{jni_sig, jni_str};

use crate::jvmti::{Called, JdkField, Jni, Local, Object, Value, method};

const ACC_STATIC: i64 = 0x0008;

pub fn class_name(jni: Jni<'_>, object: &Object) -> Option<String> {
    name_of(jni, &*jni.class_of(object)?).ok()
}

/// Mocking libraries make loaders on which no constructor has run. From JDK 9 on, using one aborts the JVM.
pub fn is_constructed(jni: Jni<'_>, loader: &Object) -> bool {
    static CLASSES: JdkField = JdkField::new(c"classes", c"Ljava/util/Vector;");
    let getter = method!("getUnnamedModule", "()Ljava/lang/Module;");
    match jni.call(loader, getter, &[]) {
        Ok(module) => module.nullable().is_some(),
        Err(_) => CLASSES.object(jni, loader).is_some(),
    }
}

/// The fields by which a loader shows that it has been stopped. Java has no common way to ask.
pub struct StopSigns(Vec<Sign>);

struct Sign {
    field: JNIString,
    descriptor: RuntimeFieldSignature,
    kind: SignKind,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum SignKind {
    Flag,
    AtomicFlag,
    /// An enum of the steps in a life cycle.
    State,
    /// What `URLClassLoader.close` closes.
    ClassPath,
}

impl StopSigns {
    pub fn of(jni: Jni<'_>, loader: &Object) -> Self {
        let superclass = |class: &Local<'_>| {
            jni.call(class, method!("getSuperclass", "()Ljava/lang/Class;"), &[]).ok()?.nullable()
        };
        let mut signs = Vec::new();
        for class in std::iter::successors(jni.class_of(loader), superclass) {
            let getter = method!("getDeclaredFields", "()[Ljava/lang/reflect/Field;");
            if let Ok(fields) = jni.call(&class, getter, &[]).and_then(Value::object) {
                let _ = jni.for_each(&fields, |field| signs.extend(Sign::of(jni, field)));
            }
        }
        Self(signs)
    }

    pub fn show_stopped(&self, jni: Jni<'_>, loader: &Object) -> bool {
        self.0.iter().any(|sign| sign.is_set(jni, loader).unwrap_or(false))
    }
}

impl Sign {
    fn of(jni: Jni<'_>, field: &Object) -> Option<Self> {
        let name = name_of(jni, field).ok()?;
        let class =
            jni.call(field, method!("getType", "()Ljava/lang/Class;"), &[]).ok()?.nullable()?;
        let is_enum = jni.call(&class, method!("isEnum", "()Z"), &[]).ok()?.number() != 0;
        let class = name_of(jni, &class).ok()?;
        let kind = SignKind::of(&name, &class, is_enum)?;
        let descriptor = match kind {
            SignKind::Flag => "Z".to_owned(),
            SignKind::AtomicFlag | SignKind::State | SignKind::ClassPath => {
                format!("L{};", class.replace('.', "/"))
            }
        };
        let descriptor = RuntimeFieldSignature::from_str(descriptor).ok()?;
        let modifiers = jni.call(field, method!("getModifiers", "()I"), &[]).ok()?.number();
        (modifiers & ACC_STATIC == 0).then(|| Self { field: name.into(), descriptor, kind })
    }

    fn is_set<'env>(&self, jni: Jni<'env>, loader: &Object) -> Called<'env, bool> {
        let value = jni.field(loader, &self.field, self.descriptor.field_signature())?;
        let flag = match self.kind {
            SignKind::Flag => value,
            SignKind::AtomicFlag => jni.call(&*value.object()?, method!("get", "()Z"), &[])?,
            SignKind::ClassPath => {
                jni.field(&*value.object()?, jni_str!("closed"), jni_sig!("Z"))?
            }
            SignKind::State => {
                let name =
                    jni.call(&*value.object()?, method!("name", "()Ljava/lang/String;"), &[])?;
                return Ok(means_stopped(&jni.text(&*name.object()?)?));
            }
        };
        Ok(flag.number() != 0)
    }
}

impl SignKind {
    fn of(field: &str, class: &str, is_enum: bool) -> Option<Self> {
        let field = field.trim_start_matches('_').to_ascii_lowercase();
        let is_flag = means_stopped(field.strip_prefix("is").unwrap_or(&field));
        match class {
            "boolean" if is_flag => Some(Self::Flag),
            "java.util.concurrent.atomic.AtomicBoolean" if is_flag => Some(Self::AtomicFlag),
            "jdk.internal.loader.URLClassPath" | "sun.misc.URLClassPath" => Some(Self::ClassPath),
            _ if is_enum && (field.ends_with("state") || field == "status") => Some(Self::State),
            _ => None,
        }
    }
}

fn means_stopped(word: &str) -> bool {
    const WORDS: [&str; 8] = [
        "closed",
        "closing",
        "stopped",
        "stopping",
        "disposed",
        "destroyed",
        "destroying",
        "undeployed",
    ];
    WORDS.iter().any(|stopped| word.eq_ignore_ascii_case(stopped))
}

/// Of a `Class` or a `Field`.
fn name_of<'env>(jni: Jni<'env>, named: &Object) -> Called<'env, String> {
    jni.text(&*jni.call(named, method!("getName", "()Ljava/lang/String;"), &[])?.object()?)
}

#[test]
fn only_a_field_that_tells_of_the_end_is_a_sign() {
    for name in ["closed", "_stopped", "isDisposed"] {
        assert_eq!(SignKind::of(name, "boolean", false), Some(SignKind::Flag), "{name}");
    }
    for name in ["closeOnExit", "stopThreads", "clearReferencesStopThreads", "started"] {
        assert_eq!(SignKind::of(name, "boolean", false), None, "{name}");
    }
    assert_eq!(SignKind::of("state", "int", false), None);
}
