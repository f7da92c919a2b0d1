//! The benchmark's ordinary workloads, solved as a contestant does with the standard library.

use std::io::{self, BufWriter, Write};

fn main() -> io::Result<()> {
    let workload = std::env::args().nth(1).unwrap();
    let text = io::read_to_string(io::stdin())?;
    let mut output = BufWriter::new(io::stdout().lock());
    let mut words = text.split_ascii_whitespace();
    let count: usize = words.next().unwrap().parse().unwrap();
    let mut integer = || words.next().unwrap().parse::<i64>().unwrap();
    match &*workload {
        "list" => {
            let list: Vec<i64> = (0..count).map(|_| integer()).collect();
            for (at, number) in list.iter().enumerate() {
                write!(output, "{}{}", if at == 0 { "" } else { " " }, number)?;
            }
            writeln!(output)
        }
        "wide" | "narrow" | "short" | "parse" | "parse-short" => {
            (0..count).try_for_each(|_| writeln!(output, "{}", integer() + integer()))
        }
        "floats" => {
            let terms = words.take(count).map(|word| word.parse::<f64>().unwrap());
            writeln!(output, "{:.6}", terms.sum::<f64>())
        }
        "lines" => {
            writeln!(output, "{}", text.lines().skip(1).take(count).map(str::len).sum::<usize>())
        }
        _ => writeln!(output, "{}", words.take(count).map(str::len).sum::<usize>()),
    }
}
