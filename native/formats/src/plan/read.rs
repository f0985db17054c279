//! From a file to a plan.

use std::io::{self, Read};

use super::entry::class_name;
use super::load_log::{self, is_qualified_class};
use super::{Entry, Plan, Startup, cds_list, frame, migrations};
use crate::generated::is_name_of_one_run;

const LARGEST_FILE: u64 = 64 << 20;
/// With so many loads a file is a log, however many of the application's lines look like entries.
const LOADS_OF_SURE_LOG: usize = 100;

/// The files that a JVM writes name what it loaded, which is more than it initialized.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
#[non_exhaustive]
pub enum PlanFormat {
    #[strum(to_string = "a list or plan")]
    Own,
    #[strum(to_string = "a CDS class list")]
    CdsList,
    #[strum(to_string = "a class-load log")]
    LoadLog,
}

#[derive(Debug, thiserror::Error)]
pub enum PlanError {
    #[error(transparent)]
    Io(#[from] io::Error),
    #[error("the file is larger than the limit of 64 MiB")]
    TooLarge,
    #[error("this is a binary file, not a list or plan")]
    Binary,
    #[error("this is a profile: make a list from it with `zinit list`")]
    IsProfile,
    #[error(
        "the plan was cut short, since its last line `# end of plan` is missing: copy it again"
    )]
    Cut,
    #[error(
        "the plan is of format {0}, which is newer than this zinit: upgrade zinit, or make the plan again"
    )]
    Newer(u32),
}

impl Plan {
    pub fn read(input: impl Read) -> Result<Self, PlanError> {
        Self::read_with_format(input).map(|(plan, _)| plan)
    }

    /// As replay takes the file: its pins hold, and a class that a JVM only says it loaded is only linked.
    pub fn read_for_replay(input: impl Read) -> Result<(Self, PlanFormat), PlanError> {
        let (mut plan, format) = Self::read_with_format(input)?;
        if format != PlanFormat::Own {
            plan.link_families(|_| true);
        }
        plan.apply_pins();
        Ok((plan, format))
    }

    pub fn read_with_format(input: impl Read) -> Result<(Self, PlanFormat), PlanError> {
        let mut limited = input.take(LARGEST_FILE + 1);
        let mut bytes = Vec::new();
        crate::decoded(&mut limited).read_to_end(&mut bytes)?;
        if limited.limit() == 0 {
            return Err(PlanError::TooLarge);
        }
        if bytes.contains(&0) {
            return Err(PlanError::Binary);
        }
        let text = String::from_utf8_lossy(&bytes);
        if text.lines().take(20).any(|line| line.starts_with("ZingProfile ")) {
            return Err(PlanError::IsProfile);
        }
        frame::check(numbered_lines(&text).map(|(line, _)| line))?;
        Ok(from_load_log(&text).map_or_else(|| from_lines(&text), |log| (log, PlanFormat::LoadLog)))
    }
}

/// `None` unless the text is such a log. A list with a stray line of one is still a list.
fn from_load_log(text: &str) -> Option<Plan> {
    if !text.contains(" source: ") && !text.contains("[Loaded ") {
        return None;
    }
    let mut listed = 0;
    let others = numbered_lines(text).map(|(line, _)| line).filter(|line| {
        let parsed = Entry::parse(line);
        let entry = parsed.iter().flatten().next();
        listed += usize::from(entry.is_some_and(|entry| is_qualified_class(&entry.name)));
        parsed.is_err()
    });
    let loads = load_log::loads(others);
    (loads.len() >= listed.clamp(1, LOADS_OF_SURE_LOG)).then(|| {
        (loads.iter().filter(|load| !load.is_of_one_run()))
            .filter_map(|load| class_name(load.name).ok())
            .filter(|name| !is_name_of_one_run(name))
            .map(|name| Entry::bare(&name))
            .collect()
    })
}

fn from_lines(text: &str) -> (Plan, PlanFormat) {
    let (mut entries, mut remarks, mut skipped) = (Vec::new(), Vec::new(), Vec::new());
    let (mut format, mut startup) = (PlanFormat::Own, Startup::default());
    for (line, number) in numbered_lines(text).filter(|(line, _)| !startup.take_line(line)) {
        let mut parsed = Entry::parse(line);
        if line.trim() == cds_list::FIRST_CLASS || (parsed.is_err() && cds_list::is_telltale(line))
        {
            format = PlanFormat::CdsList;
            parsed = cds_list::class_in(line).map_or(Ok(None), Entry::parse);
        }
        match parsed {
            Ok(Some(entry)) => entries.push(entry),
            Ok(None) => remarks.extend(migrations::demotion_in(line)),
            Err(why) => skipped.push((number, why)),
        }
    }
    if let Some((_, number)) =
        numbered_lines(text).last().filter(|_| migrations::ends_in_cut_line(text, &entries))
    {
        entries.pop();
        skipped.push((number, migrations::CUT_LINE));
    }
    if format == PlanFormat::CdsList {
        entries.retain(|entry| !is_name_of_one_run(&entry.name));
    }
    migrations::pin_as_remarked(&mut entries, remarks);
    (Plan { skipped, startup, ..entries.into_iter().collect() }, format)
}

fn numbered_lines(text: &str) -> impl Iterator<Item = (&str, usize)> {
    let lines = text.lines().zip(1..);
    lines.flat_map(|(line, number)| line.split('\r').map(move |line| (line, number)))
}
