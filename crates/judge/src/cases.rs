//! The files in a problem's `cases/`. None is passed over in silence.

use crate::verdict::trim_ends;
use crate::{Solution, Trial};
use anyhow::{Context, Result, ensure};
use itertools::Itertools;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use walkdir::{DirEntry, WalkDir};

impl Solution<'_> {
    /// Its cases. An `X.out` is the answer, and only without one is the reference asked.
    pub fn cases(self) -> Result<Vec<Trial>> {
        let (mut trials, mut faults) = (Vec::new(), Vec::new());
        for (stem, files) in self.case_files()? {
            let kinds = files.iter().map(|file| lowercase_extension(file)).collect_vec();
            let fault = match kinds.iter().map(String::as_str).collect_vec()[..] {
                ["in"] | ["in", "out" | "ans"] => {
                    trials.push(self.case(&stem, &files[0], files.get(1))?);
                    continue;
                }
                ["out" | "ans"] => "there is no .in beside it",
                _ => "a case is one X.in, with at most one X.out or X.ans",
            };
            let names = files.iter().map(|file| self.workspace.shown(file)).join(", ");
            faults.push(format!("{names}: {fault}"));
        }
        ensure!(faults.is_empty(), faults.join("\n"));
        Ok(trials)
    }

    /// The files by their path inside `cases/` without its extension, each `X.in` first.
    fn case_files(self) -> Result<BTreeMap<PathBuf, Vec<PathBuf>>> {
        let (folder, mut files) = (self.path("cases"), BTreeMap::<_, Vec<_>>::new());
        let is_visible = |entry: &DirEntry| !entry.file_name().to_string_lossy().starts_with('.');
        let walk = WalkDir::new(&folder).follow_links(true).sort_by_file_name();
        for entry in walk.into_iter().filter_entry(is_visible).filter(|_| folder.exists()) {
            let file = entry?.into_path();
            let (stem, kind) =
                (file.strip_prefix(&folder)?.with_extension(""), lowercase_extension(&file));
            let is_readme = stem.file_name().is_some_and(|it| it.eq_ignore_ascii_case("readme"))
                && !["in", "out", "ans"].contains(&&*kind);
            if !file.is_dir() && !is_readme {
                let group = files.entry(stem).or_default();
                group.insert(if kind == "in" { 0 } else { group.len() }, file);
            }
        }
        Ok(files)
    }

    fn case(self, stem: &Path, input_file: &Path, answer_file: Option<&PathBuf>) -> Result<Trial> {
        let (title, saved) = (self.workspace.shown(input_file), fs_err::read(input_file)?);
        // An editor may add a byte-order mark, but no judge sends one.
        let input = saved.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&saved);
        let Some(file) = answer_file else {
            let snapshot =
                format!("cases__{}", stem.iter().map(|it| it.to_string_lossy()).join("__"));
            let trial = Trial::new(title, input, self.reference(input).ok());
            return Ok(Trial { snapshot: Some(snapshot), ..trial });
        };
        let answer = as_typed(&fs_err::read(file)?).with_context(|| {
            let file = self.workspace.shown(file);
            format!("{file} is not UTF-8 text (PowerShell 5's > writes UTF-16)")
        })?;
        Ok(Trial { is_exact: false, ..Trial::new(title, input, Some(answer)) })
    }
}

fn lowercase_extension(file: &Path) -> String {
    file.extension().unwrap_or_default().to_string_lossy().to_lowercase()
}

/// A text without the marks of how it was saved.
pub fn as_typed(saved: &[u8]) -> Option<String> {
    let text = std::str::from_utf8(saved).ok().filter(|text| !text.contains('\0'))?;
    let text = text.trim_start_matches('\u{feff}').trim_end_matches('\x1a');
    Some(trim_ends(&text.replace("\r\n", "\n").replace('\r', "\n").replace('\u{a0}', " ")))
}
