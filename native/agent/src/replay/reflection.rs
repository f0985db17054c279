//! Loads, links and initializes one class in one loader.

use jni::jni_str;
use zinit_formats::{LoaderKey, Outcome};

use super::cause;
use super::counts::EntryResult;
use super::loaders::LoaderWatch;
use crate::jvmti::{Called, ClassState, Jni, Local, Object, Thrown, method};

/// In its methods, a loader of `None` is the bootstrap loader.
pub struct Reflection<'env> {
    pub jni: Jni<'env>,
    pub watch: LoaderWatch,
    /// The proof loads after the requests all that replay would, also while the JVM is held on its way to the end.
    pub is_for_proof: bool,
    pub thread: Local<'env>,
    /// The built-in loader of the class path.
    pub app: Local<'env>,
    /// The same, unless `java.system.class.loader` names another.
    pub system: Local<'env>,
    pub platform: Option<Local<'env>>,
}

/// From JDK 9 on, and else as JDK 8 has it.
fn built_in_app_loader(jni: Jni<'_>) -> Called<'_, Local<'_>> {
    let getter = method!("appClassLoader", "()Ljava/lang/ClassLoader;");
    // JNI would search the class path for it on JDK 8, and so open the application's jars.
    let loader = jni
        .for_name("jdk.internal.loader.ClassLoaders", false, None)
        .and_then(|_| jni.call_static(jni_str!("jdk/internal/loader/ClassLoaders"), getter, &[]));
    let in_jdk_8 = |_| {
        let getter = method!("getLauncher", "()Lsun/misc/Launcher;");
        let launcher = jni.call_static(jni_str!("sun/misc/Launcher"), getter, &[])?.object()?;
        jni.call(&launcher, method!("getClassLoader", "()Ljava/lang/ClassLoader;"), &[])
    };
    loader.or_else(in_jdk_8)?.object()
}

impl<'env> Reflection<'env> {
    pub fn new(jni: Jni<'env>, watch: LoaderWatch, is_for_proof: bool) -> Called<'env, Self> {
        let system = || {
            let getter = method!("getSystemClassLoader", "()Ljava/lang/ClassLoader;");
            jni.call_static(jni_str!("java/lang/ClassLoader"), getter, &[])?.object()
        };
        let app = built_in_app_loader(jni).or_else(|_| system())?;
        let platform =
            std::iter::successors(jni.parent_loader(&app), |loader| jni.parent_loader(loader))
                .last();
        Ok(Self {
            jni,
            watch,
            is_for_proof,
            thread: jni.current_thread()?,
            app,
            system: system()?,
            platform,
        })
    }

    pub fn must_stop(&self) -> bool {
        !self.is_for_proof && self.jni.shutdown_has_begun()
    }

    /// Where a bare name is looked up first.
    pub fn class_path_loaders(&self) -> impl Iterator<Item = &Object> {
        let app = (!self.jni.is_same(&self.app, &self.system)).then_some(&*self.app);
        [&*self.system].into_iter().chain(app)
    }

    /// `None` for a custom loader.
    pub fn key_of(&self, loader: Option<&Object>) -> Option<LoaderKey> {
        let Some(loader) = loader else { return Some(LoaderKey::Boot) };
        let is_platform = self.platform.as_ref().is_some_and(|it| self.jni.is_same(it, loader));
        let app = || self.jni.is_same(&self.app, loader).then_some(LoaderKey::App);
        is_platform.then_some(LoaderKey::Platform).or_else(app)
    }

    fn is_built_in(&self, loader: &Object) -> bool {
        self.key_of(Some(loader)).is_some()
    }

    pub fn load(&self, name: &str, loader: Option<&Object>) -> Result<Local<'env>, EntryResult> {
        let context = self.lookup_context(loader);
        let loaded = self.with_context(Some(context), || self.jni.for_name(name, false, loader));
        loaded.map_err(|thrown| self.refusal(thrown))
    }

