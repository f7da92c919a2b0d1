//! Judges both builds of a solution, and fits any number of failures on one screen.

use crate::{Build, Failure, Judge, Program, Solution, Trial, show};
use anyhow::Result;
use itertools::Itertools;
use std::time::Duration;
use std::{fmt, iter, panic, thread};

/// What became of each trial.
#[derive(Default)]
pub struct Report {
    name: String,
    passed: usize,
    /// Those that ran, but have no known answer.
    unanswered: usize,
    /// Each with the words that say which build it is about.
    failures: Vec<(Failure, &'static str)>,
    /// Those after a hang, which would only hang again.
    not_run: usize,
    notes: String,
}

impl Report {
    pub fn of(solution: Solution, trials: &[Trial], timeout: Duration) -> Result<Report> {
        let judge = |build: Build| move || judge_all(solution, build, trials, timeout);
        let [checked, submission] = thread::scope(|scope| {
            let threads = Build::BOTH.map(|build| scope.spawn(judge(build)));
            threads.map(|thread| thread.join().unwrap_or_else(|why| panic::resume_unwind(why)))
        });
        let ((checked, notes), (submission, more_notes)) = (checked?, submission?);
        let mut report = Report {
            name: solution.name.into(),
            not_run: trials.len() - checked.len().min(submission.len()),
            notes: [notes, more_notes].iter().dedup().join(""),
            ..Report::default()
        };
        for (trial, outcomes) in iter::zip(trials, iter::zip(checked, submission)) {
            match outcomes {
                (None, None) if trial.answer.is_some() => report.passed += 1,
                (None, None) => report.unanswered += 1,
                (Some(failure), Some(_)) => report.failures.push((failure, "")),
                (None, Some(failure)) => {
                    report.failures.push((failure, ", only in the submission"))
                }
                (Some(failure), None) => report.failures.push((
                    failure,
                    ", only in the build with overflow checks and debug assertions",
                )),
            }
        }
        // A hang comes first, since it has cut the other trials short.
        report.failures.sort_by_key(|(failure, _)| !failure.was_stopped());
        Ok(report)
    }

    pub fn has_passed(&self) -> bool {
        self.failures.is_empty()
    }

    /// Whether a run had to be stopped.
    pub fn has_hung(&self) -> bool {
        self.failures.iter().any(|(failure, _)| failure.was_stopped())
    }
}

/// The outcome of each trial up to the first hang, and the judge's notes.
fn judge_all(
    solution: Solution,
    build: Build,
    trials: &[Trial],
    timeout: Duration,
) -> Result<(Vec<Option<Failure>>, String)> {
    let mut judge = Judge::new(solution, Program::built(solution, build)?, timeout, true)?;
    let mut outcomes = Vec::new();
    for trial in trials {
        let outcome = judge.failure(trial)?;
        let has_hung = outcome.as_ref().is_some_and(Failure::was_stopped);
        outcomes.push(outcome);
        if has_hung {
            break;
        }
    }
    Ok((outcomes, judge.notes()))
}

impl fmt::Display for Report {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let Report { name, passed, failures, notes, .. } = self;
        let mut headlines = failures
            .iter()
            .map(|(failure, build)| format!("{name} on {}: {failure}{build}", failure.trial.title));
        if let (Some(headline), Some((first, _))) = (headlines.next(), failures.first()) {
            let others = show::first_lines("Also failing:", &headlines.join("\n"), 6);
            writeln!(formatter, "{headline}\n{}{others}", first.details("Input:", [8, 20, 5]))?;
        }
        write!(formatter, "{notes}{name}: {passed} passed, {} failed", failures.len())?;
        let rest = [(self.unanswered, "with no known answer"), (self.not_run, "not run")];
        for (count, what) in rest.into_iter().filter(|&(count, _)| count > 0) {
            write!(formatter, ", {count} {what}")?;
        }
        Ok(())
    }
}
