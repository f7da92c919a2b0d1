//! A program, and the folder that it runs in.
//!
//! A solution that uses `NAME.in` and `NAME.out` runs in a temporary folder, which holds copies of
//! what it needs. So it cannot touch the user's files of those names.

use crate::copies::{self, copy_in, copy_small_files};
use crate::executable::Executable;
use crate::process::{self, Limits, MOST_OUTPUT, Run};
use crate::{Build, Room, Solution, show};
use anyhow::{Context, Result, ensure};
use itertools::Itertools;
use std::env;
use std::ffi::OsString;
use std::path::{MAIN_SEPARATOR, Path, PathBuf};
use std::process::Command;
use std::time::Duration;
use tempfile::TempDir;

/// A command that can be run on input after input.
pub struct Program {
    executable: Executable,
    arguments: Vec<OsString>,
    place: Place,
    /// `NAME.in` and `NAME.out`, if the problem has them.
    files: Option<Files>,
}

enum Place {
    CurrentFolder,
    Empty(TempDir),
    /// With the names of the copies.
    AmongCopies(TempDir, Vec<String>),
}

struct Files {
    input: PathBuf,
    output: PathBuf,
}

impl Program {
    /// A build of the workspace's solution, in an empty folder.
    pub fn built(solution: Solution, build: Build) -> Result<Program> {
        let executable = Executable::at(build.compile(solution)?);
        let folder = TempDir::new()?;
        let files = solution.settings()?.files.then(|| Files::of(solution, folder.path()));
        Ok(Program { executable, arguments: Vec::new(), place: Place::Empty(folder), files })
    }

    /// The user's own command.
    pub fn typed(solution: Solution, command: &[OsString]) -> Result<Program> {
        let (first, arguments) = command.split_first().context("the command is empty")?;
        let here = env::current_dir()?;
        let mut executable = Executable::named(solution, first, &here)?;
        if !solution.settings()?.files {
            let arguments = arguments.into();
            let place = Place::CurrentFolder;
            return Ok(Program { executable, arguments, place, files: None });
        }
        // An interpreter needs its own folder, and a solution may look for the files beside itself.
        let is_lone_path = arguments.is_empty() && Path::new(first).components().count() > 1;
        let beside = Files::of(solution, &executable.path.with_file_name(""));
        let is_solution = is_lone_path
            || executable.path.parent() == Some(&here)
            || beside.input.exists()
            || beside.output.exists();

        let folder = TempDir::new()?;
        if is_solution {
            executable.path = copy_in(&executable.path, folder.path())?.into();
        }
        let arguments = arguments.iter().map(|word| copy_in(word.as_ref(), folder.path()));
        let arguments = arguments.try_collect()?;
        copy_small_files(&here, folder.path());
        let files = Some(Files::of(solution, folder.path()));
        let mut names = copies::list(folder.path());
        // A long list is cut short, so the files that the command names come first.
        names.sort_by_key(|name| !command.iter().any(|word| Path::new(word).ends_with(name)));
        Ok(Program { executable, arguments, place: Place::AmongCopies(folder, names), files })
    }

    /// From now on it runs a copy of its file, in a new folder inside `parent`.
    pub(crate) fn copy_into(&mut self, parent: &Path) -> Result<()> {
        self.executable = Executable::copy_of(&self.executable.path, parent)?;
        Ok(())
    }

    /// The command, ready for `input` and with no earlier answer beside it.
    pub fn command(&self, input: &[u8]) -> Result<Command> {
        process::give_judges_stack();
        let mut command = Command::new(&self.executable.path);
        command.args(&self.arguments);
        if let Place::Empty(folder) | Place::AmongCopies(folder, _) = &self.place {
            command.current_dir(folder).env("PWD", folder.path());
        }
        if let Some(files) = &self.files {
            for file in [&files.input, &files.output].into_iter().filter(|file| file.exists()) {
                fs_err::remove_file(file)?;
            }
            fs_err::write(&files.input, input)?;
        }
        Ok(command)
    }

    /// Where it may write its answer in place of standard output.
    pub fn output_file(&self) -> Option<&Path> {
        self.files.as_ref().map(|files| &*files.output)
    }

    /// Runs it once. It is stopped after `time`, or when its answer has more than `output` bytes.
    pub fn run(&self, input: &[u8], time: Duration, output: u64) -> Result<Run> {
        let limits = Limits { time, output, output_file: self.output_file() };
        process::run(&mut self.command(input)?, input, &limits)
    }

    /// The output of a generator or a reference, which must not fail.
    pub fn output(&self, argument: Option<&str>, input: &[u8], time: Duration) -> Result<Vec<u8>> {
        let limits = Limits { time, output: MOST_OUTPUT, output_file: self.output_file() };
        let run = process::run(self.command(input)?.args(argument), input, &limits)?;
        let errors = show::errors("Standard error:", &run.errors, Room::LARGE.errors);
        ensure!(run.ending.code() == Some(0), "{}\n{errors}{}", run.ending, self.whereabouts());
        Ok(run.output)
    }

    /// For a crash among copies, a section that says so. A missing file may be its cause.
    pub fn whereabouts(&self) -> String {
        let Place::AmongCopies(folder, names) = &self.place else { return String::new() };
        let title = format!(
            "The command ran in the temporary folder {}, not in yours.\nIf it needs another file, \
             start it from a script that uses absolute paths. These were copied:",
            folder.path().display()
        );
        let names = if names.is_empty() { "(none)".into() } else { names.join("\n") };
        show::first_lines(&title, &show::readable(names.as_bytes()), Room::LARGE.errors)
    }
}

impl Files {
    fn of(solution: Solution, folder: &Path) -> Files {
        let file = |extension: &str| folder.join(format!("{}.{extension}", solution.name));
        Files { input: file("in"), output: file("out") }
    }
}

/// The words of a command that was given as one text. There is at least one.
pub fn split_command(command: &str) -> Result<Vec<OsString>> {
    // Windows takes `/` too, and `\` would count as an escape.
    let words = shlex::split(&command.replace(MAIN_SEPARATOR, "/")).filter(|it| !it.is_empty());
    let words = words.with_context(|| format!("{command:?} is not a whole command"))?;
    Ok(words.into_iter().map_into().collect())
}
