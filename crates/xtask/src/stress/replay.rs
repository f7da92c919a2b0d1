//! One run on one input, for a solution that a `<` cannot feed.

use super::mirror::Mirror;
use super::runner;
use anstream::print;
use anyhow::{Context, Result};
use clap::builder::PossibleValuesParser;
use judge::process::{cannot_start, file_of};
use std::ffi::OsString;
use std::path::PathBuf;
use std::process::ExitCode;
use testkit::PROBLEMS;

/// Run a solution once, with FILE as NAME.in and as standard input, and print its NAME.out
///
/// Your own NAME.in and NAME.out are not touched. Exit code: 1 if the solution crashes.
#[derive(clap::Args)]
pub struct Replay {
    /// The problem
    #[arg(value_parser = PossibleValuesParser::new(PROBLEMS.map(|problem| problem.name)))]
    name: String,
    /// The input
    file: PathBuf,
    /// The solution and its arguments, run with no shell
    #[arg(last = true, required = true)]
    command: Vec<OsString>,
}

impl Replay {
    pub fn run(self) -> Result<ExitCode> {
        let (input, mirror) = (fs_err::read(&self.file)?, Mirror::new(&self.name, &self.command)?);
        let mut command = runner::command(&self.command, Some(&mirror), &input)?;
        let status =
            command.stdin(file_of(&input)?).status().with_context(|| cannot_start(&command))?;
        if mirror.output.exists() {
            print!("{}", String::from_utf8_lossy(&fs_err::read(&mirror.output)?));
        }
        Ok(if status.success() { ExitCode::SUCCESS } else { ExitCode::FAILURE })
    }
}
