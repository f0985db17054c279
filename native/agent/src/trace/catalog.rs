//! The classes and methods that the trace has met. Each is held for good, so its ids stay valid and its number its own.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, AtomicI64, Ordering};

use parking_lot::Mutex;
use rustc_hash::{FxHashMap, FxHashSet};
use zinit_classfile::{Constants, Reference};
use zinit_formats::{Globs, LoaderKey};
use zinit_protocol::control::{ClassNumber, Ending, Member, Touch, TraceOrder, Visibility};

use super::allocation::Allocation;
use crate::checksums::is_of_jdk;
use crate::jvmti::{Global, Jni, Jvmti, MethodId, Modifiers, Object, Vm};
use crate::{leak, names};

/// Their bootstrap methods run none of the application's code.
const LINKERS: [&str; 4] = [
    "java.lang.invoke.LambdaMetafactory",
    "java.lang.invoke.StringConcatFactory",
    "java.lang.runtime.ObjectMethods",
    "java.lang.runtime.SwitchBootstraps",
];
const LOAD_CLASS: [&str; 2] =
    ["(Ljava/lang/String;)Ljava/lang/Class;", "(Ljava/lang/String;Z)Ljava/lang/Class;"];

pub struct Catalog {
    pub jvmti: Jvmti,
    pub order: TraceOrder,
    pub allocation: Allocation,
    has_silent_natives: bool,
    wanted: FxHashSet<String>,
    stop_points: Vec<(Globs, Visibility)>,
    values: Globs,
    containers: Globs,
    /// A class's tag is its place here, plus one. A loader's is negative.
    classes: Mutex<Vec<&'static Class>>,
    methods: Mutex<FxHashMap<usize, &'static Method>>,
    /// The CRC-32 of each class's bytes, as its loader gave them to the JVM.
    pub defined: Mutex<FxHashSet<u32>>,
    loaders: AtomicI64,
    has_traffic_ended: AtomicBool,
}

pub struct Class {
    pub number: ClassNumber,
    pub reference: Global,
    pub name: String,
    /// Its loader, unless that is built in.
    pub custom_loader: Option<i64>,
    pub is_of_jdk: bool,
    pub is_hidden: bool,
    pub is_class_loader: bool,
    pub is_wanted: bool,
    pub is_accepted: bool,
    pub is_value: bool,
    pub is_container: bool,
    pub is_loaded_by_trace: bool,
    pub is_watched: AtomicBool,
    pub is_primordial: AtomicBool,
    pub is_reflected: AtomicBool,
    pub are_supertypes_reflected: AtomicBool,
    pub observed: Mutex<Observed>,
    constants: OnceLock<Option<Constants<'static>>>,
}

/// What has been seen of a class's initializer.
#[derive(Clone, Default)]
pub struct Observed {
    pub touches: Vec<Touch>,
    /// The methods outside the JDK that ran.
    pub methods: Vec<&'static Method>,
    /// Those whose code has [`Code::calls`], each with the nearest other class among its callers.
    pub callers: Vec<(&'static Method, ClassNumber)>,
    pub allocated: i64,
    pub ending: Ending,
}

pub struct Method {
    pub key: usize,
    pub class: &'static Class,
    pub name: String,
    pub is_initializer: bool,
    pub is_native: bool,
    /// Every `invokedynamic` goes through such a method, whether or not it was linked already.
    pub is_call_site: bool,
    pub visibility: Option<Visibility>,
    /// `None` if the JVM does not give it.
    pub code: Option<Code>,
}

/// What a method's instructions name, whether or not they ran.
#[derive(Default)]
pub struct Code {
    pub mentions: Vec<String>,
    /// Owners and names, only in a JVM that calls some native methods without an event.
    pub calls: Vec<(String, String)>,
    /// The interpreter answers this call by itself, without an event.
    pub asks_for_thread: bool,
    /// No event says whose monitor. The JDK's own code locks a class, or else objects that can change, and so are not shared.
    pub locks: bool,
    /// The owner of a bootstrap method that is none of the [`LINKERS`].
    pub linker: Option<String>,
}

impl Catalog {
    pub fn new(vm: Vm, jvmti: Jvmti, order: TraceOrder) -> Result<Self, String> {
        let globs = |patterns: &[String]| patterns.join(":").parse::<Globs>();
        let stop_points =
            order.stop_points.iter().map(|it| Ok((it.methods.parse()?, it.visibility)));
        Ok(Self {
            jvmti,
            wanted: order.wanted.iter().cloned().collect(),
            stop_points: stop_points.collect::<Result<_, String>>()?,
            values: globs(&order.values)?,
            containers: globs(&order.containers)?,
            order,
            allocation: Allocation::new(vm, jvmti),
            has_silent_natives: !vm.is_hotspot(),
            classes: Mutex::default(),
            methods: Mutex::default(),
            defined: Mutex::default(),
            loaders: 0.into(),
            has_traffic_ended: false.into(),
        })
    }

