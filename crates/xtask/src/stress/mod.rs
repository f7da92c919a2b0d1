//! From "wrong answer" to the smallest input that fails.

mod inputs;
mod next_steps;
mod replay;
mod shrink;

pub use replay::Replay;

use crate::files::Writing;
use anstream::{print, println};
use anyhow::{Result, ensure};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use inputs::Inputs;
use judge::{Failure, Judge, Program, Workspace, process};
use std::ffi::OsString;
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Duration;

/// Compare a solution with a reference, and shrink the first input that it fails
///
/// Runs the problem's cases/, the named edge cases from the smallest, and then random inputs.
/// Exit code: 0 if all agree, 1 on a failure, 2 if there is no verdict.
#[derive(clap::Args)]
pub struct Stress {
    /// The problem
    name: String,
    /// A command that prints an input. It gets a seed as its last argument
    #[arg(long = "gen", value_name = "COMMAND")]
    generator: Option<String>,
    /// A command that prints the right answer
    #[arg(long, value_name = "COMMAND")]
    reference: Option<String>,
    /// The same seed gives the same inputs
    #[arg(long, value_name = "N", default_value_t = testkit::SEED)]
    seed: u64,
    /// How many random inputs follow the others
    #[arg(long, value_name = "N", default_value_t = 200)]
    cases: usize,
    /// How long one run may take. A generator or a reference may take ten times as long
    #[arg(long, value_name = "SECONDS", default_value = "2", value_parser = judge::seconds)]
    timeout: Duration,
    /// Compare byte for byte, white space at the ends of lines too
    #[arg(long)]
    exact: bool,
    /// Where the failing input goes [default: target/stress/NAME.in]
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    #[command(flatten)]
    writing: Writing,
    /// The solution and its arguments, run with no shell [default: this workspace's, freshly built]
    #[arg(last = true)]
    command: Vec<OsString>,
}

impl Stress {
    pub fn run(self) -> Result<ExitCode> {
        let workspace = Workspace::find()?;
        let solution = workspace.solution(&self.name)?;
        let usual = workspace.target.join("stress").join(format!("{}.in", self.name));
        let usual = usual.strip_prefix(std::env::current_dir()?).unwrap_or(&usual);
        let (file, is_ours) =
            (self.save.as_deref().unwrap_or(usual), |_: &[u8]| self.save.is_none());
        self.writing.check(file, is_ours)?;

        let inputs = Inputs::new(solution, &self)?;
        let program = Program::typed(solution, &self.command)?;
        let mut judge = Judge::new(solution, program, self.timeout, self.exact)?;
        process::stop_whole_groups()?;
        let progress = ProgressBar::new_spinner()
            .with_style(ProgressStyle::with_template("{spinner} {pos} passed; {msg}")?)
            .with_finish(ProgressFinish::AndClear);
        for trial in inputs.trials()? {
            let trial = trial?;
            progress.set_message(trial.title.clone());
            let Some(first) = judge.failure(&trial)? else {
                progress.inc(1);
                continue;
            };
            progress.suspend(|| {
                println!("Failed {}, {} bytes: {first}.", trial.title, trial.input.len())
            });
            let smallest = shrink::shrink(&inputs, &mut judge, &first, &progress)?;
            progress.finish_and_clear();
            let title = if smallest.is_some() { "Smallest input:" } else { "Input:" };
            let failure = smallest.unwrap_or(first);
            print!(
                "{}\nVerdict: {failure}\n{}",
                failure.details(title, [50, 50, 20]),
                judge.notes()
            );
            if !fails_again(&mut judge, &failure)? {
                println!("This input passed on another run: the solution is not deterministic.");
            }
            self.writing.write(file, &failure.trial.input, is_ours)?;
            println!("{}", next_steps::next_steps(solution, &self.command, file)?);
            return Ok(ExitCode::FAILURE);
        }
        progress.finish_and_clear();
        let passed = progress.position();
        ensure!(passed > 0, "there was no input to run");
        print!("All {passed} inputs passed (seed {}).\n{}", self.seed, judge.notes());
        Ok(ExitCode::SUCCESS)
    }
}

/// Whether a failure comes back each time. A run that had to be stopped is too slow to repeat.
fn fails_again(judge: &mut Judge, failure: &Failure) -> Result<bool> {
    for _ in 0..if failure.was_stopped() { 0 } else { 5 } {
        if judge.failure(&failure.trial)?.is_none() {
            return Ok(false);
        }
    }
    Ok(true)
}
