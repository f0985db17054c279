//! A class as a row of the JSON report and of the CSV export. These names are public.

use serde::Serialize;
use zinit_formats::{Class, Nanos};

use crate::analysis::Analysis;
use crate::milliseconds::ms;

#[derive(Default, Serialize)]
pub struct ClassRow {
    id: u64,
    name: String,
    loader: Option<String>,
    loader_id: Option<u64>,
    jar: Option<String>,
    source: Option<String>,
    hidden: bool,
    late: bool,
    failed: bool,
    initialized_before_attach: bool,
    unlistable: Option<String>,
    has_initializer: Option<bool>,
    start_ms: Option<f64>,
    exact: Option<bool>,
    straddles: bool,
    total_ms: Option<f64>,
    self_ms: Option<f64>,
    loaded_ms: Option<f64>,
    load_ms: Option<f64>,
    load_total_ms: Option<f64>,
    linked_ms: Option<f64>,
    unloaded_ms: Option<f64>,
    thread: Option<String>,
    tid: Option<u64>,
    parent: Option<String>,
    parent_id: Option<u64>,
    trigger: Option<String>,
}

impl ClassRow {
    /// `text` makes each of the user's names fit for the format.
    pub fn of(analysis: &Analysis<'_>, class: &Class, text: fn(&str) -> String) -> Self {
        let profile = analysis.profile;
        let (record, init, load) =
            (profile.init_of(class), analysis.init_of(class), analysis.load_of(class));
        let event = init.or(load);
        let parent = init.and_then(|init| analysis.parent_class(init));
        let loader = profile.loader_of(class);
        Self {
            id: class.id,
            name: text(&class.name),
            loader: loader.map(|loader| text(&loader.to_string())),
            loader_id: loader.map(|_| class.loader),
            jar: analysis.jar_of(class).map(text),
            source: profile.source_of(class).map(text),
            hidden: class.is_hidden(),
            late: init.is_some_and(|init| init.late),
            failed: class.failed,
            initialized_before_attach: class.initialized_before_attach,
            unlistable: class.unlistable().map(|why| why.to_string()),
            has_initializer: record.map(|record| record.has_initializer),
            start_ms: init.map(|init| ms(init.start)),
            exact: init.map(|init| init.exact),
            straddles: record.is_some_and(|record| analysis.boundaries.straddles(record)),
            total_ms: init.and_then(|init| init.total).map(ms),
            self_ms: init.and_then(|init| init.own).map(ms),
            loaded_ms: class.loaded_at.map(ms),
            load_ms: load.and_then(|load| load.own).map(ms),
            load_total_ms: load.and_then(|load| load.total).map(ms),
            linked_ms: class.link.as_ref().map(|link| ms(link.at)),
            unloaded_ms: class.unloaded_at.map(ms),
            thread: event.and_then(|event| event.thread).map(text),
            tid: event.map(|event| event.tid).filter(|&tid| tid != 0),
            parent: parent.map(|parent| text(&parent.name)),
            parent_id: parent.map(|parent| parent.id),
            trigger: event
                .and_then(|event| analysis.trigger_of(event))
                .map(|frame| text(&frame.to_string())),
        }
    }
}

/// Those that were initialized, in order of time, and then the others.
pub fn classes_in_order<'r>(analysis: &Analysis<'r>) -> Vec<&'r Class> {
    let mut classes: Vec<_> = analysis.profile.classes.values().collect();
    classes.sort_by_key(|class| analysis.init_of(class).map_or(Nanos::MAX, |init| init.start));
    classes
}
