//! The benchmark's temporary programs and inputs.

use crate::bundle::Bundle;
use anyhow::Result;
use judge::{Build, Workspace, judge_rustc, output_of};
use std::env;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;
use tempfile::TempDir;

/// A binary and its arguments.
pub type Program = Vec<OsString>;

pub struct Folder {
    files: TempDir,
    pub workspace: Workspace,
}

impl Folder {
    pub fn new() -> Result<Folder> {
        Ok(Folder { files: TempDir::new()?, workspace: Workspace::find()? })
    }

    pub fn file(&self, name: &str, text: &str) -> Result<PathBuf> {
        let path = self.files.path().join(name);
        fs_err::write(&path, text)?;
        Ok(path)
    }

    pub fn submission(&self, name: &str) -> Result<Program> {
        let solution = self.workspace.solution(name)?;
        Bundle::default().update(solution)?;
        Ok(vec![Build::Submission.of(solution)?.into()])
    }

    /// One of the two programs for the ordinary workloads.
    pub fn example(&self, name: &str, workload: &str) -> Result<Program> {
        let source = self.workspace.root.join(format!("crates/xtask/examples/{name}.rs"));
        Ok([self.rust(&source, name)?, vec![workload.into()]].concat())
    }

    /// Builds as a judge does.
    pub fn rust(&self, source: &Path, binary: &str) -> Result<Program> {
        self.build(judge_rustc().args(["-O", "--edition=2021"]).arg(source), binary)
    }

    pub fn c(&self, baseline: &str, flags: &[&str]) -> Result<Program> {
        let source = self.workspace.root.join(format!("crates/xtask/baselines/{baseline}.c"));
        let mut cc = Command::new(env::var_os("CC").unwrap_or("cc".into()));
        self.build(
            cc.arg("-O2").args(flags).arg(source),
            &format!("{baseline}-c{}", flags.concat()),
        )
    }

    /// Compiles a binary the first time that its name is asked for.
    fn build(&self, compiler: &mut Command, binary: &str) -> Result<Program> {
        let binary = self.files.path().join(binary).with_extension(env::consts::EXE_EXTENSION);
        if !binary.exists() {
            output_of(compiler.arg("-o").arg(&binary))?;
        }
        Ok(vec![binary.into()])
    }
}
