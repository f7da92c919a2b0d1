//! Pipes that stay open or close early, and reads and writes that fail.

use crate::both_builds;
use crate::programs::{Outcome, PATIENCE};
use pretty_assertions::assert_eq;
use std::io::{self, Write};
use std::path::Path;
use std::process::{Command, Stdio};
use testkit::PROBLEMS;
use wait_timeout::ChildExt;

fn finish(program: &Path, stdin: impl Into<Stdio>, stdout: impl Into<Stdio>) -> Outcome {
    let mut command = Command::new(program);
    let mut child = command.stdin(stdin).stdout(stdout).stderr(Stdio::piped()).spawn().unwrap();
    child.wait_timeout(PATIENCE).unwrap();
    child.kill().unwrap();
    child.wait_with_output().unwrap().into()
}

/// Runs every program on its sample, from a pipe that is never closed.
fn with_open_input(stdout: fn() -> Stdio, check: fn(Outcome, &str)) {
    for problem in PROBLEMS {
        for program in both_builds(problem.name) {
            let (reader, mut writer) = io::pipe().unwrap();
            writer.write_all(problem.sample.as_bytes()).unwrap();
            check(finish(&program, reader, stdout()), problem.sample_answer);
        }
    }
}

#[test]
fn a_sample_is_answered_while_the_input_is_still_open() {
    with_open_input(Stdio::piped, |outcome, answer| {
        assert_eq!(outcome, Outcome { code: Some(0), stdout: answer.into(), stderr: "".into() });
    });
}

#[test]
fn a_closed_output_pipe_is_quiet() {
    with_open_input(
        || io::pipe().unwrap().1.into(),
        |outcome, _| assert_eq!((outcome.code, &*outcome.stderr), (Some(0), "")),
    );
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_is_an_error() {
    with_open_input(
        || std::fs::File::create("/dev/full").unwrap().into(),
        |outcome, _| {
            let message = "cannot write the output: No space left on device (os error 28)\n";
            assert_eq!((outcome.code, &*outcome.stderr), (Some(1), message));
        },
    );
}

#[test]
#[cfg(unix)]
fn a_failed_read_is_an_error() {
    for program in PROBLEMS.iter().flat_map(|problem| both_builds(problem.name)) {
        let outcome = finish(&program, std::fs::File::open(".").unwrap(), Stdio::piped());
        let message = "cannot read the input: Is a directory (os error 21)\n";
        assert_eq!((outcome.code, &*outcome.stderr), (Some(1), message));
    }
}
