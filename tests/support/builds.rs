//! Runs both builds of a solution.

use super::{WORKSPACE, timeout};
use judge::{Build, Judge, Outcome, Report, Solution, TestCase};
use pretty_assertions::assert_eq;
use std::path::PathBuf;

pub struct Builds {
    solution: Solution<'static>,
    judge: Judge,
}

impl Builds {
    pub fn of(name: &str) -> Builds {
        let solution = WORKSPACE.solution(name).unwrap();
        Builds { solution, judge: Judge::of_builds(solution, timeout()).unwrap() }
    }

    pub fn programs(&self) -> [PathBuf; 2] {
        Build::BOTH.map(|build| build.compile(self.solution).unwrap())
    }

    /// The statement's input.
    pub fn sample(&self) -> String {
        self.solution.sample().unwrap().0
    }

    /// What both builds do with `input`.
    #[track_caller]
    pub fn outcome(&mut self, input: impl AsRef<[u8]>) -> Outcome {
        self.judge.outcome(self.solution.name, input.as_ref()).unwrap()
    }

    /// The solution's own answer to an input that it must accept.
    #[track_caller]
    pub fn answer(&mut self, input: impl AsRef<[u8]>) -> String {
        let Outcome { code, stdout, message } = self.outcome(&input);
        assert_eq!(code, Some(0), "on {}: {message}", input.as_ref().escape_ascii());
        stdout
    }
}

#[track_caller]
pub fn assert_agrees_with_the_reference(name: &str, inputs: impl IntoIterator<Item = String>) {
    let solution = WORKSPACE.solution(name).unwrap();
    let problem = solution.kit().unwrap();
    let cases = (1..).zip(inputs).map(|(at, it)| TestCase::of(problem, format!("input {at}"), &it));
    let report = Report::run_cases(solution, &Vec::from_iter(cases), timeout()).unwrap();
    assert!(report.has_passed(), "{report}");
}
