//! The snapshots that a run of the tests has changed.

use anstream::{print, println};
use anyhow::{Result, ensure};
use itertools::Itertools;
use judge::{Workspace, changed_lines, show};
use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};
use std::process::Command;

/// Turns off the settings by which insta would put a changed snapshot elsewhere, or accept it.
pub const INSTA_DEFAULTS: [(&str, &str); 3] =
    [("INSTA_PENDING_DIR", ""), ("INSTA_FORCE_UPDATE", ""), ("INSTA_FORCE_UPDATE_SNAPSHOTS", "")];

/// The folder `snapshots/`, during one run.
pub struct Snapshots<'a> {
    workspace: &'a Workspace,
}

/// A snapshot that is new or has changed.
struct Pending {
    path: PathBuf,
    old: String,
    new: String,
}

impl Pending {
    /// Whether nobody has accepted or rejected it.
    fn is_waiting(&self) -> bool {
        self.path.with_extension("snap.new").exists()
    }
}

impl<'a> Snapshots<'a> {
    /// Forgets what earlier runs have left to review.
    pub fn start(workspace: &'a Workspace) -> Result<Snapshots<'a>> {
        let snapshots = Snapshots { workspace };
        for earlier in snapshots.pending()? {
            fs_err::remove_file(earlier.path.with_extension("snap.new"))?;
        }
        Ok(snapshots)
    }

    /// Offers each change for review, and tells whether all were accepted.
    /// `failures` is what the tests have printed about their failures.
    pub fn settle(self, failures: &str) -> Result<bool> {
        let mut changed = self.pending()?;
        if !changed.is_empty() && io::stdin().is_terminal() && io::stdout().is_terminal() {
            self.review(&changed)?;
            changed.retain(|snapshot| contents(&snapshot.path) == snapshot.old);
            print!("{failures}"); // the review has cleared the screen
        } else if let Some(first) = changed.first().filter(|_| failures.is_empty()) {
            let title = format!("{} (- before, + now):", self.workspace.shown(&first.path));
            let lines = changed_lines(&first.old, &first.new, 40);
            print!("{}", show::first_lines(&title, &lines, 80));
        }
        let (waiting, rejected): (Vec<_>, Vec<_>) = changed.iter().partition(|it| it.is_waiting());
        let most = if failures.is_empty() { 20 } else { 3 };
        let list = |title: &str, snapshots: Vec<&Pending>| {
            let names = snapshots.iter().map(|it| self.workspace.shown(&it.path)).join("\n");
            print!("{}", show::first_lines(title, &names, most));
        };
        list("Rejected snapshots, which the output still differs from:", rejected);
        list("Changed snapshots, for `just test` to review in a terminal:", waiting);
        Ok(changed.is_empty())
    }

    /// From the shortest.
    fn pending(&self) -> Result<Vec<Pending>> {
        let mut pending = Vec::new();
        for entry in fs_err::read_dir(self.workspace.root.join("snapshots"))? {
            let file = entry?.path();
            if file.to_string_lossy().ends_with(".snap.new") {
                let path = file.with_extension("");
                pending.push(Pending { old: contents(&path), new: contents(&file), path });
            }
        }
        pending.sort_by_key(|snapshot| (snapshot.new.len(), snapshot.path.clone()));
        Ok(pending)
    }

    fn review(&self, changed: &[Pending]) -> Result<()> {
        let tools = self.workspace.target.join("tools");
        let is_there = |insta: &&Path| Command::new(insta).arg("--version").output().is_ok();
        let ours = tools.join("bin").join("cargo-insta");
        let installed = [Path::new("cargo-insta"), &ours].into_iter().find(is_there);
        if installed.is_none() {
            println!("Building cargo-insta for the review. This takes about a minute, once.");
            let mut cargo = self.workspace.cargo();
            cargo.args(["install", "--quiet", "--locked", "--debug", "cargo-insta", "--root"]);
            ensure!(cargo.arg(&tools).status()?.success(), "cannot install cargo-insta");
        }
        let mut insta = Command::new(installed.unwrap_or(&ours));
        insta.arg("review").envs(INSTA_DEFAULTS).current_dir(&self.workspace.root);
        for snapshot in changed {
            insta.arg("--snapshot").arg(&snapshot.path);
        }
        ensure!(insta.status()?.success(), "the review failed");
        Ok(())
    }
}

/// A snapshot without its header. One that does not exist yet is empty.
fn contents(snapshot: &Path) -> String {
    let text = fs_err::read_to_string(snapshot).unwrap_or_default();
    text.split_once("\n---\n").map_or("", |(_, body)| body).to_string()
}
