//! Makes the benchmark's programs and inputs, in a temporary folder.

use crate::bundle::Bundle;
use anyhow::Result;
use judge::{Build, JUDGE_FLAGS, Workspace, judge_rustc, output_of};
use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;
use tempfile::TempDir;

/// A program to time.
pub struct Contender {
    pub binary: PathBuf,
    pub argument: Option<String>,
}

/// The programs in C that a solution is compared with.
pub struct Baselines {
    pub plain: Contender,
    pub tuned: Contender,
    /// It only reads the input, and writes as many bytes as the answer has.
    pub floor: Contender,
}

pub struct Workshop {
    folder: TempDir,
    pub workspace: Workspace,
}

impl Workshop {
    pub fn new() -> Result<Workshop> {
        Ok(Workshop { folder: TempDir::new()?, workspace: Workspace::find()? })
    }

    pub fn file(&self, name: &str, text: &str) -> Result<PathBuf> {
        let path = self.folder.path().join(name);
        fs_err::write(&path, text)?;
        Ok(path)
    }

    pub fn submission(&self, name: &str) -> Result<Contender> {
        let solution = self.workspace.solution(name)?;
        Bundle::default().update(solution)?;
        Ok(Contender { binary: Build::Submission.compile(solution)?, argument: None })
    }

    /// One of the two programs for the ordinary workloads.
    pub fn example(&self, name: &str, workload: &str) -> Result<Contender> {
        let source = self.workspace.root.join(format!("crates/xtask/examples/{name}.rs"));
        Ok(Contender { argument: Some(workload.into()), ..self.rust(&source, name)? })
    }

    /// Builds as a judge does.
    pub fn rust(&self, source: &Path, binary: &str) -> Result<Contender> {
        self.build(judge_rustc().args(JUDGE_FLAGS).arg("--edition=2021").arg(source), binary)
    }

    /// There are none without a working C compiler.
    pub fn baselines(&self, problem: &str, answer: &str) -> Result<Option<Baselines>> {
        let Ok(floor) = self.c("floor", &[]) else { return Ok(None) };
        Ok(Some(Baselines {
            plain: self.c(problem, &[])?,
            tuned: self.c(problem, &["-DFAST_IO"])?,
            floor: Contender { argument: Some(answer.len().to_string()), ..floor },
        }))
    }

    fn c(&self, baseline: &str, flags: &[&str]) -> Result<Contender> {
        let source = self.workspace.root.join(format!("crates/xtask/baselines/{baseline}.c"));
        let binary = format!("{baseline}-c{}", flags.concat());
        let mut cc = Command::new(env::var_os("CC").unwrap_or("cc".into()));
        self.build(cc.arg("-O2").args(flags).arg(source), &binary)
    }

    /// Compiles a binary the first time that its name is asked for.
    fn build(&self, compiler: &mut Command, binary: &str) -> Result<Contender> {
        let binary = self.folder.path().join(binary).with_extension(env::consts::EXE_EXTENSION);
        if !binary.exists() {
            output_of(compiler.arg("-o").arg(&binary))?;
        }
        Ok(Contender { binary, argument: None })
    }
}
