//! Writing the list and the plan.

use zinit_formats::{Boundaries, Globs, InitPolicy, Listing, Nanos};
use zinit_protocol::Options;

use super::sink::Sink;
use crate::log;
use crate::outputs::{ListFile, cannot_write};

pub struct Lists {
    outputs: Vec<Output>,
    init: InitPolicy,
    exclude: Globs,
}

struct Output {
    file: ListFile,
    is_plan: bool,
    /// How many classes the last message spoke of.
    announced: Option<usize>,
    /// An earlier run's file stays, since this run saw only a part of its window.
    is_kept: bool,
}

impl Lists {
    pub fn new(list: Option<ListFile>, plan: Option<ListFile>, options: &Options) -> Self {
        let output = |(file, is_plan): (Option<_>, _)| {
            Some(Output { file: file?, is_plan, announced: None, is_kept: false })
        };
        Self {
            outputs: [(list, false), (plan, true)].into_iter().filter_map(output).collect(),
            init: options.init,
            exclude: options.exclude.clone(),
        }
    }

    pub fn are_wanted(&self) -> bool {
        !self.outputs.is_empty()
    }

    /// Returns whether any was written.
    pub fn write(&mut self, sink: &mut Sink, boundaries: Boundaries) -> bool {
        let Some(model) = sink.model() else { return false };
        let end = boundaries.window_end().unwrap_or(Nanos::MAX);
        let is_cut =
            (sink.is_full() && model.observed_until < end) || boundaries.has_lost_events(model);
        if is_cut {
            self.outputs.iter_mut().for_each(Output::keep_earlier_file);
        }
        let outputs = self.outputs.iter_mut().filter(|output| !output.is_kept);
        let results = match Listing::new(model, boundaries, &self.exclude) {
            Ok(listing) => outputs.map(|output| output.write(&listing, self.init)).collect(),
            Err(error) => vec![Err(format!("no list is written: {error}"))],
        };
        results.iter().filter_map(|it| it.as_ref().err()).for_each(|it| sink.warn_once(it));
        results.iter().any(Result::is_ok)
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

    fn write(&mut self, listing: &Listing, init: InitPolicy) -> Result<(), String> {
        let plan = if self.is_plan { listing.plan(init) } else { listing.list() };
        let text = if self.is_plan { plan.framed() } else { plan.to_string() };
        self.file.write(text).map_err(|error| cannot_write(self.file.path(), &error))?;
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
