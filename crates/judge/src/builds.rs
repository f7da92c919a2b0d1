//! The two builds of a solution.

use crate::process::STACK;
use crate::staleness::remove_stale_builds;
use crate::{JUDGE_FLAGS, Solution, artifacts_of, judge_rustc, output_of};
use anyhow::{Context, Result};
use cargo_metadata::Artifact;
use sha1_smol::Sha1;
use std::env::consts::EXE_SUFFIX;
use std::fs;
use std::path::PathBuf;

/// A way to compile a solution. Both are optimised, and both must be right.
#[derive(Clone, Copy, Debug, Eq, PartialEq)]
pub enum Build {
    /// `src/main.rs`, with overflow checks and debug assertions.
    Checked,
    /// `submission.rs`, as a judge compiles it.
    Submission,
}

impl Build {
    pub const BOTH: [Build; 2] = [Build::Checked, Build::Submission];

    /// Returns the path of the program.
    pub fn compile(self, solution: Solution) -> Result<PathBuf> {
        match self {
            Build::Checked => {
                let program = build_crates(solution)?.into_iter().find_map(|it| it.executable);
                Ok(program.context("cargo built no program")?.into())
            }
            Build::Submission => compile_submission(solution),
        }
    }
}

/// Builds `src/main.rs` and no other binary, and returns each crate that went into it.
pub fn build_crates(solution: Solution) -> Result<Vec<Artifact>> {
    let Solution { workspace, package, name } = solution;
    let main = solution.path("src/main.rs");
    let binary = package.targets.iter().find(|it| it.is_bin() && it.src_path == main);
    let binary = binary.with_context(|| format!("{name} has no src/main.rs"))?;
    remove_stale_builds(solution)?;
    let stack = stack_flag();
    let mut arguments = vec!["--profile=checked", "--package", name, "--bin", &binary.name, "--"];
    arguments.extend(stack.as_deref());
    artifacts_of(workspace.cargo(), "rustc", &arguments)
}

/// An unchanged submission is compiled only once.
fn compile_submission(solution: Solution) -> Result<PathBuf> {
    let Solution { workspace, package, name } = solution;
    let _lock = workspace.lock(name, || {})?;
    let folder = workspace.target.join("submissions").join(name);
    let program = folder.join(format!("submission{EXE_SUFFIX}"));
    let unfinished = folder.join(format!("unfinished{EXE_SUFFIX}"));
    let stamp_file = folder.join("stamp");

    let file = solution.path("submission.rs");
    let mut rustc = judge_rustc();
    rustc.args(JUDGE_FLAGS).args(stack_flag()).args(["--edition", package.edition.as_str()]);
    // A panic then names its file from the top of the checkout, as it does under cargo.
    rustc.arg(format!("--remap-path-prefix={}=", workspace.root.display()));
    rustc.arg(&file).arg("-o").arg(&unfinished);

    let source = fs_err::read(&file).context("there is no submission: run `just bundle`")?;
    let version = output_of(judge_rustc().arg("-V"))?;
    let stamp = Sha1::from([version, format!("{rustc:?}").into(), source].concat()).hexdigest();
    if !program.exists() || fs::read_to_string(&stamp_file).ok().as_ref() != Some(&stamp) {
        fs_err::create_dir_all(&folder)?;
        fs_err::write(&stamp_file, "")?;
        output_of(&mut rustc)?;
        // No other command can start a half-written program. Windows refuses this while one runs.
        fs_err::rename(&unfinished, &program)?;
        fs_err::write(&stamp_file, stamp)?;
    }
    Ok(program)
}

/// On Windows a program's stack is set as it is linked, not as it starts.
fn stack_flag() -> Option<String> {
    let option = if cfg!(target_env = "msvc") { "/STACK:" } else { "-Wl,--stack," };
    cfg!(windows).then(|| format!("-Clink-arg={option}{STACK}"))
}
