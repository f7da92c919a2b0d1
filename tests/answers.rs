//! For every problem and every named input, one test of each kind:
//!
//! - `snapshot`: the output has not changed;
//! - `binary` and `submission`: it is right. These stand apart from the snapshot, so that a wrong
//!   answer still leaves one to review.

mod programs;

use libtest_mimic::{Arguments, Trial};
use programs::{assert_answers, assert_snapshot, binary, run, submission, transcript};
use std::path::PathBuf;
use std::process::{Command, ExitCode};
use testkit::{PROBLEMS, Problem, SEED};

fn main() -> ExitCode {
    let trials = PROBLEMS.into_iter().flat_map(trials).collect();
    libtest_mimic::run(&Arguments::from_args(), trials).exit_code()
}

fn trials(problem: &'static Problem) -> Vec<Trial> {
    let (name, named) = (problem.name, problem.named_inputs(SEED));
    let mut trials = Vec::new();
    for (family, input) in named.clone() {
        trials.push(trial(format!("{name}::snapshot::{family}"), move || {
            let outcome = run(&mut Command::new(binary(name)), &input);
            assert_snapshot(&format!("{name}__{family}"), &transcript(input.as_bytes(), &outcome));
        }));
    }
    for (kind, build) in [("binary", binary as fn(&str) -> PathBuf), ("submission", submission)] {
        let check =
            move |input: String| assert_answers(&build(name), &input, &(problem.reference)(&input));
        trials.push(trial(format!("{name}::{kind}::statement"), move || {
            assert_answers(&build(name), problem.sample, problem.sample_answer);
        }));
        for (family, input) in named.clone() {
            trials.push(trial(format!("{name}::{kind}::{family}"), move || check(input)));
        }
        trials.push(trial(format!("{name}::{kind}::random"), move || {
            problem.random_inputs(SEED).take(100).for_each(check);
        }));
    }
    trials
}

fn trial(name: String, test: impl FnOnce() + Send + 'static) -> Trial {
    Trial::test(name, || {
        test();
        Ok(())
    })
}
