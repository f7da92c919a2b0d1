//! What the problems have in common whose input is a batch of cases.

use crate::{Inputs, Rng};
use std::iter;
use std::ops::Range;

/// Reads cases up to the closing 0, or the first word that is no number.
/// `case` gets a case's size and the numbers after it.
pub fn parse<Case>(
    input: &str,
    case: impl Fn(usize, &mut dyn Iterator<Item = usize>) -> Case,
) -> Vec<Case> {
    let mut numbers = input.split_whitespace().map_while(|word| word.parse().ok());
    iter::from_fn(|| Some(case(numbers.next().filter(|&size| size > 0)?, &mut numbers))).collect()
}

/// One to five cases.
pub fn a_few<Case>(rng: &mut Rng, case: fn(&mut Rng) -> Case) -> Vec<Case> {
    (0..rng.usize(1..=5)).map(|_| case(rng)).collect()
}

/// The whole of `0..length`, then its halves, its quarters, and so on to single places.
pub fn spans(length: usize) -> impl Iterator<Item = Range<usize>> {
    let steps = iter::successors(Some(length.max(1)), |&step| (step > 1).then(|| step.div_ceil(2)));
    steps.flat_map(move |step| (0..length).step_by(step).map(move |at| at..length.min(at + step)))
}

/// As many `least` cases, then `cases` with a span left out, then with one a step smaller.
pub fn smaller<Case: Clone + 'static>(
    cases: Vec<Case>,
    least: Case,
    smaller_case: fn(&Case) -> Vec<Case>,
    input: fn(&[Case]) -> String,
) -> Inputs {
    let all_least = Some(input(&vec![least; cases.len()]));
    let all_least = all_least.filter(|text| text.len() < input(&cases).len());
    let dropped = spans(cases.len()).skip(1).map(|span| (span, None));
    let replaced = cases.clone().into_iter().enumerate().flat_map(move |(at, case)| {
        smaller_case(&case).into_iter().map(move |case| (at..at + 1, Some(case)))
    });
    let edited = dropped.chain(replaced).map(move |(span, case)| {
        input(&[&cases[..span.start], case.as_slice(), &cases[span.end..]].concat())
    });
    Box::new(all_least.into_iter().chain(edited))
}
