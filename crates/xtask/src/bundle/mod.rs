//! Makes one file of a solution and the library items that it may need.
//!
//! [`join`] makes one module of each library, and [`prune`] cuts the items that nothing spells. No
//! compiler decides what goes in, so the same sources give the same bytes everywhere. It only
//! confirms, in [`check`], that the result stands alone.

mod catalogue;
mod check;
mod excerpt;
mod items;
mod join;
mod library;
mod links;
mod prune;
mod source;

use crate::files::Writing;
use anstream::eprintln;
use anyhow::{Context, Result, ensure};
use itertools::Itertools;
use judge::{Solution, Workspace};
use library::Library;
use std::process::ExitCode;

const MARK: &str = "by `just bundle`";
const STALE: &str = "compile_error!(\"This file is stale. Run `just bundle` to see why.\");\n";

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
        let path = solution.path("submission.rs");
        let (shown, old) = (solution.workspace.shown(&path), fs_err::read_to_string(&path));
        let old = old.unwrap_or_default();
        self.writing.check(&path, |_| old.contains(MARK))?;
        match bundle(solution, &old).with_context(|| format!("{} cannot be bundled", solution.name))
        {
            Ok(text) if text == old => {}
            Ok(text) => {
                ensure!(!self.check, "{shown} is stale: run `just bundle`");
                fs_err::write(&path, &text)?;
                eprintln!("wrote {shown}, {} lines", text.lines().count());
            }
            Err(error) => {
                if !self.check && old.contains(MARK) && !old.starts_with(STALE) {
                    fs_err::write(&path, format!("{STALE}{old}"))?;
                }
                return Err(error);
            }
        }
        Ok(())
    }
}

fn bundle(solution: Solution, old: &str) -> Result<String> {
    check::with_cargo(solution)?;
    let (main, edition) = (solution.path("src/main.rs"), solution.package.edition);
    let (code, libraries) = join::solution(&main, solution.package)?;
    let modules: Vec<String> = libraries.iter().map(Library::module).try_collect()?;
    let modules = prune::prune(&code, &modules)?;
    check::macros(&code, &modules.concat())?;
    let text = format!(
        "// Generated {MARK} for edition {edition}. Edit {} or its libraries.\n{code}{}",
        solution.workspace.shown(&main),
        modules.concat()
    );
    ensure!(text.len() < 1 << 16, "it has {} bytes, and Codeforces takes 64 KB", text.len());
    if text != old {
        check::alone(solution, &libraries, &text)?;
    }
    check::editions(solution, &libraries, &modules)?;
    Ok(text)
}
