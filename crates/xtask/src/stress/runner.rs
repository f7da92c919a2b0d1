//! Runs one solution on input after input.

use super::mirror::Mirror;
use anyhow::Result;
use judge::process::{self, Limits};
use judge::verdict::{Failure, Match, Verdict};
use std::cell::Cell;
use std::ffi::OsString;
use std::process::Command;
use std::time::Duration;
use testkit::Problem;

/// A program that writes this much more than the answer is stopped.
const FLOOD_BYTES: usize = 1 << 20;

/// An input and what it must be answered with.
pub struct Trial {
    pub title: String,
    pub input: Vec<u8>,
    pub answer: String,
    /// The input in its clean form, if the reference stands behind the answer. Only then is the
    /// answer right to the byte, and can the input be shrunk.
    pub clean: Option<String>,
}

impl Trial {
    pub fn of(problem: &Problem, title: String, input: String) -> Trial {
        Trial {
            title,
            answer: (problem.reference)(&input),
            input: input.clone().into(),
            clean: Some(input),
        }
    }
}

pub struct Judge<'a> {
    pub command: &'a [OsString],
    pub timeout: Duration,
    pub closeness: Match,
    pub mirror: Option<Mirror>,
    /// Whether an output has passed only because the match is lenient.
    pub was_lenient: Cell<bool>,
}

impl Judge<'_> {
    /// How the program fails a trial, if it does.
    pub fn failure(&self, trial: &Trial) -> Result<Option<Failure>> {
        let mut command = command(self.command, self.mirror.as_ref(), &trial.input)?;
        let limits = Limits {
            time: self.timeout,
            output: (trial.answer.len() + FLOOD_BYTES) as u64,
            output_file: self.mirror.as_ref().map(|mirror| &*mirror.output),
        };
        let (run, answer) =
            (process::run(&mut command, &trial.input, &limits)?, trial.answer.as_bytes());
        let closeness = if trial.clean.is_some() { self.closeness } else { Match::Lenient };
        let failure = Failure::of(&run, &trial.input, answer, closeness);
        if failure.is_none() && trial.clean.is_some() && run.output != answer {
            self.was_lenient.set(true);
        }
        Ok(failure)
    }

    /// Whether a trial that has failed passes on another try. A time-out is too slow for many.
    pub fn passes_again(&self, trial: &Trial, verdict: Verdict) -> Result<bool> {
        for _ in 0..if verdict == Verdict::TimeOut { 1 } else { 5 } {
            if self.failure(trial)?.is_none() {
                return Ok(true);
            }
        }
        Ok(false)
    }
}

/// The user's command, ready to run on `input`.
pub fn command(words: &[OsString], mirror: Option<&Mirror>, input: &[u8]) -> Result<Command> {
    let mut command = Command::new(&words[0]);
    mirror.map(|mirror| mirror.prepare(&mut command, input)).transpose()?;
    command.args(&words[1..]);
    Ok(command)
}
