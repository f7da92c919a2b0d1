//! The checkout, the problems in it, and how to build them.

use anyhow::{Context, Result, ensure};
use cargo_metadata::{Artifact, Message, MetadataCommand, Package, Target};
use itertools::Itertools;
use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;
use testkit::{PROBLEMS, Problem};

/// A checkout.
pub struct Workspace {
    /// Its top folder.
    pub root: PathBuf,
    /// Where cargo builds.
    pub target: PathBuf,
    /// Every member with a binary, but for these tools.
    pub solutions: Vec<Solution>,
}

/// A problem's folder.
pub struct Solution {
    /// The name of its package and its binary.
    pub name: String,
    /// Where it is.
    pub folder: PathBuf,
    /// The name and the folder of each dependency by path.
    pub libraries: Vec<(String, PathBuf)>,
}

impl Workspace {
    /// The checkout that cargo started this program from, or else the one around the current folder.
    ///
    /// A path compiled into the program would be wrong after the checkout is copied or moved.
    pub fn find() -> Result<Workspace> {
        let inside = env::var_os("CARGO_MANIFEST_DIR").unwrap_or(".".into());
        let metadata = MetadataCommand::new().no_deps().current_dir(inside).exec()?;
        let is_solution = |package: &&Package| {
            package.name != "xtask" && package.targets.iter().any(Target::is_bin)
        };
        Ok(Workspace {
            solutions: metadata.packages.iter().filter(is_solution).map(Solution::of).collect(),
            root: metadata.workspace_root.into(),
            target: metadata.target_directory.into(),
        })
    }

    /// The problem of this name.
    pub fn solution(&self, name: &str) -> Result<&Solution> {
        self.solutions.iter().find(|solution| solution.name == name).with_context(|| {
            let names = self.solutions.iter().map(|solution| &solution.name).join(", ");
            format!("there is no problem {name:?}, only {names}")
        })
    }

    /// A path as it is shown to the user: from the top of the checkout.
    pub fn shown(&self, path: &Path) -> String {
        path.strip_prefix(&self.root).unwrap_or(path).display().to_string().replace('\\', "/")
    }

    /// Runs `cargo build`, and returns what it built or fails with the compiler's messages.
    pub fn build(&self, arguments: &[&str]) -> Result<Vec<Artifact>> {
        let mut cargo = self.cargo();
        cargo.args(["build", "--quiet", "--message-format=json-render-diagnostics"]);
        let messages = output_of(cargo.args(arguments))?;
        let artifacts = Message::parse_stream(&*messages).filter_map_ok(|message| match message {
            Message::CompilerArtifact(artifact) => Some(artifact),
            _ => None,
        });
        Ok(artifacts.try_collect()?)
    }

    /// Builds the one program that `arguments` select, and returns its path.
    pub fn program(&self, arguments: &[&str]) -> Result<PathBuf> {
        let program = self.build(arguments)?.into_iter().find_map(|built| built.executable);
        Ok(program.context("cargo built no program")?.into())
    }

    /// Cargo, at the top of the checkout.
    pub fn cargo(&self) -> Command {
        let mut cargo = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
        cargo.current_dir(&self.root);
        cargo
    }
}

impl Solution {
    fn of(package: &Package) -> Solution {
        let libraries = package.dependencies.iter().filter_map(|library| {
            let name = library.rename.as_ref().unwrap_or(&library.name).replace('-', "_");
            Some((name, library.path.clone()?.into()))
        });
        let mut folder = PathBuf::from(&package.manifest_path);
        folder.pop();
        Solution { name: package.name.clone(), folder, libraries: libraries.collect() }
    }

    /// The file to paste into a judge.
    pub fn submission(&self) -> PathBuf {
        self.folder.join("submission.rs")
    }

    /// The statement's input and output.
    pub fn sample(&self) -> Result<(String, String)> {
        let read = |name: &str| fs_err::read_to_string(self.folder.join("cases").join(name));
        Ok((read("sample.in")?, read("sample.out")?))
    }

    /// Its generators and reference solution, or what to add to get them.
    pub fn kit(&self) -> Result<&'static Problem> {
        let name = &self.name;
        PROBLEMS.into_iter().find(|problem| problem.name == name).with_context(|| {
            format!(
                "{name} has no generators and no reference solution. Add them as a `Problem` in \
                 crates/testkit/src/{}.rs, and list it in `PROBLEMS` in lib.rs there",
                name.replace('-', "_")
            )
        })
    }
}

/// Runs a compiler or cargo, and returns its output or fails with its messages.
pub fn output_of(command: &mut Command) -> Result<Vec<u8>> {
    let name = Path::new(command.get_program()).file_stem().unwrap_or_default();
    let name = name.to_string_lossy().into_owned();
    let output = command.output().with_context(|| format!("cannot start {name}"))?;
    let messages = String::from_utf8_lossy(&output.stderr);
    ensure!(output.status.success(), "{name} says:\n{}", messages.trim_end());
    Ok(output.stdout)
}
