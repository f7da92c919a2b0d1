//! The workspace's solution to one problem.

use crate::{Answer, Settings, Workspace, clean_input};
use anyhow::{Context, Result};
use cargo_metadata::{Package, Target};
use std::ffi::OsStr;
use std::path::PathBuf;
use testkit::{PROBLEMS, Problem};

/// A crate with a binary. It keeps the problem's cases and settings too.
#[derive(Clone, Copy)]
pub struct Solution<'a> {
    pub workspace: &'a Workspace,
    pub package: &'a Package,
    /// The name of its package.
    pub name: &'a str,
}

impl<'a> Solution<'a> {
    /// A path inside its folder.
    pub fn path(self, file: &str) -> PathBuf {
        self.package.manifest_path.with_file_name(file).into()
    }

    /// The binary of `src/main.rs`.
    pub(crate) fn main(self) -> Result<&'a Target> {
        let main = self.binaries().find(|binary| self.is_main(binary));
        main.with_context(|| format!("{} has no src/main.rs", self.name))
    }

    /// Any other binary, by its name: a generator, a reference or a checker, for instance.
    pub(crate) fn helper(self, name: &OsStr) -> Option<&'a Target> {
        self.binaries().find(|binary| name == &*binary.name && !self.is_main(binary))
    }

    fn binaries(self) -> impl Iterator<Item = &'a Target> {
        self.package.targets.iter().filter(|target| target.is_bin())
    }

    fn is_main(self, binary: &Target) -> bool {
        binary.src_path == self.path("src/main.rs")
    }

    pub fn settings(self) -> Result<Settings> {
        Settings::of(self.package)
    }

    /// The statement's input and output.
    pub fn sample(self) -> Result<(String, String)> {
        let read = |file: &str| fs_err::read_to_string(self.path(file));
        Ok((read("cases/sample.in")?, read("cases/sample.out")?))
    }

    /// Its generators and reference solution, or what to add to get them.
    pub fn kit(self) -> Result<&'static Problem> {
        let name = self.name;
        PROBLEMS.into_iter().find(|problem| problem.name == name).with_context(|| {
            format!(
                "{name} has no testkit module. Add a `Problem` in crates/testkit/src/{}.rs, and \
                 list it in `PROBLEMS` in lib.rs there",
                name.replace('-', "_")
            )
        })
    }

    /// What to judge an input by, if it comes with no answer.
    pub fn answer(self, input: &[u8]) -> Result<Answer> {
        match self.reference(input) {
            Ok(bytes) => Ok(Answer::Computed(bytes)),
            Err(_) if self.settings()?.checker_ignores_answer => Ok(Answer::LeftToChecker),
            Err(error) => Err(error),
        }
    }

    /// The answer of its `testkit` module, which knows only inputs that obey the statement.
    fn reference(self, input: &[u8]) -> Result<Vec<u8>> {
        let problem = self.kit()?;
        let clean = clean_input(problem, input).context("the input does not obey the statement")?;
        Ok((problem.reference)(&clean).into())
    }
}
