//! Compares an output with the answer, as a judge with no checker does.

use crate::Verdict;
use crate::difference::Difference;
use crate::text::{lines, trim_ends, words};
use itertools::Itertools;

/// How closely an output must match.
#[derive(Clone, Copy)]
pub struct Comparison {
    /// Whether white space at the ends of lines and of the whole counts. At most judges it does not.
    pub is_exact: bool,
    /// How far a number may be from the answer's, absolutely or relatively.
    pub tolerance: Option<f64>,
}

impl Comparison {
    /// The two texts as they were compared, unless they match.
    pub fn difference(self, answer: &[u8], output: &[u8]) -> Option<Difference> {
        let answer = match self.tolerance {
            Some(tolerance) => with_near_numbers(answer, output, tolerance),
            None => answer.into(),
        };
        let difference = match self.is_exact {
            true => Difference { expected: answer, printed: output.into() },
            false => Difference { expected: trim_ends(&answer), printed: trim_ends(output) },
        };
        (difference.expected != difference.printed).then_some(difference)
    }
}

pub fn verdict_on(difference: &Difference) -> Verdict {
    match words_by_line(&difference.expected) == words_by_line(&difference.printed) {
        true => Verdict::PresentationError,
        false => Verdict::WrongAnswer,
    }
}

fn words_by_line(text: &[u8]) -> Vec<Vec<&[u8]>> {
    lines(text).map(|line| words(line).collect_vec()).filter(|words| !words.is_empty()).collect()
}

/// The answer, with the output's own word in place of each number that it comes near enough to.
fn with_near_numbers(answer: &[u8], output: &[u8], tolerance: f64) -> Vec<u8> {
    let mut printed = words(output);
    let mut text = Vec::new();
    for piece in answer.split_inclusive(u8::is_ascii_whitespace) {
        let (right, space) = piece.split_at(piece.trim_ascii_end().len());
        if !right.is_empty() {
            let near = printed.next().filter(|found| is_near(right, found, tolerance));
            text.extend_from_slice(near.unwrap_or(right));
        }
        text.extend_from_slice(space);
    }
    text
}

fn is_near(right: &[u8], found: &[u8], tolerance: f64) -> bool {
    let (Some(right), Some(found)) = (number(right), number(found)) else { return false };
    // The small extra keeps rounding from failing a difference of exactly the tolerance.
    (right - found).abs() <= (tolerance + 2.0 * f64::EPSILON) * right.abs().max(1.0)
}

fn number(word: &[u8]) -> Option<f64> {
    String::from_utf8_lossy(word).parse().ok().filter(|number: &f64| number.is_finite())
}
