//! A whole file of requests, checked as far as it can be without a server.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use crate::environment::Environment;
use crate::error::{AtLine, FileError};
use crate::grpc::Descriptors;
use crate::request::Request;
use crate::syntax::{self, Protocol};
use crate::template::Filler;
use crate::text;
use crate::variables::Variables;

/// The requests of one file, in its order. There is at least one.
#[derive(Clone)]
pub struct Requests {
    requests: Vec<Request>,
    /// Whether one names no host, so that a client needs the application's address.
    pub have_bare_path: bool,
    /// The values that came from the environment and its files.
    pub secrets: Vec<String>,
    /// The other files that it needs, by their names from its folder. The private environment is not among them.
    pub public_files: Vec<PathBuf>,
}

impl Requests {
    pub fn open(path: &Path) -> Result<Self, FileError> {
        let folder = path.parent().unwrap_or(Path::new(""));
        Self::read(File::open(path)?, folder, &|name| std::env::var(name).ok())
    }

    /// `folder` has the files that this one names, and `process` gives the environment's variables.
    pub fn read(
        input: impl Read,
        folder: &Path,
        process: &dyn Fn(&str) -> Option<String>,
    ) -> Result<Self, FileError> {
        let text = text::read(input)?;
        let file = syntax::parse(&text)?;
        let environment = Environment::new(folder, process);
        let mut variables = Variables::new(&file.definitions, &environment);
        let mut descriptors = Descriptors::default();
        for &(line, name) in &file.descriptor_sets {
            environment.file(name).and_then(|bytes| descriptors.add(name, &bytes)).at(line)?;
        }
        let (mut requests, mut filled_in, mut have_bare_path) = (Vec::new(), 0, false);
        for written in &file.requests {
            let request = Request::new(written, &mut variables)?;
            let mut filler = Filler::new(None, filled_in);
            have_bare_path |= check(&request, &mut filler, &descriptors)?;
            filled_in = filler.filled_in;
            if let Some(name) = &request.name {
                variables.references.entry(name.clone()).or_default();
            }
            requests.push(request);
        }
        if requests.is_empty() {
            return Err(FileError("the file has no request".into()));
        }
        for request in &mut requests {
            let references = request.name.iter().flat_map(|it| variables.references[it].values());
            request.references = references.cloned().collect();
        }
        let secrets = Vec::from_iter(variables.secrets);
        Ok(Self {
            requests,
            have_bare_path,
            secrets,
            public_files: environment.public_files.take(),
        })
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

/// Fills a request in once, to find what would be wrong with it. Returns whether it has a bare path.
fn check(
    request: &Request,
    filler: &mut Filler<'_>,
    descriptors: &Descriptors,
) -> Result<bool, FileError> {
    let filled = request.fill(filler)?;
    if request.target.leading_request().is_some() {
        return Ok(false);
    }
    let target = filled.target(request.line)?;
    if request.protocol == Protocol::Grpc {
        let body = filler.chained.is_empty().then_some(&filled.body[..]);
        request.procedure.check(target.path.path(), body, descriptors).at(request.line)?;
    }
    Ok(target.origin.is_none())
}
