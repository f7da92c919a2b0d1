//! Test files for other people's tools.

use crate::workspace;
use anyhow::{Result, ensure};
use std::path::PathBuf;
use std::process::ExitCode;
use testkit::Problem;

/// Write the sample and the named edge cases as X.in and X.out pairs
///
/// If one of the names is taken by a file with other contents, nothing is written.
#[derive(clap::Args)]
pub struct Gen {
    /// The problem
    #[arg(value_parser = workspace::problem())]
    name: &'static Problem,
    /// The folder to write in, made if it is missing
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
    /// The same seed gives the same bytes
    #[arg(long, value_name = "N", default_value_t = testkit::SEED)]
    seed: u64,
}

impl Gen {
    pub fn run(self) -> Result<ExitCode> {
        let mut files = Vec::new();
        for (family, input) in self.name.named_inputs(self.seed) {
            files.push((self.out.join(format!("{family}.out")), (self.name.reference)(&input)));
            files.push((self.out.join(format!("{family}.in")), input));
        }
        for (path, text) in files.iter().filter(|(path, _)| path.is_symlink() || path.exists()) {
            let same = fs_err::read(path)? == text.as_bytes();
            ensure!(same, "{} exists and differs, so nothing was written", path.display());
        }
        fs_err::create_dir_all(&self.out)?;
        for (path, text) in files.iter().filter(|(path, _)| !path.exists()) {
            fs_err::write(path, text)?;
        }
        println!("{} pairs of files are in {}", files.len() / 2, self.out.display());
        Ok(ExitCode::SUCCESS)
    }
}
