//! Calls to cargo and to the compiler.

use crate::process::is_interrupted;
use anyhow::{Context, Result, ensure};
use cargo_metadata::{Artifact, Message};
use itertools::Itertools;
use std::env;
use std::path::Path;
use std::process::Command;

/// What Codeforces passes to `rustc`, beside the edition. Other judges may not set `ONLINE_JUDGE`.
pub const JUDGE_FLAGS: [&str; 3] = ["-O", "--cfg", "ONLINE_JUDGE"];

/// The compiler that plays the judge's: `JUDGE_RUSTC` if that is set, or else `rustc`.
pub fn judge_rustc() -> Command {
    Command::new(env::var_os("JUDGE_RUSTC").unwrap_or("rustc".into()))
}

/// Runs a compiler or cargo, and returns its output or fails with its messages.
pub fn output_of(command: &mut Command) -> Result<Vec<u8>> {
    let name = Path::new(command.get_program()).file_stem().unwrap_or_default();
    let name = name.to_string_lossy().into_owned();
    let output = command.output().with_context(|| format!("cannot start {name}"))?;
    ensure!(!is_interrupted(), "interrupted");
    let messages = String::from_utf8_lossy(&output.stderr);
    ensure!(output.status.success(), "{name} says:\n{}", messages.trim_end());
    Ok(output.stdout)
}

/// Runs `cargo` with a subcommand that builds, and returns each crate of the build.
pub fn artifacts_of(mut cargo: Command, subcommand: &str, more: &[&str]) -> Result<Vec<Artifact>> {
    cargo.args([subcommand, "--quiet", "--message-format=json-render-diagnostics"]);
    let messages = output_of(cargo.args(more))?;
    let artifacts = Message::parse_stream(&*messages).filter_map_ok(|message| match message {
        Message::CompilerArtifact(artifact) => Some(artifact),
        _ => None,
    });
    Ok(artifacts.try_collect()?)
}
