//! `zinit requests`: writes an `.http` file from recorded traffic or from a description of the service.

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use zinit_console::{OutputArgs, tell};
use zinit_formats::counted;
use zinit_traffic::{PRIVATE, Routes, Values, Written};

/// Write an .http file from a HAR file, an access log or an OpenAPI document
///
/// With --output, the traffic's values are added to http-client.private.env.json beside that file.
#[derive(clap::Args)]
pub struct Requests {
    /// HAR files, access logs or OpenAPI documents. A name may end in .gz
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,

    #[command(flatten)]
    output: OutputArgs,
}

impl Requests {
    pub fn run(self) -> Result<()> {
        self.output.check_spares(&self.files)?;
        // A device, such as a terminal, has no folder of its own.
        let file = self.output.file().filter(|file| file.is_file() || !file.exists());
        let folder = file.map(|file| file.with_file_name(""));
        let mut values = Values::default();
        if let Some(folder) = &folder {
            self.output.check_spares([folder.join(PRIVATE)])?;
            values = Values::in_folder(folder)?;
        }
        let mut routes = Routes::default();
        for file in &self.files {
            let name = file.display();
            let notes = zinit_traffic::read(file, &mut routes).with_context(|| name.to_string())?;
            notes.iter().for_each(|note| tell(format_args!("{name}: {note}")));
        }
        let (routes, rarer) = routes.most_frequent_first();
        ensure!(
            !routes.is_empty(),
            "there is no request that succeeded, and no operation to send, so nothing is written"
        );
        let Written { text, active, commented, left_out, filled, missing } =
            Written::of(&routes, &mut values);
        // Values are only added, so an older file of requests keeps working if the next step fails.
        let private = folder.map(|folder| values.save(&folder)).transpose()?.flatten();
        self.output.write(text)?;
        let active = counted(active, "request", "requests");
        tell(match commented {
            0 => format!("wrote {active}"),
            _ => format!("wrote {active}, and commented out {commented} that would change data"),
        });
        if rarer > 0 {
            tell(format_args!("left out {}", counted(rarer, "rarer route", "rarer routes")));
        }
        if left_out > 0 {
            tell(format_args!(
                "left out the last {left_out}, past the limit of 1,000 requests or of 1 MiB"
            ));
        }
        let count = counted(filled.len(), "value", "values");
        match private {
            Some(file) => {
                tell(format_args!("kept {count} in {}: do not commit it", file.display()))
            }
            None if filled.is_empty() => {}
            None => {
                tell(format_args!("kept {count} out of the file: with -o, they go into {PRIVATE}"))
            }
        }
        if !missing.is_empty() {
            let names = Vec::from_iter(missing).join(", ");
            tell(format_args!("the file needs {names} in the environment"));
        }
        Ok(())
    }
}
