//! Every problem in the workspace gives the known answers: to its cases, and to generated inputs.

pub mod support;

use anyhow::{Result, ensure};
use judge::{Report, Solution, cases};
use libtest_mimic::{Arguments, Trial};
use std::process::ExitCode;
use support::{WORKSPACE, timeout};

fn main() -> ExitCode {
    let tests = WORKSPACE.solutions().map(|solution| {
        Trial::test(format!("{}::verdicts", solution.name), move || Ok(verdicts(solution)?))
    });
    libtest_mimic::run(&Arguments::from_args(), tests.collect()).exit_code()
}

fn verdicts(solution: Solution) -> Result<()> {
    let report = Report::run_cases(solution, &cases::all(solution)?, timeout())?;
    ensure!(report.has_passed(), "{report}");
    Ok(())
}
