//! Every problem in the workspace answers rightly, and as it did before.
//!
//! A test is named `answers::PROBLEM::KIND::INPUT`, where the kind is one of these:
//!
//! - `binary` and `submission`: that build's output is right;
//! - `snapshot`: the output has not changed. It stands apart, so that a wrong answer still leaves
//!   a snapshot to review.

mod inputs;
#[path = "../programs.rs"]
pub mod programs;
mod report;

use anyhow::{Result, ensure};
use inputs::{Check, Input};
use judge::process::{Ending, Run};
use judge::verdict::{Failure, Match};
use judge::workspace::Solution;
use libtest_mimic::{Arguments, Trial};
use programs::{BUILDS, Build, Outcome, WORKSPACE, assert_snapshot, patience, transcript};
use report::{Finding, Report};
use std::collections::BTreeSet;
use std::panic::{self, AssertUnwindSafe};
use std::process::{Command, ExitCode};
use std::sync::{Arc, Mutex};

/// The most lines and bytes that a person will review.
const READABLE: (usize, usize) = (200, 20_000);

static REPORT: Mutex<Report> = Mutex::new(Report::new());

/// The problems that have hung. Their other tests fail at once, and do not wait in turn.
static HUNG: Mutex<BTreeSet<&str>> = Mutex::new(BTreeSet::new());

fn main() -> Result<ExitCode> {
    let mut trials = Vec::new();
    for solution in &WORKSPACE.solutions {
        for (name, input) in inputs::all(solution)? {
            trials.extend(trials_of(solution, &name, input));
        }
    }
    // The report takes the place of the usual list of every failure.
    let (mut arguments, log) = (Arguments::from_args(), tempfile::NamedTempFile::new()?);
    if arguments.list {
        return Ok(libtest_mimic::run(&arguments, trials).exit_code());
    }
    arguments.logfile.get_or_insert(log.path().display().to_string());
    let conclusion = libtest_mimic::run(&arguments, trials);
    print!("{}", REPORT.lock().unwrap().text(&conclusion));
    Ok(conclusion.exit_code())
}

fn trials_of(solution: &'static Solution, name: &str, input: Result<Input>) -> Vec<Trial> {
    let problem = solution.name.as_str();
    let input = match input {
        Ok(input) => Arc::new(input),
        Err(error) => {
            return vec![trial(format!("{problem}::cases::{name}"), || Err(error.into()))];
        }
    };
    let mut trials = Vec::new();
    for (build, kind) in BUILDS.into_iter().zip(["binary", "submission"]) {
        let input = Arc::clone(&input);
        trials.push(trial(format!("{problem}::{kind}::{name}"), move || {
            input.checks.iter().try_for_each(|check| judge(problem, build, &input.title, check))
        }));
    }
    if let Some(file) = input.snapshot.clone() {
        trials.push(trial(format!("{problem}::snapshot::{name}"), move || {
            let run = run(problem, Build::Binary, &input.title, &input.checks[0].input)?;
            Ok(snapshot(&format!("{problem}__{file}"), &input, &Outcome::from(&run))?)
        }));
    }
    trials
}

fn judge(problem: &'static str, build: Build, title: &str, check: &Check) -> Result<(), Finding> {
    let run = |build| run(problem, build, title, &check.input);
    let this = run(build)?;
    let failure = match &check.answer {
        Some((answer, closeness)) => {
            Failure::of(&this, &check.input, answer.as_bytes(), *closeness)
        }
        // With no known answer, a refusal is an answer too, and the builds must agree.
        None => {
            let binary = run(Build::Binary)?;
            let outcome = Outcome::from(&this);
            let is_same_refusal = outcome.code == Some(1) && outcome == Outcome::from(&binary);
            Failure::of(&this, &check.input, &binary.output, Match::Exact)
                .filter(|_| !is_same_refusal)
        }
    };
    failure.map_or(Ok(()), |failure| Err(Finding::failed(problem, build, title, failure)))
}

fn run(problem: &'static str, build: Build, title: &str, input: &[u8]) -> Result<Run, Finding> {
    if HUNG.lock().unwrap().contains(problem) {
        return Err(Finding::NotRun);
    }
    let run = programs::run(&mut Command::new(build.of(problem)?), input, patience())?;
    if matches!(run.ending, Ending::TimedOut | Ending::Flooded) {
        let failure = Failure::of(&run, input, b"", Match::Exact).expect("a stopped run fails");
        HUNG.lock().unwrap().insert(problem);
        return Err(Finding::failed(problem, build, title, failure));
    }
    Ok(run)
}

fn snapshot(file: &str, input: &Input, outcome: &Outcome) -> Result<()> {
    let Check { input: bytes, answer } = &input.checks[0];
    let text =
        transcript(if is_readable(bytes) { bytes } else { b"(too long to show)\n" }, outcome);
    if !is_readable(outcome.stdout.as_bytes()) {
        ensure!(
            answer.is_some(),
            "{} has too long an output to review: give it an .out",
            input.title
        );
    } else if matches!(outcome.code, Some(0 | 1)) {
        assert_snapshot(file, &text); // a crash is nothing to accept, and the other kinds report it
    }
    Ok(())
}

fn is_readable(text: &[u8]) -> bool {
    text.split_inclusive(|&byte| byte == b'\n').count() <= READABLE.0 && text.len() <= READABLE.1
}

fn trial(name: String, test: impl FnOnce() -> Result<(), Finding> + Send + 'static) -> Trial {
    Trial::test(format!("answers::{name}"), move || {
        let panicked = |_| Err(Finding::Other(format!("{name} failed, as shown above")));
        let outcome = panic::catch_unwind(AssertUnwindSafe(test)).unwrap_or_else(panicked);
        outcome.map_err(|finding| {
            REPORT.lock().unwrap().add(finding);
            "see the report".into()
        })
    })
}
