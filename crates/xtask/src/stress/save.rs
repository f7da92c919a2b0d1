//! The files that keep a failing case: its input, and beside it the answer.

use super::Stress;
use crate::files::Writing;
use anyhow::{Result, ensure};
use judge::{Answer, TestCase, Workspace};
use std::path::PathBuf;

pub struct CaseFiles<'a> {
    pub input: PathBuf,
    pub answer: PathBuf,
    writing: &'a Writing,
    /// Whatever lies in the usual place is from an earlier run.
    are_ours: bool,
}

impl<'a> CaseFiles<'a> {
    /// Fails before the work starts if either file may be the user's.
    pub fn new(workspace: &Workspace, options: &'a Stress) -> Result<CaseFiles<'a>> {
        let Stress { name, save, writing, .. } = options;
        let usual = workspace.target.join("stress").join(format!("{name}.in"));
        let usual = usual.strip_prefix(std::env::current_dir()?).unwrap_or(&usual);
        let input = save.clone().unwrap_or(usual.into());
        let answer = input.with_extension("out");
        ensure!(input != answer, "the answer is saved as .out, so give --save another extension");
        let are_ours = save.is_none();
        writing.check(&input, |_| are_ours)?;
        writing.check(&answer, |_| are_ours)?;
        Ok(CaseFiles { input, answer, writing, are_ours })
    }

    /// An earlier answer goes first, so that it never lies beside the new input.
    pub fn write(&self, case: &TestCase) -> Result<()> {
        let is_ours = |_: &[u8]| self.are_ours;
        if self.answer.exists() {
            self.writing.check(&self.answer, is_ours)?;
            fs_err::remove_file(&self.answer)?;
        }
        self.writing.write(&self.input, &case.input, is_ours)?;
        match case.answer.as_ref().and_then(Answer::bytes) {
            Some(answer) => self.writing.write(&self.answer, answer, is_ours),
            None => Ok(()),
        }
    }
}
