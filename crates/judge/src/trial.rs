//! Inputs with their answers.

use crate::Solution;
use crate::cases::as_typed;
use crate::verdict::trim_ends;
use anyhow::{Context, Result, ensure};
use itertools::Itertools;
use testkit::{Problem, SEED};

/// How many random inputs `just test` runs.
const RANDOM_INPUTS: usize = 100;

/// An input and what it must be answered with.
#[derive(Clone)]
pub struct Trial {
    /// What a report calls it.
    pub title: String,
    pub input: Vec<u8>,
    /// If it is not known, any output or refusal will do, but no crash.
    pub answer: Option<String>,
    /// Whether the answer is right to the byte, as a program's is. An editor may trim a file.
    pub is_exact: bool,
    /// The name of its snapshot, if it has one.
    pub snapshot: Option<String>,
}

impl Trial {
    pub fn new(title: impl Into<String>, input: &[u8], answer: Option<String>) -> Trial {
        Trial { title: title.into(), input: input.into(), answer, is_exact: true, snapshot: None }
    }

    /// A clean input, with the answer of the problem's reference.
    pub fn of(problem: &Problem, title: impl Into<String>, input: &str) -> Trial {
        Trial::new(title, input.as_bytes(), Some((problem.reference)(input)))
    }

    /// Whether both have the same answer, however it was saved.
    pub fn agrees_with(&self, other: &Trial) -> bool {
        self.answer.as_deref().map(trim_ends) == other.answer.as_deref().map(trim_ends)
    }
}

impl Solution<'_> {
    /// What `just test` runs, from the shortest: its cases, and named and random inputs.
    pub fn trials(self) -> Result<Vec<Trial>> {
        let mut trials = self.cases()?;
        if let Ok(problem) = self.kit() {
            for (name, input) in problem.named_inputs(SEED) {
                let trial = Trial::of(problem, format!("the {name} input"), &input);
                trials.push(Trial { snapshot: Some(name.into()), ..trial });
            }
            for (number, input) in (1..=RANDOM_INPUTS).zip(problem.random_inputs(SEED)) {
                trials.push(Trial::of(problem, format!("random input {number}"), &input));
            }
        }
        ensure!(
            !trials.is_empty(),
            "{} has no cases, so nothing was run. Add sample.in and sample.out to {}",
            self.name,
            self.workspace.shown(&self.path("cases"))
        );
        trials.sort_by_key(|trial| trial.input.len());
        Ok(trials)
    }

    /// The answer of its `testkit` module, which knows only inputs that obey the statement.
    pub fn reference(self, input: &[u8]) -> Result<String> {
        let problem = self.kit()?;
        let clean = clean_input(problem, input).context("the input does not obey the statement")?;
        Ok((problem.reference)(&clean))
    }
}

/// The clean form of a saved input, if it obeys the statement.
pub fn clean_input(problem: &Problem, input: &[u8]) -> Option<String> {
    let text = as_typed(input)?;
    let lines = text.lines().map(|line| line.split_whitespace().join(" "));
    let clean = lines.filter(|line| !line.is_empty()).join("\n") + "\n";
    [String::from_utf8_lossy(input).into(), clean].into_iter().find(|it| (problem.is_valid)(it))
}
