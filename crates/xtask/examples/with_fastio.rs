//! The benchmark's ordinary workloads, solved with `fastio`. The argument picks one.

// As a module, so that plain `rustc` builds it as a judge builds a submission.
#[allow(unused)]
#[path = "../../fastio/src/lib.rs"]
mod fastio;

use fastio::{Error, Reader, Writer};
use std::io::Write;

fn solve(workload: &str, input: &mut Reader, output: &mut Writer) -> Result<(), Error> {
    let count: usize = input.number("a count")?;
    let mut length = 0;
    let mut sum = 0.0;
    match workload {
        "list" => {
            let list: Vec<i64> = input.integers(count, "a number")?;
            return Ok(output.integer_line(&list)?);
        }
        "wide" | "narrow" | "short" => {
            for _ in 0..count {
                let (a, b): (i64, i64) = (input.number("a term")?, input.number("a term")?);
                output.integer_line(&[a + b])?;
            }
            return Ok(());
        }
        "parse" | "parse-short" => {
            for _ in 0..count {
                let (a, b): (i64, i64) = (input.parse("a term")?, input.parse("a term")?);
                writeln!(output, "{}", a + b)?;
            }
            return Ok(());
        }
        "floats" => {
            for _ in 0..count {
                sum += input.number::<f64>("a term")?;
            }
            return Ok(writeln!(output, "{:.6}", sum)?);
        }
        "lines" => {
            for _ in 0..count {
                length += input.line("a line")?.len();
            }
        }
        _ => {
            for _ in 0..count {
                length += input.word("a word")?.len();
            }
        }
    }
    Ok(writeln!(output, "{}", length)?)
}

fn main() {
    let workload = std::env::args().nth(1).unwrap();
    fastio::main(|input, output| solve(&workload, input, output));
}
