//! Makes a failing input as small as single steps can.

use super::judge::{Failure, Judge};
use anyhow::Result;
use indicatif::{ProgressBar, ProgressStyle};
use std::collections::HashSet;

/// Takes steps that still fail until there is none.
///
/// After a step it goes on from the same place in the new list of steps, since the earlier ones
/// have mostly just passed, and comes back to those at the end. No input is run twice.
pub fn shrink(judge: &Judge, mut failure: Failure, progress: &ProgressBar) -> Result<Failure> {
    progress.set_style(ProgressStyle::with_template("{spinner} shrinking: {msg}")?);
    let (mut tried, mut from) = (HashSet::new(), 0);
    'steps: loop {
        for (at, input) in (judge.problem.smaller)(&failure.input).enumerate().skip(from) {
            progress.set_message(format!("{} bytes, {} runs", failure.input.len(), tried.len()));
            if tried.insert(input.clone())
                && let Some(smaller) = judge.failure(&input)?
            {
                // A bold step changes the whole list, and makes the next runs cheap.
                from = if 4 * input.len() < 3 * failure.input.len() { 0 } else { at };
                failure = smaller;
                continue 'steps;
            }
        }
        if std::mem::take(&mut from) == 0 {
            return Ok(failure);
        }
    }
}
