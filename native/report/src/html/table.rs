//! Records by column, with each distinct value written once, which keeps the page of a large profile small.

use indexmap::{IndexMap, IndexSet};
use rustc_hash::FxBuildHasher;
use serde_json::{Value, json};

/// A field's distinct values, and for each record the position of its own.
type Column = (IndexSet<Value, FxBuildHasher>, Vec<usize>);

#[derive(Default)]
pub struct Table {
    columns: IndexMap<&'static str, Column, FxBuildHasher>,
}

impl Table {
    /// Every record must have the same fields.
    pub fn add(&mut self, record: impl IntoIterator<Item = (&'static str, Value)>) {
        for (field, value) in record {
            let (values, cells) = self.columns.entry(field).or_default();
            cells.push(values.insert_full(value).0);
        }
    }

    /// `Column`s of `page/src/profile.js`, by their fields.
    pub fn into_json(self) -> Value {
        let columns = self.columns.into_iter();
        columns
            .map(|(field, (values, cells))| (field, json!([Value::from_iter(values), cells])))
            .collect()
    }
}
