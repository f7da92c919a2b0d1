//! Every problem in the workspace gives the right answers, and the same output as before.
//!
//! The snapshots are a test of their own, so that a wrong answer still leaves one to review.

pub mod programs;

use anyhow::{Result, ensure};
use judge::{Judge, Report, Solution, cases, test_timeout};
use libtest_mimic::{Arguments, Trial};
use programs::{WORKSPACE, assert_snapshot, transcript};
use std::process::ExitCode;

fn main() -> ExitCode {
    let tests = WORKSPACE.solutions().flat_map(|solution| {
        let name = |kind| format!("answers::{}::{kind}", solution.name);
        [
            Trial::test(name("verdicts"), move || Ok(verdicts(solution)?)),
            Trial::test(name("snapshots"), move || Ok(snapshots(solution)?)),
        ]
    });
    libtest_mimic::run(&Arguments::from_args(), tests.collect()).exit_code()
}

fn verdicts(solution: Solution) -> Result<()> {
    let report = Report::of(solution, &cases::all(solution)?, test_timeout()?)?;
    ensure!(report.has_passed(), "{report}");
    Ok(())
}

fn snapshots(solution: Solution) -> Result<()> {
    let mut judge = Judge::of_builds(solution, test_timeout()?)?;
    for case in cases::all(solution)? {
        let Some(name) = &case.snapshot else { continue };
        let outcome = judge.outcome(&case.title, &case.input)?;
        if is_readable(outcome.stdout.as_bytes()) {
            let input =
                if is_readable(&case.input) { &*case.input } else { b"(too long to show)\n" };
            assert_snapshot(&format!("{}__{name}", solution.name), &transcript(input, &outcome));
        } else {
            let title = case.title;
            ensure!(
                case.answer.is_some(),
                "{title} has too long an output to review: give it an .out"
            );
        }
    }
    Ok(())
}

/// Whether a person will review this much.
fn is_readable(text: &[u8]) -> bool {
    text.split_inclusive(|&byte| byte == b'\n').count() <= 200 && text.len() <= 20_000
}
