//! A class as a row of the JSON report and of the CSV export. These names are public.

use serde_json::Value;
use zinit_formats::{Class, Nanos};

use crate::analysis::Analysis;
use crate::milliseconds::ms;

pub fn class_row(analysis: &Analysis<'_>, class: &Class) -> Vec<(&'static str, Value)> {
    let profile = analysis.profile;
    let (record, init, load) =
        (profile.init_of(class), analysis.init_of(class), analysis.load_of(class));
    let event = init.or(load);
    let parent = init.and_then(|init| analysis.parent_class(init));
    let loader = profile.loader_of(class);
    let trigger = event.and_then(|event| analysis.trigger_of(event));
    vec![
        ("id", class.id.into()),
        ("name", class.name.as_str().into()),
        ("loader", loader.map(ToString::to_string).into()),
        ("loader_id", loader.map(|_| class.loader).into()),
        ("jar", analysis.jar_of(class).into()),
        ("source", profile.source_of(class).into()),
        ("hidden", class.is_hidden().into()),
        ("late", init.is_some_and(|init| init.late).into()),
        ("failed", class.failed.into()),
        ("initialized_before_attach", class.initialized_before_attach.into()),
        ("unlistable", class.unlistable().map(|why| why.to_string()).into()),
        ("has_initializer", record.map(|record| record.has_initializer).into()),
        ("start_ms", init.map(|init| ms(init.start)).into()),
        ("exact", init.map(|init| init.exact).into()),
        ("straddles", record.is_some_and(|record| analysis.boundaries.straddles(record)).into()),
        ("total_ms", init.and_then(|init| init.total).map(ms).into()),
        ("self_ms", init.and_then(|init| init.self_time).map(ms).into()),
        ("loaded_ms", class.loaded_at.map(ms).into()),
        ("load_ms", load.and_then(|load| load.self_time).map(ms).into()),
        ("load_total_ms", load.and_then(|load| load.total).map(ms).into()),
        ("linked_ms", class.link.as_ref().map(|link| ms(link.at)).into()),
        ("unloaded_ms", class.unloaded_at.map(ms).into()),
        ("thread", event.and_then(|event| event.thread).into()),
        ("tid", event.map(|event| event.tid).filter(|&tid| tid != 0).into()),
        ("parent", parent.map(|parent| &*parent.name).into()),
        ("parent_id", parent.map(|parent| parent.id).into()),
        ("trigger", trigger.map(ToString::to_string).into()),
    ]
}

/// Those that were initialized, in order of time, and then the others.
pub fn classes_in_order<'r>(analysis: &Analysis<'r>) -> Vec<&'r Class> {
    let mut classes: Vec<_> = analysis.profile.classes.values().collect();
    classes.sort_by_key(|class| analysis.init_of(class).map_or(Nanos::MAX, |init| init.start));
    classes
}
