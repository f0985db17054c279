//! Which classes another run can be asked for by name.

use strum::Display;

use crate::Class;
use crate::generated::has_generated_name;

/// Why a class stays out of lists and plans.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Display)]
pub enum Unlistable {
    #[strum(to_string = "hidden class")]
    Hidden,
    #[strum(to_string = "generated at run time")]
    Generated,
    #[strum(to_string = "initializer failed")]
    Failed,
    #[strum(to_string = "the profile does not name it")]
    Unnamed,
}

impl Class {
    pub fn is_hidden(&self) -> bool {
        self.name.contains('/') || self.name.contains("$$Lambda$")
    }

    pub fn unlistable(&self) -> Option<Unlistable> {
        if self.is_hidden() {
            Some(Unlistable::Hidden)
        } else if self.generated || has_generated_name(&self.name) {
            Some(Unlistable::Generated)
        } else if self.failed {
            Some(Unlistable::Failed)
        } else if self.name.starts_with("unknown(id=") {
            Some(Unlistable::Unnamed)
        } else {
            None
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_of_one_run_are_unlistable_and_their_look_alikes_are_not() {
        for (name, expected) in [
            ("shop.Audit$$Lambda/0x0000000800c01000", Some(Unlistable::Hidden)),
            ("jdk.proxy2.$Proxy12", Some(Unlistable::Generated)),
            ("$Proxy0", Some(Unlistable::Generated)),
            ("jdk.internal.reflect.GeneratedMethodAccessor3", Some(Unlistable::Generated)),
            ("shop.Config$$SpringCGLIB$$0", Some(Unlistable::Generated)),
            ("java.lang.reflect.Proxy$ProxyBuilder", None),
            ("shop.Cache$Proxy1", None),
            ("shop.GeneratedReport2", None),
            ("scala.Predef$$anon$1", None),
        ] {
            assert_eq!(
                Class { name: name.to_owned(), ..Class::default() }.unlistable(),
                expected,
                "{name}"
            );
        }
    }
}
