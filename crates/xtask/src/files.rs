//! The one rule for writing: no tool replaces a file unless it can tell that it wrote it.

use anyhow::{Result, ensure};
use std::path::Path;

/// The option that lifts the rule.
#[derive(clap::Args, Default)]
pub struct Writing {
    /// Replace a file even if this tool did not write it
    #[arg(long)]
    force: bool,
}

impl Writing {
    /// Fails if `path` is taken by anything but a file whose bytes `is_ours` knows.
    pub fn check(&self, path: &Path, is_ours: impl FnOnce(&[u8]) -> bool) -> Result<()> {
        ensure!(!path.is_dir(), "{} is a folder", path.display());
        let is_free = self.force || !path.is_symlink() && !path.exists();
        ensure!(
            is_free || path.is_file() && is_ours(&fs_err::read(path)?),
            "{} exists and may be your own, so nothing was written; --force replaces it",
            path.display()
        );
        Ok(())
    }

    /// Checks, and then writes the file and any folders above it.
    pub fn write(
        &self,
        path: &Path,
        bytes: &[u8],
        is_ours: impl FnOnce(&[u8]) -> bool,
    ) -> Result<()> {
        self.check(path, is_ours)?;
        if let Some(folder) = path.parent() {
            fs_err::create_dir_all(folder)?;
        }
        Ok(fs_err::write(path, bytes)?)
    }
}
