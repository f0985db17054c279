//! The jar, folder or module that a class came from.

use std::ffi::CStr;

use jni::jni_str;

use super::{Jni, Jvmti, Local, NativeGetter, Object, ObjectField};

/// Where the `ClassLoader` of HotSpot and that of OpenJ9 keep what `getName` returns.
pub const LOADER_NAME_FIELDS: [&CStr; 2] = [c"name", c"classLoaderName"];

#[derive(Default)]
pub struct CodeSources {
    domain: Option<Option<DomainAccess>>,
    code_source: LazyField,
    location: LazyField,
    protocol: LazyField,
    file: LazyField,
}

/// `Class.getProtectionDomain()` itself would consult a security manager and initialize classes.
enum DomainAccess {
    Field(ObjectField),
    /// Before JDK 25 the field is hidden from JNI.
    Getter(NativeGetter),
}

/// A field that is looked up when the first object that has it comes by.
#[derive(Default)]
pub struct LazyField(Option<Option<ObjectField>>);

impl LazyField {
    pub fn of(
        &mut self,
        jvmti: Jvmti,
        jni: Jni<'_>,
        object: &Object,
        holder: &str,
        name: &str,
    ) -> Option<&ObjectField> {
        self.0
            .get_or_insert_with(|| {
                ObjectField::find(jvmti, jni, &*jni.class_of(object)?, holder, name)
            })
            .as_ref()
    }
}

impl CodeSources {
    pub fn url(&mut self, jvmti: Jvmti, jni: Jni<'_>, class: &Object) -> Option<String> {
        let domain = self.domain(jvmti, jni, class)?;
        let source = self
            .code_source
            .of(jvmti, jni, &domain, "java.security.ProtectionDomain", "codesource")?
            .get(jni, &domain)?;
        let url = self
            .location
            .of(jvmti, jni, &source, "java.security.CodeSource", "location")?
            .get(jni, &source)?;
        self.spell(jvmti, jni, &url)
    }

    /// Spells a `java.net.URL`.
    pub fn spell(&mut self, jvmti: Jvmti, jni: Jni<'_>, url: &Object) -> Option<String> {
        // The authority is left out: it may hold a password.
        let protocol =
            self.protocol.of(jvmti, jni, url, "java.net.URL", "protocol")?.get_string(jni, url)?;
        let path = self.file.of(jvmti, jni, url, "java.net.URL", "path")?.get_string(jni, url)?;
        Some(format!("{protocol}:{path}"))
    }

    fn domain<'env>(
        &mut self,
        jvmti: Jvmti,
        jni: Jni<'env>,
        class: &Object,
    ) -> Option<Local<'env>> {
        let access = self.domain.get_or_insert_with(|| {
            let class_class = jni.class_of(class)?;
            ObjectField::find(jvmti, jni, &class_class, "java.lang.Class", "protectionDomain")
                .map(DomainAccess::Field)
                .or_else(|| {
                    NativeGetter::find(
                        jvmti,
                        jni,
                        &class_class,
                        "getProtectionDomain0",
                        "java/security/ProtectionDomain",
                    )
                    .map(DomainAccess::Getter)
                })
        });
        match access.as_ref()? {
            DomainAccess::Field(field) => field.get(jni, class),
            DomainAccess::Getter(getter) => getter.get(jni, class),
        }
    }
}

/// The same without JVMTI. These look each field up anew.
impl<'env> Jni<'env> {
    pub fn parent_loader(self, loader: &Object) -> Option<Local<'env>> {
        self.jdk_field(
            loader,
            jni_str!("java/lang/ClassLoader"),
            c"parent",
            c"java/lang/ClassLoader",
        )
    }

    /// The jar or folder of a `ProtectionDomain`.
    pub fn home(self, domain: &Object) -> Option<String> {
        let class = jni_str!("java/security/ProtectionDomain");
        let source = self.jdk_field(domain, class, c"codesource", c"java/security/CodeSource")?;
        let class = jni_str!("java/security/CodeSource");
        self.spell(&*self.jdk_field(&source, class, c"location", c"java/net/URL")?)
    }

    /// Spells a `java.net.URL` as [`CodeSources::spell`] does.
    pub fn spell(self, url: &Object) -> Option<String> {
        let class = jni_str!("java/net/URL");
        let part = |name| self.text(&*self.jdk_field(url, class, name, c"java/lang/String")?).ok();
        Some(format!("{}:{}", part(c"protocol")?, part(c"path")?))
    }
}
