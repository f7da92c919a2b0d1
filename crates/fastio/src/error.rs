//! What can go wrong, and how the program then ends.

use std::io::{self, ErrorKind, Write};
use std::{fmt, process};

/// Why a run stopped early.
#[derive(Debug)]
pub enum Error {
    /// The input is wrong, for this reason.
    Refused(String),
    /// What could not be done, and the system's reason.
    Io(&'static str, io::Error),
}

impl Error {
    /// Puts `place` before a refusal's reason.
    pub fn at(self, place: &str) -> Error {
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

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Error::Refused(why) => f.write_str(why),
            Error::Io(what, why) => write!(f, "{}: {}", what, why),
        }
    }
}

/// Ends a failed run with one line on standard error and exit code 1. A closed pipe is no failure.
pub fn exit_on_error(outcome: Result<(), Error>) {
    match outcome {
        Ok(()) => {}
        Err(Error::Io(_, why)) if why.kind() == ErrorKind::BrokenPipe => {}
        Err(error) => {
            let _ = writeln!(io::stderr(), "{}", error);
            process::exit(1);
        }
    }
}
