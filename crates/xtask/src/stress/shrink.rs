//! Makes a failing input as small as single steps can.

use super::runner::{Judge, Trial};
use anyhow::Result;
use indicatif::{ProgressBar, ProgressStyle};
use judge::verdict::Failure;
use std::collections::HashSet;
use testkit::Problem;

/// Takes steps that still fail in the same way until there is none.
///
/// After a step it goes on from the same place in the new list of steps, since the earlier ones
/// have mostly just passed, and comes back to those at the end. No input is run twice.
pub fn shrink(
    problem: &Problem,
    judge: &Judge,
    (mut trial, mut failure): (Trial, Failure),
    progress: &ProgressBar,
) -> Result<(Trial, Failure)> {
    progress.set_style(ProgressStyle::with_template("{spinner} shrinking: {msg}")?);
    let (mut tried, mut from) = (HashSet::new(), 0);
    'steps: while let Some(larger) = trial.clean.clone() {
        for (at, input) in (problem.smaller)(&larger).enumerate().skip(from) {
            progress.set_message(format!("{} bytes, {} runs", larger.len(), tried.len()));
            if !tried.insert(input.clone()) {
                continue;
            }
            let step = Trial::of(problem, String::new(), input);
            if let Some(smaller) = judge.failure(&step)?.filter(|it| it.verdict == failure.verdict)
            {
                // A bold step changes the whole list, and makes the next runs cheap.
                from = if 4 * step.input.len() < 3 * larger.len() { 0 } else { at };
                (trial, failure) = (step, smaller);
                continue 'steps;
            }
        }
        if std::mem::take(&mut from) == 0 {
            break;
        }
    }
    Ok((trial, failure))
}
