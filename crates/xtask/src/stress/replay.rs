//! A solution on one input, run as `stress` runs it but with no time limit.

use crate::bundle::Bundle;
use anstream::{eprint, print};
use anyhow::{Context, Result};
use judge::process::{cannot_start, file_of};
use judge::{Build, Judge, Program, Room, TestCase, Workspace};
use std::ffi::OsString;
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Duration;

/// Run a solution on FILE, and print its answer
///
/// A solution that uses NAME.in and NAME.out gets its own, and yours are not touched.
/// COMMAND may start with the name of one of the problem's other binaries.
/// Exit code: 1 if the solution crashes, or if the submission differs from src/main.rs.
#[derive(clap::Args)]
pub struct Replay {
    /// The problem
    name: String,
    /// The input
    file: PathBuf,
    /// The solution and its arguments, run with no shell [default: both builds of this workspace's]
    #[arg(last = true)]
    command: Vec<OsString>,
}

impl Replay {
    pub fn run(self) -> Result<ExitCode> {
        let workspace = Workspace::find()?;
        let solution = workspace.solution(&self.name)?;
        let input = fs_err::read(&self.file)?;
        if !self.command.is_empty() {
            return show_run(&Program::typed(solution, &self.command)?, &input);
        }
        Bundle::default().update(solution)?;
        if show_run(&Program::built(solution, Build::Checked)?, &input)? == ExitCode::FAILURE {
            return Ok(ExitCode::FAILURE);
        }
        let case = TestCase::new(self.file.display().to_string(), &input, None);
        let mut judge = Judge::of_builds(solution, Duration::MAX)?;
        let Some(failure) = judge.failure(&case)? else {
            return Ok(ExitCode::SUCCESS);
        };
        eprint!("\nVerdict: {failure}\n{}{}", failure.details("Input:", Room::LARGE), judge.notes);
        Ok(ExitCode::FAILURE)
    }
}

/// Runs a program with its output and its errors on the screen.
fn show_run(program: &Program, input: &[u8]) -> Result<ExitCode> {
    let mut command = program.command(input)?;
    let status = command.stdin(file_of(input)?).status().with_context(|| cannot_start(&command))?;
    if let Some(file) = program.output_file().filter(|file| file.exists()) {
        print!("{}", String::from_utf8_lossy(&fs_err::read(file)?));
    }
    if status.success() {
        return Ok(ExitCode::SUCCESS);
    }
    eprint!("{}", program.whereabouts());
    Ok(ExitCode::FAILURE)
}
