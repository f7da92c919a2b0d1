//! One run on one input, as `stress` does it.

use anstream::print;
use anyhow::{Context, Result};
use judge::process::{cannot_start, file_of};
use judge::{Program, Workspace};
use std::ffi::OsString;
use std::path::PathBuf;
use std::process::ExitCode;

/// Run a solution once on FILE, and print its answer
///
/// A solution that uses NAME.in and NAME.out gets its own, and yours are not touched.
/// Exit code: 1 if the solution crashes.
#[derive(clap::Args)]
pub struct Replay {
    /// The problem
    name: String,
    /// The input
    file: PathBuf,
    /// The solution and its arguments, run with no shell [default: this workspace's, freshly built]
    #[arg(last = true)]
    command: Vec<OsString>,
}

impl Replay {
    pub fn run(self) -> Result<ExitCode> {
        let (workspace, input) = (Workspace::find()?, fs_err::read(&self.file)?);
        let program = Program::typed(workspace.solution(&self.name)?, &self.command)?;
        let mut command = program.command(&input)?;
        let status =
            command.stdin(file_of(&input)?).status().with_context(|| cannot_start(&command))?;
        if let Some(file) = program.output_file().filter(|file| file.exists()) {
            print!("{}", String::from_utf8_lossy(&fs_err::read(file)?));
        }
        Ok(if status.success() { ExitCode::SUCCESS } else { ExitCode::FAILURE })
    }
}
