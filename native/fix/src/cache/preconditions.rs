//! What in a command keeps the JDK from building a cache, or from gaining much by one, each with the step that mends it.

use std::path::Path;

use anyhow::{Result, bail, ensure};
use zinit_protocol::control::JvmDescription;

use super::{inventory, jar};
use crate::java_command::begins_with_any;

/// The first JDK that can archive an application's classes.
const FIRST_WITH_CACHE: u32 = 11;

pub fn check_jdk(jvm: &JvmDescription) -> Result<()> {
    // OpenJ9 opens its cache before it loads an agent, which so could not keep it from old code.
    let advice = "let it fill its own with -Xshareclasses, and start a new one for each release";
    ensure!(
        jvm.is_hotspot,
        "zinit builds a cache only for HotSpot, and this is {}{}",
        jvm.vm,
        if jvm.vm.contains("J9") { format!(": {advice}") } else { String::new() }
    );
    ensure!(
        jvm.version >= FIRST_WITH_CACHE,
        "JDK {} cannot archive an application's classes: use JDK {FIRST_WITH_CACHE} or later",
        jvm.version
    );
    Ok(())
}

pub fn check(jvm: &JvmDescription) -> Result<()> {
    check_jdk(jvm)?;
    if let Some(option) = jvm.setup.rules_out_cache() {
        bail!("a JVM with {option} uses no cache: take that option out of the command");
    }
    let entries = Vec::from_iter(jvm.class_path.split(':').filter(|_| !jvm.class_path.is_empty()));
    for (index, entry) in entries.iter().map(|it| if it.is_empty() { "." } else { it }).enumerate()
    {
        let folder = Path::new(&jvm.folder).join(entry);
        let mut files =
            walkdir::WalkDir::new(&folder).min_depth(1).into_iter().flatten().peekable();
        let precedes_jar =
            entries[index + 1..].iter().any(|it| Path::new(&jvm.folder).join(it).is_file());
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

pub fn notes(jvm: &JvmDescription) -> Vec<String> {
    let holds_jars = |jar: &&str| {
        jar::listing(&Path::new(&jvm.folder).join(jar)).iter().any(|it| it.0.ends_with(".jar"))
    };
    let fat_jar = jvm.class_path.split(':').next().filter(holds_jars);
    let fat_jar = fat_jar.map(|jar| {
        format!(
            "{jar} is a fat jar, which gains less from a cache. Extract it, which for Spring Boot is \
             java -Djarmode=tools -jar {jar} extract, and build the cache for the extracted jar. The plan works for both."
        )
    });
    let is_custom =
        jvm.options.iter().any(|it| begins_with_any(it, &["-Djava.system.class.loader="]));
    let system_loader = is_custom.then(|| "With java.system.class.loader the JVM takes only the JDK's classes from a cache. Leave that property out if you can.".to_owned());
    [fat_jar, system_loader, wildcard(jvm)].into_iter().flatten().collect()
}

/// The JVM tells only what a wildcard has come to, which is all the jars of a folder.
fn wildcard(jvm: &JvmDescription) -> Option<String> {
    let entries = Vec::from_iter(jvm.class_path.split(':').map(Path::new));
    let mut runs = entries.chunk_by(|one, next| one.parent() == next.parent());
    let folder = runs.find_map(|run| {
        let folder = run[0].parent()?;
        let files = Path::new(&jvm.folder).join(folder).read_dir().ok()?.flatten();
        let jars = files
            .map(|it| folder.join(it.file_name()))
            .filter(|it| it.extension() == Some("jar".as_ref()));
        (run.len() > 1 && jars.eq(run.iter().copied())).then_some(folder)
    })?;
    let wildcard = folder.join("*").display().to_string();
    Some(match inventory::duplicate_class(jvm) {
        Some((class, [one, other])) => format!(
            "{one} and {other} both hold {class}, so the order of {wildcard} decides which runs. A host that lists them \
             in another order does not use the cache: take one out, or name the jars."
        ),
        None => format!(
            "Each host lists {wildcard} in an order of its own. The agent gives those jars the order of the cache."
        ),
    })
}
