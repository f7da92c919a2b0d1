//! What a judge would say of a run.

use crate::process::{Ending, Run};
use crate::show;
use itertools::Itertools;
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
}

/// How closely an output must match.
#[derive(Clone, Copy, PartialEq)]
pub enum Match {
    /// Byte for byte.
    Exact,
    /// But for white space at the ends of lines and of the whole, as most judges have it.
    Lenient,
}

/// A run that a judge would not accept.
pub struct Failure {
    /// How it fails.
    pub verdict: Verdict,
    /// What it was given.
    pub input: Vec<u8>,
    expected: Vec<u8>,
    printed: Vec<u8>,
    ending: Ending,
    errors: Vec<u8>,
}

impl Failure {
    /// Judges a run on `input`.
    pub fn of(run: &Run, input: &[u8], expected: &[u8], closeness: Match) -> Option<Failure> {
        let [expected, printed] = [expected, &run.output].map(|text| match closeness {
            Match::Exact => text.to_vec(),
            Match::Lenient => trim_ends(&String::from_utf8_lossy(text)).into_bytes(),
        });
        let verdict = match run.ending {
            Ending::TimedOut => Verdict::TimeOut,
            Ending::Flooded => Verdict::Flood,
            Ending::Exited(status) if !status.success() => Verdict::Crash,
            _ if printed == expected => return None,
            _ if words(&printed) == words(&expected) => Verdict::PresentationError,
            _ => Verdict::WrongAnswer,
        };
        let (input, ending, errors) = (input.to_vec(), run.ending, run.errors.clone());
        Some(Failure { verdict, input, expected, printed, ending, errors })
    }

    /// The input under `title`, the difference, and the end of standard error, each cut short.
    pub fn details(&self, title: &str, lines: [usize; 3]) -> String {
        let difference = match self.verdict {
            Verdict::TimeOut => String::new(), // it never got as far as an answer
            _ => show::difference(&self.expected, &self.printed),
        };
        [
            show::first_lines(title, &show::readable(&self.input), lines[0]),
            show::first_lines(show::DIFFERENCE, &difference, lines[1]),
            show::last_lines("Standard error:", &show::readable(&self.errors), lines[2]),
        ]
        .concat()
    }
}

impl fmt::Display for Failure {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match (self.verdict, self.ending) {
            (Verdict::Crash, Ending::Exited(status)) => write!(formatter, "crash ({status})"),
            (Verdict::TimeOut, _) => write!(formatter, "time-out"),
            (Verdict::Flood, _) => {
                write!(formatter, "wrong answer (stopped for flooding its output)")
            }
            (Verdict::PresentationError, _) => write!(formatter, "presentation error"),
            _ => write!(formatter, "wrong answer"),
        }
    }
}

/// A text without the white space at the end of each line, or empty lines at its end.
pub fn trim_ends(text: &str) -> String {
    let trimmed = text.lines().map(str::trim_ascii_end).join("\n");
    trimmed.trim_ascii_end().lines().flat_map(|line| [line, "\n"]).collect()
}

fn words(text: &[u8]) -> Vec<Vec<&[u8]>> {
    let lines = text.split(|&byte| byte == b'\n').map(|line| {
        line.split(u8::is_ascii_whitespace).filter(|word| !word.is_empty()).collect_vec()
    });
    lines.filter(|words| !words.is_empty()).collect()
}
