//! The files in a problem's `cases/`.

use crate::verdict::trim_ends;
use crate::workspace::Solution;
use anyhow::{Context, Result, ensure};
use itertools::Itertools;
use std::io::ErrorKind;
use std::path::PathBuf;
use testkit::Problem;

/// An `X.in`, an `X.out`, or both.
pub struct Case {
    /// The `X`.
    pub name: String,
    /// Where `X.in` is, or should be.
    pub file: PathBuf,
    answer_file: Option<PathBuf>,
}

impl Case {
    /// A problem's cases, by name. Other files in the folder are passed over.
    pub fn all(solution: &Solution) -> Result<Vec<Case>> {
        let paths: Vec<PathBuf> = match fs_err::read_dir(solution.folder.join("cases")) {
            Err(why) if why.kind() == ErrorKind::NotFound => Vec::new(),
            entries => entries?.map_ok(|entry| entry.path()).try_collect()?,
        };
        let with = |end: &'static str| {
            paths
                .iter()
                .filter(move |path| path.extension().is_some_and(|it| it.eq_ignore_ascii_case(end)))
        };
        let case = |path: &PathBuf| {
            let find = |end: &'static str| {
                with(end).find(|it| it.file_stem() == path.file_stem()).cloned()
            };
            Case {
                name: path.file_stem().unwrap_or_default().to_string_lossy().into_owned(),
                file: find("in").unwrap_or_else(|| path.with_extension("in")),
                answer_file: find("out"),
            }
        };
        let all = with("in").chain(with("out")).sorted().unique_by(|path| path.file_stem());
        Ok(all.map(case).collect())
    }

    /// The bytes of `X.in`, and the text of `X.out` if there is one.
    pub fn read(&self) -> Result<(Vec<u8>, Option<String>)> {
        let answer = |file: &PathBuf| {
            ensure!(self.file.exists(), "{} has no {}.in beside it", file.display(), self.name);
            as_typed(&fs_err::read(file)?).with_context(|| {
                format!("{} is not UTF-8 text (PowerShell 5's > writes UTF-16)", file.display())
            })
        };
        let answer = self.answer_file.as_ref().map(answer).transpose()?;
        Ok((fs_err::read(&self.file)?, answer))
    }
}

/// The clean form of a saved input, if it obeys the statement, so that the reference can answer it.
pub fn clean_input(problem: &Problem, input: &[u8]) -> Option<String> {
    let text = as_typed(input)?;
    let lines = text.lines().map(|line| line.split_whitespace().join(" "));
    let clean = lines.filter(|line| !line.is_empty()).join("\n") + "\n";
    (problem.is_valid)(&clean).then_some(clean)
}

/// A text without the marks of how it was saved.
fn as_typed(saved: &[u8]) -> Option<String> {
    let text = std::str::from_utf8(saved).ok().filter(|text| !text.contains('\0'))?;
    let text = text.trim_start_matches('\u{feff}').trim_end_matches('\x1a');
    Some(trim_ends(&text.replace("\r\n", "\n").replace('\r', "\n").replace('\u{a0}', " ")))
}
