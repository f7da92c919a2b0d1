//! Pipes that stay open or close early, and reads and writes that fail.

use super::builds::Builds;
use super::timeout;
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
        let errors = tempfile::tempfile().unwrap();
        let mut command = Command::new(program);
        command.stdin(stdin).stdout(stdout).stderr(errors.try_clone().unwrap());
        Running { child: command.spawn().unwrap(), errors }
    }

    /// Types `text`, and leaves the input open.
    fn type_in(&mut self, text: &str) {
        self.child.stdin.as_mut().unwrap().write_all(text.as_bytes()).unwrap();
    }

    /// The exit code, if it ends, and standard error.
    fn finish(&mut self) -> (Option<i32>, String) {
        let code = self.child.wait_timeout(timeout()).unwrap().and_then(|status| status.code());
        self.errors.rewind().unwrap();
        (code, io::read_to_string(&self.errors).unwrap())
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.child.kill().and_then(|()| self.child.wait());
    }
}

pub fn assert_typed_case_is_answered(builds: &mut Builds, case: &str) {
    for program in &builds.programs() {
        let mut running = Running::start(program, Stdio::piped(), Stdio::piped());
        let expected = builds.answer(case);
        let stdout = running.child.stdout.take().unwrap().take(expected.len() as u64);
        let (sender, receiver) = mpsc::channel();
        thread::spawn(move || sender.send(io::read_to_string(stdout).unwrap()));
        running.type_in(case);
        assert_eq!(receiver.recv_timeout(timeout()), Ok(expected));
    }
}

pub fn assert_all_endings(builds: &mut Builds) {
    let sample = builds.sample();
    for program in &builds.programs() {
        let mut running = Running::start(program, Stdio::piped(), Stdio::piped());
        running.type_in(&sample);
        assert_eq!(running.finish().0, Some(0), "a finished input in an open pipe");
        let output = io::read_to_string(running.child.stdout.take().unwrap()).unwrap();
        assert_eq!(output, builds.answer(&sample));

        let mut running = Running::start(program, Stdio::piped(), Stdio::piped());
        drop(running.child.stdout.take());
        running.type_in(&sample);
        let (code, errors) = running.finish();
        assert!(code == Some(0) && !errors.contains("pipe"), "a closed pipe: {errors}");

        if cfg!(target_os = "linux") {
            let mut full =
                Running::start(program, Stdio::piped(), File::create("/dev/full").unwrap());
            full.type_in(&sample);
            let folder = Running::start(program, File::open(".").unwrap(), Stdio::null());
            for (mut running, message) in [
                (full, "a read or write failed: No space left on device (os error 28)\n"),
                (folder, "a read or write failed: Is a directory (os error 21)\n"),
            ] {
                let (code, errors) = running.finish();
                assert!(code == Some(1) && errors.ends_with(message), "{code:?} {errors}");
            }
        }
    }
}
