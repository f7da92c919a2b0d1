//! What a judge would say of a run.

use crate::process::{Ending, Run};
use crate::{Trial, show};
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
#[derive(Clone, Copy)]
pub struct Comparison {
    /// Whether white space at the ends of lines and of the whole counts. At most judges it does not.
    pub is_exact: bool,
    /// How far a number may be from the answer's, absolutely or relatively.
    pub tolerance: Option<f64>,
}

/// A run that a judge would not accept.
#[derive(Clone)]
pub struct Failure {
    pub verdict: Verdict,
    pub trial: Trial,
    /// The answer and the output as they were compared, if they were.
    outputs: Option<[Vec<u8>; 2]>,
    ending: Ending,
    errors: Vec<u8>,
}

impl Comparison {
    pub fn failure(self, run: &Run, trial: &Trial) -> Option<Failure> {
        let outputs = trial.answer.as_ref().map(|answer| {
            let printed = match (self.tolerance, std::str::from_utf8(&run.output)) {
                (Some(tolerance), Ok(printed)) => rounded_to(answer, printed, tolerance).into(),
                _ => run.output.clone(),
            };
            let texts = [answer.clone().into_bytes(), printed];
            match self.is_exact && trial.is_exact {
                true => texts,
                false => texts.map(|text| trim_ends(&String::from_utf8_lossy(&text)).into()),
            }
        });
        let verdict = match (run.ending, &outputs) {
            (Ending::TimedOut, _) => Verdict::TimeOut,
            (Ending::Flooded, _) => Verdict::Flood,
            (Ending::Exited(status), None) if matches!(status.code(), Some(0 | 1)) => return None,
            (Ending::Exited(status), Some([expected, printed])) if status.success() => match () {
                _ if printed == expected => return None,
                _ if words(printed) == words(expected) => Verdict::PresentationError,
                _ => Verdict::WrongAnswer,
            },
            _ => Verdict::Crash,
        };
        let outputs = outputs.filter(|_| verdict != Verdict::TimeOut);
        let (trial, ending, errors) = (trial.clone(), run.ending, run.errors.clone());
        Some(Failure { verdict, trial, outputs, ending, errors })
    }
}

impl Failure {
    /// Whether the program did not end by itself.
    pub fn was_stopped(&self) -> bool {
        matches!(self.verdict, Verdict::TimeOut | Verdict::Flood)
    }

    /// The input under `title`, the difference, and the end of standard error, each cut short.
    pub fn details(&self, title: &str, lines: [usize; 3]) -> String {
        let difference = self.outputs.as_ref().map(|[old, new]| show::difference(old, new));
        [
            show::first_lines(title, &show::readable(&self.trial.input), lines[0]),
            show::first_lines(show::DIFFERENCE, &difference.unwrap_or_default(), lines[1]),
            show::last_lines("Standard error:", &show::readable(&self.errors), lines[2]),
        ]
        .concat()
    }
}

impl fmt::Display for Failure {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self.verdict {
            Verdict::WrongAnswer => write!(formatter, "wrong answer"),
            Verdict::PresentationError => write!(formatter, "presentation error"),
            Verdict::Crash => write!(formatter, "crash ({})", self.ending),
            Verdict::Flood => write!(formatter, "wrong answer ({})", self.ending),
            Verdict::TimeOut => write!(formatter, "time-out ({})", self.ending),
        }
    }
}

/// A text without the white space at the end of each line, or empty lines at its end.
pub fn trim_ends(text: &str) -> String {
    let trimmed = text.lines().map(str::trim_ascii_end).join("\n");
    trimmed.trim_ascii_end().lines().flat_map(|line| [line, "\n"]).collect()
}

/// `printed`, with the answer's own word in place of each number that is near enough to it.
fn rounded_to(answer: &str, printed: &str, tolerance: f64) -> String {
    let number = |word: &str| word.parse::<f64>().ok().filter(|number| number.is_finite());
    // The small extra keeps rounding from failing a difference of exactly the tolerance.
    let is_near = |right: f64, found: f64| {
        (right - found).abs() <= (tolerance + 2.0 * f64::EPSILON) * right.abs().max(1.0)
    };
    let (mut text, mut answers) = (String::new(), answer.split_ascii_whitespace());
    for piece in printed.split_inclusive(|letter: char| letter.is_ascii_whitespace()) {
        let (word, space) = piece.split_at(piece.trim_ascii_end().len());
        let right = if word.is_empty() { None } else { answers.next() };
        let near =
            right.filter(|it| number(it).zip(number(word)).is_some_and(|(a, b)| is_near(a, b)));
        text.extend([near.unwrap_or(word), space]);
    }
    text
}

fn words(text: &[u8]) -> Vec<Vec<&[u8]>> {
    let lines = text.split(|&byte| byte == b'\n').map(|line| {
        line.split(u8::is_ascii_whitespace).filter(|word| !word.is_empty()).collect_vec()
    });
    lines.filter(|words| !words.is_empty()).collect()
}
