//! The workspace's tools. None of this goes to a judge.

mod bench;
mod bundle;
mod draw;
mod files;
mod generate;
mod new;
mod problem_tests;
mod review;
mod stress;
mod test;

use clap::Parser;
use std::process::ExitCode;

/// The workspace's tools. Exit code 2 means that one could not do its job.
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Tool {
    Test(test::Test),
    New(new::New),
    Bundle(bundle::Bundle),
    Bench(bench::Bench),
    Stress(stress::Stress),
    Replay(stress::Replay),
    Gen(generate::Gen),
    Draw(draw::Draw),
}

fn main() -> ExitCode {
    let outcome = match Tool::parse() {
        Tool::Test(tool) => tool.run(),
        Tool::New(tool) => tool.run(),
        Tool::Bundle(tool) => tool.run(),
        Tool::Bench(tool) => tool.run(),
        Tool::Stress(tool) => tool.run(),
        Tool::Replay(tool) => tool.run(),
        Tool::Gen(tool) => tool.run(),
        Tool::Draw(tool) => tool.run(),
    };
    outcome.unwrap_or_else(|error| {
        // Unlike the standard ones, anstream's macros do not panic on a closed pipe.
        anstream::eprintln!("error: {error:#}");
        ExitCode::from(2)
    })
}
