//! Every small input, against the reference.

use crate::programs::assert_answers;
use crate::shapes::{all_patterns, stackings_by_volume};
use crate::{both_builds, in_process};
use itertools::Itertools;
use pretty_assertions::assert_eq;
use testkit::{Problem, cubes, transform, turret};

/// Asserts that both builds answer as the reference does.
pub fn check(problem: &Problem, input: &str) {
    let answer = (problem.reference)(input);
    for program in both_builds(problem.name) {
        assert_answers(&program, input, &answer);
    }
}

fn check_pair(pair: transform::Pair) {
    let input = transform::input(&pair);
    let expected = (format!("{}\n", transform::answer(&pair)), None);
    assert_eq!(in_process::solve("transform", input.as_bytes()), expected, "{input}");
}

#[test]
fn queens_boards_to_size_10() {
    check(&turret::PROBLEM, &turret::input(&(4..=10).flat_map(turret::all_boards).collect_vec()));
}

#[test]
fn permutations_to_size_6() {
    let boards = (1..=6).flat_map(|size| (0..size).permutations(size));
    check(&turret::PROBLEM, &turret::input(&boards.collect_vec()));
}

#[test]
fn stackings_of_up_to_12_cubes() {
    check(&cubes::PROBLEM, &cubes::input(&stackings_by_volume().take(12).concat()));
}

#[test]
fn pairs_of_patterns_to_size_2() {
    for size in 1..=2 {
        all_patterns(size).cartesian_product(all_patterns(size)).map_into().for_each(check_pair);
    }
}

#[test]
fn patterns_of_size_3_against_their_images() {
    for before in all_patterns(3) {
        for after in transform::images(&before) {
            check_pair([before.clone(), after]);
        }
    }
}
