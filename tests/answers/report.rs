//! One screen for any number of wrong answers: the smallest in full, and the others by name.

use crate::programs::Build;
use itertools::Itertools;
use judge::show::first_lines;
use judge::verdict::{Failure, Verdict};
use libtest_mimic::Conclusion;

/// Why a test failed.
pub enum Finding {
    Failed { build: Build, title: String, failure: Box<Failure> },
    NotRun,
    Other(String),
}

impl Finding {
    pub fn failed(problem: &str, build: Build, input: &str, failure: Failure) -> Finding {
        Finding::Failed { build, title: format!("{problem} on {input}"), failure: failure.into() }
    }
}

impl From<anyhow::Error> for Finding {
    fn from(error: anyhow::Error) -> Finding {
        Finding::Other(format!("error: {error:#}"))
    }
}

pub struct Report(Vec<Finding>);

impl Report {
    pub const fn new() -> Report {
        Report(Vec::new())
    }

    pub fn add(&mut self, finding: Finding) {
        self.0.push(finding);
    }

    pub fn text(&self, conclusion: &Conclusion) -> String {
        let (mut failed, mut others, mut not_run) = (Vec::new(), Vec::new(), 0);
        for finding in &self.0 {
            match finding {
                Finding::Failed { build, title, failure } => failed.push((title, *build, failure)),
                Finding::NotRun => not_run += 1,
                Finding::Other(message) => others.push(format!("{message}\n")),
            }
        }
        // A hang comes first, since it has cut the other tests short.
        failed.sort_by_key(|&(title, build, it)| {
            (it.verdict != Verdict::TimeOut, it.input.len(), title, build)
        });
        let mut headlines =
            failed.iter().unique_by(|(title, ..)| title).map(|(title, build, failure)| {
                let which = if *build == Build::Submission { ", as a submission" } else { "" };
                format!("{title}{which}: {failure}")
            });
        let mut text = others.into_iter().sorted().dedup().join("");
        if let (Some(headline), Some((.., failure))) = (headlines.next(), failed.first()) {
            text += &format!("\n{headline}\n{}", failure.details("Input:", [8, 20, 5]));
            text += &first_lines("Also failing:", &headlines.join("\n"), 6);
        }
        if not_run > 0 {
            text += &format!(
                "\n{not_run} tests were not run, since their problem had to be stopped.\n"
            );
        }
        let Conclusion { num_passed, num_failed, num_ignored, num_filtered_out, .. } = conclusion;
        let result = if conclusion.has_failed() { "FAILED" } else { "ok" };
        format!(
            "{text}\ntest result: {result}. {num_passed} passed; {num_failed} failed; \
             {num_ignored} ignored; 0 measured; {num_filtered_out} filtered out\n\n"
        )
    }
}
