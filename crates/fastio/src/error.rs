//! What can go wrong, and how the program then ends.

use std::io::{self, ErrorKind, Write};
use std::process;

/// Why a run stopped early.
#[derive(Debug)]
pub enum Error {
    /// The input is wrong, for this reason.
    Refused(String),
    /// What could not be done, and why.
    Io(&'static str, io::Error),
}

impl Error {
    /// Puts `place` before a refusal's reason.
    pub fn at(self, place: &str) -> Self {
        match self {
            Error::Refused(why) => Error::Refused(format!("{}: {}", place, why)),
            other => other,
        }
    }
}

impl From<String> for Error {
    fn from(why: String) -> Error {
        Error::Refused(why)
    }
}

/// Ends a failed run with one line on standard error and exit code 1. A closed pipe is no failure.
pub fn exit_on_error(outcome: Result<(), Error>) {
    let _ = match outcome {
        Err(Error::Refused(why)) => writeln!(io::stderr(), "{}", why),
        Err(Error::Io(what, why)) if why.kind() != ErrorKind::BrokenPipe => {
            writeln!(io::stderr(), "{}: {}", what, why)
        }
        _ => return,
    };
    process::exit(1);
}
