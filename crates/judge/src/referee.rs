//! The verdict on one run.

use crate::checker::Checker;
use crate::comparison::{Comparison, verdict_on};
use crate::process::{Ending, MOST_OUTPUT, Run};
use crate::{Answer, Failure, TestCase, Verdict, show};
use anyhow::{Context, Result};

/// How many lines are shown of an output that a checker has rejected.
const LINES: usize = 8;

/// What decides whether an output is right.
pub enum Referee {
    Comparison(Comparison),
    Checker(Checker),
}

impl Referee {
    /// How a run fails, if it does. An error means that there is no verdict.
    pub fn failure(&self, run: &Run, case: &TestCase) -> Result<Option<Failure>> {
        let failed = |verdict: Verdict| Failure::new(verdict, case, run);
        let verdict_on_ending = match run.ending {
            Ending::TimedOut(_) => return Ok(Some(failed(Verdict::TimeOut))),
            Ending::Flooded => Some(Verdict::Flood),
            Ending::Exited(status) => match status.code() {
                Some(0) => None,
                Some(1) if case.answer.is_none() => None, // a refusal of the input
                _ => Some(Verdict::Crash),
            },
        };
        let Some(answer) = &case.answer else { return Ok(verdict_on_ending.map(failed)) };
        let expected = answer.expected_of(&run.output)?;
        match self {
            Referee::Comparison(comparison) => {
                let is_exact = comparison.is_exact && matches!(answer, Answer::Computed(_));
                let comparison = Comparison { is_exact, ..*comparison };
                let difference = comparison.difference(&expected, &run.output);
                let verdict = verdict_on_ending.or_else(|| difference.as_ref().map(verdict_on));
                Ok(verdict.map(|verdict| Failure { difference, ..failed(verdict) }))
            }
            Referee::Checker(_) if verdict_on_ending.is_some() => Ok(verdict_on_ending.map(failed)),
            Referee::Checker(checker) => {
                let objection = checker.objection(&case.input, &run.output, &expected);
                let objection =
                    objection.with_context(|| format!("no verdict on {}", case.title))?;
                Ok(objection.map(|objection| {
                    let output = show::first_lines("Output:", &show::readable(&run.output), LINES);
                    Failure { remarks: output + &objection.message, ..failed(objection.verdict) }
                }))
            }
        }
    }

    /// Where one answer is right, only a program that is stuck in a loop writes this much more.
    pub fn most_output(&self, case: &TestCase) -> u64 {
        match (self, case.answer.as_ref().and_then(Answer::bytes)) {
            (Referee::Comparison(_), Some(answer)) => (4 << 20) + 16 * answer.len() as u64,
            _ => MOST_OUTPUT,
        }
    }

    /// Whether an output that passes would fail if white space at the ends counted.
    pub fn is_lenient_to(&self, run: &Run, case: &TestCase) -> bool {
        match (self, &case.answer) {
            (Referee::Comparison(comparison), Some(answer @ Answer::Computed(_)))
                if !comparison.is_exact =>
            {
                let strict = Comparison { is_exact: true, ..*comparison };
                let expected = answer.expected_of(&run.output);
                expected.is_ok_and(|it| strict.difference(&it, &run.output).is_some())
            }
            _ => false,
        }
    }
}
