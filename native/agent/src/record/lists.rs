//! Writing the list and the plan.

use zinit_profile::{Boundaries, Globs, InitPolicy, Listing, Options, Plan};

use super::sink::Sink;
use crate::log;
use crate::outputs::{WholeFile, cannot_write};

pub struct Lists {
    list: Option<Output>,
    plan: Option<Output>,
    init: InitPolicy,
    exclude: Globs,
}

struct Output {
    file: WholeFile,
    /// How many classes the last message spoke of.
    announced: Option<usize>,
}

impl Lists {
    pub fn new(list: Option<WholeFile>, plan: Option<WholeFile>, options: &Options) -> Self {
        let output = |file| Output { file, announced: None };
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
        let results = match Listing::new(model, boundaries, &self.exclude) {
            Ok(listing) => vec![
                self.list.as_mut().map(|output| output.write(&listing.list())),
                self.plan.as_mut().map(|output| output.write(&listing.plan(self.init))),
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
    fn write(&mut self, plan: &Plan) -> Result<(), String> {
        self.file
            .write(plan.to_string())
            .map_err(|error| cannot_write(&self.file.path(), &error))?;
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
