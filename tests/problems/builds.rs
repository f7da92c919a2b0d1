//! Runs both builds of a solution.

use crate::programs::{Outcome, WORKSPACE, assert_snapshot, patience, run, transcript};
use judge::show::{first_lines, readable};
use judge::{Build, Report, Solution, Trial};
use pretty_assertions::assert_eq;
use std::path::PathBuf;
use std::process::Command;

pub struct Builds {
    pub solution: Solution<'static>,
    pub programs: [PathBuf; 2],
    pub sample: String,
}

impl Builds {
    pub fn of(name: &str) -> Builds {
        let solution = WORKSPACE.solution(name).unwrap();
        let programs = Build::BOTH.map(|build| build.of(solution).unwrap());
        Builds { solution, programs, sample: solution.sample().unwrap().0 }
    }

    /// What both builds do with `input`.
    #[track_caller]
    pub fn outcome(&self, input: impl AsRef<[u8]>) -> Outcome {
        let input = input.as_ref();
        let [checked, submission] = (self.programs.each_ref())
            .map(|program| Outcome::from(&run(&mut Command::new(program), input, patience())));
        let context = || first_lines("Input:", &readable(input), 20);
        assert!(matches!(checked.code, Some(0 | 1)), "a crash or a hang{}", context());
        assert_eq!(checked, submission, "{}", context());
        checked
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
            (1..).zip(inputs).map(|(at, it)| Trial::of(problem, format!("input {at}"), &it));
        let report = Report::of(self.solution, &Vec::from_iter(trials), patience()).unwrap();
        assert!(report.has_passed(), "{report}");
    }
}
