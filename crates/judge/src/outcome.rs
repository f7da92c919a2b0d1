//! A run as a snapshot keeps it.

use crate::process::Run;
use std::fmt;

/// What a judge and a user see of a run. Debugging output is no part of it.
#[derive(Debug, PartialEq)]
pub struct Outcome {
    pub code: Option<i32>,
    pub stdout: String,
    /// The last line of standard error after a failure, from its `line N: ` if it has one.
    pub message: String,
}

impl Run {
    pub fn outcome(&self) -> Outcome {
        let code = self.ending.code();
        let errors = String::from_utf8_lossy(&self.errors);
        let last_line = match code {
            Some(0) => "",
            _ => errors.split_inclusive('\n').next_back().unwrap_or_default(),
        };
        let mut tails = last_line.match_indices("line ").map(|(at, _)| &last_line[at..]);
        let message = tails.find(|tail| starts_with_place(tail)).unwrap_or(last_line).into();
        Outcome { code, stdout: String::from_utf8_lossy(&self.output).into(), message }
    }
}

fn starts_with_place(text: &str) -> bool {
    let place = text.strip_prefix("line ").and_then(|rest| rest.split_once(": "));
    place.is_some_and(|(number, _)| number.parse::<usize>().is_ok())
}

impl fmt::Display for Outcome {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let failed = if self.code == Some(0) { "" } else { "(refused) " };
        write!(formatter, "{}{failed}{}", self.stdout, self.message)
    }
}
