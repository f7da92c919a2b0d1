//! Copies of what the user's command needs, for a run away from the user's files.

use anyhow::Result;
use std::ffi::OsString;
use std::fs;
use std::path::Path;
use walkdir::WalkDir;

/// The most bytes in a file that is copied although the command does not name it.
const SMALL: u64 = 1 << 20;

/// Copies a folder's small files, or a file and the small ones beside it, which it may import.
/// Returns the path of the copy. A bare name stays bare, since it may also name a class or module.
pub fn copy_in(path: &Path, folder: &Path) -> Result<OsString> {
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
pub fn copy_small_files(from: &Path, to: &Path) {
    for entry in fs::read_dir(from).into_iter().flatten().flatten() {
        let file = entry.path();
        let copy = to.join(entry.file_name());
        if !copy.exists() && fs::metadata(&file).is_ok_and(|it| it.is_file() && it.len() <= SMALL) {
            let _ = fs::copy(file, copy);
        }
    }
}

/// The path of each file in a folder, from there.
pub fn list(folder: &Path) -> Vec<String> {
    let entries = WalkDir::new(folder).sort_by_file_name().into_iter().flatten();
    let files = entries.filter(|entry| entry.file_type().is_file());
    files
        .filter_map(|it| Some(it.path().strip_prefix(folder).ok()?.display().to_string()))
        .collect()
}
