//! A program, and the folder that it runs in.
//!
//! A solution that uses `NAME.in` and `NAME.out` runs in a temporary folder, which holds copies of
//! what it needs. So it cannot touch the user's files of those names.

use crate::process::{self, Limits, MOST_OUTPUT, Run};
use crate::{Build, Solution, show};
use anyhow::{Context, Result, ensure};
use itertools::Itertools;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;
use std::{env, fs};
use tempfile::TempDir;

/// The most bytes in a file that is copied although the command does not name it.
const SMALL: u64 = 1 << 20;

/// A command that can be run on input after input.
pub struct Program {
    path: PathBuf,
    arguments: Vec<OsString>,
    /// Without one, it runs in the current folder.
    folder: Option<TempDir>,
    /// `NAME.in` and `NAME.out` in that folder, if the problem has them.
    files: Option<[PathBuf; 2]>,
}

impl Program {
    /// A build of the workspace's solution, in an empty folder.
    pub fn built(solution: Solution, build: Build) -> Result<Program> {
        let (path, folder) = (build.of(solution)?, TempDir::new()?);
        let files = file_names(solution).map(|names| names.map(|name| folder.path().join(name)));
        Ok(Program { path, arguments: Vec::new(), folder: Some(folder), files })
    }

    /// The user's own solution, or the checked build if there are no words.
    pub fn typed(solution: Solution, words: &[OsString]) -> Result<Program> {
        let [first, arguments @ ..] = words else {
            return Program::built(solution, Build::Checked);
        };
        let path = which::which(first).ok().with_context(|| {
            format!("cannot start {}: it is missing or not executable", first.to_string_lossy())
        })?;
        let Some(names) = file_names(solution) else {
            return Ok(Program { path, arguments: arguments.into(), folder: None, files: None });
        };
        let folder = TempDir::new()?;
        // An interpreter needs its own folder, and a solution may look for the files beside itself.
        let is_solution = arguments.is_empty() && Path::new(first).components().count() > 1
            || path.parent() == Some(&env::current_dir()?)
            || names.iter().any(|name| path.with_file_name(name).exists());
        let path = if is_solution { copy_in(&path, folder.path())?.into() } else { path };
        let arguments = arguments.iter().map(|word| copy_in(word.as_ref(), folder.path()));
        let arguments = arguments.try_collect()?;
        copy_small_files(Path::new("."), folder.path());
        let files = Some(names.map(|name| folder.path().join(name)));
        Ok(Program { path, arguments, folder: Some(folder), files })
    }

    /// The command, ready for `input` and with no earlier answer beside it.
    pub fn command(&self, input: &[u8]) -> Result<Command> {
        let mut command = Command::new(&self.path);
        command.args(&self.arguments);
        if let Some(folder) = &self.folder {
            command.current_dir(folder).env("PWD", folder.path());
        }
        if let Some(files) = &self.files {
            files.iter().filter(|file| file.exists()).try_for_each(fs_err::remove_file)?;
            fs_err::write(&files[0], input)?;
        }
        Ok(command)
    }

    /// Where it may write its answer in place of standard output.
    pub fn output_file(&self) -> Option<&Path> {
        self.files.as_ref().map(|[_, output]| &**output)
    }

    /// Runs it once. It is stopped after `time`, or when its answer has more than `output` bytes.
    pub fn run(&self, input: &[u8], time: Duration, output: u64) -> Result<Run> {
        let limits = Limits { time, output, output_file: self.output_file() };
        process::run(&mut self.command(input)?, input, &limits)
    }

    /// The output of a generator or a reference, which must not fail.
    pub fn output(
        &self,
        argument: Option<String>,
        input: &[u8],
        time: Duration,
    ) -> Result<Vec<u8>> {
        let limits = Limits { time, output: MOST_OUTPUT, output_file: self.output_file() };
        let run = process::run(self.command(input)?.args(argument), input, &limits)?;
        let errors = show::last_lines("Standard error:", &show::readable(&run.errors), 20);
        ensure!(run.ending.code() == Some(0), "{}\n{errors}", run.ending);
        Ok(run.output)
    }
}

fn file_names(solution: Solution) -> Option<[String; 2]> {
    solution.has_files().then(|| ["in", "out"].map(|end| format!("{}.{end}", solution.name)))
}

/// Copies a folder's small files, or a file and the small ones beside it, which it may import.
/// Returns the path of the copy. A bare name stays bare, since it may also name a class or module.
fn copy_in(path: &Path, folder: &Path) -> Result<OsString> {
    if !path.is_file() && !path.is_dir() {
        return Ok(path.into());
    }
    let real = fs_err::canonicalize(path)?;
    let name = path.file_name().or(real.file_name()).unwrap_or_default();
    let copy = folder.join(name);
    if real.is_dir() {
        fs_err::create_dir_all(&copy)?;
        copy_small_files(&real, &copy);
    } else {
        let _ = fs::remove_file(&copy); // a neighbour of an earlier word, perhaps read-only
        fs_err::copy(&real, &copy)?;
        copy_small_files(&real.with_file_name(""), folder);
    }
    Ok(if path == name { name.into() } else { copy.into() })
}

/// It replaces no earlier copy, so a file that the command names always stays.
/// A file that cannot be read is missed only by a command that needs it.
fn copy_small_files(from: &Path, to: &Path) {
    for entry in fs::read_dir(from).into_iter().flatten().flatten() {
        let (file, copy) = (entry.path(), to.join(entry.file_name()));
        if !copy.exists() && fs::metadata(&file).is_ok_and(|it| it.is_file() && it.len() <= SMALL) {
            let _ = fs::copy(file, copy);
        }
    }
}
