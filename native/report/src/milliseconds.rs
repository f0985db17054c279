//! The unit of every time that a report gives.

use serde::{Serialize, Serializer};
use zinit_formats::{MILLISECOND, Nanos};

pub fn ms(nanos: Nanos) -> f64 {
    nanos as f64 / MILLISECOND as f64
}

pub fn as_ms<S: Serializer>(nanos: &Nanos, out: S) -> Result<S::Ok, S::Error> {
    ms(*nanos).serialize(out)
}

pub fn as_optional_ms<S: Serializer>(nanos: &Option<Nanos>, out: S) -> Result<S::Ok, S::Error> {
    nanos.map(ms).serialize(out)
}
