//! Whose code a frame is: the user's own, a library's or the JDK's.

use std::collections::HashMap;

use zinit_formats::{Class, Frame, FrameId, Globs, Profile, Unlistable};

/// It lives in the application's jar without being the application.
const SPRING_BOOT_LAUNCHER: &str = "org.springframework.boot.loader.";

#[derive(Clone, Copy, PartialEq)]
enum Owner {
    Application,
    Library,
    Jdk,
}

/// How the classes begin through which a framework calls a method that it has found by reflection.
const INVOKERS: [&str; 3] = ["java.lang.reflect.", "jdk.internal.reflect.", "sun.reflect."];

pub(super) struct Application<'r> {
    profile: &'r Profile,
    owners: HashMap<FrameId, Owner>,
}

impl<'r> Application<'r> {
    pub fn of(profile: &'r Profile, app_classes: Option<&Globs>) -> Self {
        let by_name: HashMap<&str, &Class> =
            profile.classes.values().map(|class| (&*class.name, class)).collect();
        let main = profile.process.as_ref().map_or("", |process| &process.main);
        let main_source = by_name.get(main).and_then(|class| profile.source_of(class));
        let main_jar = main.rsplit('/').next().filter(|name| name.ends_with(".jar"));
        let is_own_source = |source: &str| {
            is_folder(source) || Some(source) == main_source || Some(file_name(source)) == main_jar
        };

        let owner = |name: &str| {
            let class = by_name.get(name);
            let is_application = match app_classes {
                Some(globs) => globs.matches(name),
                None => {
                    class.and_then(|class| profile.source_of(class)).is_some_and(is_own_source)
                        && !name.starts_with(SPRING_BOOT_LAUNCHER)
                }
            };
            let is_of_jdk = class.is_some_and(|class| profile.is_of_jdk(class));
            let is_generated = name.contains('/')
                || class.is_some_and(|it| it.unlistable() == Some(Unlistable::Generated));
            match (is_application, is_of_jdk || is_generated) {
                (true, _) => Owner::Application,
                (false, true) => Owner::Jdk,
                (false, false) => Owner::Library,
            }
        };
        let owners = profile.frames.iter().map(|(&id, frame)| (id, owner(&frame.class))).collect();
        Self { profile, owners }
    }

    /// The innermost frame of the user's, else of a library if the stack is whole.
    pub fn innermost_frame(&self, frames: &[FrameId], is_cut: bool) -> Option<usize> {
        let place_of = |owner| frames.iter().position(|id| self.owners.get(id) == Some(&owner));
        place_of(Owner::Application).or_else(|| place_of(Owner::Library).filter(|_| !is_cut))
    }

    /// The frame of the user's at which the work came in: the outermost that was called by reflection, as a controller
    /// is, or else the outermost.
    pub fn entry_point(&self, frames: &[FrameId]) -> Option<FrameId> {
        let frame = |place: usize| self.profile.frames.get(frames.get(place)?);
        let is_application =
            |&place: &usize| self.owners.get(&frames[place]) == Some(&Owner::Application);
        let is_handler = |&place: &usize| frame(place).is_some_and(may_handle);
        let mut handlers = (0..frames.len()).rev().filter(is_application).filter(is_handler);
        let is_invoked = |&place: &usize| {
            frame(place + 1).is_some_and(|by| INVOKERS.iter().any(|it| by.class.starts_with(it)))
        };
        handlers.clone().find(is_invoked).or_else(|| handlers.next()).map(|place| frames[place])
    }
}

/// Every request passes through `main` and a servlet's filters. A class that a framework generated stands for none of
/// the user's methods, even where it has the user's jar as its source.
fn may_handle(frame: &Frame) -> bool {
    let is_generated = frame.class.contains("$$") || frame.class.contains('/');
    !(is_generated
        || ["main", "<clinit>"].contains(&&*frame.method)
        || frame.method.starts_with("doFilter"))
}

/// Libraries come in jars. A folder, also one inside a jar or a war, holds what was compiled for this application.
fn is_folder(source: &str) -> bool {
    (source.starts_with("file:") && source.ends_with('/')) || file_name(source) == "classes"
}

/// The last part of a code source's URL: `h2.jar` of `jar:file:/shop.jar!/BOOT-INF/lib/h2.jar!/`.
pub(super) fn file_name(source: &str) -> &str {
    source.trim_end_matches(['/', '!']).rsplit('/').next().unwrap_or(source)
}
