//! `just test`: bundle, judge, test, and review.

use crate::bundle::Bundle;
use crate::problem_tests;
use crate::review::{INSTA_DEFAULTS, Snapshots};
use anstream::println;
use anyhow::{Result, bail, ensure};
use cargo_metadata::Package;
use judge::{Report, Solution, Workspace, cargo_for_unit_tests, cases};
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
        let chosen = self.name.as_deref().map(|name| workspace.solution(name)).transpose()?;
        // Each run clears the snapshots that wait for review, and another must not miss its own.
        let _lock =
            workspace.lock("test", || println!("Waiting for another `just test` to end."))?;
        let snapshots = Snapshots::start(&workspace)?;

        let mut failed = Vec::new();
        let mut reports = String::new();
        let mut record = |name: &str, outcome: Result<()>| {
            if let Err(error) = outcome {
                println!("\n{error:#}\n");
                reports += &format!("\n{error:#}\n");
                failed.push(name.to_string());
            }
        };
        if let Some(solution) = chosen {
            record(solution.name, test_problem(solution, timeout));
        } else {
            for solution in workspace.solutions() {
                record(solution.name, test_problem(solution, timeout));
            }
            for library in workspace.libraries() {
                record(&library.name, test_library(&workspace, library, timeout));
            }
            let is_for_no_problem = |module: &str| {
                !workspace.solutions().any(|it| problem_tests::is_for(module, it.name))
            };
            record("tests/problems", test_modules(&workspace, timeout, is_for_no_problem));
        }

        let are_settled = snapshots.settle(&reports)?;
        if !failed.is_empty() {
            println!("Failed: {}", failed.join(", "));
        }
        Ok(if failed.is_empty() && are_settled { ExitCode::SUCCESS } else { ExitCode::FAILURE })
    }
}

fn test_library(workspace: &Workspace, library: &Package, timeout: Duration) -> Result<()> {
    test_package(workspace, library, timeout)?;
    println!("{}: no test failed", library.name);
    Ok(())
}

fn test_problem(solution: Solution, timeout: Duration) -> Result<()> {
    let Solution { workspace, package, name } = solution;
    Bundle::default().update(solution)?;
    let report = Report::run_cases(solution, &cases::all(solution)?, timeout)?;
    if !report.has_passed() {
        // A wrong answer leaves its snapshots to review. More failures would only bury the report.
        if !report.was_stopped() {
            let _ = take_snapshots(solution, timeout);
        }
        bail!("{report}");
    }
    println!("{report}");
    take_snapshots(solution, timeout)?;
    test_modules(workspace, timeout, |module| problem_tests::is_for(module, name))?;
    test_package(workspace, package, timeout)
}

/// Runs all that `cargo test --package` does.
fn test_package(workspace: &Workspace, package: &Package, timeout: Duration) -> Result<()> {
    let cargo = cargo_for_unit_tests(workspace, package)?;
    passes(cargo_test(cargo, timeout).args(["--package", &package.name]))
}

/// A changed snapshot is only noted here, and is reviewed afterwards.
fn take_snapshots(solution: Solution, timeout: Duration) -> Result<()> {
    let mut cargo = cargo_test(solution.workspace.cargo(), timeout);
    cargo.envs([("INSTA_UPDATE", "new"), ("INSTA_FORCE_PASS", "1"), ("INSTA_OUTPUT", "none")]);
    cargo.args(["--package", "judge-tests", "--test", "snapshots", "--", "--exact"]);
    passes(cargo.arg(format!("{}::snapshots", solution.name)))
}

/// Runs the chosen modules of `tests/problems`.
fn test_modules(
    workspace: &Workspace,
    timeout: Duration,
    is_chosen: impl Fn(&str) -> bool,
) -> Result<()> {
    let tests = problem_tests::list(workspace, is_chosen)?;
    if tests.is_empty() {
        return Ok(());
    }
    let mut cargo = cargo_test(workspace.cargo(), timeout);
    passes(cargo.args(problem_tests::TARGET).args(["--", "--exact"]).args(tests))
}

fn cargo_test(mut cargo: Command, timeout: Duration) -> Command {
    cargo.args(["test", "--quiet"]).env("JUDGE_SECONDS", timeout.as_secs_f64().to_string());
    cargo.envs(INSTA_DEFAULTS);
    cargo
}

/// Runs some tests. Their output is the error if one fails.
fn passes(cargo: &mut Command) -> Result<()> {
    let output = cargo.output()?;
    let text = [output.stdout, output.stderr].concat();
    ensure!(output.status.success(), "{}", String::from_utf8_lossy(&text).trim());
    Ok(())
}
