//! `testkit`'s inputs obey the statements, reach their bounds, and are what their names say.

use crate::checkout::{OURS, WORKSPACE};
use itertools::{Itertools, chain};
use pretty_assertions::assert_eq;
use testkit::{PROBLEMS, Problem, SEED, cubes, transform, turret};

/// Asserts that valid `inputs` reach both ends of each range in a statement, and no further.
fn assert_every_bound_is_reached(inputs: fn(&Problem) -> Vec<String>) {
    let valid = |problem: Problem| {
        inputs(&problem).into_iter().inspect(move |it| assert!((problem.is_valid)(it), "{it}"))
    };
    let range = |all: Vec<usize>| all.into_iter().minmax().into_option().unwrap();
    let boards = valid(turret::PROBLEM).flat_map(|input| turret::parse(&input)).collect_vec();
    assert_eq!(range(boards.iter().map(Vec::len).collect()), (4, 20), "a board's size");
    assert_eq!(range(boards.concat()), (0, 19), "a column");
    let stackings = valid(cubes::PROBLEM).flat_map(|input| cubes::parse(&input)).collect_vec();
    assert_eq!(range(stackings.iter().map(Vec::len).collect()), (1, 11), "rows");
    assert_eq!(range(stackings.iter().flatten().map(Vec::len).collect()), (1, 20), "a row");
    assert_eq!(range(stackings.concat().concat()), (1, 20), "a height");
    let sizes = valid(transform::PROBLEM).map(|input| transform::parse(&input)[0].len());
    assert_eq!(range(sizes.collect()), (1, 10), "a pattern's size");
}

fn named(problem: &Problem) -> Vec<String> {
    problem.named_inputs(SEED).into_iter().map(|(_, input)| input).collect()
}

#[test]
fn every_module_has_a_problem_and_makes_valid_inputs_for_it() {
    for problem in PROBLEMS {
        WORKSPACE.solution(problem.name).unwrap();
        for input in chain(named(problem), problem.random_inputs(SEED).take(20)) {
            let steps = (problem.smaller)(&input).take(20);
            let invalid = chain([input.clone()], steps).find(|input| !(problem.is_valid)(input));
            assert_eq!(invalid, None, "{}", problem.name);
        }
    }
}

#[test]
fn inputs_outside_the_statements_are_not_valid() {
    let long_row = format!("1\n{}0\n0\n", "1 ".repeat(21));
    for (problem, inputs) in [
        (
            turret::PROBLEM,
            vec!["1 0\n0\n", "4 0 1 2 3\n0\n", "4 1 3 0 4\n0\n", "4 1 3 0 2\n", "4 1 3\n0\n", "x"],
        ),
        (
            cubes::PROBLEM,
            vec!["1\n1 2 0\n0\n", "2\n1 0\n1 1 0\n0\n", "1\n21 0\n0\n", "1\n0\n0\n", &long_row],
        ),
        (transform::PROBLEM, vec!["1\nx\n-\n", "2\n@\n-\n", "1\n@@\n--\n", "1\n@\n", "0\n\n", ""]),
    ] {
        assert_eq!(inputs.into_iter().find(|input| (problem.is_valid)(input)), None);
    }
}

#[test]
fn references_give_the_statements_answers_to_the_samples() {
    for solution in OURS.map(|name| WORKSPACE.solution(name).unwrap()) {
        let (input, answer) = solution.sample().unwrap();
        assert_eq!((solution.kit().unwrap().reference)(&input), answer);
    }
}

#[test]
fn named_inputs_reach_every_bound() {
    assert_every_bound_is_reached(named);
}

#[test]
fn random_inputs_reach_every_bound() {
    assert_every_bound_is_reached(|problem| problem.random_inputs(SEED).take(300).collect());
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
    assert_every_bound_is_reached(steps);
}

#[test]
fn transform_families_have_the_answers_in_their_names() {
    for (family, input) in (0..20).flat_map(|seed| transform::PROBLEM.named_inputs(seed)) {
        let pair = transform::parse(&input);
        let fitting = transform::fitting(&pair).map(|change| change.answer()).collect_vec();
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
