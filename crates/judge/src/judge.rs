//! Runs one program on trial after trial.

use crate::process::{Ending, MOST_OUTPUT};
use crate::verdict::{Comparison, Failure};
use crate::{Program, Solution, Trial};
use anyhow::{Context, Result, ensure};
use std::env;
use std::time::Duration;

pub struct Judge {
    program: Program,
    timeout: Duration,
    comparison: Comparison,
    /// The titles of the trials that ran out of time, but ended on a second try.
    slow_starts: Vec<String>,
    /// Whether an output has passed only because white space at the ends does not count.
    was_lenient: bool,
}

impl Judge {
    /// With `is_exact`, white space at the ends of lines counts wherever the answer is exact.
    pub fn new(
        solution: Solution,
        program: Program,
        timeout: Duration,
        is_exact: bool,
    ) -> Result<Judge> {
        let comparison = Comparison { is_exact, tolerance: solution.tolerance()? };
        Ok(Judge { program, timeout, comparison, slow_starts: Vec::new(), was_lenient: false })
    }

    /// How the program fails a trial, if it does.
    pub fn failure(&mut self, trial: &Trial) -> Result<Option<Failure>> {
        // Only a program that is stuck in a loop writes this much more than the answer.
        let flood =
            trial.answer.as_ref().map_or(MOST_OUTPUT, |it| (1 << 22) + 16 * it.len() as u64);
        let mut run = self.program.run(&trial.input, self.timeout, flood)?;
        // A busy machine or a cold start can make one run slow.
        if run.ending == Ending::TimedOut {
            run = self.program.run(&trial.input, self.timeout, flood)?;
            self.slow_starts.extend((run.ending != Ending::TimedOut).then(|| trial.title.clone()));
        }
        let failure = self.comparison.failure(&run, trial);
        if failure.is_none() && trial.is_exact && !self.comparison.is_exact {
            let strict = Comparison { is_exact: true, ..self.comparison };
            self.was_lenient |= strict.failure(&run, trial).is_some();
        }
        Ok(failure)
    }

    /// What the user should know beside the verdicts, as whole lines.
    pub fn notes(&self) -> String {
        let mut notes = String::new();
        if let [first, others @ ..] = &self.slow_starts[..] {
            let others = if others.is_empty() { "" } else { " and on later inputs" };
            notes +=
                &format!("A slow first try on {first}{others} was run again, and ended in time.\n");
        }
        if self.was_lenient {
            notes += "White space at the ends of lines differs, which a strict checker might not \
                      accept: see --exact.\n";
        }
        notes
    }
}

/// A time limit, as the user types it.
pub fn seconds(text: &str) -> Result<Duration> {
    let time = Duration::try_from_secs_f64(text.parse()?)?;
    ensure!(!time.is_zero(), "it must be more than 0");
    Ok(time)
}

/// How long a run may take in the tests: `JUDGE_SECONDS`, or else 10 seconds.
pub fn test_timeout() -> Result<Duration> {
    seconds(&env::var("JUDGE_SECONDS").unwrap_or("10".into())).context("bad JUDGE_SECONDS")
}
