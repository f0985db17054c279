//! A linked cache of JDK 26 or later holds the `CodeSource` of each jar, with the URL that the jar had in the build. An
//! application that finds its home by that would look on the build's machine.

use jni::{jni_sig, jni_str};

use crate::jvmti::{Argument, Called, Jni, Object, method};
use crate::log;

/// `homes` has the canonical path of each jar in the build, and here. No code of the application has run yet.
pub fn mend(jni: Jni<'_>, loader: &Object, homes: &[(String, String)]) {
    if try_to_mend(jni, loader, homes).is_err() {
        log::warn(
            "the cache's classes may name the jars of the build as their code source: build it where it runs",
        );
    }
}

fn try_to_mend<'env>(
    jni: Jni<'env>,
    loader: &Object,
    homes: &[(String, String)],
) -> Called<'env, ()> {
    let domains = jni.field(loader, jni_str!("pdcache"), jni_sig!("Ljava/util/Map;"))?.object()?;
    let domains =
        jni.call(&domains, method!("values", "()Ljava/util/Collection;"), &[])?.object()?;
    let domains =
        jni.call(&domains, method!("iterator", "()Ljava/util/Iterator;"), &[])?.object()?;
    while jni.call(&domains, method!("hasNext", "()Z"), &[])?.number() != 0 {
        let domain = jni.call(&domains, method!("next", "()Ljava/lang/Object;"), &[])?.object()?;
        let source = jni
            .field(&domain, jni_str!("codesource"), jni_sig!("Ljava/security/CodeSource;"))?
            .object()?;
        let location = jni.field(&source, jni_str!("location"), jni_sig!("Ljava/net/URL;"))?;
        let Some(url) = location.nullable() else { continue };
        let old = jni
            .text(&*jni.field(&url, jni_str!("path"), jni_sig!("Ljava/lang/String;"))?.object()?)?;
        let old = percent_encoding::percent_decode_str(&old).decode_utf8_lossy();
        let Some((_, home)) = homes.iter().find(|(built, _)| *built == old) else { continue };
        let encode = method!("encodePath", "(Ljava/lang/String;)Ljava/lang/String;");
        let path = jni
            .call_static(
                jni_str!("sun/net/www/ParseUtil"),
                encode,
                &[Argument::Object(&*jni.string(home)?)],
            )?
            .object()?;
        // The URL itself changes, since the jar's sealed packages hold it too.
        let set = |object: &Object, name, text: &Object| {
            jni.set_field(object, name, jni_sig!("Ljava/lang/String;"), Argument::Object(text))
        };
        set(&url, jni_str!("path"), &path)?;
        set(&url, jni_str!("file"), &path)?;
        jni.set_field(&url, jni_str!("hashCode"), jni_sig!("I"), Argument::Int(-1))?;
        let whole = jni.string(&format!("file://{}", jni.text(&path)?))?;
        set(&source, jni_str!("locationNoFragString"), &whole)?;
    }
    Ok(())
}
