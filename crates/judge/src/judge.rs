//! Judges a solution on case after case. This is the one place where its two builds are compared.

use crate::checker::Checker;
use crate::comparison::Comparison;
use crate::difference::Difference;
use crate::notes::Notes;
use crate::process::{Ending, Run};
use crate::referee::Referee;
use crate::{Build, Failure, Outcome, Program, Room, Solution, TestCase, Verdict, Workspace};
use anyhow::{Context, Result, bail, ensure};
use std::ffi::OsString;
use std::time::Duration;
use std::{env, panic, thread};

const ONLY_SUBMISSION: &str = ", only in the submission";
const ONLY_CHECKED: &str =
    ", only in the build with overflow checks, debug assertions and no ONLINE_JUDGE";

pub struct Judge {
    /// What a judge would run: the submission, or the user's own command.
    program: Program,
    /// The submission's twin, which shows the overflows that the submission hides.
    checked: Option<Program>,
    referee: Referee,
    timeout: Duration,
    pub notes: Notes,
}

impl Judge {
    /// A judge of the user's `command`, or of both builds if that is empty.
    ///
    /// With `is_exact`, white space at the ends of lines counts wherever a reference gave the answer.
    pub fn new(
        solution: Solution,
        command: &[OsString],
        timeout: Duration,
        is_exact: bool,
    ) -> Result<Judge> {
        let settings = solution.settings()?;
        let referee = match settings.checker {
            Some(command) => {
                Referee::Checker(Checker::new(solution, &command, with_extra_time(timeout))?)
            }
            None => Referee::Comparison(Comparison { is_exact, tolerance: settings.tolerance }),
        };
        let (program, checked) = if command.is_empty() {
            let [checked, submission] = both_builds(solution);
            let checked = checked?;
            (submission?, Some(checked))
        } else {
            (Program::typed(solution, command)?, None)
        };
        Ok(Judge { program, checked, referee, timeout, notes: Notes::default() })
    }

    /// A judge of both builds, as the tests use it.
    pub fn of_builds(solution: Solution, timeout: Duration) -> Result<Judge> {
        Judge::new(solution, &[], timeout, true)
    }

    /// From now on it runs its own copies of the two builds, whatever is built meanwhile. They lie
    /// in the target folder, since a system may forbid programs in its temporary one.
    pub fn copy_builds(&mut self, workspace: &Workspace) -> Result<()> {
        let Some(checked) = &mut self.checked else { return Ok(()) };
        checked.copy_into(&workspace.target)?;
        self.program.copy_into(&workspace.target)
    }

    /// How the solution fails a case, if it does. An error means that there is no verdict.
    pub fn failure(&mut self, case: &TestCase) -> Result<Option<Failure>> {
        let run = self.run(case)?;
        self.failure_of_either(&run, case)
    }

    /// What the solution does with an input. A crash and a hang are errors. So are builds that
    /// differ, unless the problem has a checker.
    pub fn outcome(&mut self, title: &str, input: &[u8]) -> Result<Outcome> {
        let case = TestCase::new(title, input, None);
        let run = self.run(&case)?;
        if let Some(failure) = self.failure_of_either(&run, &case)? {
            bail!("{title}: {failure}\n{}{}", failure.details("Input:", Room::SMALL), self.notes);
        }
        Ok(run.outcome())
    }

    fn run(&mut self, case: &TestCase) -> Result<Run> {
        let most_output = self.referee.most_output(case);
        let mut run = self.program.run(&case.input, self.timeout, most_output)?;
        // A busy machine or a cold start can make one run slow.
        if let Ending::TimedOut(_) = run.ending {
            run = self.program.run(&case.input, self.timeout, most_output)?;
            if !matches!(run.ending, Ending::TimedOut(_)) {
                self.notes.slow_starts.push(case.title.clone());
            }
        }
        self.notes.time(case, run.time);
        Ok(run)
    }

    /// Judges the program's run, and then runs and judges the checked build.
    fn failure_of_either(&mut self, run: &Run, case: &TestCase) -> Result<Option<Failure>> {
        let mut failure = self.referee.failure(run, case)?;
        match &mut failure {
            Some(it) if it.verdict == Verdict::Crash => it.remarks += &self.program.whereabouts(),
            Some(_) => {}
            None => self.notes.was_lenient |= self.referee.is_lenient_to(run, case),
        }
        let Some(checked) = &self.checked else { return Ok(failure) };
        // The checks cost time that a judge would not count.
        let timeout = if failure.is_none() { with_extra_time(self.timeout) } else { self.timeout };
        let checked_run = checked.run(&case.input, timeout, self.referee.most_output(case))?;
        let failure = match (failure, self.referee.failure(&checked_run, case)?) {
            (None, None) => self.disagreement(run, &checked_run, case),
            (Some(it), None) => Some(Failure { builds: ONLY_SUBMISSION.into(), ..it }),
            (None, Some(it)) => Some(Failure { builds: ONLY_CHECKED.into(), ..it }),
            (Some(it), Some(checked)) => Some(failure_of_both(it, checked)),
        };
        let have_ended_well = run.ending.code() == Some(0) && checked_run.ending.code() == Some(0);
        self.notes.outputs_differed |=
            failure.is_some() && have_ended_well && run.output != checked_run.output;
        Ok(failure)
    }

    /// Where one answer is right but none is known, the builds must at least give the same.
    fn disagreement(&self, run: &Run, checked_run: &Run, case: &TestCase) -> Option<Failure> {
        if case.answer.is_some() || matches!(self.referee, Referee::Checker(_)) {
            return None;
        }
        let [expected, printed] =
            [checked_run, run].map(|it| it.outcome().to_string().into_bytes());
        (expected != printed).then(|| Failure {
            difference: Some(Difference { expected, printed }),
            ..Failure::new(Verdict::BuildsDiffer, case, run)
        })
    }
}

/// The checked build names the cause and its place in `src/main.rs`, unless it had to be stopped.
fn failure_of_both(submission: Failure, checked: Failure) -> Failure {
    if checked.was_stopped {
        return Failure { was_stopped: true, ..submission };
    }
    let builds = match submission.verdict == checked.verdict {
        true => String::new(),
        false => format!(" in src/main.rs, and {submission} in the submission"),
    };
    Failure { was_stopped: submission.was_stopped, builds, ..checked }
}

/// The checked build and the submission, which are compiled at the same time.
fn both_builds(solution: Solution) -> [Result<Program>; 2] {
    thread::scope(|scope| {
        let threads = Build::BOTH.map(|build| scope.spawn(move || Program::built(solution, build)));
        threads.map(|thread| thread.join().unwrap_or_else(|why| panic::resume_unwind(why)))
    })
}

/// The time limit for a program that no judge would time.
pub fn with_extra_time(timeout: Duration) -> Duration {
    timeout.saturating_mul(10)
}

/// A time limit, as the user types it.
pub fn seconds(text: &str) -> Result<Duration> {
    let time = Duration::try_from_secs_f64(text.parse()?)?;
    ensure!(!time.is_zero(), "it must be more than 0");
    Ok(time)
}

/// How long a run may take in the tests: `JUDGE_SECONDS`, or else 10 seconds.
pub fn test_timeout() -> Result<Duration> {
    seconds(&env::var("JUDGE_SECONDS").unwrap_or("10".into())).context("bad JUDGE_SECONDS")
}
