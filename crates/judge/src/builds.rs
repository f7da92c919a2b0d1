//! The two builds of a solution, and the builds of its helpers and of unit tests.

use crate::process::STACK;
use crate::target_folder::TargetFolder;
use crate::{JUDGE_FLAGS, Solution, Workspace, artifacts_of, judge_rustc, output_of};
use anyhow::{Context, Result};
use cargo_metadata::{Artifact, Package, Target};
use sha1_smol::Sha1;
use std::env::consts::EXE_SUFFIX;
use std::fs;
use std::path::PathBuf;
use std::process::Command;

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
            Build::Checked => program_among(build_crates(solution)?),
            Build::Submission => compile_submission(solution),
        }
    }
}

/// Builds `src/main.rs` and no other binary, and returns each crate that went into it.
pub fn build_crates(solution: Solution) -> Result<Vec<Artifact>> {
    build_binary(solution, solution.main()?, &TargetFolder::for_solutions(solution.workspace))
}

/// Builds another of the problem's binaries in the same way, and returns the path of the program.
pub fn build_helper(solution: Solution, helper: &Target) -> Result<PathBuf> {
    program_among(build_binary(solution, helper, &TargetFolder::for_helpers(solution))?)
}

/// Cargo, ready to build a package's tests from today's text, whatever the times of the files.
pub fn cargo_for_unit_tests(workspace: &Workspace, package: &Package) -> Result<Command> {
    TargetFolder::for_unit_tests(workspace).cargo_for(&workspace.built_for_tests(package)?)
}

fn build_binary(
    solution: Solution,
    binary: &Target,
    folder: &TargetFolder,
) -> Result<Vec<Artifact>> {
    let cargo = folder.cargo_for(&solution.workspace.built_for_binaries(solution.package)?)?;
    let stack = stack_flag();
    let mut arguments =
        vec!["--profile", folder.profile, "--package", solution.name, "--bin", &binary.name, "--"];
    arguments.extend(stack.as_deref());
    artifacts_of(cargo, "rustc", &arguments)
}

fn program_among(crates: Vec<Artifact>) -> Result<PathBuf> {
    let program = crates.into_iter().find_map(|it| it.executable);
    Ok(program.context("cargo built no program")?.into())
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
