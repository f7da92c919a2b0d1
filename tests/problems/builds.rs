//! Runs both builds of a solution.

use crate::programs::{WORKSPACE, assert_snapshot, patience, transcript};
use judge::process::Outcome;
use judge::{Build, Judge, Report, Solution, TestCase};
use pretty_assertions::assert_eq;
use std::path::PathBuf;
use std::sync::Mutex;

pub struct Builds {
    pub solution: Solution<'static>,
    pub programs: [PathBuf; 2],
    pub sample: String,
    judge: Mutex<Judge>,
}

impl Builds {
    pub fn of(name: &str) -> Builds {
        let solution = WORKSPACE.solution(name).unwrap();
        let programs = Build::BOTH.map(|build| build.of(solution).unwrap());
        let judge = Mutex::new(Judge::of_builds(solution, patience()).unwrap());
        Builds { solution, programs, judge, sample: solution.sample().unwrap().0 }
    }

    /// What both builds do with `input`.
    #[track_caller]
    pub fn outcome(&self, input: impl AsRef<[u8]>) -> Outcome {
        let outcome = self.judge.lock().unwrap().outcome("an input", input.as_ref());
        outcome.unwrap()
    }

    /// The solution's own answer to an input that it must accept.
    #[track_caller]
    pub fn answer(&self, input: impl AsRef<[u8]>) -> String {
        let Outcome { code, stdout, message } = self.outcome(&input);
        assert_eq!(code, Some(0), "on {}: {message}", input.as_ref().escape_ascii());
        stdout
    }

    pub fn assert_sample_is_exact(&self) {
        let (name, outcome) = (self.solution.name, self.outcome(&self.sample));
        assert_snapshot(&format!("{name}__sample"), &transcript(self.sample.as_bytes(), &outcome));
        assert_eq!(outcome.stdout, self.solution.sample().unwrap().1);
    }

    #[track_caller]
    pub fn assert_agrees_with_the_reference(&self, inputs: impl IntoIterator<Item = String>) {
        let problem = self.solution.kit().unwrap();
        let trials =
            (1..).zip(inputs).map(|(at, it)| TestCase::of(problem, format!("input {at}"), &it));
        let report = Report::of(self.solution, &Vec::from_iter(trials), patience()).unwrap();
        assert!(report.has_passed(), "{report}");
    }
}
