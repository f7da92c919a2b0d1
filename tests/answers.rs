//! Every problem in the workspace gives the right answers, and the same output as before.
//!
//! The snapshots are a test of their own, so that a wrong answer still leaves one to review.

pub mod programs;

use anyhow::{Result, ensure};
use judge::process::{Ending, MOST_OUTPUT};
use judge::{Build, Program, Report, Solution, test_timeout};
use libtest_mimic::{Arguments, Trial};
use programs::{Outcome, WORKSPACE, assert_snapshot, transcript};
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
    let report = Report::of(solution, &solution.trials()?, test_timeout()?)?;
    ensure!(report.has_passed(), "{report}");
    Ok(())
}

fn snapshots(solution: Solution) -> Result<()> {
    let [checked, submission] = Build::BOTH.map(|build| Program::built(solution, build));
    let (checked, submission) = (checked?, submission?);
    for trial in solution.trials()? {
        let (Some(name), title) = (&trial.snapshot, &trial.title) else { continue };
        let outcome_of = |program: &Program| {
            let run = program.run(&trial.input, test_timeout()?, MOST_OUTPUT)?;
            ensure!(matches!(run.ending, Ending::Exited(_)), "{title}: {}", run.ending);
            Ok(Outcome::from(&run))
        };
        let outcome = outcome_of(&checked)?;
        if trial.answer.is_none() {
            ensure!(
                is_readable(outcome.stdout.as_bytes()),
                "{title} has too long an output to review: give it an .out"
            );
            ensure!(
                outcome == outcome_of(&submission)?,
                "the submission differs from src/main.rs on {title}"
            );
        }
        // A crash is nothing to accept, and the verdicts report it.
        if is_readable(outcome.stdout.as_bytes()) && matches!(outcome.code, Some(0 | 1)) {
            let input =
                if is_readable(&trial.input) { &trial.input[..] } else { b"(too long to show)\n" };
            assert_snapshot(&format!("{}__{name}", solution.name), &transcript(input, &outcome));
        }
    }
    Ok(())
}

/// Whether a person will review this much.
fn is_readable(text: &[u8]) -> bool {
    text.split_inclusive(|&byte| byte == b'\n').count() <= 200 && text.len() <= 20_000
}
