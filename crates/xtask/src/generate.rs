//! Test files for other people's tools.

use crate::files::Writing;
use anstream::println;
use anyhow::Result;
use judge::Workspace;
use std::path::PathBuf;
use std::process::ExitCode;

/// Write the sample and the named edge cases as X.in and X.out pairs
///
/// If one of the names is taken by a file with other contents, nothing is written.
#[derive(clap::Args)]
pub struct Gen {
    /// The problem
    name: String,
    /// The folder to write in, made if it is missing
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
    /// The same seed gives the same bytes
    #[arg(long, value_name = "N", default_value_t = testkit::SEED)]
    seed: u64,
    #[command(flatten)]
    writing: Writing,
}

impl Gen {
    pub fn run(self) -> Result<ExitCode> {
        let workspace = Workspace::find()?;
        let solution = workspace.solution(&self.name)?;
        let problem = solution.kit()?;
        let mut pairs = vec![("sample", solution.sample()?)];
        for (family, input) in problem.named_inputs(self.seed) {
            pairs.push((family, (input.clone(), (problem.reference)(&input))));
        }
        let files = pairs.iter().flat_map(|(name, (input, answer))| {
            [("in", input), ("out", answer)]
                .map(|(end, text)| (self.out.join(format!("{name}.{end}")), text.as_bytes()))
        });
        for (path, text) in files.clone() {
            self.writing.check(&path, |old| old == text)?;
        }
        for (path, text) in files {
            self.writing.write(&path, text, |old| old == text)?;
        }
        println!("{} pairs of files are in {}", pairs.len(), self.out.display());
        Ok(ExitCode::SUCCESS)
    }
}
