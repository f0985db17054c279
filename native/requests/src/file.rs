//! A whole file of requests, checked as far as it can be without a server.

use std::collections::{BTreeMap, HashSet};
use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use crate::environment::Environment;
use crate::error::{LineError, RequestsError};
use crate::grpc::Descriptors;
use crate::request::Request;
use crate::syntax::{self, Protocol};
use crate::template::{Earlier, Filler};
use crate::text;
use crate::variables::Variables;

/// The requests of one file, in its order. There is at least one.
#[derive(Clone)]
pub struct Requests {
    requests: Vec<Request>,
    /// The values that came from the environment and its files.
    pub secrets: Vec<String>,
    /// The other files that it needs, by their names from its folder. The private environment is not among them.
    pub public_files: Vec<PathBuf>,
}

impl Requests {
    pub fn open(path: &Path) -> Result<Self, RequestsError> {
        let folder = path.parent().unwrap_or(Path::new(""));
        Self::read(File::open(path)?, folder, &|name| std::env::var(name).ok())
    }

    /// `folder` has the files that this one names, and `process` gives the environment's variables.
    pub fn read(
        input: impl Read,
        folder: &Path,
        process: &dyn Fn(&str) -> Option<String>,
    ) -> Result<Self, RequestsError> {
        let text = text::read(input)?;
        let file = syntax::parse(&text)?;
        let environment = Environment::new(folder, process);
        let mut variables = Variables::new(&file.definitions, &environment);
        let mut descriptors = Descriptors::default();
        for &(line, name) in &file.descriptor_sets {
            let added = environment.file(name).and_then(|bytes| descriptors.add(name, &bytes));
            added.map_err(|problem| problem.at(line))?;
        }
        let (mut requests, mut names, mut filled_in) = (Vec::new(), HashSet::new(), 0);
        let mut references = BTreeMap::new();
        for written in &file.requests {
            let mut request = Request::new(written, &mut variables)?;
            let mut filler = Filler::new(Earlier::Named(&names), filled_in);
            check(&mut request, &mut filler, &descriptors)?;
            filled_in = filler.filled_in;
            references.extend(filler.references.into_iter().map(|it| (it.text.clone(), it)));
            names.extend(request.name.clone());
            requests.push(request);
        }
        for request in requests.iter_mut().filter(|request| request.name.is_some()) {
            let own = references.values().filter(|it| request.name.as_ref() == Some(&it.request));
            request.wanted = own.cloned().collect();
        }
        match requests.is_empty() {
            true => Err(RequestsError::Empty),
            false => Ok(Self {
                requests,
                secrets: variables.secrets,
                public_files: environment.public_files.take(),
            }),
        }
    }

    pub fn have_bare_path(&self) -> bool {
        self.iter().any(|request| request.has_bare_path)
    }
}

impl std::ops::Deref for Requests {
    type Target = [Request];

    fn deref(&self) -> &[Request] {
        &self.requests
    }
}

impl std::fmt::Debug for Requests {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.requests.fmt(out)
    }
}

/// Fills a request in once, to find what would be wrong with it.
fn check(
    request: &mut Request,
    filler: &mut Filler<'_>,
    descriptors: &Descriptors,
) -> Result<(), LineError> {
    let filled = request.fill(filler)?;
    if request.target.leader().is_some() {
        return Ok(());
    }
    let target = filled.target(request.line)?;
    request.has_bare_path = target.origin.is_none();
    if request.protocol == Protocol::Grpc {
        let body = filler.chained.is_empty().then_some(&filled.body[..]);
        let checked = request.procedure.check(target.path.path(), body, descriptors);
        checked.map_err(|problem| problem.at(request.line))?;
    }
    Ok(())
}
