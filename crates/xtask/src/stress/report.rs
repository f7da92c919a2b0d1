//! The commands that the user may want after a failure.

use crate::draw;
use anyhow::Result;
use itertools::Itertools;
use judge::workspace::Workspace;
use std::env;
use std::ffi::OsString;
use std::path::Path;
use testkit::Problem;

/// An empty `command` stands for the workspace's solution.
pub fn next_steps(
    workspace: &Workspace,
    problem: &Problem,
    command: &[OsString],
    file: &Path,
) -> Result<String> {
    let (name, input) = (problem.name, quote(file)?);
    let tool = match env::current_dir()?.starts_with(&workspace.root) {
        true => "cargo xtask".to_string(),
        false => quote(&env::current_exe()?)?,
    };
    let words = command.iter().map(|word| word.to_string_lossy()).collect_vec();
    let replay = match shlex::try_join(words.iter().map(AsRef::as_ref))? {
        _ if command.is_empty() => format!("cargo run --quiet --release -p {name} < {input}"),
        command if problem.has_files => format!("{tool} replay {name} {input} -- {command}"),
        command => format!("{command} < {input}"),
    };
    let mut steps = format!("Saved:   {input}\nReplay:  {replay}");
    if draw::painter(name).is_some() {
        let picture = quote(Path::new(&format!("{}.svg", file.display())))?;
        steps += &format!("\nDraw:    {tool} draw {name} {input} --out {picture}");
    }
    Ok(steps)
}

/// Windows takes `/` too, which unlike its `\` needs no quotes in any shell.
fn quote(path: &Path) -> Result<String> {
    let path = path.to_string_lossy().replace(std::path::MAIN_SEPARATOR, "/");
    let here = if path.starts_with('-') { "./" } else { "" };
    Ok(shlex::try_quote(&format!("{here}{path}"))?.into_owned())
}
