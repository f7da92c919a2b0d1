//! Makes one file of a solution and the library items that it may need.
//!
//! [`join`] makes one module of each library, and [`prune`] cuts the items that nothing spells. No
//! compiler decides what goes in, so the same sources give the same bytes everywhere. It only
//! confirms, in [`check`], that the result stands alone. [`clashes`] refuses what it would miss.

mod catalogue;
mod check;
mod clashes;
mod excerpt;
mod exports;
mod items;
mod join;
mod library;
mod links;
mod prune;
mod rules;
mod scan;
mod source;

use crate::files::Writing;
use anstream::eprintln;
use anyhow::{Result, ensure};
use itertools::Itertools;
use judge::{Solution, Workspace, build_crates};
use std::process::ExitCode;

const MARK: &str = "by `just bundle`";
const STALE: &str = "compile_error!(\"This file is stale. Run `just bundle` to see why.\");\n";

/// The most bytes that Codeforces and DMOJ take.
const SOURCE_LIMIT: usize = (64 << 10) - 1;

/// Regenerate each solution's submission.rs
#[derive(clap::Args, Default)]
pub struct Bundle {
    /// Write nothing, and fail if a file is stale
    #[arg(long)]
    check: bool,
    #[command(flatten)]
    writing: Writing,
}

impl Bundle {
    /// A solution that cannot be bundled does not hold up the others.
    pub fn run(self) -> Result<ExitCode> {
        let workspace = Workspace::find()?;
        let errors = workspace.solutions().filter_map(|solution| self.update(solution).err());
        let errors = errors.map(|error| format!("{error:#}")).join("\n\n");
        ensure!(errors.is_empty(), errors);
        Ok(ExitCode::SUCCESS)
    }

    pub fn update(&self, solution: Solution) -> Result<()> {
        let _lock = solution.workspace.lock(solution.name, || {})?;
        let path = solution.path("submission.rs");
        let shown = solution.workspace.shown(&path);
        let old = fs_err::read_to_string(&path).unwrap_or_default();
        self.writing.check(&path, |_| old.contains(MARK))?;
        let text = match bundle(solution, &old) {
            Ok(text) => text,
            Err(error) => {
                if !self.check && old.contains(MARK) && !old.starts_with(STALE) {
                    fs_err::write(&path, format!("{STALE}{old}"))?;
                }
                return Err(error.context(format!("{} cannot be bundled", solution.name)));
            }
        };
        if text != old {
            ensure!(!self.check, "{shown} is stale: run `just bundle`");
            fs_err::write(&path, &text)?;
            eprintln!("wrote {shown}, {} lines", text.lines().count());
        }
        if text.len() > SOURCE_LIMIT {
            eprintln!(
                "{shown} has {} bytes, and Codeforces and DMOJ take at most 64 KB",
                text.len()
            );
        }
        Ok(())
    }
}

fn bundle(solution: Solution, old: &str) -> Result<String> {
    // Cargo goes first, so that an ordinary mistake gets its usual error.
    let built = build_crates(solution)?;
    check::needs_no_cargo(&built)?;
    let main = solution.path("src/main.rs");
    let (code, libraries) = join::solution(solution, &main)?;
    // Under cargo, a `#![deny(warnings)]` in `main.rs` does not reach the libraries.
    let allowed = if code.contains("warnings") { "unused, warnings" } else { "unused" };
    let modules: Vec<_> = libraries.iter().map(|it| join::module(it, allowed)).try_collect()?;
    let modules = prune::prune(&code, &modules)?;
    let kept = libraries.iter().zip(&modules).filter(|(_, text)| !text.is_empty()).collect_vec();
    clashes::check(&code, &kept)?;
    check::edition_2024(solution, &kept)?;
    let text = format!(
        "// Generated {MARK} for edition {}. Edit {} or its libraries.\n{code}{}",
        solution.package.edition,
        solution.workspace.shown(&main),
        modules.concat()
    );
    if text != old {
        check::alone(solution, &text)
            .map_err(|error| check::explain(error, solution, &libraries, &built))?;
    }
    check::editions(solution, &kept)?;
    Ok(text)
}
