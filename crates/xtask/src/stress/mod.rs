//! From "wrong answer" to the smallest input that fails.

mod inputs;
mod next_steps;
mod replay;
mod save;
mod shrink;

pub use replay::Replay;

use crate::bundle::Bundle;
use crate::files::Writing;
use anstream::{print, println};
use anyhow::{Result, ensure};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use inputs::Inputs;
use judge::{Failure, Judge, Room, Workspace, ensure_reference_speaks, process};
use save::CaseFiles;
use std::ffi::OsString;
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Duration;

/// How often a failing input is run again, to tell whether the solution is deterministic.
const REPEATS: usize = 5;

/// Compare a solution with a reference, and shrink the first input that it fails
///
/// Runs the problem's cases/, the named edge cases from the smallest, and then random inputs.
/// A command may start with the name of one of the problem's other binaries, as `brute` for
/// src/bin/brute.rs. Exit code: 0 if all agree, 1 on a failure, 2 if there is no verdict.
#[derive(clap::Args)]
pub struct Stress {
    /// The problem
    name: String,
    /// A command that prints an input. It gets a seed as its last argument
    #[arg(long = "gen", value_name = "COMMAND")]
    generator: Option<String>,
    /// A command that prints the right answer. A problem with `checker_ignores_answer` takes none
    #[arg(long, value_name = "COMMAND")]
    reference: Option<String>,
    /// The same seed gives the same inputs
    #[arg(long, value_name = "N", default_value_t = testkit::SEED)]
    seed: u64,
    /// How many random inputs follow the others
    #[arg(long, value_name = "N", default_value_t = 200)]
    cases: usize,
    /// Leave out the problem's cases/, to find a smaller input than one that fails there
    #[arg(long)]
    only_generated: bool,
    /// How long one run may take. A generator or a reference may take ten times as long
    #[arg(long, value_name = "SECONDS", default_value = "2", value_parser = judge::seconds)]
    timeout: Duration,
    /// Let white space at the ends of lines and of the output count
    #[arg(long)]
    exact: bool,
    /// Where the failing input goes, with its answer beside it as .out [default: target/stress/NAME.in]
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    #[command(flatten)]
    writing: Writing,
    /// The solution and its arguments, run with no shell [default: both builds of this workspace's]
    #[arg(last = true)]
    command: Vec<OsString>,
}

impl Stress {
    pub fn run(self) -> Result<ExitCode> {
        let workspace = Workspace::find()?;
        let solution = workspace.solution(&self.name)?;
        let files = CaseFiles::new(&workspace, &self)?;
        if self.command.is_empty() {
            Bundle::default().update(solution)?;
        }
        // Ctrl-C is caught before any program is copied, so that the copies are always removed. It
        // is not caught sooner, since a bundle that fails marks the submission as stale.
        process::stop_whole_groups()?;
        let inputs = Inputs::new(solution, &self)?;
        let mut judge = Judge::new(solution, &self.command, self.timeout, self.exact)?;
        judge.copy_builds(&workspace)?;
        let progress = ProgressBar::new_spinner()
            .with_style(ProgressStyle::with_template("{spinner} {pos} passed; {msg}")?)
            .with_finish(ProgressFinish::AndClear);

        let Some(first) = first_failure(&inputs, &mut judge, &progress)? else {
            let passed = progress.position();
            progress.finish_and_clear();
            ensure!(passed > 0, "there was no input to run");
            let notes = &judge.notes;
            print!("All {passed} inputs passed (seed {}). {}\n{notes}", self.seed, notes.slowest());
            if inputs.were_all_the_same() {
                println!(
                    "But the generator printed the same input {} times. It must use the seed, \
                     which is its last argument.",
                    self.cases
                );
            }
            return Ok(ExitCode::SUCCESS);
        };
        let case = &first.case;
        progress
            .suspend(|| println!("Failed {}, {} bytes: {first}.", case.title, case.input.len()));
        let (title, failure) = match shrink::shrink(&inputs, &mut judge, &first, &progress)? {
            Some(smallest) => ("Smallest input:", smallest),
            None => ("Input:", first),
        };
        progress.finish_and_clear();
        print!("{}\nVerdict: {failure}\n{}", failure.details(title, Room::LARGE), judge.notes);
        // A run that had to be stopped is too slow to repeat.
        if !failure.was_stopped && !fails_again(&mut judge, &failure)? {
            println!("This input passed on another run: the solution is not deterministic.");
        }
        files.write(&failure.case)?;
        println!("{}", next_steps::next_steps(solution, &self.command, &files)?);
        Ok(ExitCode::FAILURE)
    }
}

fn first_failure(
    inputs: &Inputs,
    judge: &mut Judge,
    progress: &ProgressBar,
) -> Result<Option<Failure>> {
    let saved = inputs.saved()?;
    let cases = || saved.iter().cloned().map(Ok).chain(inputs.generated());
    ensure_reference_speaks(cases())?;
    for case in cases() {
        let case = case?;
        progress.set_message(case.title.clone());
        if let Some(failure) = judge.failure(&case)? {
            return Ok(Some(failure));
        }
        progress.inc(1);
    }
    Ok(None)
}

fn fails_again(judge: &mut Judge, failure: &Failure) -> Result<bool> {
    for _ in 0..REPEATS {
        if judge.failure(&failure.case)?.is_none() {
            return Ok(false);
        }
    }
    Ok(true)
}
