//! The benchmark's large inputs.

use crate::{Rng, SEED, cubes, turret};
use itertools::Itertools;

/// Many items of one kind.
pub struct Workload {
    pub name: &'static str,
    pub count: usize,
    /// An item, with the white space after it.
    item: fn(&mut Rng) -> String,
}

/// The cases of the problems that have many.
pub const CASES: [Workload; 2] = [
    Workload {
        name: "turret",
        count: 300_000,
        item: |rng| open(turret::input(&[permutation(rng)])),
    },
    Workload {
        name: "cubes",
        count: 100_000,
        item: |rng| open(cubes::input(&[cubes::any_stacking(rng)])),
    },
];

/// What the next problem may read.
pub const ORDINARY: [Workload; 10] = [
    Workload { name: "list", count: 2_000_000, item: |rng| format!("{} ", integer(rng, 9)) },
    Workload { name: "wide", count: 1_000_000, item: |rng| pair(rng, 18) },
    Workload { name: "narrow", count: 1_000_000, item: |rng| pair(rng, 6) },
    Workload { name: "parse", count: 1_000_000, item: |rng| pair(rng, 6) },
    Workload { name: "short", count: 1_000_000, item: short_pair },
    Workload { name: "parse-short", count: 1_000_000, item: short_pair },
    Workload { name: "long-words", count: 4000, item: |rng| word(rng, 10_000) + "\n" },
    Workload { name: "short-words", count: 2_000_000, item: |rng| word(rng, 12) + " " },
    Workload {
        name: "floats",
        count: 2_000_000,
        item: |rng| format!("{:.6} ", 2e3 * rng.f64() - 1e3),
    },
    Workload {
        name: "lines",
        count: 400_000,
        item: |rng| (0..9).map(|_| word(rng, 12)).join(" ") + "\n",
    },
];

impl Workload {
    /// The first `count` items, with no count before them and no closing 0.
    pub fn items(&self, count: usize) -> String {
        let mut rng = Rng::with_seed(SEED);
        (0..count).map(|_| (self.item)(&mut rng)).collect()
    }
}

/// An input without its closing 0.
fn open(input: String) -> String {
    input[..input.len() - "0\n".len()].into()
}

fn permutation(rng: &mut Rng) -> turret::Board {
    let mut board = (0..rng.usize(4..=20)).collect_vec();
    rng.shuffle(&mut board);
    board
}

fn integer(rng: &mut Rng, digits: u32) -> i64 {
    rng.i64(1 - 10_i64.pow(digits)..10_i64.pow(digits))
}

fn pair(rng: &mut Rng, digits: u32) -> String {
    format!("{} {}\n", integer(rng, digits), integer(rng, digits))
}

fn short_pair(rng: &mut Rng) -> String {
    format!("{} {}\n", rng.u32(..1000), rng.u32(..1000))
}

fn word(rng: &mut Rng, letters: usize) -> String {
    (0..rng.usize(1..=letters)).map(|_| rng.lowercase()).collect()
}