    /// Some loaders pass unknown names on to the context loader, and as their own would recurse without end.
    /// One that the application has used as a context loader is known not to.
    fn lookup_context<'a>(&'a self, loader: Option<&'a Object>) -> &'a Object {
        match loader.filter(|loader| !self.is_built_in(loader)) {
            Some(loader) if self.watch.registry.has_been_context(self.jni, loader) => loader,
            Some(_) => &self.system,
            None => &self.app,
        }
    }

    pub fn is_initialized(&self, class: &Object) -> bool {
        self.watch.inspector.is_initialized(self.jni, class)
    }

    /// Of the ways to link a class, `getFields` resolves the fewest other types and initializes nothing.
    pub fn link(&self, class: &Object) -> EntryResult {
        let definer = self.default_context(class);
        let context = self.lookup_context(definer.as_deref());
        let get_fields = method!("getFields", "()[Ljava/lang/reflect/Field;");
        match self.with_context(Some(context), || self.jni.call(class, get_fields, &[])) {
            Ok(_) => Outcome::Linked.into(),
            // The class may well be linked, and only the type of a field be absent.
            Err(_) if self.is_linked(class) => Outcome::Linked.into(),
            Err(thrown) => self.refusal(thrown),
        }
    }

    /// `loader` is the one that [`Self::load`] was given.
    pub fn initialize(
        &self,
        name: &str,
        class: &Object,
        loader: Option<&Object>,
        context: Option<&Object>,
    ) -> EntryResult {
        // The application's hooks may have closed what the initializer needs.
        if self.must_stop() {
            return self.link(class);
        }
        let Err(thrown) = self.with_context(context, || self.jni.for_name(name, true, loader))
        else {
            return Outcome::Initialized.into();
        };
        match self.link(class) {
            EntryResult { outcome: Outcome::Linked, .. } => EntryResult {
                is_erroneous: true,
                ..EntryResult::thrown(Outcome::Failed, cause::describe(self.jni, thrown))
            },
            // No initializer has run, and the application is free to try again.
            not_linked => not_linked,
        }
    }

    /// The defining loader. For a class of the JDK it is `None`, and the caller should take the
    /// application's loader: that is what such a class finds on an application's thread.
    pub fn default_context(&self, class: &Object) -> Option<Local<'env>> {
        self.jni.definer(class).filter(|definer| !self.is_built_in(definer))
    }

    /// Only a linked class tells its constructors, and asking for them spares a JVMTI environment.
    fn is_linked(&self, class: &Object) -> bool {
        let get_constructors = method!("getConstructors", "()[Ljava/lang/reflect/Constructor;");
        let is_interface = self.jni.call(class, method!("isInterface", "()Z"), &[]);
        (is_interface.is_ok_and(|answer| answer.number() == 0)
            && self.jni.call(class, get_constructors, &[]).is_ok())
            || self.watch.inspector.state(class).is_some_and(|state| state != ClassState::Loaded)
    }

    /// Afterwards the thread holds no loader that could otherwise be collected.
    fn with_context<T>(
        &self,
        context: Option<&Object>,
        work: impl FnOnce() -> Called<'env, T>,
    ) -> Called<'env, T> {
        self.jni.set_context_loader(&self.thread, context)?;
        let result = work();
        self.jni.set_context_loader(&self.thread, Some(&self.app))?;
        result
    }

    /// An absent class, an absent class that it needs, and a stopped loader are all "not found".
    fn refusal(&self, thrown: Thrown<'env>) -> EntryResult {
        let is = |class| {
            thrown.0.as_ref().is_some_and(|exception| self.jni.is_instance(exception, class))
        };
        if is(jni_str!("java/lang/ClassNotFoundException")) {
            return Outcome::NotFound.into();
        }
        let is_absent =
            is(jni_str!("java/lang/NoClassDefFoundError")) || is(jni_str!("java/lang/Exception"));
        let outcome = if is_absent { Outcome::NotFound } else { Outcome::Failed };
        EntryResult::thrown(outcome, cause::describe(self.jni, thrown))
    }
}
