//! `zinit requests`: writes an `.http` file from recorded traffic or from a description of the service.

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use zinit_formats::counted;

use super::Exit;
use zinit_console::{OutputArgs, tell};
use zinit_traffic::{self, Routes, Written};

/// Write an .http file from a HAR file, an access log or an OpenAPI document
#[derive(clap::Args)]
pub struct Requests {
    /// HAR files, access logs in the common or combined format, or OpenAPI documents. A name may end in .gz
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,

    #[command(flatten)]
    output: OutputArgs,
}

impl Requests {
    pub fn run(self) -> Result<Exit> {
        self.output.check_spares(&self.files)?;
        let mut routes = Routes::default();
        for file in &self.files {
            let name = file.display();
            let note = zinit_traffic::read(file, &mut routes).with_context(|| name.to_string())?;
            note.iter().for_each(|note| tell(format_args!("{name}: {note}")));
        }
        let routes = routes.most_frequent_first();
        ensure!(!routes.is_empty(), "there is no request that succeeded, so nothing is written");
        let Written { text, active, commented, left_out, variables } = Written::of(&routes);
        self.output.write(text)?;
        let active = counted(active, "request", "requests");
        tell(match commented {
            0 => format!("wrote {active}"),
            _ => format!("wrote {active}, and commented out {commented} that would change data"),
        });
        if left_out > 0 {
            tell(format_args!("left out {}", counted(left_out, "rarer route", "rarer routes")));
        }
        if !variables.is_empty() {
            tell(format_args!(
                "the file needs {} in the environment",
                Vec::from_iter(variables).join(", ")
            ));
        }
        Ok(Exit::Fine)
    }
}
