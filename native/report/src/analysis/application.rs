//! Whose code a frame is: the user's own, a library's or the JDK's.

use std::collections::HashMap;

use zinit_formats::{Class, FrameId, Globs, LoaderKey, Profile, Unlistable};

/// It lives in the application's jar without being the application.
const SPRING_BOOT_LAUNCHER: &str = "org.springframework.boot.loader.";

#[derive(Clone, Copy, PartialEq)]
enum Owner {
    User,
    Library,
    Jdk,
}

pub(super) struct Application(HashMap<FrameId, Owner>);

impl Application {
    pub fn of(profile: &Profile, own_classes: Option<&Globs>) -> Self {
        let by_name: HashMap<&str, &Class> =
            profile.classes.values().map(|class| (&*class.name, class)).collect();
        let main = profile.process.as_ref().map_or("", |process| &process.main);
        let main_source = by_name.get(main).and_then(|class| profile.source_of(class));
        let main_jar = main.rsplit('/').next().filter(|name| name.ends_with(".jar"));
        let is_users = |source: &str| {
            is_folder(source) || Some(source) == main_source || Some(file_name(source)) == main_jar
        };

        let owner = |name: &str| {
            let class = by_name.get(name);
            let is_own = match own_classes {
                Some(globs) => globs.matches(name),
                None => {
                    class.and_then(|class| profile.source_of(class)).is_some_and(is_users)
                        && !name.starts_with(SPRING_BOOT_LAUNCHER)
                }
            };
            let is_of_jdk =
                class.and_then(|class| profile.loader_of(class)).is_some_and(LoaderKey::is_of_jdk);
            let is_glue = name.contains('/')
                || class.is_some_and(|it| it.unlistable() == Some(Unlistable::Generated));
            match (is_own, is_of_jdk || is_glue) {
                (true, _) => Owner::User,
                (false, true) => Owner::Jdk,
                (false, false) => Owner::Library,
            }
        };
        Self(profile.frames.iter().map(|(&id, frame)| (id, owner(&frame.class))).collect())
    }

    /// The innermost frame of the user's, else of a library if the stack is whole.
    pub fn place_in(&self, frames: &[FrameId], is_cut: bool) -> Option<usize> {
        let place_of = |owner| frames.iter().position(|id| self.0.get(id) == Some(&owner));
        place_of(Owner::User).or_else(|| place_of(Owner::Library).filter(|_| !is_cut))
    }
}

/// Libraries come in jars. A folder, also one inside a jar or a war, holds what was compiled for this application.
fn is_folder(source: &str) -> bool {
    (source.starts_with("file:") && source.ends_with('/')) || file_name(source) == "classes"
}

/// The last part of a code source's URL: `h2.jar` of `jar:file:/shop.jar!/BOOT-INF/lib/h2.jar!/`.
pub(super) fn file_name(source: &str) -> &str {
    source.trim_end_matches(['/', '!']).rsplit('/').next().unwrap_or(source)
}
