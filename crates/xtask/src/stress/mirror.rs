//! A stand-in for the current folder, for solutions that read `NAME.in` and write `NAME.out`.
//!
//! It links to everything in the current folder and in those above it, so `./a.out`, `../sol.py`
//! and a Java class are all found. The user's own two files are left out, and so are never touched.

use anyhow::Result;
use std::ffi::OsString;
use std::path::{Component, Path, PathBuf};
use std::process::Command;
use std::{env, fs, io};
use tempfile::TempDir;

pub struct Mirror {
    _top: TempDir,
    input: PathBuf,
    pub output: PathBuf,
    folder: PathBuf,
}

impl Mirror {
    pub fn new(name: &str, command: &[OsString]) -> Result<Mirror> {
        let here = env::current_dir()?;
        // A hard link cannot leave its drive.
        let top = TempDir::new_in(if cfg!(windows) { here.clone() } else { env::temp_dir() })?;
        let files = ["in", "out"].map(|end| format!("{name}.{end}"));
        let mirrored = |real: &Path| {
            let steps = real.components().filter(|step| matches!(step, Component::Normal(_)));
            top.path().join(PathBuf::from_iter(steps))
        };
        let folder = mirrored(&here);
        fs_err::create_dir_all(&folder)?;
        let named: Vec<PathBuf> = command.iter().flat_map(fs::canonicalize).collect();
        // What cannot be listed or linked is missed only by a command that needs it.
        for entry in here.ancestors().flat_map(fs::read_dir).flatten().flatten() {
            if !files.iter().any(|file| entry.file_name().eq_ignore_ascii_case(file)) {
                let (real, place) = (entry.path(), mirrored(&entry.path()));
                // A solution that looks for its files beside its real self must find itself here.
                let is_named =
                    named.contains(&real.canonicalize().unwrap_or_default()) && real.is_file();
                let _ =
                    if is_named { fs::copy(real, place).map(drop) } else { link(&real, &place) };
            }
        }
        let [input, output] = files.map(|file| folder.join(file));
        Ok(Mirror { _top: top, input, output, folder })
    }

    /// Sets a command to run here, beside `input` and with no earlier answer.
    pub fn prepare(&self, command: &mut Command, input: &[u8]) -> Result<()> {
        if self.output.exists() {
            fs_err::remove_file(&self.output)?;
        }
        command.current_dir(&self.folder).env("PWD", &self.folder);
        Ok(fs_err::write(&self.input, input)?)
    }
}

#[cfg(unix)]
fn link(real: &Path, link: &Path) -> io::Result<()> {
    std::os::unix::fs::symlink(real, link)
}

/// Symbolic links need a privilege on Windows, and these two kinds do not.
#[cfg(windows)]
fn link(real: &Path, link: &Path) -> io::Result<()> {
    if real.is_dir() { junction::create(real, link) } else { fs::hard_link(real, link) }
}
