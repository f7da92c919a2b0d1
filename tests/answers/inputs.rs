//! What each problem is tested on: its `cases/`, and whatever `testkit` can make for it.

use crate::is_readable;
use crate::programs::{OURS, WORKSPACE};
use anyhow::Result;
use itertools::{Itertools, iproduct};
use judge::cases::{Case, clean_input};
use judge::verdict::Match;
use judge::workspace::Solution;
use testkit::{Problem, Rng, SEED, cubes, transform, turret};

/// A file, a named input, or a family of many.
pub struct Input {
    pub title: String,
    pub checks: Vec<Check>,
    /// The name of its snapshot, if it has one.
    pub snapshot: Option<String>,
}

pub struct Check {
    pub input: Vec<u8>,
    pub answer: Option<(String, Match)>,
}

/// The inputs by name, from the shortest. A case that cannot be read is an error of its own.
pub fn all(solution: &Solution) -> Result<Vec<(String, Result<Input>)>> {
    let mut all = Vec::new();
    for case in Case::all(solution)? {
        if case.name == "sample" && OURS.contains(&&*solution.name) {
            all.push((case.name.clone(), sample(solution, &case)));
        } else {
            all.push((format!("cases::{}", case.name), own(solution, &case)));
        }
    }
    if let Ok(problem) = solution.kit() {
        let generated = |name: &str, inputs: Vec<String>| {
            let checks = inputs.into_iter().map(|input| by_reference(problem, &input)).collect();
            Input { title: format!("the {name} input"), checks, snapshot: None }
        };
        for (name, text) in problem.named_inputs(SEED) {
            let snapshot = is_readable(text.as_bytes()).then(|| name.to_string());
            all.push((name.to_string(), Ok(Input { snapshot, ..generated(name, vec![text]) })));
        }
        let random = ("random", problem.random_inputs(SEED).take(100).collect());
        for (name, inputs) in [random].into_iter().chain(thorough(problem.name)) {
            all.push((name.to_string(), Ok(generated(name, inputs))));
        }
    }
    let length = |input: &Input| input.checks.iter().map(|check| check.input.len()).sum::<usize>();
    all.sort_by_key(|(_, input)| input.as_ref().map_or(0, length));
    Ok(all)
}

fn sample(solution: &Solution, case: &Case) -> Result<Input> {
    let (input, answer) = solution.sample()?;
    let checks = vec![Check { input: input.into(), answer: Some((answer, Match::Exact)) }];
    Ok(Input { title: WORKSPACE.shown(&case.file), checks, snapshot: Some(case.name.clone()) })
}

fn own(solution: &Solution, case: &Case) -> Result<Input> {
    let (input, given) = case.read()?;
    let snapshot = given.is_none().then(|| format!("cases__{}", case.name));
    let answer = given.map(|answer| (answer, Match::Lenient)).or_else(|| {
        let problem = solution.kit().ok()?;
        by_reference(problem, &clean_input(problem, &input)?).answer
    });
    Ok(Input {
        title: WORKSPACE.shown(&case.file),
        checks: vec![Check { input, answer }],
        snapshot,
    })
}

fn by_reference(problem: &Problem, input: &str) -> Check {
    Check { input: input.into(), answer: Some(((problem.reference)(input), Match::Exact)) }
}

/// Every small input, and inputs past the statement's bounds up to the limit of 100.
fn thorough(problem: &str) -> Vec<(&'static str, Vec<String>)> {
    let mut rng = Rng::with_seed(SEED);
    let (every_small, up_to_100) = match problem {
        "turret" => {
            let permutations = (1..=6).flat_map(|size| (0..size).permutations(size));
            let small = permutations.chain((7..=10).flat_map(turret::all_boards)).collect_vec();
            let sizes = (1..=100).chain([1]).map(|size| (0..size).collect_vec());
            let large = sizes.update(|board| rng.shuffle(board)).collect_vec();
            (vec![turret::input(&small)], vec![turret::input(&large)])
        }
        "cubes" => {
            let sides = [100, 1];
            let blocks = iproduct!(sides, sides, sides).map(|(i, j, k)| vec![vec![k; j]; i]);
            let slope = (0..100).map(|i| (1..=100 - i).rev().collect()).collect();
            let small = cubes::input(&cubes::all_by_volume().take(12).concat());
            (vec![small], vec![cubes::input(&blocks.chain([slope]).collect_vec())])
        }
        "transform" => {
            let all = |size: usize| {
                let tiles = move |bits: u32| {
                    transform::pattern(size, |row, column| bits >> (row * size + column) & 1 == 1)
                };
                (0..1 << (size * size)).map(tiles)
            };
            let small = (1..=2).flat_map(|size| iproduct!(all(size), all(size)));
            let before = transform::pattern(100, |_, _| rng.bool());
            let large = transform::images(&before).into_iter().map(|after| (before.clone(), after));
            let input = |pair: (transform::Pattern, _)| transform::input(&pair.into());
            (small.map(input).collect(), large.map(input).collect())
        }
        _ => return Vec::new(),
    };
    vec![("exhaustive", every_small), ("size_100", up_to_100)]
}
