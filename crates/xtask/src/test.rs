//! `just test`: bundle, test, and review.

use crate::bundle::Bundle;
use anstream::{print, println};
use anyhow::{Result, ensure};
use itertools::Itertools;
use judge::show;
use judge::workspace::Workspace;
use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode, Stdio};

/// Bundle, run every test, and review the snapshots that changed
///
/// Without a terminal, a changed snapshot is shown and fails the run.
#[derive(clap::Args)]
pub struct Test;

/// A snapshot that is new or has changed.
struct Pending {
    path: PathBuf,
    old: String,
    new: String,
}

impl Test {
    pub fn run(self) -> Result<ExitCode> {
        let workspace = Workspace::find()?;
        Bundle::default().update_all(&workspace)?;
        for earlier in Pending::all(&workspace)? {
            fs_err::remove_file(earlier.path.with_extension("snap.new"))?;
        }
        let (passed, report) = run_tests(&workspace)?;
        let mut pending = Pending::all(&workspace)?;
        if !pending.is_empty() && io::stdin().is_terminal() && io::stdout().is_terminal() {
            review(&workspace)?;
            pending.retain(|snapshot| contents(&snapshot.path) == snapshot.old);
            print!("{report}"); // the review has cleared the screen
        } else if let Some(Pending { path, old, new }) = pending.first().filter(|_| passed) {
            let title = format!("{} (- before, + now):", workspace.shown(path));
            print!("{}", show::first_lines(&title, &show::changed_lines(old, new, 40), 80));
        }
        let names = pending.iter().map(|snapshot| workspace.shown(&snapshot.path)).join("\n");
        let title = "Changed snapshots, for `just test` to review in a terminal:";
        print!("{}", show::first_lines(title, &names, if passed { 20 } else { 3 }));
        Ok(if passed && pending.is_empty() { ExitCode::SUCCESS } else { ExitCode::FAILURE })
    }
}

/// Whether the tests pass, snapshots aside, and what is worth printing again: the report on the
/// answers, and the total.
fn run_tests(workspace: &Workspace) -> Result<(bool, String)> {
    let mut counts = [0; 2];
    let mut test = |what: &str, arguments: &str| -> Result<(bool, String)> {
        println!("Testing {what}.");
        let mut cargo = workspace.cargo();
        cargo.args(["test", "--quiet"]).args(arguments.split(' '));
        cargo.envs([("INSTA_UPDATE", "new"), ("INSTA_FORCE_PASS", "1"), ("INSTA_OUTPUT", "none")]);
        let output = cargo.stderr(Stdio::inherit()).output()?;
        let text = without_progress(&String::from_utf8_lossy(&output.stdout), &mut counts);
        print!("{text}");
        Ok((output.status.success(), text))
    };
    let (are_right, report) = test("the answers", "--test answers")?;
    // A solution that crashes or hangs would fail every test of input too, and bury the cause.
    let (what, skipped) = match are_right {
        true => ("input, the libraries and the tools", "--skip answers::"),
        false => ("the libraries and the tools", "--skip answers:: --skip input::"),
    };
    let (is_rest_right, _) = test(what, &format!("--no-fail-fast -- {skipped}"))?;
    let total = format!("{} passed, {} failed\n", counts[0], counts[1]);
    print!("{total}");
    Ok((are_right && is_rest_right, report + &total))
}

/// The test programs' output without their dots and totals. The totals are added to `counts`.
fn without_progress(printed: &str, counts: &mut [usize; 2]) -> String {
    let mut lines = Vec::new();
    for line in printed.lines() {
        let is_dots =
            line.starts_with(['.', 'i']) && line.chars().all(|it| ".i /0123456789".contains(it));
        if let Some(result) = line.strip_prefix("test result: ") {
            let numbers = result.split(' ').filter_map(|word| word.parse::<usize>().ok());
            counts.iter_mut().zip(numbers).for_each(|(count, more)| *count += more);
        } else if !is_dots && !line.starts_with("running ") && !line.ends_with(" --- FAILED") {
            lines.push(line);
        }
    }
    let text = lines.into_iter().dedup_by(|a, b| a.is_empty() && b.is_empty()).join("\n");
    if text.is_empty() { text } else { text + "\n" }
}

fn review(workspace: &Workspace) -> Result<()> {
    let tools = workspace.target.join("tools");
    let is_there = |insta: &&Path| Command::new(insta).arg("--version").output().is_ok();
    let ours = tools.join("bin").join("cargo-insta");
    let installed = [Path::new("cargo-insta"), &ours].into_iter().find(is_there);
    if installed.is_none() {
        println!(
            "Building cargo-insta for the review. This happens once, and takes about a minute."
        );
        let mut cargo = workspace.cargo();
        cargo.args(["install", "--quiet", "--locked", "--debug", "cargo-insta", "--root"]);
        ensure!(cargo.arg(&tools).status()?.success(), "cannot install cargo-insta");
    }
    let mut insta = Command::new(installed.unwrap_or(&ours));
    ensure!(
        insta.arg("review").current_dir(&workspace.root).status()?.success(),
        "the review failed"
    );
    Ok(())
}

impl Pending {
    /// From the shortest.
    fn all(workspace: &Workspace) -> Result<Vec<Pending>> {
        let entries = fs_err::read_dir(workspace.root.join("snapshots"))?;
        let files: Vec<PathBuf> = entries.map_ok(|entry| entry.path()).try_collect()?;
        let new = files.iter().filter(|file| file.to_string_lossy().ends_with(".snap.new"));
        let pending = new.sorted().map(|file| {
            let path = file.with_extension("");
            Pending { old: contents(&path), new: contents(file), path }
        });
        Ok(pending.sorted_by_key(|snapshot| snapshot.new.len()).collect())
    }
}

/// A snapshot without its header. One that does not exist yet is empty.
fn contents(snapshot: &Path) -> String {
    let text = fs_err::read_to_string(snapshot).unwrap_or_default();
    text.split_once("\n---\n").map_or("", |(_, body)| body).to_string()
}
