//! Makes a failing input as small as single steps can.

use super::inputs::Inputs;
use anyhow::Result;
use indicatif::ProgressBar;
use judge::{Answer, Failure, Judge, clean_input};
use std::collections::HashSet;

/// Takes steps that still fail in the same way until there is none. It gives nothing if the input
/// cannot be shrunk: there are no steps for it, or the reference does not stand behind its answer.
/// No input is run twice.
pub fn shrink(
    inputs: &Inputs,
    judge: &mut Judge,
    first: &Failure,
    progress: &ProgressBar,
) -> Result<Option<Failure>> {
    let Some(problem) = inputs.kit() else { return Ok(None) };
    let Some(mut larger) = clean_input(problem, &first.case.input) else { return Ok(None) };
    let answer = inputs.answer(larger.as_bytes()).ok();
    if !answer.as_ref().and_then(Answer::bytes).is_some_and(|it| first.case.has_answer(it)) {
        return Ok(None);
    }
    let mut smallest = first.clone();
    let mut tried = HashSet::new();
    'steps: loop {
        for input in (problem.smaller)(&larger) {
            progress.set_message(format!("shrinking {} bytes, {} runs", larger.len(), tried.len()));
            if !tried.insert(input.clone()) {
                continue;
            }
            let failure =
                judge.failure(&inputs.case("a smaller input".into(), input.as_bytes())?)?;
            if let Some(failure) = failure.filter(|failure| failure.verdict == first.verdict) {
                larger = input;
                smallest = failure;
                continue 'steps;
            }
        }
        return Ok(Some(smallest));
    }
}
