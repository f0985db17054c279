//! The classes that a cache is to hold, and what this build's files say of them.

use std::path::{Path, PathBuf};

use anyhow::Result;
use percent_encoding::percent_decode_str;
use rustc_hash::FxHashSet;
use zinit_classfile::Outline;
use zinit_formats::{Entry, INSTRUMENTATION, LoaderKey, Plan};
use zinit_protocol::control::JvmDescription;
use zinit_protocol::inventory::SearchPath;

use super::class_files::{ClassFiles, Origin, classes_in};
use super::inventory;
use super::jar::Jar;

/// Code that attaches an agent to its own JVM names one of these.
const ATTACHING: [&str; 2] =
    ["com/sun/tools/attach/VirtualMachine", "com.sun.tools.attach.VirtualMachine"];
/// How the names of the JDK's own classes begin.
const JDK_PACKAGES: [&str; 5] = ["java.", "javax.", "jdk.", "sun.", "com.sun."];
/// A mocking library puts a class or two on the bootstrap class path of a test's JVM. An agent that lives there has more.
const FEW_BOOT_CLASSES: usize = 10;

pub struct Classes<'a> {
    /// Each name once.
    pub wanted: Vec<&'a Entry>,
    pub(super) files: ClassFiles,
    pub(super) jvm: &'a JvmDescription,
    /// Whether an agent has classes on the bootstrap class path. A JVM then takes only the JDK's from a cache.
    pub(super) has_boot_agent: bool,
}

impl<'a> Classes<'a> {
    /// The plan's classes and those of its start-up, except the ones that it skips and those of Java agents.
    pub fn find(jvm: &'a JvmDescription, plan: &'a Plan) -> Result<Self> {
        let skipped = plan.entries.iter().filter(|entry| entry.is_skipped());
        let mut seen = FxHashSet::from_iter(skipped.map(|entry| &entry.name));
        let all = plan.startup.classes.iter().chain(&plan.entries);
        let wanted = Vec::from_iter(all.filter(|entry| seen.insert(&entry.name)));

        let mut entries = Vec::new();
        for path in [SearchPath::Boot, SearchPath::Module, SearchPath::Class] {
            entries.extend(inventory::jars(jvm, path)?);
        }
        entries.extend(class_path(jvm).filter(|entry| entry.is_dir()));
        let mut files = ClassFiles::open(jvm.home.as_ref(), jvm.version, &entries);
        let missing = wanted.iter().filter(|it| files.origin(&internal(&it.name)).is_none());
        let missing = Vec::from_iter(
            missing.filter(|it| !it.loader.as_ref().is_some_and(LoaderKey::is_of_jdk)),
        );
        if !missing.is_empty() {
            let custom = missing.iter().filter(|entry| entry.loader != Some(LoaderKey::App));
            let custom = Vec::from_iter(custom.map(|entry| internal(&entry.name)));
            files.search(custom.iter().map(String::as_str), &folders_to_search(jvm, &missing));
        }
        let mut classes = Self { wanted, files, jvm, has_boot_agent: false };
        if !jvm.setup.agents.is_empty() {
            classes.leave_agents_out();
        }
        Ok(classes)
    }

    /// An agent's classes are not the build's, and would make the profile look old.
    fn leave_agents_out(&mut self) {
        let jars = self.jvm.setup.agents.iter().map(|jar| Path::new(&self.jvm.folder).join(jar));
        let in_jars = FxHashSet::from_iter(jars.clone().flat_map(|jar| classes_in(&jar)));
        let is_missing = |name: &str| self.files.origin(&internal(name)).is_none();
        let is_of_agent = |entry: &mut &Entry| {
            is_missing(&entry.name)
                && match &entry.loader {
                    Some(LoaderKey::Boot) => {
                        !JDK_PACKAGES.iter().any(|it| entry.name.starts_with(it))
                    }
                    Some(LoaderKey::Custom { class, .. }) if is_missing(class) => true,
                    _ => in_jars.contains(&internal(&entry.name)),
                }
        };
        let booted =
            self.wanted.extract_if(.., is_of_agent).filter(|it| it.loader == Some(LoaderKey::Boot));
        self.has_boot_agent = booted.count() > FEW_BOOT_CLASSES
            || jars.into_iter().any(|jar| {
                Jar::open(&jar).and_then(|it| it.attribute("Boot-Class-Path")).is_some()
            });
    }

    /// `None` if this build does not have it.
    pub fn origin(&self, name: &str) -> Option<Origin> {
        self.files.origin(&internal(name))
    }

    /// Whether any of them is in the jar that the command starts. `None` if that cannot be told.
    pub fn are_of_main_jar(&self) -> Option<bool> {
        let wanted = FxHashSet::from_iter(self.wanted.iter().map(|entry| internal(&entry.name)));
        let [jar] = &Vec::from_iter(class_path(self.jvm))[..] else { return None };
        let mut own =
            classes_in(jar).filter(|it| self.files.origin(it) != Some(Origin::Jdk)).peekable();
        own.peek()?;
        Some(own.any(|name| wanted.contains(&name)))
    }

    /// One that shows that an agent was attached, or that the application may attach one.
    pub(super) fn attacher(&self) -> Option<&str> {
        let attaches = |name: &&str| {
            let bytes = self.files.read(&internal(name)).unwrap_or_default();
            Outline::read(&bytes).is_ok_and(|class| {
                class.has_method("agentmain") || ATTACHING.iter().any(|it| class.has_text(it))
            })
        };
        let names = self.wanted.iter().map(|entry| &*entry.name);
        let mut own = names.clone().filter(|name| self.origin(name) != Some(Origin::Jdk));
        names.into_iter().find(|&name| name == INSTRUMENTATION).or_else(|| own.find(attaches))
    }
}

pub fn internal(name: &str) -> String {
    name.replace('.', "/")
}

fn class_path(jvm: &JvmDescription) -> impl Iterator<Item = PathBuf> {
    let entries = jvm.class_path.split(':').filter(|_| !jvm.class_path.is_empty());
    entries.map(|entry| Path::new(&jvm.folder).join(entry))
}

/// Where custom loaders may have their classes, the likeliest first. The recording's own paths may be an older release's.
fn folders_to_search(jvm: &JvmDescription, classes: &[&&Entry]) -> Vec<PathBuf> {
    let working = Path::new(&jvm.folder);
    let properties =
        jvm.options.iter().filter_map(|it| it.to_str()?.strip_prefix("-D")?.split_once('='));
    let homes = classes.iter().filter_map(|entry| match &entry.loader {
        Some(LoaderKey::Custom { home, .. }) => home.as_deref()?.strip_prefix("file:"),
        _ => None,
    });
    let homes = std::collections::BTreeSet::from_iter(homes).into_iter().flat_map(|home| {
        let home = PathBuf::from(&*percent_decode_str(home).decode_utf8_lossy());
        if home.is_dir() {
            vec![home.with_file_name("lib"), home]
        } else {
            vec![home.with_file_name("")]
        }
    });
    let candidates = (class_path(jvm).map(|jar| jar.with_file_name("")))
        .chain([working.into()])
        .chain(properties.map(|(_, value)| working.join(value)))
        .chain(homes);
    let mut folders = Vec::<PathBuf>::new();
    for folder in candidates.filter_map(|it| it.canonicalize().ok()).filter(|it| it.is_dir()) {
        if !folders.iter().any(|known| folder.starts_with(known)) {
            folders.push(folder);
        }
    }
    folders
}
