//! Joins a solution and the library items that it reaches into one file.
//!
//! [`parse`] makes a tree of items, [`reach`] follows names through it, and [`print`](mod@print)
//! writes what was reached. The compiler never decides what goes in, so the same sources give the
//! same bytes everywhere. It only confirms, in [`check`], that the result stands alone.

mod check;
mod mentions;
mod parse;
mod print;
mod reach;
mod resolve;
mod source;
mod tree;

use crate::files::Writing;
use anstream::eprintln;
use anyhow::{Context, Result, ensure};
use itertools::Itertools;
use judge::{Solution, Workspace};
use source::Source;
use std::process::ExitCode;

const MARK: &str = "by `just bundle`";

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
    pub fn run(self) -> Result<ExitCode> {
        self.update_all(&Workspace::find()?).map(|()| ExitCode::SUCCESS)
    }

    /// A solution that cannot be bundled does not hold up the others.
    pub fn update_all(&self, workspace: &Workspace) -> Result<()> {
        let outcomes = workspace.solutions().map(|solution| self.update(solution));
        let errors =
            outcomes.filter_map(Result::err).map(|error| format!("{error:#}")).join("\n\n");
        ensure!(errors.is_empty(), errors);
        Ok(())
    }

    pub fn update(&self, solution: Solution) -> Result<()> {
        let workspace = solution.workspace;
        let (path, main) = (solution.path("submission.rs"), solution.path("src/main.rs"));
        let (shown, shown_main) = (workspace.shown(&path), workspace.shown(&main));
        let is_ours = |old: &[u8]| String::from_utf8_lossy(old).contains(MARK);
        self.writing.check(&path, is_ours)?;
        if !self.check {
            check::with_cargo(solution)?;
        }
        let cannot = || format!("{} cannot be bundled", solution.name);
        let code = join(&Source::read(&main)?, solution).with_context(cannot)?;
        let text =
            format!("// Generated {MARK} from {shown_main} and its libraries. Edit those.\n{code}");
        if fs_err::read(&path).is_ok_and(|old| old == text.as_bytes()) {
            return Ok(());
        }
        ensure!(!self.check, "{shown} is stale: run `just bundle`");
        check::size(&text).and_then(|()| check::alone(&code, &shown_main)).with_context(cannot)?;
        self.writing.write(&path, text.as_bytes(), is_ours)?;
        eprintln!("wrote {shown}, {} lines", text.lines().count());
        Ok(())
    }
}

fn join(main: &Source, solution: Solution) -> Result<String> {
    let libraries = solution.package.dependencies.iter().filter_map(|library| {
        let name = library.rename.as_ref().unwrap_or(&library.name).replace('-', "_");
        Some((name, library.path.clone()?.into()))
    });
    let tree = parse::parse(main, &libraries.collect_vec())?;
    let libraries = print::libraries(&tree, &reach::reach(&tree))?;
    Ok(format!("{}\n{libraries}", main.text.trim_end()))
}
