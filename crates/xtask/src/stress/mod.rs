//! From "wrong answer" to the smallest input that fails.

mod mirror;
mod replay;
mod report;
mod runner;
mod shrink;

pub use replay::Replay;

use crate::files::Writing;
use anstream::println;
use anyhow::{Result, ensure};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use judge::cases::{Case, clean_input};
use judge::process;
use judge::verdict::{Match, trim_ends};
use judge::workspace::{Solution, Workspace};
use mirror::Mirror;
use runner::{Judge, Trial};
use std::ffi::OsString;
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Duration;
use testkit::Problem;

/// Compare a solution with the reference, and shrink the first input that it fails
///
/// Runs the problem's cases/, the named edge cases from the smallest, and then random inputs.
/// Exit code: 0 if all agree, 1 on a failure, 2 on a wrong call.
#[derive(clap::Args)]
pub struct Stress {
    /// The problem
    name: String,
    /// The same seed gives the same inputs
    #[arg(long, value_name = "N", default_value_t = testkit::SEED)]
    seed: u64,
    /// How many random inputs follow the others
    #[arg(long, value_name = "N", default_value_t = 200)]
    cases: usize,
    /// How long one run may take
    #[arg(long, value_name = "SECONDS", default_value = "2", value_parser = seconds)]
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
        let (problem, seed) = (solution.kit()?, self.seed);
        let usual = workspace.target.join("stress").join(format!("{}.in", self.name));
        let usual = usual.strip_prefix(std::env::current_dir()?).unwrap_or(&usual);
        let (file, is_ours) =
            (self.save.as_deref().unwrap_or(usual), |_: &[u8]| self.save.is_none());
        self.writing.check(file, is_ours)?;

        let command = match self.command[..] {
            [] => vec![workspace.program(&["--release", "--package", &self.name])?.into()],
            _ => self.command.clone(),
        };
        process::stop_whole_groups()?;
        let judge = Judge {
            command: &command,
            timeout: self.timeout,
            closeness: if self.exact { Match::Exact } else { Match::Lenient },
            mirror: problem.has_files.then(|| Mirror::new(problem.name, &command)).transpose()?,
            was_lenient: false.into(),
        };
        let (own, named) = (own_cases(&workspace, solution, problem)?, problem.named_inputs(seed));
        let total = self.cases.saturating_add(own.len() + named.len());
        let random = problem.random_inputs(seed).map(|input| ("random", input));
        let generated = named.into_iter().chain(random).map(|(family, input)| {
            Trial::of(problem, format!("the {family} input of seed {seed}"), input)
        });
        let progress = ProgressBar::new(total as u64)
            .with_style(ProgressStyle::with_template("{bar:30} {pos}/{len} {msg}")?)
            .with_finish(ProgressFinish::AndClear);
        for trial in own.into_iter().chain(generated).take(total) {
            progress.set_message(trial.title.clone());
            let Some(first) = judge.failure(&trial)? else {
                progress.inc(1);
                continue;
            };
            progress.suspend(|| {
                println!("Failed {}, {} bytes: {first}.", trial.title, trial.input.len())
            });
            let (trial, failure) = shrink::shrink(problem, &judge, (trial, first), &progress)?;
            progress.finish_and_clear();
            let title = if trial.clean.is_some() { "Smallest input:" } else { "Input:" };
            println!("{}\nVerdict: {failure}", failure.details(title, [50, 50, 20]));
            if judge.passes_again(&trial, failure.verdict)? {
                println!(
                    "This input passed when it was run again: the solution is not deterministic."
                );
            }
            self.writing.write(file, &trial.input, is_ours)?;
            println!("{}", report::next_steps(&workspace, problem, &self.command, file)?);
            return Ok(ExitCode::FAILURE);
        }
        progress.finish_and_clear();
        println!("All {total} inputs are answered rightly (seed {seed}).");
        if judge.was_lenient.get() {
            println!(
                "White space at the ends of lines differs, which a strict checker might not accept: see --exact."
            );
        }
        Ok(ExitCode::SUCCESS)
    }
}

/// The files in `cases/` that have an answer, from the shortest. An `X.out` overrules the reference.
fn own_cases(workspace: &Workspace, solution: &Solution, problem: &Problem) -> Result<Vec<Trial>> {
    let mut trials = Vec::new();
    for case in Case::all(solution)? {
        let (title, (input, given)) = (workspace.shown(&case.file), case.read()?);
        // An editor may add this mark, but no judge sends it.
        let input = input.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&input).to_vec();
        let by_reference =
            clean_input(problem, &input).map(|it| Trial::of(problem, title.clone(), it));
        match (by_reference, given) {
            (Some(trial), None) => trials.push(Trial { input, ..trial }),
            (Some(trial), Some(given)) if trim_ends(&trial.answer) == given => {
                trials.push(Trial { input, ..trial })
            }
            (_, Some(answer)) => trials.push(Trial { title, input, answer, clean: None }),
            (None, None) => {
                println!("Left out {title}: it has no .out, and is outside the statement.")
            }
        }
    }
    trials.sort_by_key(|trial| trial.input.len());
    Ok(trials)
}

fn seconds(text: &str) -> Result<Duration> {
    let time = Duration::try_from_secs_f64(text.parse()?)?;
    ensure!(!time.is_zero(), "it must be more than 0");
    Ok(time)
}
