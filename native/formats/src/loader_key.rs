//! A class loader, described so that another run can find it.

use std::fmt;

use crate::escape::{escape, escape_also, unescape};

/// Written `boot`, `platform`, `app` or `CLASS[:NAME][@HOME]`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum LoaderKey {
    Boot,
    /// The extension loader on JDK 8.
    Platform,
    App,
    Custom {
        /// The loader's own class.
        class: String,
        /// What `ClassLoader.getName()` returns.
        name: Option<String>,
        /// The code source of the first class it defined, which tells twins apart.
        home: Option<String>,
    },
}

impl LoaderKey {
    /// The JDK's own loader of that class, if there is one.
    pub fn built_in(loader_class: &str) -> Option<Self> {
        match loader_class {
            "jdk.internal.loader.ClassLoaders$AppClassLoader"
            | "sun.misc.Launcher$AppClassLoader" => Some(Self::App),
            "jdk.internal.loader.ClassLoaders$PlatformClassLoader"
            | "sun.misc.Launcher$ExtClassLoader" => Some(Self::Platform),
            _ => None,
        }
    }

    /// Whether the classes that it defines are the JDK's. A name cannot tell: libraries use `javax.` and `com.sun.` too.
    pub fn is_of_jdk(&self) -> bool {
        matches!(self, Self::Boot | Self::Platform)
    }

    /// Whether the two may describe one loader in two installations.
    pub fn differs_only_in_home(&self, other: &Self) -> bool {
        matches!((self, other), (Self::Custom { class, name, .. }, Self::Custom { class: other_class, name: other_name, .. })
            if (class, name) == (other_class, other_name))
    }

    pub(crate) fn parse(field: &str) -> Self {
        fn split(text: &str, separator: char) -> (&str, Option<String>) {
            text.split_once(separator)
                .map_or((text, None), |(head, tail)| (head, Some(unescape(tail).into_owned())))
        }
        match field {
            "boot" => Self::Boot,
            "platform" => Self::Platform,
            "app" => Self::App,
            _ => {
                let (rest, home) = split(field, '@');
                let (class, name) = split(rest, ':');
                Self::Custom { class: unescape(class).into_owned(), name, home }
            }
        }
    }
}

impl fmt::Display for LoaderKey {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Boot => out.write_str("boot"),
            Self::Platform => out.write_str("platform"),
            Self::App => out.write_str("app"),
            Self::Custom { class, name, home } => {
                // A loader's class may be named like a built-in loader.
                let reserved: &[char] = match class.as_str() {
                    "boot" | "platform" | "app" => &['b', 'p'],
                    _ => &[':', '@'],
                };
                out.write_str(&escape_also(class, reserved))?;
                if let Some(name) = name {
                    write!(out, ":{}", escape_also(name, &['@']))?;
                }
                home.iter().try_for_each(|home| write!(out, "@{}", escape(home)))
            }
        }
    }
}
