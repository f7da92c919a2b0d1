//! An input with its answer.

use crate::text::{NO_BREAK_SPACE, as_typed, trim_ends, with_line_ends_of};
use anyhow::{Context, Result, ensure};
use testkit::Problem;

#[derive(Clone)]
pub struct TestCase {
    /// What a report calls it.
    pub title: String,
    pub input: Vec<u8>,
    /// If it is not known, any output or refusal will do, but no crash.
    pub answer: Option<Answer>,
    /// The name of its snapshot, if it has one.
    pub snapshot: Option<String>,
}

#[derive(Clone)]
pub enum Answer {
    /// A reference solution's output, which is right to the byte, apart from CRLF.
    Computed(Vec<u8>),
    /// A file, which an editor may have changed in ways that do not show.
    Saved { file: String, bytes: Vec<u8> },
    /// None is known, and the manifest says that the checker needs none.
    LeftToChecker,
}

impl TestCase {
    pub fn new(title: impl Into<String>, input: &[u8], answer: Option<Answer>) -> TestCase {
        TestCase { title: title.into(), input: input.into(), answer, snapshot: None }
    }

    /// A clean input, with the answer of the problem's reference.
    pub fn of(problem: &Problem, title: impl Into<String>, input: &str) -> TestCase {
        let answer = Answer::Computed((problem.reference)(input).into());
        TestCase::new(title, input.as_bytes(), Some(answer))
    }

    /// Whether this is its answer, apart from white space at the ends.
    pub fn has_answer(&self, output: &[u8]) -> bool {
        let expected = self.answer.as_ref().and_then(|answer| answer.expected_of(output).ok());
        expected.is_some_and(|expected| trim_ends(&expected) == trim_ends(output))
    }
}

impl Answer {
    pub fn bytes(&self) -> Option<&[u8]> {
        match self {
            Answer::Computed(bytes) | Answer::Saved { bytes, .. } => Some(bytes),
            Answer::LeftToChecker => None,
        }
    }

    /// The text to compare an output with.
    ///
    /// A file's odd bytes are meant if the output has them too. Otherwise they come from an editor
    /// or a web page.
    pub fn expected_of(&self, output: &[u8]) -> Result<Vec<u8>> {
        match self {
            Answer::LeftToChecker => Ok(Vec::new()),
            Answer::Computed(bytes) => Ok(with_line_ends_of(output, bytes)),
            Answer::Saved { bytes, .. } if trim_ends(bytes) == trim_ends(output) => {
                Ok(bytes.clone())
            }
            Answer::Saved { file, bytes } => {
                let text = as_typed(bytes).with_context(|| {
                    format!("{file} is not UTF-8 text (PowerShell 5's > writes UTF-16)")
                })?;
                match String::from_utf8_lossy(output).contains(NO_BREAK_SPACE) {
                    true => Ok(text.into()),
                    false => Ok(text.replace(NO_BREAK_SPACE, " ").into()),
                }
            }
        }
    }
}

/// Fails if the reference printed nothing for all that it was asked. A silent solution would pass.
pub fn ensure_reference_speaks(cases: impl Iterator<Item = Result<TestCase>>) -> Result<()> {
    let mut was_asked = false;
    for case in cases {
        match case?.answer {
            Some(Answer::Computed(text)) if text.trim_ascii().is_empty() => was_asked = true,
            Some(Answer::Computed(_) | Answer::LeftToChecker) => return Ok(()),
            _ => {}
        }
    }
    ensure!(
        !was_asked,
        "no verdict: the reference printed nothing on every input. If it writes NAME.out, set \
         `files = true` under [package.metadata.judge]"
    );
    Ok(())
}
