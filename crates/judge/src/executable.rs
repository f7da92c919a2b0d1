//! The file that a command starts.

use crate::Solution;
use crate::builds::build_helper;
use anyhow::{Context, Result};
use std::env;
use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use tempfile::TempDir;

pub struct Executable {
    pub path: PathBuf,
    /// The folder of `path`, if that is a copy which is removed with this value.
    _home: Option<TempDir>,
}

impl Executable {
    pub fn at(path: PathBuf) -> Executable {
        Executable { path, _home: None }
    }

    /// A copy that no later build replaces, in a new folder inside `parent`.
    pub fn copy_of(program: &Path, parent: &Path) -> Result<Executable> {
        let home = TempDir::new_in(parent)?;
        let path = home.path().join(program.file_name().unwrap_or_default());
        fs_err::copy(program, &path)?;
        Ok(Executable { path, _home: Some(home) })
    }

    /// The problem's own helper of this name, or else what the system would start in `folder`.
    pub fn named(solution: Solution, word: &OsStr, folder: &Path) -> Result<Executable> {
        let Some(helper) = solution.helper(word) else {
            return find_program(word, folder).map(Executable::at);
        };
        // No other command may remove this build before it is copied.
        let _lock = solution.workspace.lock(&format!("{}.helpers", solution.name), || {})?;
        let program = build_helper(solution, helper)
            .with_context(|| format!("cannot build {}", helper.name))?;
        Executable::copy_of(&program, &solution.workspace.target)
    }
}

fn find_program(word: &OsStr, folder: &Path) -> Result<PathBuf> {
    let find = |word: &Path| which::which_in(word, env::var_os("PATH"), folder).ok();
    // Windows looks in the current folder before it looks on the PATH.
    let in_folder = cfg!(windows).then(|| find(&folder.join(word))).flatten();
    in_folder.or_else(|| find(word.as_ref())).with_context(|| {
        format!("cannot start {}: it is missing or not executable", word.to_string_lossy())
    })
}
