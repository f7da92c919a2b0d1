//! `testkit`'s inputs obey the statements, reach their bounds, and are what their names say.

use crate::programs::ROOT;
use itertools::{Itertools, chain};
use pretty_assertions::assert_eq;
use std::collections::BTreeMap;
use testkit::{PROBLEMS, Problem, SEED, cubes, transform, turret};

/// Each quantity that a statement bounds.
const BOUNDS: [(&str, (usize, usize)); 6] = [
    ("cubes: height", (1, 20)),
    ("cubes: row length", (1, 20)),
    ("cubes: rows", (1, 11)),
    ("transform: size", (1, 10)),
    ("turret: column", (0, 19)),
    ("turret: size", (4, 20)),
];

/// Asserts a statement's rules, and returns the quantities that it bounds.
fn measure(problem: &Problem, input: &str) -> Vec<(&'static str, usize)> {
    let mut found = Vec::new();
    match problem.name {
        "turret" => {
            assert_eq!(turret::input(&turret::parse(input)), input);
            for board in turret::parse(input) {
                let size = board.len();
                assert!(board.iter().copied().sorted().eq(0..size), "{input}");
                assert!((0..size).map(|row| board[row] + row).all_unique(), "{input}");
                assert!((0..size).map(|row| board[row] + size - row).all_unique(), "{input}");
                found.push(("turret: size", size));
                found.extend(board.iter().map(|&column| ("turret: column", column)));
            }
        }
        "cubes" => {
            assert_eq!(cubes::input(&cubes::parse(input)), input);
            for rows in cubes::parse(input) {
                let fits = |(upper, lower): (&Vec<_>, &Vec<_>)| {
                    (0..lower.len()).all(|j| upper.get(j) >= lower.get(j))
                };
                assert!(rows.iter().all(|row| row.iter().rev().is_sorted()), "{input}");
                assert!(rows.iter().tuple_windows().all(fits), "{input}");
                found.push(("cubes: rows", rows.len()));
                found.extend(rows.iter().map(|row| ("cubes: row length", row.len())));
                found.extend(rows.iter().flatten().map(|&height| ("cubes: height", height)));
            }
        }
        "transform" => {
            let pair = transform::parse(input);
            assert_eq!(transform::input(&pair), input);
            assert!(pair.concat().iter().all(|row| row.len() == pair[1].len()), "{input}");
            found.push(("transform: size", pair[0].len()));
        }
        _ => {}
    }
    found
}

fn ranges(inputs: fn(&Problem) -> Vec<String>) -> Vec<(&'static str, (usize, usize))> {
    let found = PROBLEMS
        .into_iter()
        .flat_map(|problem| inputs(problem).into_iter().flat_map(|input| measure(problem, &input)));
    let ranges = found.into_grouping_map().minmax().into_iter();
    Vec::from_iter(BTreeMap::from_iter(
        ranges.map(|(what, range)| (what, range.into_option().unwrap())),
    ))
}

fn named(problem: &Problem) -> Vec<String> {
    problem.named_inputs(SEED).into_iter().map(|(_, input)| input).collect()
}

#[test]
fn named_inputs_reach_every_bound() {
    assert_eq!(ranges(named), BOUNDS);
}

#[test]
fn random_inputs_reach_every_bound() {
    assert_eq!(ranges(|problem| problem.random_inputs(SEED).take(300).collect()), BOUNDS);
}

#[test]
fn shrinking_steps_stay_valid_and_get_smaller() {
    let steps = |problem: &Problem| {
        let weight = |input: &str| {
            let numbers = input.split_whitespace().filter_map(|word| word.parse::<usize>().ok());
            (numbers.sum::<usize>(), input.matches('@').count())
        };
        let steps_from = |input: String| {
            let steps = (problem.smaller)(&input);
            steps.inspect(move |step| assert!(weight(step) < weight(&input), "{input}{step}"))
        };
        let inputs = chain(named(problem), problem.random_inputs(SEED).take(10));
        inputs.filter(|input| input.len() < 2000).flat_map(steps_from).collect()
    };
    assert_eq!(ranges(steps), BOUNDS);
}

#[test]
fn turret_has_a_board_of_every_size() {
    let boards = named(&turret::PROBLEM).into_iter().flat_map(|input| turret::parse(&input));
    assert!(boards.map(|board| board.len()).unique().sorted().eq(4..=20));
}

#[test]
fn transform_families_have_the_answers_in_their_names() {
    for (family, input) in (0..20).flat_map(|seed| transform::PROBLEM.named_inputs(seed)) {
        let [before, after] = transform::parse(&input);
        let images = transform::images(&before).into_iter().zip(transform::ANSWERS);
        let fitting = images.filter(|(image, _)| *image == after).map(|(_, n)| n).collect_vec();
        let named = family.split('_').filter_map(|word| word.parse::<u8>().ok()).collect_vec();
        if family.starts_with("near_miss") || named == [7] {
            assert_eq!(fitting, [0; 0], "{family}");
        } else if let Some(least) = named.first() {
            assert_eq!(fitting.iter().min(), Some(least), "{family}");
            assert!(named.iter().all(|answer| fitting.contains(answer)), "{family}");
        }
    }
}

#[test]
fn references_give_the_known_answers_to_the_traps() {
    let reference = transform::PROBLEM.reference;
    for (pattern, answer) in [("@@@ --- @@@", 2), ("@- --", 5), ("@", 1), ("@@- --- ---", 6)] {
        let size = pattern.split(' ').count();
        assert_eq!(reference(&format!("{size} {pattern} {pattern}")), format!("{answer}\n"));
    }
    let padded = (turret::PROBLEM.reference)("11 0 2 4 6 8 10 1 3 5 7 9");
    assert_eq!(padded.lines().next(), Some("  0  2  4  6  8 10  1  3  5  7  9"));
}

#[test]
fn transform_in_is_the_sample() {
    let file = std::fs::read_to_string(format!("{ROOT}/transform.in")).unwrap();
    assert_eq!(file, transform::PROBLEM.sample);
}