    pub fn classes(&self) -> Vec<&'static Class> {
        self.classes.lock().clone()
    }

    pub fn add_loaded_classes(&self, jni: Jni<'_>) {
        let classes = self.jvmti.loaded_classes(jni).unwrap_or_default();
        classes.iter().for_each(|class| _ = self.class(jni, class));
    }

    /// What is loaded from now on is not the application's doing.
    pub fn end_traffic(&self, jni: Jni<'_>) {
        self.add_loaded_classes(jni);
        self.has_traffic_ended.store(true, Ordering::SeqCst);
    }

    /// What the trace itself links afterwards does not count.
    pub fn note_reflection(&self, jni: Jni<'_>, class: &Object, is_inherited: bool) {
        let known =
            self.class(jni, class).filter(|_| !self.has_traffic_ended.load(Ordering::SeqCst));
        known.inspect(|class| class.is_reflected.store(!class.is_of_jdk, Ordering::SeqCst));
        if is_inherited && known.is_some_and(|class| !class.is_of_jdk) {
            known.inspect(|class| class.are_supertypes_reflected.store(true, Ordering::SeqCst));
            // A class tells its interfaces only once it is linked, and so comes here again then.
            let interfaces = self.jvmti.interfaces(jni, class).unwrap_or_default();
            let supertypes = interfaces.into_iter().chain(self.jvmti.superclass(jni, class));
            supertypes.for_each(|it| self.note_reflection(jni, &it, true));
        }
    }

    /// `None` for an array.
    pub fn class(&self, jni: Jni<'_>, class: &Object) -> Option<&'static Class> {
        let mut classes = self.classes.lock();
        if let Ok(place) = usize::try_from(self.jvmti.tag(class).ok()? - 1) {
            return classes.get(place).copied();
        }
        let known = leak(self.describe(jni, class, classes.len())?);
        self.jvmti.set_tag(class, classes.len() as i64 + 1).ok()?;
        classes.push(known);
        Some(known)
    }

    pub fn method(&self, jni: Jni<'_>, id: MethodId<'_>) -> Option<&'static Method> {
        if let Some(known) = self.methods.lock().get(&id.key()) {
            return Some(known);
        }
        let class = self.class(jni, &*self.jvmti.declaring_class(jni, id)?)?;
        let (name, is_native) =
            (self.jvmti.method_name(id)?, self.jvmti.modifiers(id).ok()?.has(Modifiers::NATIVE));
        let visibility = self.visibility(class, &name, id);
        let method = leak(Method {
            key: id.key(),
            is_initializer: name == "<clinit>" && !class.is_hidden && visibility.is_none(),
            is_call_site: class.is_of_jdk && name.starts_with("linkToTargetMethod"),
            code: if is_native || visibility.is_some() {
                Some(Code::default())
            } else {
                self.code(class, id)
            },
            class,
            name,
            is_native,
            visibility,
        });
        Some(self.methods.lock().entry(id.key()).or_insert(method))
    }

    /// The bytecode engine's calls are no part of an initializer.
    pub fn is_probe(&self, jni: Jni<'_>, id: MethodId<'_>) -> bool {
        self.jvmti.declaring_class(jni, id).is_some_and(|class| self.jvmti.is_probe(&class))
    }

