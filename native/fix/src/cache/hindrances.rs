//! What in a command keeps the JDK from building a cache, or from gaining much by one, each with the step that mends it.

use std::path::Path;

use anyhow::{Result, bail};
use zinit_protocol::proof::JvmCommand;

use super::coverage::Coverage;
use super::jars;

/// With one of these a JVM uses no cache.
const REFUSED_OPTIONS: [&str; 4] =
    ["-Xshare:off", "--patch-module", "--upgrade-module-path", "--limit-modules"];

pub fn check(jvm: &JvmCommand) -> Result<()> {
    let options = || jvm.options.iter().map(|option| option.to_string_lossy());
    if let Some(option) =
        REFUSED_OPTIONS.iter().find(|refused| options().any(|it| it.starts_with(*refused)))
    {
        bail!("a JVM with {option} uses no cache: take that option out of the command");
    }
    let entries = Vec::from_iter(jvm.class_path.split(':').filter(|_| !jvm.class_path.is_empty()));
    for (place, entry) in entries.iter().map(|it| if it.is_empty() { "." } else { it }).enumerate()
    {
        let folder = Path::new(&jvm.folder).join(entry);
        let mut files =
            walkdir::WalkDir::new(&folder).min_depth(1).into_iter().flatten().peekable();
        let precedes_jar =
            entries[place + 1..].iter().any(|it| Path::new(&jvm.folder).join(it).is_file());
        let is_in_the_way = files.peek().is_some() && precedes_jar;
        if is_in_the_way
            || files.any(|file| file.path().extension().is_some_and(|it| it == "class"))
        {
            bail!(
                "the JDK builds no cache with the folder {entry} on the class path: pack it, as with \
                 jar cf classes.jar -C {entry} . and name that jar in its place"
            );
        }
    }
    Ok(())
}

pub fn notes(jvm: &JvmCommand, coverage: &Coverage) -> Vec<String> {
    let fat_jar = jvm
        .class_path
        .split(':')
        .next()
        .filter(|jar| jars::holds_jars(&Path::new(&jvm.folder).join(jar)));
    let fat_jar = fat_jar.map(|jar| {
        format!(
            "{jar} is a fat jar, which gains less from a cache. Extract it, which for Spring Boot is \
             java -Djarmode=tools -jar {jar} extract, and build the cache for the extracted jar. The plan works for both."
        )
    });
    let is_custom = jvm
        .options
        .iter()
        .any(|it| it.to_string_lossy().starts_with("-Djava.system.class.loader="));
    let system_loader = is_custom.then(|| "With java.system.class.loader the JVM takes only the JDK's classes from a cache. Leave that property out if you can.".to_owned());
    let custom_loaders = (jvm.version <= 17 && coverage.lacks_custom_loaders()).then(|| {
        format!(
            "JDK {} caches no class of a custom loader. Take JDK 21 or later, or a layout with the jars on the class path.",
            jvm.version
        )
    });
    fat_jar.into_iter().chain(system_loader).chain(custom_loaders).collect()
}
