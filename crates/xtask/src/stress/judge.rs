//! Verdicts.

use super::process::{Ending, Program, Run};
use anyhow::Result;
use std::ffi::OsString;
use std::time::Duration;
use testkit::Problem;

/// A program that writes this much more than the answer is stopped.
const FLOOD_BYTES: usize = 1 << 20;

pub struct Failure {
    pub verdict: String,
    pub input: String,
    pub expected: String,
    pub run: Run,
}

pub struct Judge<'a> {
    pub problem: &'a Problem,
    program: Program<'a>,
}

impl<'a> Judge<'a> {
    pub fn new(problem: &'a Problem, command: &'a [OsString], timeout: Duration) -> Result<Self> {
        Ok(Judge { problem, program: Program::new(command, timeout)? })
    }

    /// How the program fails on `input`, if it does.
    pub fn failure(&self, input: &str) -> Result<Option<Failure>> {
        let expected = (self.problem.reference)(input);
        let run = self.program.run(input, expected.len() + FLOOD_BYTES)?;
        let verdict = match run.ending {
            Ending::TimedOut => "time-out".to_string(),
            Ending::Flooded => "wrong answer (stopped for flooding its output)".to_string(),
            Ending::Exited(status) if !status.success() => format!("crash ({status})"),
            _ if run.output == expected.as_bytes() => return Ok(None),
            _ if ink(&run.output).eq(ink(expected.as_bytes())) => "presentation error".to_string(),
            _ => "wrong answer".to_string(),
        };
        Ok(Some(Failure { verdict, input: input.to_string(), expected, run }))
    }
}

/// All but the white space.
fn ink(text: &[u8]) -> impl Iterator<Item = &u8> {
    text.iter().filter(|byte| !byte.is_ascii_whitespace())
}
