//! Inputs and answers, from the problem's `testkit` module or from the user's own commands.

use super::Stress;
use anstream::println;
use anyhow::{Context, Result, bail, ensure};
use judge::{Answer, Program, Settings, Solution, TestCase, cases, split_command, with_extra_time};
use sha1_smol::{Digest, Sha1};
use std::cell::RefCell;
use std::collections::HashSet;
use std::time::Duration;
use testkit::Problem;

pub struct Inputs<'a> {
    solution: Solution<'a>,
    options: &'a Stress,
    generator: Generator,
    /// The user's command, which takes the place of the problem's own answers.
    reference: Option<Program>,
    /// How long those two programs may take.
    timeout: Duration,
    /// A checksum of each input that the user's generator has printed.
    printed: RefCell<HashSet<Digest>>,
}

enum Generator {
    Kit(&'static Problem),
    Command(Program),
}

impl<'a> Inputs<'a> {
    pub fn new(solution: Solution<'a>, options: &'a Stress) -> Result<Inputs<'a>> {
        let program = |command: &str| Program::typed(solution, &split_command(command)?);
        let settings = solution.settings()?;
        let kit = || solution.kit().context(what_to_give(&settings));
        let reference = match (&options.reference, settings.checker_ignores_answer) {
            (Some(_), true) => bail!(
                "with `checker_ignores_answer = true` the checker needs no answer, so remove \
                 --reference or that setting"
            ),
            (Some(command), false) => Some(program(command)?),
            (None, true) => None,
            (None, false) => {
                kit()?;
                None
            }
        };
        let generator = match &options.generator {
            Some(command) => Generator::Command(program(command)?),
            None => Generator::Kit(kit()?),
        };
        let timeout = with_extra_time(options.timeout);
        Ok(Inputs { solution, options, generator, reference, timeout, printed: RefCell::default() })
    }

    /// The module that makes the inputs, and so can shrink them.
    pub fn kit(&self) -> Option<&'static Problem> {
        match self.generator {
            Generator::Kit(problem) => Some(problem),
            Generator::Command(_) => None,
        }
    }

    /// The problem's own cases that have or get an answer, from the shortest.
    pub fn saved(&self) -> Result<Vec<TestCase>> {
        if self.options.only_generated {
            return Ok(Vec::new());
        }
        let mut cases = cases::saved(self.solution)?;
        cases.sort_by_key(|case| case.input.len());
        for case in cases.iter_mut().filter(|case| case.answer.is_none()) {
            case.answer = self.answer(&case.input).ok();
            if case.answer.is_none() {
                let title = &case.title;
                println!("Left out {title}: it has no .out, and the reference has no answer.");
            }
        }
        cases.retain(|case| case.answer.is_some());
        Ok(cases)
    }

    /// The edge cases if there are any, and then the random inputs.
    pub fn generated(&self) -> Box<dyn Iterator<Item = Result<TestCase>> + '_> {
        let Stress { seed, cases: count, .. } = *self.options;
        match &self.generator {
            Generator::Kit(problem) => {
                let random = problem.random_inputs(seed).take(count).map(|input| ("random", input));
                let inputs = problem.named_inputs(seed).into_iter().chain(random);
                Box::new(inputs.map(move |(family, input)| {
                    self.case(format!("the {family} input of seed {seed}"), input.as_bytes())
                }))
            }
            Generator::Command(program) => {
                let seeds = (seed..=u64::MAX).take(count);
                Box::new(seeds.map(|seed| self.generate(program, seed)))
            }
        }
    }

    /// Whether the user's generator was given several seeds, and has ignored them.
    pub fn were_all_the_same(&self) -> bool {
        self.options.cases > 1 && self.printed.borrow().len() == 1
    }

    pub fn answer(&self, input: &[u8]) -> Result<Answer> {
        match &self.reference {
            Some(program) => program.output(None, input, self.timeout).map(Answer::Computed),
            None => self.solution.answer(input),
        }
    }

    /// An input with the reference's answer.
    pub fn case(&self, title: String, input: &[u8]) -> Result<TestCase> {
        let answer =
            self.answer(input).with_context(|| format!("the reference failed on {title}"))?;
        Ok(TestCase::new(title, input, Some(answer)))
    }

    fn generate(&self, generator: &Program, seed: u64) -> Result<TestCase> {
        let input = generator.output(Some(&seed.to_string()), b"", self.timeout);
        let input = input.with_context(|| format!("the generator failed on seed {seed}"))?;
        ensure!(!input.is_empty(), "the generator printed nothing on seed {seed}");
        self.printed.borrow_mut().insert(Sha1::from(&input).digest());
        self.case(format!("the input of seed {seed}"), &input)
    }
}

/// What a problem with no `testkit` module needs.
fn what_to_give(settings: &Settings) -> &'static str {
    match (&settings.checker, settings.checker_ignores_answer) {
        (None, _) => "give both --gen and --reference, or add a `testkit` module",
        (Some(_), true) => "give --gen, or add a `testkit` module",
        (Some(_), false) => {
            "give both --gen and --reference. If the checker needs no answer, set \
             `checker_ignores_answer = true` under [package.metadata.judge], and give only --gen. \
             Or add a `testkit` module"
        }
    }
}
