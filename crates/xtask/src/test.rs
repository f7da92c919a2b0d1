//! `just test`: bundle, judge, test, and review.

use crate::bundle::Bundle;
use crate::review::Snapshots;
use anstream::println;
use anyhow::{Result, ensure};
use judge::{Report, Solution, Workspace, cases};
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
        // Each run clears the snapshots that wait for review, and another must not miss its own.
        let _lock =
            workspace.lock("test", || println!("Waiting for another `just test` to end."))?;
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
    cargo_test(workspace.cargo(), &[name])?;
    println!("{name}: no test failed");
    Ok(())
}

fn test_problem(solution: Solution, timeout: Duration) -> Result<()> {
    Bundle::default().update(solution)?;
    let (name, report) = (solution.name, Report::of(solution, &cases::all(solution)?, timeout)?);
    // These tests only note a changed snapshot, which is reviewed afterwards.
    let noting = |test: &str, filter: String| {
        let mut cargo = solution.workspace.cargo();
        cargo.env("JUDGE_SECONDS", timeout.as_secs_f64().to_string());
        cargo.envs([("INSTA_UPDATE", "new"), ("INSTA_FORCE_PASS", "1"), ("INSTA_OUTPUT", "none")]);
        cargo_test(cargo, &["judge-tests", "--test", test, &filter])
    };
    let other_tests = || {
        noting("answers", format!("answers::{name}::snapshots"))?;
        noting("suite", format!("problems::{name}::"))?;
        cargo_test(solution.workspace.cargo(), &[name])
    };
    // A wrong answer leaves its snapshots to review, but more failures would only bury the report.
    if !report.has_passed() && !report.has_hung() {
        let _ = other_tests();
    }
    ensure!(report.has_passed(), "{report}");
    println!("{report}");
    other_tests()
}

/// Tests the package that `arguments` start with. The output is the error if a test fails.
fn cargo_test(mut cargo: Command, arguments: &[&str]) -> Result<()> {
    let output = cargo.args(["test", "--quiet", "--package"]).args(arguments).output()?;
    let text = [output.stdout, output.stderr].concat();
    ensure!(output.status.success(), "{}", String::from_utf8_lossy(&text).trim());
    Ok(())
}
