//! Joins a solution and the library modules that it uses into one file.

mod source;

use crate::workspace::{compile, root, submission};
use anyhow::{Context, Result, ensure};
use source::Source;
use std::path::Path;
use std::process::{Command, ExitCode};

const LIBRARIES: [&str; 2] = ["geom", "fastio"];

/// Regenerate each solution's submission.rs
#[derive(clap::Args)]
pub struct Bundle {
    /// Write nothing, and fail if a file is stale
    #[arg(long)]
    check: bool,
}

impl Bundle {
    pub fn run(self) -> Result<ExitCode> {
        for name in testkit::PROBLEMS.map(|problem| problem.name) {
            let (text, path) = (bundle(&root().join("crates"), name)?, submission(name));
            if fs_err::read(&path).is_ok_and(|old| old == text.as_bytes()) {
                continue;
            }
            ensure!(!self.check, "crates/{name}/submission.rs is stale: run `just bundle`");
            check_compiles(&text).with_context(|| format!("{name} cannot be bundled"))?;
            fs_err::write(path, &text)?;
            eprintln!("wrote crates/{name}/submission.rs, {} bytes", text.len());
        }
        Ok(ExitCode::SUCCESS)
    }
}

fn bundle(crates: &Path, name: &str) -> Result<String> {
    let solution = Source::read_leaf(&crates.join(name).join("src/main.rs"))?;
    let mut text = solution.text.clone();
    text += "\n// Library code, copied in by `just bundle`.\n";
    for library in LIBRARIES.into_iter().filter(|&library| solution.uses(library)) {
        let body = used_part(&crates.join(library).join("src"), &solution)?;
        text += &format!("\n#[allow(dead_code)]\nmod {library} {{\n{body}}}\n");
    }
    Ok(text)
}

/// A library's `lib.rs`, then the modules that it or the solution uses, directly or not.
fn used_part(folder: &Path, solution: &Source) -> Result<String> {
    let mut library = Source::read(&folder.join("lib.rs"))?;
    let (mut text, mut unused) = (library.text.clone(), std::mem::take(&mut library.modules));
    let mut users = vec![library];
    let is_used = |users: &[Source], name: &str| {
        solution.uses(name) || users.iter().any(|user| user.uses(name))
    };
    while let Some(at) = unused.iter().position(|module| is_used(&users, &module.name)) {
        let module = unused.remove(at);
        let source = Source::read_leaf(&folder.join(module.name + ".rs"))?;
        text += &format!("\n{} {{\n{}}}\n", module.heading, source.text);
        users.push(source);
    }
    Ok(text)
}

fn check_compiles(text: &str) -> Result<()> {
    let folder = tempfile::tempdir()?;
    fs_err::write(folder.path().join("submission.rs"), text)?;
    for edition in ["2015", "2018", "2021", "2024"] {
        let arguments = ["submission.rs", "--emit=metadata", "--edition", edition];
        compile(Command::new("rustc").args(arguments).current_dir(&folder))
            .with_context(|| format!("it would not compile alone in edition {edition}"))?;
    }
    Ok(())
}

#[cfg(test)]
mod tests;