    /// The VM never runs an initializer that is only a `return`.
    pub fn initializer_of(&self, class: &'static Class) -> Option<MethodId<'static>> {
        let initializer = self.jvmti.initializer(&class.reference).filter(|_| !class.is_hidden)?;
        (self.jvmti.bytecode_size(initializer) != Some(1)).then_some(initializer)
    }

    fn describe(&self, jni: Jni<'_>, class: &Object, number: ClassNumber) -> Option<Class> {
        let jvmti = self.jvmti;
        let full_name = jvmti.class_name(class)?;
        let name = names::stem(&full_name).to_owned();
        let loader = jvmti.class_loader(jni, class).ok()?;
        let built_in = match &loader {
            Some(loader) => LoaderKey::built_in(&jvmti.class_name(&*jni.class_of(loader)?)?),
            None => Some(LoaderKey::Boot),
        };
        let is_of_jdk = built_in.as_ref().is_some_and(|key| is_of_jdk(jni, key));
        let superclasses =
            std::iter::successors(jvmti.superclass(jni, class), |it| jvmti.superclass(jni, it));
        let mut lineage = superclasses.filter_map(|it| jvmti.class_name(&it)).chain([name.clone()]);
        Some(Class {
            number,
            reference: jni.global(class)?,
            custom_loader: loader.filter(|_| built_in.is_none()).map(|it| self.loader_tag(&it)),
            is_of_jdk,
            is_hidden: name != full_name,
            is_class_loader: lineage.any(|name| name == "java.lang.ClassLoader"),
            is_wanted: self.wanted.contains(&name),
            is_accepted: self.order.accepted.contains(&name),
            is_value: is_of_jdk && self.values.matches(&name),
            is_container: is_of_jdk && self.containers.matches(&name),
            is_loaded_by_trace: self.has_traffic_ended.load(Ordering::SeqCst),
            is_watched: false.into(),
            is_primordial: false.into(),
            is_reflected: false.into(),
            are_supertypes_reflected: false.into(),
            observed: Mutex::default(),
            constants: OnceLock::new(),
            name,
        })
    }

    fn loader_tag(&self, loader: &Object) -> i64 {
        self.jvmti.tag(loader).ok().filter(|&tag| tag != 0).unwrap_or_else(|| {
            let tag = self.loaders.fetch_sub(1, Ordering::Relaxed) - 1;
            let _ = self.jvmti.set_tag(loader, tag);
            tag
        })
    }

    fn visibility(&self, class: &Class, method: &str, id: MethodId<'_>) -> Option<Visibility> {
        // An override stands for the method that it replaces.
        let is_override = class.is_class_loader
            && method == "loadClass"
            && self.jvmti.method_signature(id).is_some_and(|it| LOAD_CLASS.contains(&&*it));
        let owner = if is_override { "java.lang.ClassLoader" } else { &class.name };
        let name = (class.is_of_jdk || is_override).then(|| format!("{owner}.{method}"))?;
        self.stop_points
            .iter()
            .find(|(methods, _)| methods.matches(&name))
            .map(|&(_, visibility)| visibility)
    }

    fn code(&self, class: &Class, id: MethodId<'_>) -> Option<Code> {
        // JDK 8 crashes when asked for a pool into which objects were patched, as they are for a method handle's code.
        if class.is_hidden && !class.name.contains("$$Lambda") {
            return class.is_of_jdk.then(Code::default);
        }
        let constants = class.constants.get_or_init(|| {
            let (count, pool) = self.jvmti.constant_pool(&class.reference).ok()?;
            Constants::read(count, pool.leak()).ok()
        });
        let (constants, jvmti) = (constants.as_ref()?, self.jvmti);
        let modifiers = jvmti.modifiers(id).ok()?;
        let may_be_shared = !class.is_of_jdk || modifiers.has(Modifiers::STATIC);
        let locks = may_be_shared && modifiers.has(Modifiers::SYNCHRONIZED);
        let (mut code, mut is_dynamic) = (Code { locks, ..Code::default() }, false);
        for reference in constants.references(&jvmti.bytecodes(id).ok()?).ok()? {
            // A subclass of Thread inherits the method.
            code.asks_for_thread |= matches!(reference, Reference::Static(_, b"currentThread"));
            if let Reference::Static(owner, name) | Reference::Virtual(owner, name) = reference
                && self.has_silent_natives
            {
                code.calls.push((names::from_symbol(owner), names::text(name).into()));
            }
            match reference {
                _ if class.is_of_jdk => {}
                Reference::Type(name) | Reference::Static(name, _) => {
                    code.mentions.push(names::from_symbol(name))
                }
                Reference::Virtual(..) => {}
                Reference::Dynamic => is_dynamic = true,
                Reference::Monitor => code.locks = true,
            }
        }
        if is_dynamic {
            let mut owners = constants.bootstrap_owners().ok()?.into_iter().map(names::from_symbol);
            code.linker = owners.find(|owner| !LINKERS.contains(&&**owner));
        }
        Some(code)
    }
}

impl Method {
    pub fn member(&self) -> Member {
        Member { class: self.class.number, name: self.name.clone() }
    }
}
