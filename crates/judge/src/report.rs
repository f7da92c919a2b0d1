//! The verdicts on many cases, with any number of failures on one screen.

use crate::notes::Notes;
use crate::{Failure, Judge, Room, Solution, TestCase, show};
use anyhow::Result;
use itertools::Itertools;
use std::fmt;
use std::time::Duration;

/// How many failures are listed below the one that is shown.
const LISTED: usize = 6;

#[derive(Default)]
pub struct Report {
    name: String,
    passed: usize,
    /// Those that ran, but have no known answer.
    unanswered: usize,
    failures: Vec<Failure>,
    /// Those after a run that had to be stopped, which would only be stopped again.
    not_run: usize,
    notes: Notes,
}

impl Report {
    /// Judges both builds on each case.
    pub fn run_cases(solution: Solution, cases: &[TestCase], timeout: Duration) -> Result<Report> {
        let mut judge = Judge::of_builds(solution, timeout)?;
        let mut report = Report { name: solution.name.into(), ..Report::default() };
        for case in cases {
            if report.was_stopped() {
                report.not_run += 1;
                continue;
            }
            match judge.failure(case)? {
                // A stopped run comes first, since it cuts the others short.
                Some(failure) if failure.was_stopped => report.failures.insert(0, failure),
                Some(failure) => report.failures.push(failure),
                None if case.answer.is_some() => report.passed += 1,
                None => report.unanswered += 1,
            }
        }
        Ok(Report { notes: judge.notes, ..report })
    }

    pub fn has_passed(&self) -> bool {
        self.failures.is_empty()
    }

    /// Whether a run had to be stopped.
    pub fn was_stopped(&self) -> bool {
        self.failures.first().is_some_and(|failure| failure.was_stopped)
    }
}

impl fmt::Display for Report {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let Report { name, passed, failures, notes, .. } = self;
        let headline = |failure: &Failure| format!("{name} on {}: {failure}", failure.case.title);
        if let [first, others @ ..] = &failures[..] {
            let details = first.details("Input:", Room::SMALL);
            let others = others.iter().map(headline).join("\n");
            let others = show::first_lines("Also failing:", &others, LISTED);
            writeln!(formatter, "{}\n{details}{others}", headline(first))?;
        }
        write!(formatter, "{notes}{name}: {passed} passed, {} failed", failures.len())?;
        let rest = [(self.unanswered, "with no known answer"), (self.not_run, "not run")];
        for (count, what) in rest.into_iter().filter(|&(count, _)| count > 0) {
            write!(formatter, ", {count} {what}")?;
        }
        if self.has_passed() {
            write!(formatter, ". {}", notes.slowest())?;
        }
        Ok(())
    }
}
