//! Runs a command, and asserts what it said.

use judge::process::{self, Limits, MOST_OUTPUT};
use std::process::Command;
use std::time::Duration;

/// Long enough for a compiler on a busy machine.
const TIMEOUT: Duration = Duration::from_secs(300);

/// What a command did.
#[derive(Debug)]
pub struct Said {
    pub code: Option<i32>,
    /// Standard output, and then standard error.
    pub text: String,
}

impl Said {
    /// Asserts the exit code and some parts of the text, and returns the text.
    #[track_caller]
    pub fn is(self, code: i32, parts: &[&str]) -> String {
        let has_all = parts.iter().all(|part| self.text.contains(part));
        assert!(
            self.code == Some(code) && has_all,
            "expected {code} and {parts:?}, got {:?}:\n{}",
            self.code,
            self.text
        );
        self.text
    }
}

pub fn said(command: &mut Command) -> Said {
    said_on(command, "")
}

/// Runs a command on some input, in an empty folder unless it has one.
pub fn said_on(command: &mut Command, input: &str) -> Said {
    let empty = tempfile::tempdir().unwrap();
    if command.get_current_dir().is_none() {
        command.current_dir(&empty);
    }
    let limits = Limits { time: TIMEOUT, output: MOST_OUTPUT, output_file: None };
    let run = process::run(command, input.as_bytes(), &limits).unwrap();
    let text = String::from_utf8_lossy(&[run.output, run.errors].concat()).into();
    Said { code: run.ending.code(), text }
}
