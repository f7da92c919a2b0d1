//! Pipes that stay open or close early, and reads and writes that fail.

use super::runs::{answer, programs, sample};
use crate::programs::{OURS, patience};
use pretty_assertions::assert_eq;
use std::fs::File;
use std::io::{self, Read, Seek, Write};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::sync::mpsc;
use std::thread;
use wait_timeout::ChildExt;

/// A running program, which is stopped if a test fails before it ends.
struct Running {
    child: Child,
    errors: File,
}

impl Running {
    fn start(program: &Path, stdin: impl Into<Stdio>, stdout: impl Into<Stdio>) -> Running {
        let (errors, mut command) = (tempfile::tempfile().unwrap(), Command::new(program));
        command.stdin(stdin).stdout(stdout).stderr(errors.try_clone().unwrap());
        Running { child: command.spawn().unwrap(), errors }
    }

    /// Types `text`, and leaves the input open.
    fn type_in(&mut self, text: &str) {
        self.child.stdin.as_mut().unwrap().write_all(text.as_bytes()).unwrap();
    }

    /// The exit code, if it ends, and standard error.
    fn finish(&mut self) -> (Option<i32>, String) {
        let code = self.child.wait_timeout(patience()).unwrap().and_then(|status| status.code());
        self.errors.rewind().unwrap();
        (code, io::read_to_string(&self.errors).unwrap())
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.child.kill().and_then(|()| self.child.wait());
    }
}

fn every_program() -> impl Iterator<Item = (&'static str, std::path::PathBuf)> {
    OURS.into_iter().flat_map(|name| programs(name).map(|program| (name, program)))
}

#[test]
fn a_finished_input_ends_the_run_while_the_pipe_is_open() {
    for (name, program) in every_program() {
        let mut running = Running::start(&program, Stdio::piped(), Stdio::piped());
        running.type_in(&sample(name));
        assert_eq!(running.finish().0, Some(0), "{name} on its sample");
        let output = io::read_to_string(running.child.stdout.take().unwrap()).unwrap();
        assert_eq!(output, answer(name, sample(name)));
    }
}

#[test]
fn a_typed_case_is_answered_at_once() {
    for (name, case) in [("turret", "4 1 3 0 2\n"), ("cubes", "1\r\n2 1 0\r\n")] {
        for program in programs(name) {
            let mut running = Running::start(&program, Stdio::piped(), Stdio::piped());
            let (expected, stdout) = (answer(name, case), running.child.stdout.take().unwrap());
            let ((sender, receiver), length) = (mpsc::channel(), expected.len() as u64);
            thread::spawn(move || sender.send(io::read_to_string(stdout.take(length)).unwrap()));
            running.type_in(case);
            assert_eq!(receiver.recv_timeout(patience()), Ok(expected), "{name} on {case:?}");
        }
    }
}

#[test]
fn a_closed_output_pipe_is_quiet() {
    for (name, program) in every_program() {
        let mut running = Running::start(&program, Stdio::piped(), Stdio::piped());
        drop(running.child.stdout.take());
        running.type_in(&sample(name));
        let (code, errors) = running.finish();
        assert!(code == Some(0) && !errors.contains("cannot write"), "{name}: {code:?} {errors}");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_is_an_error() {
    for (name, program) in every_program() {
        let mut running =
            Running::start(&program, Stdio::piped(), File::create("/dev/full").unwrap());
        running.type_in(&sample(name));
        let (code, errors) = running.finish();
        let message = "cannot write the output: No space left on device (os error 28)\n";
        assert!(code == Some(1) && errors.ends_with(message), "{name}: {code:?} {errors}");
    }
}

#[test]
#[cfg(unix)]
fn a_failed_read_is_an_error() {
    for (name, program) in every_program() {
        let (code, errors) =
            Running::start(&program, File::open(".").unwrap(), Stdio::null()).finish();
        let message = "cannot read the input: Is a directory (os error 21)\n";
        assert!(code == Some(1) && errors.ends_with(message), "{name}: {code:?} {errors}");
    }
}
