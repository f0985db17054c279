//! What the JDK's loaders, threads and classes hold in their fields. Calling their methods would initialize classes that
//! the application had not asked for.

use std::sync::OnceLock;

use jni_sys::{jfieldID, jmethodID};

use super::{Global, JdkField, Jni, Jvmti, Local, Modifiers, Object};

static PARENT: JdkField = JdkField::new(c"parent", c"Ljava/lang/ClassLoader;");
/// Where the `ClassLoader` of HotSpot and that of OpenJ9 keep what `getName` returns. That of JDK 8 has neither.
static LOADER_NAMES: [JdkField; 2] = [
    JdkField::new(c"name", c"Ljava/lang/String;"),
    JdkField::new(c"classLoaderName", c"Ljava/lang/String;"),
];
static CONTEXT_LOADER: JdkField = JdkField::new(c"contextClassLoader", c"Ljava/lang/ClassLoader;");
static CODE_SOURCE: JdkField = JdkField::new(c"codesource", c"Ljava/security/CodeSource;");
static LOCATION: JdkField = JdkField::new(c"location", c"Ljava/net/URL;");
static PROTOCOL: JdkField = JdkField::new(c"protocol", c"Ljava/lang/String;");
static PATH: JdkField = JdkField::new(c"path", c"Ljava/lang/String;");

/// An id in `java.lang.Class`. Its `getProtectionDomain()` would consult a security manager.
#[derive(Clone, Copy)]
enum DomainAccess {
    Field(usize),
    /// Before JDK 25 the field is hidden from JNI.
    NativeGetter(usize),
}

impl<'env> Jni<'env> {
    pub fn parent_loader(self, loader: &Object) -> Option<Local<'env>> {
        PARENT.object(self, loader)
    }

    pub fn loader_name(self, loader: &Object) -> Option<String> {
        LOADER_NAMES.iter().find_map(|field| field.text(self, loader))
    }

    pub fn context_loader(self, thread: &Object) -> Option<Local<'env>> {
        CONTEXT_LOADER.object(self, thread)
    }

    pub fn current_context_loader(self) -> Option<Local<'env>> {
        self.context_loader(&*self.current_thread().ok()?)
    }

    /// The jar or folder of a `ProtectionDomain`.
    pub fn home(self, domain: &Object) -> Option<String> {
        self.url_text(&*LOCATION.object(self, &*CODE_SOURCE.object(self, domain)?)?)
    }

    /// Of a `java.net.URL`. The authority is left out: it may hold a password.
    pub fn url_text(self, url: &Object) -> Option<String> {
        Some(format!("{}:{}", PROTOCOL.text(self, url)?, PATH.text(self, url)?))
    }
}

impl Jvmti {
    /// Unlike [`Jni::loader_name`], this runs no Java code where a field is missing.
    pub fn loader_name(self, jni: Jni<'_>, loader: &Object) -> Option<String> {
        let class = jni.base_class(loader)?;
        LOADER_NAMES
            .iter()
            .find_map(|it| self.find_field(&class, it.name.to_str().ok()?))?
            .text(jni, loader)
    }

    /// The jar, folder or module that a class came from.
    pub fn code_source(self, jni: Jni<'_>, class: &Object) -> Option<String> {
        static ACCESS: OnceLock<(Global, Option<DomainAccess>)> = OnceLock::new();
        let (class_class, access) = jni.keep(&ACCESS, || {
            let class_class = jni.class_of(&*jni.class_of(class)?)?;
            let access = self.domain_access(&class_class);
            Some((class_class, access))
        })?;
        // SAFETY: the object is of the ids' class. Each gives null or a new local reference, and the method takes nothing.
        let domain = unsafe {
            match access.filter(|_| jni.is_instance_of(class, class_class))? {
                DomainAccess::Field(id) => jni.read(class, id as jfieldID, b'L'),
                DomainAccess::NativeGetter(id) => jni.invoke(class, id as jmethodID, b'L', &[]),
            }
        };
        jni.home(&*domain.ok()?.nullable()?)
    }

    fn domain_access(self, class: &Object) -> Option<DomainAccess> {
        const DOMAIN: &str = "Ljava/security/ProtectionDomain;";
        let field = self.find_field(class, "protectionDomain").filter(|it| it.descriptor == DOMAIN);
        if let Some(field) = field.filter(|it| !it.modifiers.has(Modifiers::STATIC)) {
            return Some(DomainAccess::Field(field.id.id as usize));
        }
        let getter = self.find_method(class, "getProtectionDomain0", &format!("(){DOMAIN}"))?;
        let kind = self.modifiers(getter).ok()?.0 & (Modifiers::NATIVE | Modifiers::STATIC);
        (kind == Modifiers::NATIVE).then_some(DomainAccess::NativeGetter(getter.as_raw() as usize))
    }
}
