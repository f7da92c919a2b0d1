//! The solutions' own `solve`, for tests that choose how bytes arrive or make thousands of runs.

#[allow(dead_code)]
#[path = "../crates/cubes/src/main.rs"]
mod cubes;
#[allow(dead_code)]
#[path = "../crates/transform/src/main.rs"]
mod transform;
#[allow(dead_code)]
#[path = "../crates/turret/src/main.rs"]
mod turret;

use fastio::{error::Error, reader::Reader, writer::Writer};
use std::io::{self, Read};
use testkit::Problem;

type Solve = fn(&mut Reader, &mut Writer) -> Result<(), Error>;

/// The problems that the tests of untidy input cover.
pub const SOLUTIONS: [(&Problem, Solve); 3] = [
    (&testkit::turret::PROBLEM, turret::solve),
    (&testkit::cubes::PROBLEM, cubes::solve),
    (&testkit::transform::PROBLEM, transform::solve),
];

/// The output, and the refusal if there is one.
pub fn solve(name: &str, input: impl Read) -> (String, Option<String>) {
    let (_, solve) = *SOLUTIONS.iter().find(|(problem, _)| problem.name == name).unwrap();
    let mut output = Vec::new();
    let refusal =
        fastio::run(Reader::new(input), &mut output, solve).err().map(|error| match error {
            Error::Refused(why) => why,
            Error::Io(what, why) => panic!("{what}: {why}"),
        });
    (String::from_utf8(output).unwrap(), refusal)
}

/// Gives `bytes` in reads of `size`, with an interrupted read before each.
pub fn in_chunks(bytes: &[u8], size: usize) -> impl Read {
    struct Chunks<'a>(&'a [u8], usize, bool);
    impl Read for Chunks<'_> {
        fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
            let Chunks(bytes, size, interrupted) = self;
            *interrupted ^= true;
            if *interrupted {
                return Err(io::ErrorKind::Interrupted.into());
            }
            bytes.take(*size as u64).read(buffer)
        }
    }
    Chunks(bytes, size, false)
}
