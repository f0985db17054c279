//! A difference between runs. None holds a string or a number of the application's.

/// By this a change is known again in another run.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Location {
    /// The run went wrong.
    Failure,
    /// A request's index in its file.
    Status(usize),
    /// The same, with a header's name or none for the body, and a place among the words of the first response.
    Word(usize, Option<String>, usize),
    /// The hash of a line of output.
    Line(u64),
}

#[derive(Clone, Debug)]
pub struct Change {
    pub location: Location,
    /// One line for the user.
    pub what: String,
}

impl PartialEq for Change {
    fn eq(&self, other: &Self) -> bool {
        self.location == other.location
    }
}

/// The words of one response share a sentence.
pub fn sentences<'a>(changes: impl IntoIterator<Item = &'a Change>) -> Vec<String> {
    let mut sentences = Vec::from_iter(changes.into_iter().map(|change| change.what.clone()));
    sentences.dedup();
    sentences
}
