//! Prints the sum of two integers. Put the problem's name and the idea of its solution here.

use fastio::{Error, Reader, Writer};
use std::io::Write;

fn solve(input: &mut Reader, output: &mut Writer) -> Result<(), Error> {
    let first: i64 = input.parse("a term")?;
    let second: i64 = input.parse("a term")?;
    writeln!(output, "{}", i128::from(first) + i128::from(second))?;
    Ok(())
}

fn main() {
    fastio::main(solve);
}
