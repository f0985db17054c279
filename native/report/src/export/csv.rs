//! A row for each class, with the fields of the JSON report.

use anyhow::Result;

use crate::analysis::Analysis;
use crate::class_row::{ClassRow, classes_in_order};
use zinit_console::printable;

pub fn render(analysis: &Analysis<'_>) -> Result<String> {
    let classes = classes_in_order(analysis);
    let mut writer = csv::Writer::from_writer(Vec::new());
    for class in &classes {
        writer.serialize(ClassRow::of(analysis, class, inert))?;
    }
    // The writer takes the header from the first row.
    if classes.is_empty() {
        writer.serialize(ClassRow::default())?;
    }
    let table = String::from_utf8(writer.into_inner()?)?;
    Ok(table.split_inclusive('\n').take(1 + classes.len()).collect())
}

/// A leading apostrophe keeps a spreadsheet from reading the cell as a formula.
fn inert(text: &str) -> String {
    let guard = if text.trim_start().starts_with(['=', '+', '-', '@']) { "'" } else { "" };
    // Where the list separator is a semicolon, a spreadsheet starts a new cell there.
    format!("{guard}{}", printable(text).replace(';', r"\u003b"))
}
