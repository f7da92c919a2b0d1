//! Every test but those in `answers.rs`, as one program so that it is linked only once.

mod accepted;
mod counts;
mod draw;
mod exhaustive;
mod generate;
mod generators;
mod in_process;
mod laws;
mod programs;
mod refused;
mod shapes;
mod streams;
mod stress;
mod submissions;
mod transform_files;
mod untidy;

use programs::{Outcome, binary, run, submission};
use proptest::test_runner::{Config, RngSeed};
use std::path::{Path, PathBuf};
use std::process::Command;

/// The two builds of a solution, which must behave alike.
fn both_builds(name: &str) -> [PathBuf; 2] {
    [binary(name), submission(name)]
}

/// Runs `cargo xtask` in a folder.
fn xtask(folder: impl AsRef<Path>, arguments: &[&str]) -> Outcome {
    run(Command::new(binary("xtask")).args(arguments).current_dir(folder), "")
}

/// The same `cases` on every run.
fn seeded(cases: u32) -> Config {
    let rng_seed = RngSeed::Fixed(testkit::SEED);
    Config { cases, rng_seed, failure_persistence: None, ..Config::default() }
}
