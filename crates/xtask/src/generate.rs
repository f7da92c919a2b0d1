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
        let mut files = Vec::new();
        let mut add_pair = |name: &str, input: String, answer: String| {
            files.push((self.out.join(format!("{name}.in")), input.into_bytes()));
            files.push((self.out.join(format!("{name}.out")), answer.into_bytes()));
        };
        let (input, answer) = solution.sample()?;
        add_pair("sample", input, answer);
        for (family, input) in problem.named_inputs(self.seed) {
            let answer = (problem.reference)(&input);
            add_pair(family, input, answer);
        }
        for (path, text) in &files {
            self.writing.check(path, |old| old == text)?;
        }
        for (path, text) in &files {
            self.writing.write(path, text, |old| old == text)?;
        }
        println!("{} pairs of files are in {}", files.len() / 2, self.out.display());
        Ok(ExitCode::SUCCESS)
    }
}
