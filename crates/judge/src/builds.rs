//! The two builds of a solution.

use crate::{Solution, Workspace, output_of};
use anyhow::{Context, Result};
use cargo_metadata::{Artifact, Message};
use itertools::Itertools;
use sha1_smol::Sha1;
use std::path::PathBuf;
use std::process::Command;
use std::sync::Mutex;
use std::{env, fs};

/// What judges pass to `rustc`, beside the edition.
pub const JUDGE_FLAGS: [&str; 3] = ["-O", "--cfg", "ONLINE_JUDGE"];

/// A way to compile a solution. Both are optimised, and both must be right.
#[derive(Clone, Copy, Debug, Eq, PartialEq)]
pub enum Build {
    /// `src/main.rs`, with overflow checks and debug assertions.
    Checked,
    /// `submission.rs`, as a judge compiles it.
    Submission,
}

impl Build {
    pub const BOTH: [Build; 2] = [Build::Checked, Build::Submission];

    /// The freshly built program.
    pub fn of(self, solution: Solution) -> Result<PathBuf> {
        match self {
            Build::Checked => {
                let program = solution.build()?.into_iter().find_map(|built| built.executable);
                Ok(program.context("cargo built no program")?.into())
            }
            Build::Submission => compile_submission(solution),
        }
    }
}

impl Solution<'_> {
    /// Builds `src/main.rs` and no other binary, and returns each crate that went into it.
    pub fn build(self) -> Result<Vec<Artifact>> {
        let main = self.path("src/main.rs");
        let binary = self.package.targets.iter().find(|it| it.is_bin() && it.src_path == main);
        let binary = binary.with_context(|| format!("{} has no src/main.rs", self.name))?;
        self.workspace.build(&["--profile=checked", "--package", self.name, "--bin", &binary.name])
    }
}

impl Workspace {
    /// Runs `cargo build`, and returns what it built or fails with the compiler's messages.
    pub fn build(&self, arguments: &[&str]) -> Result<Vec<Artifact>> {
        let mut cargo = self.cargo();
        cargo.args(["build", "--quiet", "--message-format=json-render-diagnostics"]);
        let messages = output_of(cargo.args(arguments))?;
        let artifacts = Message::parse_stream(&*messages).filter_map_ok(|message| match message {
            Message::CompilerArtifact(artifact) => Some(artifact),
            _ => None,
        });
        Ok(artifacts.try_collect()?)
    }
}

/// The compiler that plays the judge's: `JUDGE_RUSTC` if that is set, or else `rustc`.
pub fn judge_rustc() -> Command {
    Command::new(env::var_os("JUDGE_RUSTC").unwrap_or("rustc".into()))
}

/// An unchanged submission is compiled only once.
fn compile_submission(solution: Solution) -> Result<PathBuf> {
    static ONE_AT_A_TIME: Mutex<()> = Mutex::new(());
    let _turn = ONE_AT_A_TIME.lock();
    let (file, edition) = (solution.path("submission.rs"), solution.package.edition.as_str());
    let source = fs_err::read(&file).context("there is no submission: run `just bundle`")?;
    let stamp = Sha1::from([output_of(judge_rustc().arg("-V"))?, edition.into(), source].concat());
    let folder = solution.workspace.target.join("submissions").join(solution.name);
    let program = folder.join(stamp.hexdigest() + env::consts::EXE_SUFFIX);
    if !program.exists() {
        let _ = fs::remove_dir_all(&folder); // its earlier versions
        fs_err::create_dir_all(&folder)?;
        output_of(judge_rustc().args(["-O", "--edition", edition, "-o"]).args([&program, &file]))?;
    }
    Ok(program)
}
