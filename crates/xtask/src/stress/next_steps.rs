//! The commands that the user may want after a failure.

use crate::draw;
use anyhow::Result;
use itertools::Itertools;
use judge::Solution;
use std::env;
use std::ffi::OsString;
use std::path::Path;

/// An empty `command` stands for the workspace's solution.
pub fn next_steps(solution: Solution, command: &[OsString], file: &Path) -> Result<String> {
    let (name, input) = (solution.name, quote(file)?);
    let root = &solution.workspace.root;
    let tool = match env::current_dir()?.starts_with(root) {
        true => "cargo xtask".to_string(),
        false => {
            format!("cargo run -q --manifest-path {} -p xtask --", quote(&root.join("Cargo.toml"))?)
        }
    };
    let words = command.iter().map(|word| word.to_string_lossy()).collect_vec();
    // PowerShell has no `<`.
    let can_redirect = !cfg!(windows) && !solution.has_files();
    let replay = match shlex::try_join(words.iter().map(AsRef::as_ref))? {
        _ if command.is_empty() => format!("{tool} replay {name} {input}"),
        command if can_redirect => format!("{command} < {input}"),
        command => format!("{tool} replay {name} {input} -- {command}"),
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
