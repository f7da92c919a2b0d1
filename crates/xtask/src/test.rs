//! `just test`: bundle, judge, test, and review.

use crate::bundle::Bundle;
use crate::review::Snapshots;
use anstream::println;
use anyhow::{Result, ensure};
use judge::{Report, Solution, Workspace};
use std::process::{Command, ExitCode};
use std::time::Duration;

/// Bundle and judge the problems, test the libraries, and review the snapshots that changed
///
/// Without a terminal, a changed snapshot is shown and fails the run.
#[derive(clap::Args)]
pub struct Test {
    /// One problem [default: every problem, and the libraries]
    name: Option<String>,
    /// How long one run may take [default: $JUDGE_SECONDS, or 10]
    #[arg(long, value_name = "SECONDS", value_parser = judge::seconds)]
    timeout: Option<Duration>,
}

impl Test {
    pub fn run(self) -> Result<ExitCode> {
        let workspace = Workspace::find()?;
        let timeout = self.timeout.map_or_else(judge::test_timeout, Ok)?;
        let (solutions, libraries) = match &self.name {
            Some(name) => (vec![workspace.solution(name)?], Vec::new()),
            None => (workspace.solutions().collect(), workspace.libraries().collect()),
        };
        let snapshots = Snapshots::start(&workspace, self.name.as_deref())?;
        let problems = solutions.iter().map(|&it| (it.name, test_problem(it, timeout)));
        let libraries = libraries.iter().map(|&name| (name, test_library(&workspace, name)));
        let (mut failed, mut reports) = (Vec::new(), String::new());
        for (name, outcome) in problems.chain(libraries) {
            if let Err(error) = outcome {
                println!("\n{error:#}\n");
                reports += &format!("\n{error:#}\n");
                failed.push(name);
            }
        }
        let are_settled = snapshots.settle(&reports)?;
        if !failed.is_empty() {
            println!("Failed: {}", failed.join(", "));
        }
        Ok(if failed.is_empty() && are_settled { ExitCode::SUCCESS } else { ExitCode::FAILURE })
    }
}

fn test_library(workspace: &Workspace, name: &str) -> Result<()> {
    run_tests(workspace.cargo().args(["test", "--quiet", "--package", name]))?;
    println!("{name}: no test failed");
    Ok(())
}

fn test_problem(solution: Solution, timeout: Duration) -> Result<()> {
    Bundle::default().update(solution)?;
    let (name, report) = (solution.name, Report::of(solution, &solution.trials()?, timeout)?);
    let cargo_test = |arguments: &[&str]| {
        let mut cargo = solution.workspace.cargo();
        cargo.env("JUDGE_SECONDS", timeout.as_secs_f64().to_string());
        run_tests(cargo.args(["test", "--quiet", "--package"]).args(arguments))
    };
    let other_tests = || {
        cargo_test(&["judge-tests", "--test=answers", &format!("answers::{name}::snapshots")])?;
        cargo_test(&["judge-tests", "--test=suite", &format!("problems::{name}::")])?;
        cargo_test(&[name])
    };
    // A wrong answer leaves its snapshots to review, but more failures would only bury the report.
    if !report.has_passed() && !report.has_hung() {
        let _ = other_tests();
    }
    ensure!(report.has_passed(), "{report}");
    println!("{report}");
    other_tests()
}

/// Runs `cargo test`, which only notes a changed snapshot. Its output is the error if it fails.
fn run_tests(cargo: &mut Command) -> Result<()> {
    cargo.envs([("INSTA_UPDATE", "new"), ("INSTA_FORCE_PASS", "1"), ("INSTA_OUTPUT", "none")]);
    let output = cargo.output()?;
    let text = [output.stdout, output.stderr].concat();
    ensure!(output.status.success(), "{}", String::from_utf8_lossy(&text).trim());
    Ok(())
}
