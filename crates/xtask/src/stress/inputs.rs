//! Inputs and answers, from the problem's `testkit` module or from the user's own commands.

use super::Stress;
use anstream::println;
use anyhow::{Context, Result, ensure};
use itertools::{Either, Itertools};
use judge::{Program, Solution, Trial};
use std::time::Duration;
use testkit::Problem;

pub struct Inputs<'a> {
    solution: Solution<'a>,
    options: &'a Stress,
    source: Either<&'static Problem, Program>,
    reference: Option<Program>,
    /// How long those two programs may take.
    timeout: Duration,
}

impl<'a> Inputs<'a> {
    pub fn new(solution: Solution<'a>, options: &'a Stress) -> Result<Inputs<'a>> {
        let program = |command: &String| {
            // Windows takes `/` too, and `\` would count as an escape.
            let words = shlex::split(&command.replace(std::path::MAIN_SEPARATOR, "/"));
            let words = words.filter(|words| !words.is_empty());
            let words = words.with_context(|| format!("{command:?} is not a whole command"))?;
            Program::typed(solution, &words.into_iter().map_into().collect_vec())
        };
        let kit = || solution.kit().context("give both --gen and --reference, or add generators");
        let reference = match &options.reference {
            Some(command) => Some(program(command)?),
            None => kit().map(|_| None)?,
        };
        let source = match &options.generator {
            Some(command) => Either::Right(program(command)?),
            None => Either::Left(kit()?),
        };
        let timeout = options.timeout.saturating_mul(10);
        Ok(Inputs { solution, options, source, reference, timeout })
    }

    /// The module that makes the inputs, and so can shrink them.
    pub fn kit(&self) -> Option<&'static Problem> {
        self.source.as_ref().left().copied()
    }

    /// The problem's cases from the shortest, and then the generated inputs.
    pub fn trials(&self) -> Result<impl Iterator<Item = Result<Trial>>> {
        let mut cases = self.solution.cases()?;
        cases.sort_by_key(|case| case.input.len());
        cases.retain_mut(|case| {
            case.answer = case.answer.take().or_else(|| self.answer(&case.input).ok());
            if case.answer.is_none() {
                println!(
                    "Left out {}: it has no .out, and the reference has no answer.",
                    case.title
                );
            }
            case.answer.is_some()
        });
        let Stress { seed, cases: count, .. } = *self.options;
        let generated = self.source.as_ref().map_either(
            move |problem| {
                let random = problem.random_inputs(seed).take(count).map(|input| ("random", input));
                problem.named_inputs(seed).into_iter().chain(random).map(move |(family, input)| {
                    self.trial(format!("the {family} input of seed {seed}"), input.as_bytes())
                })
            },
            move |generator| (seed..=u64::MAX).take(count).map(|it| self.generate(generator, it)),
        );
        Ok(cases.into_iter().map(Ok).chain(generated))
    }

    /// An input with the reference's answer.
    pub fn trial(&self, title: String, input: &[u8]) -> Result<Trial> {
        let answer =
            self.answer(input).with_context(|| format!("the reference failed on {title}"))?;
        Ok(Trial::new(title, input, Some(answer)))
    }

    fn generate(&self, generator: &Program, seed: u64) -> Result<Trial> {
        let input = generator.output(Some(seed.to_string()), b"", self.timeout);
        let input = input.with_context(|| format!("the generator failed on seed {seed}"))?;
        ensure!(!input.is_empty(), "the generator printed nothing on seed {seed}");
        self.trial(format!("the input of seed {seed}"), &input)
    }

    fn answer(&self, input: &[u8]) -> Result<String> {
        match &self.reference {
            Some(program) => Ok(String::from_utf8(program.output(None, input, self.timeout)?)?),
            None => self.solution.reference(input),
        }
    }
}
