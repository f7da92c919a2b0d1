use pretty_assertions::assert_eq;
use std::env;
use std::io::{self, ErrorKind};
use std::process::Command;

/// `main` may end the process, so this test runs itself again to call it.
#[test]
fn main_ends_a_failure_with_its_message_but_a_closed_pipe_quietly() {
    match env::var("FAILURE").as_deref() {
        Ok("refusal") => return crate::main(|_, _| Err("no".into())),
        Ok("pipe") => {
            return crate::main(|_, _| Err(io::Error::from(ErrorKind::BrokenPipe).into()));
        }
        _ => {}
    }
    for (failure, code, message) in [("refusal", 1, "no\n"), ("pipe", 0, "")] {
        let mut again = Command::new(env::current_exe().unwrap());
        let output = again.arg("main_ends_a_failure").env("FAILURE", failure).output().unwrap();
        assert_eq!((output.status.code(), &*output.stderr), (Some(code), message.as_bytes()));
    }
}
