//! Runs both builds of a solution.

use crate::programs::{BUILDS, Outcome, WORKSPACE, patience, run};
use judge::show::{first_lines, readable};
use pretty_assertions::assert_eq;
use std::path::PathBuf;
use std::process::Command;

pub fn programs(name: &str) -> [PathBuf; 2] {
    BUILDS.map(|build| build.of(name).unwrap())
}

pub fn sample(name: &str) -> String {
    WORKSPACE.solution(name).unwrap().sample().unwrap().0
}

/// What both builds do with `input`.
#[track_caller]
pub fn outcome(name: &str, input: impl AsRef<[u8]>) -> Outcome {
    let context = first_lines(&format!("{name} on:"), &readable(input.as_ref()), 20);
    let [binary, submission] = programs(name).map(|program| {
        let outcome =
            Outcome::from(&run(&mut Command::new(program), input.as_ref(), patience()).unwrap());
        assert!(outcome.code.is_some(), "a hang or a signal: {context}");
        outcome
    });
    assert_eq!(binary, submission, "{context}");
    binary
}

/// The solution's own answer to an input that it must accept.
#[track_caller]
pub fn answer(name: &str, input: impl AsRef<[u8]>) -> String {
    let Outcome { code, stdout, message } = outcome(name, &input);
    assert_eq!(code, Some(0), "{name} on {}: {message}", input.as_ref().escape_ascii());
    stdout
}
