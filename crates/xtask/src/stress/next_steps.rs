//! The commands that the user may want after a failure.

use crate::draw;
use anyhow::Result;
use itertools::Itertools;
use judge::Solution;
use std::env;
use std::ffi::OsString;
use std::path::{MAIN_SEPARATOR, Path};

/// An empty `command` stands for the workspace's solution.
pub fn next_steps(solution: Solution, command: &[OsString], file: &Path) -> Result<String> {
    let name = solution.name;
    let input = quote_path(file)?;
    let root = &solution.workspace.root;
    let tool = if env::current_dir()?.starts_with(root) {
        "cargo xtask".to_string()
    } else {
        let manifest = quote_path(&root.join("Cargo.toml"))?;
        format!("cargo run -q --manifest-path {manifest} -p xtask --")
    };
    let words: Vec<_> = command.iter().map(|word| quote(&word.to_string_lossy())).try_collect()?;
    let command = words.join(" ");
    // PowerShell has no `<`.
    let can_redirect = !cfg!(windows) && !solution.settings()?.files;
    let replay = if command.is_empty() {
        format!("{tool} replay {name} {input}")
    } else if can_redirect {
        format!("{command} < {input}")
    } else {
        format!("{tool} replay {name} {input} -- {command}")
    };
    let mut steps = format!("Saved:   {input}\nReplay:  {replay}");
    if draw::painter(name).is_some() {
        let picture = quote_path(Path::new(&format!("{}.svg", file.display())))?;
        steps += &format!("\nDraw:    {tool} draw {name} {input} --out {picture}");
    }
    Ok(steps)
}

/// Windows takes `/` too, which unlike its `\` needs no quotes in any shell.
fn quote_path(path: &Path) -> Result<String> {
    let path = path.to_string_lossy().replace(MAIN_SEPARATOR, "/");
    let here = if path.starts_with('-') { "./" } else { "" };
    quote(&format!("{here}{path}"))
}

fn quote(word: &str) -> Result<String> {
    let for_sh = shlex::try_quote(word)?;
    if !cfg!(windows) || for_sh == word {
        Ok(for_sh.into())
    } else if word.contains(['$', '`', '"']) || word.ends_with('\\') {
        Ok(format!("'{}'", word.replace('\'', "''"))) // PowerShell's way
    } else {
        Ok(format!("\"{word}\"")) // PowerShell, cmd and sh all take this as it stands
    }
}
