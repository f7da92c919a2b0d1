//! The commands that the user may want after a failure.

use super::save::CaseFiles;
use crate::draw;
use anyhow::Result;
use itertools::Itertools;
use judge::Solution;
use std::env;
use std::ffi::OsString;
use std::path::{MAIN_SEPARATOR, Path};

/// An empty `command` stands for the workspace's solution.
pub fn next_steps(solution: Solution, command: &[OsString], files: &CaseFiles) -> Result<String> {
    let name = solution.name;
    let input = quote_path(&files.input)?;
    let root = &solution.workspace.root;
    let tool = if env::current_dir()?.starts_with(root) {
        "cargo xtask".to_string()
    } else {
        let manifest = quote_path(&root.join("Cargo.toml"))?;
        format!("cargo run -q --manifest-path {manifest} -p xtask --")
    };
    let words: Vec<_> = command.iter().map(|word| quote(&word.to_string_lossy())).try_collect()?;
    let command = if words.is_empty() { String::new() } else { format!(" -- {}", words.join(" ")) };
    let mut steps = format!("Saved:   {input}");
    if files.answer.exists() {
        steps += &format!("\nAnswer:  {}", quote_path(&files.answer)?);
    }
    steps += &format!("\nReplay:  {tool} replay {name} {input}{command}");
    if draw::painter(name).is_some() {
        let picture = quote_path(Path::new(&format!("{}.svg", files.input.display())))?;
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
