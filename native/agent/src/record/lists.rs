//! Writing the list and the plan.

use zinit_formats::{Boundaries, Globs, InitPolicy, Listing, Nanos, Plan};
use zinit_protocol::Options;

use super::sink::Sink;
use crate::log;
use crate::outputs::{ListFile, cannot_write};

pub struct Lists {
    list: Option<Output>,
    plan: Option<Output>,
    init: InitPolicy,
    exclude: Globs,
}

struct Output {
    file: ListFile,
    /// How many classes the last message spoke of.
    announced: Option<usize>,
    /// An earlier run's file stays, since this run saw only a part of its window.
    is_kept: bool,
}

impl Lists {
    pub fn new(list: Option<ListFile>, plan: Option<ListFile>, options: &Options) -> Self {
        let output = |file| Output { file, announced: None, is_kept: false };
        Self {
            list: list.map(output),
            plan: plan.map(output),
            init: options.init,
            exclude: options.exclude.clone(),
        }
    }

    pub fn are_wanted(&self) -> bool {
        self.list.is_some() || self.plan.is_some()
    }

    /// Returns whether any was written.
    pub fn write(&mut self, sink: &mut Sink, boundaries: Boundaries) -> bool {
        let Some(model) = sink.model() else { return false };
        let end = boundaries.window_end().unwrap_or(Nanos::MAX);
        let is_cut =
            (sink.is_full() && model.observed_until < end) || boundaries.has_lost_events(model);
        if is_cut {
            self.list.iter_mut().chain(&mut self.plan).for_each(Output::keep_earlier_file);
        }
        let is_open = |output: &&mut Output| !output.is_kept;
        let results = match Listing::new(model, boundaries, &self.exclude) {
            Ok(listing) => vec![
                self.list
                    .as_mut()
                    .filter(is_open)
                    .map(|output| output.write(&listing.list(), Plan::to_string)),
                self.plan
                    .as_mut()
                    .filter(is_open)
                    .map(|output| output.write(&listing.plan(self.init), Plan::framed)),
            ],
            Err(error) => vec![Some(Err(format!("no list is written: {error}")))],
        };
        let outcomes = results
            .into_iter()
            .flatten()
            .map(|result| result.map_err(|trouble| sink.warn_once(&trouble)));
        outcomes.filter(Result::is_ok).count() > 0
    }
}

impl Output {
    fn keep_earlier_file(&mut self) {
        let path = self.file.path();
        let has_content = || path.metadata().is_ok_and(|file| file.is_file() && file.len() > 0);
        if !self.is_kept && self.announced.is_none() && has_content() {
            self.is_kept = true;
            log::warn(format_args!(
                "{} is left as it was, since a part of this run's window was not recorded",
                path.display()
            ));
        }
    }

    fn write(&mut self, plan: &Plan, text: fn(&Plan) -> String) -> Result<(), String> {
        self.file.write(text(plan)).map_err(|error| cannot_write(self.file.path(), &error))?;
        let count = plan.entries.len();
        if self.announced.replace(count) != Some(count) {
            log::info(format_args!(
                "wrote {count} {} to {}",
                if count == 1 { "class" } else { "classes" },
                self.file.path().display()
            ));
        }
        Ok(())
    }
}
