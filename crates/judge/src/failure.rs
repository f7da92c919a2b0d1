//! What a judge would say of a run, and the evidence for it.

use crate::difference::Difference;
use crate::process::{Ending, Run};
use crate::{TestCase, show};
use std::fmt;

/// How a run fails.
#[derive(Clone, Copy, PartialEq)]
pub enum Verdict {
    /// It was stopped when its time was up.
    TimeOut,
    /// It was stopped for writing far too much.
    Flood,
    /// It ended with an exit code other than 0, or by a signal.
    Crash,
    /// Its lines hold other words than the answer's.
    WrongAnswer,
    /// Its lines that are not empty hold the right words, but are laid out wrongly.
    PresentationError,
    /// The answer is not known, and the submission does not give that of `src/main.rs`.
    BuildsDiffer,
}

/// A run that a judge would not accept.
#[derive(Clone)]
pub struct Failure {
    pub verdict: Verdict,
    pub case: TestCase,
    /// Whether a program had to be stopped on this input, for its time or for its output.
    pub was_stopped: bool,
    /// The end of its headline, if the two builds do not fail alike.
    pub(crate) builds: String,
    pub(crate) difference: Option<Difference>,
    /// Sections with what the checker has said, or with where the program ran.
    pub(crate) remarks: String,
    pub(crate) ending: Ending,
    pub(crate) errors: Vec<u8>,
}

/// How many lines each part of a failure's details may take.
pub struct Room {
    pub input: usize,
    pub difference: usize,
    pub errors: usize,
}

impl Room {
    /// Where other reports share the screen.
    pub const SMALL: Room = Room { input: 8, difference: 20, errors: 5 };
    /// Where the failure is all that is shown.
    pub const LARGE: Room = Room { input: 50, difference: 50, errors: 20 };
}

impl Failure {
    pub(crate) fn new(verdict: Verdict, case: &TestCase, run: &Run) -> Failure {
        Failure {
            verdict,
            case: case.clone(),
            was_stopped: !matches!(run.ending, Ending::Exited(_)),
            builds: String::new(),
            difference: None,
            remarks: String::new(),
            ending: run.ending,
            errors: run.errors.clone(),
        }
    }

    /// The input under `title`, the first wrong line, the whole difference, and standard error.
    pub fn details(&self, title: &str, room: Room) -> String {
        let difference = self.difference.as_ref();
        // After a crash, the output is not the cause.
        let cause = difference.filter(|_| self.verdict != Verdict::Crash);
        [
            show::first_lines(title, &show::readable(&self.case.input), room.input),
            cause.map(Difference::first_line).unwrap_or_default(),
            difference.map(|it| it.all_lines(room.difference)).unwrap_or_default(),
            show::errors("Standard error:", &self.errors, room.errors),
            self.remarks.clone(),
        ]
        .concat()
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(match self {
            Verdict::TimeOut => "time-out",
            Verdict::Flood | Verdict::WrongAnswer => "wrong answer",
            Verdict::Crash => "crash",
            Verdict::PresentationError => "presentation error",
            Verdict::BuildsDiffer => "the submission differs from src/main.rs",
        })
    }
}

impl fmt::Display for Failure {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{}", self.verdict)?;
        if self.ending.code() != Some(0) {
            write!(formatter, " ({})", self.ending)?;
        }
        formatter.write_str(&self.builds)
    }
}
