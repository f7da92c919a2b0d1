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

use fastio::{error::Error, reader::Reader};
use std::io::{self, Read};

/// The output, and the refusal if there is one.
pub fn solve(name: &str, input: impl Read) -> (String, Option<String>) {
    let solve = match name {
        "turret" => turret::solve,
        "cubes" => cubes::solve,
        "transform" => transform::solve,
        _ => panic!("add {name} to tests/in_process.rs"),
    };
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
