//! Makes a failing input as small as single steps can.

use super::inputs::Inputs;
use anyhow::Result;
use indicatif::ProgressBar;
use judge::{Failure, Judge, clean_input};
use std::collections::HashSet;

/// Takes steps that still fail in the same way until there is none. It gives nothing if the input
/// cannot be shrunk: there are no steps for it, or the reference does not stand behind its answer.
///
/// After a step it goes on from the same place in the new list of steps, since the earlier ones
/// have mostly just passed, and comes back to those at the end. No input is run twice.
pub fn shrink(
    inputs: &Inputs,
    judge: &mut Judge,
    first: &Failure,
    progress: &ProgressBar,
) -> Result<Option<Failure>> {
    let Some(problem) = inputs.kit() else { return Ok(None) };
    let Some(mut larger) = clean_input(problem, &first.trial.input) else { return Ok(None) };
    let trial = |input: &str| inputs.trial("a smaller input".into(), input.as_bytes());
    if !trial(&larger).is_ok_and(|clean| clean.agrees_with(&first.trial)) {
        return Ok(None);
    }
    let (mut smallest, mut tried, mut from) = (first.clone(), HashSet::new(), 0);
    'steps: loop {
        for (at, input) in (problem.smaller)(&larger).enumerate().skip(from) {
            progress.set_message(format!("shrinking {} bytes, {} runs", larger.len(), tried.len()));
            if !tried.insert(input.clone()) {
                continue;
            }
            if let Some(failure) =
                judge.failure(&trial(&input)?)?.filter(|failure| failure.verdict == first.verdict)
            {
                // A bold step changes the whole list, and makes the next runs cheap.
                from = if 4 * input.len() < 3 * larger.len() { 0 } else { at };
                (larger, smallest) = (input, failure);
                continue 'steps;
            }
        }
        if std::mem::take(&mut from) == 0 {
            return Ok(Some(smallest));
        }
    }
}
