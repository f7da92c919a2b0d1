//! The large inputs.

use itertools::Itertools;
use testkit::{Problem, Rng, cubes, turret};

pub struct Workload {
    pub problem: &'static Problem,
    /// Of cases.
    pub thousands: usize,
    /// An input of one case.
    case: fn(&mut Rng) -> String,
}

pub const WORKLOADS: [Workload; 2] = [
    Workload {
        problem: &turret::PROBLEM,
        thousands: 300,
        case: |rng| turret::input(&[permutation(rng)]),
    },
    Workload {
        problem: &cubes::PROBLEM,
        thousands: 100,
        case: |rng| cubes::input(&[cubes::any_stacking(rng)]),
    },
];

impl Workload {
    /// The cases without the closing 0.
    pub fn body(&self) -> String {
        let mut rng = Rng::with_seed(testkit::SEED);
        let cases = (0..1000 * self.thousands).map(|_| (self.case)(&mut rng));
        cases.update(|case| case.truncate(case.len() - "0\n".len())).collect()
    }
}

fn permutation(rng: &mut Rng) -> turret::Board {
    let mut board = (0..rng.usize(4..=20)).collect_vec();
    rng.shuffle(&mut board);
    board
}
