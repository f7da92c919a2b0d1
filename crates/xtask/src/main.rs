//! The workspace's tools. None of this goes to a judge.

mod bench;
mod bundle;
mod draw;
mod generate;
mod stress;
mod workspace;

use clap::Parser;
use std::process::ExitCode;

/// The workspace's tools. Exit code 2 means that one could not do its job.
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Tool {
    Bundle(bundle::Bundle),
    Bench(bench::Bench),
    Stress(stress::Stress),
    Gen(generate::Gen),
    Draw(draw::Draw),
}

fn main() -> ExitCode {
    let outcome = match Tool::parse() {
        Tool::Bundle(tool) => tool.run(),
        Tool::Bench(tool) => tool.run(),
        Tool::Stress(tool) => tool.run(),
        Tool::Gen(tool) => tool.run(),
        Tool::Draw(tool) => tool.run(),
    };
    outcome.unwrap_or_else(|error| {
        eprintln!("error: {error:#}");
        ExitCode::from(2)
    })
}
