//! Where things are, and how to name and compile them.

use anyhow::{Context, Result, ensure};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use std::path::{Path, PathBuf};
use std::process::Command;
use testkit::{PROBLEMS, Problem};

/// The top of the checkout.
pub fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(2).expect("crates/xtask is two deep")
}

/// A problem's file to submit.
pub fn submission(name: &str) -> PathBuf {
    root().join("crates").join(name).join("submission.rs")
}

/// Reads a problem's name on the command line.
pub fn problem() -> impl TypedValueParser<Value = &'static Problem> {
    PossibleValuesParser::new(PROBLEMS.map(|problem| problem.name))
        .try_map(|name| PROBLEMS.into_iter().find(|problem| problem.name == name).ok_or(name))
}

/// Runs a compiler, and fails with its messages.
pub fn compile(compiler: &mut Command) -> Result<()> {
    let name = compiler.get_program().display().to_string();
    let output = compiler.output().with_context(|| format!("cannot start {name}"))?;
    ensure!(output.status.success(), "{name} says:\n{}", String::from_utf8_lossy(&output.stderr));
    Ok(())
}
