//! A row for each class, with the fields of the JSON report.

use anyhow::Result;
use serde_json::Value;
use zinit_console::printable;
use zinit_formats::Class;

use crate::analysis::Analysis;
use crate::class_row::{class_row, classes_in_order};

pub fn render(analysis: &Analysis<'_>) -> Result<String> {
    let mut writer = csv::Writer::from_writer(Vec::new());
    writer.write_record(class_row(analysis, &Class::default()).iter().map(|(name, _)| name))?;
    for class in classes_in_order(analysis) {
        writer.write_record(class_row(analysis, class).iter().map(|(_, value)| cell(value)))?;
    }
    Ok(String::from_utf8(writer.into_inner()?)?)
}

/// A leading apostrophe keeps a spreadsheet from reading the cell as a formula.
fn cell(value: &Value) -> String {
    let Some(text) = value.as_str() else {
        return if value.is_null() { String::new() } else { value.to_string() };
    };
    let guard = if text.trim_start().starts_with(['=', '+', '-', '@']) { "'" } else { "" };
    // Where the list separator is a semicolon, a spreadsheet starts a new cell there.
    format!("{guard}{}", printable(text).replace(';', r"\u003b"))
}
