//! Finds a problem's test cases. No file in `cases/` that may be one is passed over in silence.

use crate::text::BYTE_ORDER_MARK;
use crate::{Answer, Solution, TestCase, ensure_reference_speaks};
use anyhow::{Result, ensure};
use itertools::Itertools;
use std::collections::BTreeMap;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use testkit::SEED;
use walkdir::WalkDir;

/// How many random inputs `just test` runs.
const RANDOM_INPUTS: usize = 100;

/// The extensions of what a Kattis package keeps beside its cases: notes, settings and pictures.
const NOTES: [&str; 7] = ["desc", "hint", "yaml", "png", "jpg", "jpeg", "svg"];

/// How the names end of the files that an editor or Windows leaves behind, in lower case.
const LEFTOVERS: [&str; 5] = ["~", "#", "zone.identifier", "thumbs.db", "desktop.ini"];

/// What `just test` runs, from the shortest: the saved cases, and named and random inputs.
pub fn all(solution: Solution) -> Result<Vec<TestCase>> {
    let mut cases = saved(solution)?;
    if let Ok(problem) = solution.kit() {
        for (name, input) in problem.named_inputs(SEED) {
            let case = TestCase::of(problem, format!("the {name} input"), &input);
            cases.push(TestCase { snapshot: Some(name.into()), ..case });
        }
        for (number, input) in (1..=RANDOM_INPUTS).zip(problem.random_inputs(SEED)) {
            cases.push(TestCase::of(problem, format!("random input {number}"), &input));
        }
    }
    ensure!(
        !cases.is_empty(),
        "{} has no cases, so nothing was run. Add sample.in and sample.out to {}",
        solution.name,
        solution.workspace.shown(&solution.path("cases"))
    );
    cases.sort_by_key(|case| case.input.len());
    ensure_reference_speaks(cases.iter().cloned().map(Ok))?;
    Ok(cases)
}

/// The cases in `cases/`. The reference is asked only about an input with no answer beside it.
pub fn saved(solution: Solution) -> Result<Vec<TestCase>> {
    let mut cases = Vec::new();
    let mut faults = Vec::new();
    for (name, mut files) in files_by_case(&solution.path("cases"))? {
        files.sort();
        let mut refuse = |fault: &str| {
            let names = files.iter().map(|(_, file)| solution.workspace.shown(file)).join(", ");
            faults.push(format!("{names}: {fault}"));
        };
        match &files[..] {
            [(Role::Input, input)] => cases.push(read(solution, &name, input, None)?),
            [(Role::Input, input), (Role::Answer, answer)] => {
                cases.push(read(solution, &name, input, Some(answer))?)
            }
            [(Role::Answer, _)] => refuse("it has no input"),
            _ => refuse(
                "a case is X.in with at most one X.out or X.ans, X with X.a, or in/X with out/X",
            ),
        }
    }
    ensure!(faults.is_empty(), faults.join("\n"));
    Ok(cases)
}

#[derive(Eq, Ord, PartialEq, PartialOrd)]
enum Role {
    Input,
    Answer,
    Unknown,
}

/// The files by the name of their case, which is a path inside `folder`.
fn files_by_case(folder: &Path) -> Result<BTreeMap<PathBuf, Vec<(Role, PathBuf)>>> {
    let mut files = BTreeMap::<_, Vec<_>>::new();
    if !folder.exists() {
        return Ok(files);
    }
    let entries = WalkDir::new(folder).follow_links(true).into_iter();
    for entry in entries.filter_entry(|entry| !is_ignored(entry.path())) {
        let file = match entry {
            // A link to nothing, such as Emacs's `.#a.in`, is an error before the filter sees it.
            Err(error) if error.path().is_some_and(is_ignored) => continue,
            entry => entry?.into_path(),
        };
        if let Some((role, case)) = role_of(&file).filter(|_| !file.is_dir()) {
            files.entry(case.strip_prefix(folder)?.into()).or_default().push((role, file));
        }
    }
    Ok(files)
}

/// Whether it is hidden, or is a file that was left behind. A folder such as `C#` may hold cases.
fn is_ignored(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    let is_leftover = LEFTOVERS.iter().any(|end| name.ends_with(end)) && !path.is_dir();
    name.starts_with('.') || is_leftover
}

/// What a file is to which case, unless it is a note.
fn role_of(file: &Path) -> Option<(Role, PathBuf)> {
    let mut polygon_answer = OsString::from(file);
    polygon_answer.push(".a");
    let stem = file.with_extension("");
    let extension = file.extension().unwrap_or_default().to_string_lossy().to_lowercase();
    let is_readme = file.file_stem().is_some_and(|it| it.eq_ignore_ascii_case("readme"));
    let by_name = match &*extension {
        _ if Path::new(&polygon_answer).is_file() => (Role::Input, file.into()),
        "in" => (Role::Input, stem),
        "out" | "ans" | "a" => (Role::Answer, stem),
        extension if is_readme || NOTES.contains(&extension) => return None,
        _ => (Role::Unknown, file.into()),
    };
    role_by_folder(file).or(Some(by_name))
}

/// Where the folders `in` and `out` stand side by side, their files are paired by their stems.
fn role_by_folder(file: &Path) -> Option<(Role, PathBuf)> {
    let folder = file.parent()?;
    let [inputs, answers] = ["in", "out"].map(|name| folder.with_file_name(name));
    let case = inputs.join(file.file_stem()?);
    if folder == inputs && answers.is_dir() {
        Some((Role::Input, case))
    } else if folder == answers && inputs.is_dir() {
        Some((Role::Answer, case))
    } else {
        None
    }
}

fn read(solution: Solution, name: &Path, input: &Path, answer: Option<&Path>) -> Result<TestCase> {
    let title = solution.workspace.shown(input);
    let saved = fs_err::read(input)?;
    // An editor may add a byte-order mark, but no judge sends one.
    let input = saved.strip_prefix(BYTE_ORDER_MARK.as_bytes()).unwrap_or(&saved);
    let Some(file) = answer else {
        let snapshot = format!("cases__{}", name.iter().map(|it| it.to_string_lossy()).join("__"));
        let needs_review = !solution.settings()?.checker_ignores_answer;
        let case = TestCase::new(title, input, solution.answer(input).ok());
        return Ok(TestCase { snapshot: needs_review.then_some(snapshot), ..case });
    };
    let answer = Answer::Saved { file: solution.workspace.shown(file), bytes: fs_err::read(file)? };
    // A problem that keeps snapshots of generated inputs keeps one of its sample too.
    let has_snapshot = name == Path::new("sample") && solution.kit().is_ok();
    let snapshot = has_snapshot.then(|| "sample".into());
    Ok(TestCase { snapshot, ..TestCase::new(title, input, Some(answer)) })
}
