//! Loads, links and initializes one class in one loader.

use jni::jni_str;
use zinit_profile::Outcome;

use super::cause;
use super::inspector::Inspector;
use super::tally::EntryResult;
use crate::jvmti::{Argument, Called, ClassState, Jni, Local, Object, Thrown, method};

/// In its methods, a loader of `None` is the bootstrap loader.
pub struct Reflection<'env> {
    jni: Jni<'env>,
    inspector: &'env Inspector,
    thread: Local<'env>,
    pub app: Local<'env>,
    pub platform: Option<Local<'env>>,
}

pub fn parent_of<'env>(jni: Jni<'env>, loader: &Object) -> Option<Local<'env>> {
    jni.call(loader, method!("getParent", "()Ljava/lang/ClassLoader;"), &[]).ok()?.nullable()
}

impl<'env> Reflection<'env> {
    pub fn new(jni: Jni<'env>, inspector: &'env Inspector) -> Called<'env, Self> {
        let getter = method!("getSystemClassLoader", "()Ljava/lang/ClassLoader;");
        let app = jni.call_static(jni_str!("java/lang/ClassLoader"), getter, &[])?.object()?;
        let platform =
            std::iter::successors(parent_of(jni, &app), |loader| parent_of(jni, loader)).last();
        Ok(Self { jni, inspector, thread: jni.current_thread()?, app, platform })
    }

    pub fn is_built_in(&self, loader: &Object) -> bool {
        self.platform.iter().chain([&self.app]).any(|built_in| self.jni.is_same(built_in, loader))
    }

    pub fn load(&self, name: &str, loader: Option<&Object>) -> Result<Local<'env>, EntryResult> {
        let loaded =
            self.with_context(loader.or(Some(&self.app)), || self.for_name(name, false, loader));
        loaded.map_err(|thrown| self.refusal(thrown))
    }

    pub fn is_initialized(&self, class: &Object) -> bool {
        self.inspector.is_initialized(self.jni, class)
    }

    /// Of the ways to link a class, `getFields` resolves the fewest other types and initializes nothing.
    pub fn link(&self, class: &Object) -> EntryResult {
        let context = self.default_context(class);
        let get_fields = method!("getFields", "()[Ljava/lang/reflect/Field;");
        match self.with_context(context.as_deref().or(Some(&self.app)), || {
            self.jni.call(class, get_fields, &[])
        }) {
            Ok(_) => Outcome::Linked.into(),
            // The class may well be linked, and only the type of a field be absent.
            Err(_)
                if self.inspector.state(class).is_some_and(|state| state != ClassState::Loaded) =>
            {
                Outcome::Linked.into()
            }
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
        if self.jni.shutdown_has_begun() {
            return self.link(class);
        }
        let Err(thrown) = self.with_context(context, || self.for_name(name, true, loader)) else {
            return Outcome::Initialized.into();
        };
        match self.link(class) {
            EntryResult { outcome: Outcome::Linked, .. } => EntryResult {
                outcome: Outcome::Failed,
                cause: Some(cause::describe(self.jni, thrown)),
                is_poisoned: true,
            },
            // No initializer has run, and the application is free to try again.
            not_linked => not_linked,
        }
    }

    /// The defining loader. For a class of the JDK it is `None`, and the caller should take the
    /// application's loader: that is what such a class finds on an application's thread.
    pub fn default_context(&self, class: &Object) -> Option<Local<'env>> {
        let definer = self
            .jni
            .call(class, method!("getClassLoader", "()Ljava/lang/ClassLoader;"), &[])
            .ok()?
            .nullable();
        definer.filter(|definer| !self.is_built_in(definer))
    }

    fn for_name(
        &self,
        name: &str,
        initialize: bool,
        loader: Option<&Object>,
    ) -> Called<'env, Local<'env>> {
        let for_name =
            method!("forName", "(Ljava/lang/String;ZLjava/lang/ClassLoader;)Ljava/lang/Class;");
        let arguments =
            [Argument::Object(&*self.jni.string(name)?), Argument::Bool(initialize), loader.into()];
        self.jni.call_static(jni_str!("java/lang/Class"), for_name, &arguments)?.object()
    }

    /// Afterwards the thread holds no loader that could otherwise be collected.
    fn with_context<T>(
        &self,
        context: Option<&Object>,
        work: impl FnOnce() -> Called<'env, T>,
    ) -> Called<'env, T> {
        let set = |loader: Option<&Object>| {
            self.jni.call(
                &self.thread,
                method!("setContextClassLoader", "(Ljava/lang/ClassLoader;)V"),
                &[loader.into()],
            )
        };
        set(context)?;
        let result = work();
        set(Some(&self.app))?;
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
        EntryResult { cause: Some(cause::describe(self.jni, thrown)), ..outcome.into() }
    }
}
