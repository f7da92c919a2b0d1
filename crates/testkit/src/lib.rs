//! For each problem: inputs, a slow reference solution, and the steps that shrink an input.
//!
//! Nothing here uses `geom` or `fastio`, so that it can check them.

mod batches;
pub mod cubes;
pub mod transform;
pub mod turret;
pub mod workloads;

pub use fastrand::Rng;

/// The problems that have a module here. The tests, `stress` and `gen` look a name up in it.
pub const PROBLEMS: [&Problem; 3] = [&turret::PROBLEM, &cubes::PROBLEM, &transform::PROBLEM];

/// The seed of the snapshots, and the tools' default.
pub const SEED: u64 = 1;

/// An input with a name that says what it is meant to catch.
pub type Family = (&'static str, String);

/// Inputs that are made only as they are asked for.
pub type Inputs = Box<dyn Iterator<Item = String>>;

/// A problem, in terms of whole inputs and outputs. Every input made here obeys the statement.
pub struct Problem {
    /// The name of the solution's crate.
    pub name: &'static str,
    /// Whether a text is a clean input that obeys the statement.
    pub is_valid: fn(&str) -> bool,
    /// The edge cases.
    pub families: fn(&mut Rng) -> Vec<Family>,
    /// An input of any size.
    pub random: fn(&mut Rng) -> String,
    /// The answer to a clean input, straight from the definition.
    pub reference: fn(&str) -> String,
    /// The inputs one step smaller than a given one, the boldest steps first.
    pub smaller: fn(&str) -> Inputs,
}

impl Problem {
    /// The edge cases, from the shortest.
    pub fn named_inputs(&self, seed: u64) -> Vec<Family> {
        let mut inputs = (self.families)(&mut Rng::with_seed(seed));
        inputs.sort_by_key(|(_, input)| input.len());
        inputs
    }

    /// Random inputs without end.
    pub fn random_inputs(&self, seed: u64) -> impl Iterator<Item = String> {
        let mut rng = Rng::with_seed(seed);
        std::iter::repeat_with(move || (self.random)(&mut rng))
    }
}
