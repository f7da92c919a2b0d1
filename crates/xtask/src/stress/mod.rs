//! From "wrong answer" to the smallest input that fails.

mod judge;
mod process;
mod report;
mod shrink;

use crate::workspace::{self, compile, root};
use anyhow::{Result, ensure};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use judge::Judge;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode};
use std::time::Duration;
use testkit::Problem;

/// Compare a solution with the reference, and shrink the first input that it fails
///
/// Runs the named edge cases, from the smallest, and then random inputs, all within the
/// statement's bounds. Exit code: 0 if all agree, 1 on a failure, 2 on a wrong call.
#[derive(clap::Args)]
pub struct Stress {
    /// The problem
    #[arg(value_parser = workspace::problem())]
    name: &'static Problem,
    /// The same seed gives the same inputs
    #[arg(long, value_name = "N", default_value_t = testkit::SEED)]
    seed: u64,
    /// How many random inputs follow the named ones
    #[arg(long, value_name = "N", default_value_t = 200)]
    cases: usize,
    /// How long one run may take
    #[arg(long, value_name = "SECONDS", default_value = "2", value_parser = seconds)]
    timeout: Duration,
    /// Where the failing input goes [default: target/stress/NAME.in]
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    /// The solution and its arguments, run with no shell [default: this workspace's, freshly built]
    #[arg(last = true)]
    command: Vec<OsString>,
}

impl Stress {
    pub fn run(self) -> Result<ExitCode> {
        let problem = self.name;
        let command = match self.command[..] {
            [] => vec![build(problem.name)?.into()],
            _ => self.command.clone(),
        };
        let judge = Judge::new(problem, &command, self.timeout)?;
        let named = problem.named_inputs(self.seed);
        let total = self.cases.saturating_add(named.len());
        let random = problem.random_inputs(self.seed).map(|input| ("random", input));
        let progress = ProgressBar::new(total as u64)
            .with_style(ProgressStyle::with_template("{bar:30} {pos}/{len} {msg}")?)
            .with_finish(ProgressFinish::AndClear);
        for (family, input) in named.into_iter().chain(random).take(total) {
            progress.set_message(family);
            if let Some(first) = judge.failure(&input)? {
                progress.suspend(|| println!("{}", report::headline(&first, family, self.seed)));
                let smallest = shrink::shrink(&judge, first, &progress)?;
                progress.finish_and_clear();
                println!("{}", report::details(&smallest));
                let file = self.save(&smallest.input)?;
                println!("{}", report::next_steps(problem.name, &self.command, &file)?);
                return Ok(ExitCode::FAILURE);
            }
            progress.inc(1);
        }
        progress.finish_and_clear();
        println!("All {total} inputs agree with the reference (seed {}).", self.seed);
        Ok(ExitCode::SUCCESS)
    }

    fn save(&self, input: &str) -> Result<PathBuf> {
        let usual = root().join(format!("target/stress/{}.in", self.name.name));
        let usual = usual.strip_prefix(std::env::current_dir()?).unwrap_or(&usual);
        let file = self.save.as_deref().unwrap_or(usual);
        fs_err::create_dir_all(file.parent().unwrap_or(Path::new("")))?;
        fs_err::write(file, input)?;
        Ok(file.to_path_buf())
    }
}

/// Builds a workspace solution. `cargo install` puts it in a known place, whatever the settings.
fn build(name: &str) -> Result<PathBuf> {
    let folder = root().join("target/stress");
    let mut cargo = Command::new("cargo");
    cargo.args(["install", "--quiet", "--force", "--locked", "--no-track", "--root"]).arg(&folder);
    compile(cargo.arg("--path").arg(root().join("crates").join(name)))?;
    Ok(folder.join("bin").join(name))
}

fn seconds(text: &str) -> Result<Duration> {
    let time = Duration::try_from_secs_f64(text.parse()?)?;
    ensure!(!time.is_zero(), "it must be more than 0");
    Ok(time)
}
