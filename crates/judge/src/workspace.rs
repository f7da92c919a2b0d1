//! The checkout and the problems in it.

use anyhow::{Context, Result, ensure};
use cargo_metadata::{Metadata, MetadataCommand, Package, Target};
use itertools::Itertools;
use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;
use testkit::{PROBLEMS, Problem};

/// The crates that are neither a problem nor a library for one.
const TOOLS: [&str; 3] = ["judge", "testkit", "xtask"];

/// A checkout.
pub struct Workspace {
    /// Its top folder.
    pub root: PathBuf,
    /// Where cargo builds.
    pub target: PathBuf,
    members: Vec<Package>,
}

/// A problem's folder.
#[derive(Clone, Copy)]
pub struct Solution<'a> {
    pub workspace: &'a Workspace,
    pub package: &'a Package,
    /// The name of its package.
    pub name: &'a str,
}

impl Workspace {
    /// The checkout that cargo started this program from, or else the one around the current folder.
    ///
    /// A path compiled into the program would be wrong after the checkout is copied or moved.
    pub fn find() -> Result<Workspace> {
        // Cargo stays in the current folder, where a relative CARGO_TARGET_DIR starts.
        let mut cargo = MetadataCommand::new();
        if let Some(member) = env::var_os("CARGO_MANIFEST_DIR") {
            cargo.manifest_path(Path::new(&member).join("Cargo.toml"));
        }
        let Metadata { workspace_root, target_directory, mut packages, .. } =
            cargo.no_deps().exec()?;
        packages.retain(|package| !TOOLS.contains(&&*package.name));
        Ok(Workspace {
            root: workspace_root.into(),
            target: target_directory.into(),
            members: packages,
        })
    }

    /// Every crate with a binary.
    pub fn solutions(&self) -> impl Iterator<Item = Solution<'_>> {
        let packages = self.members.iter().filter(|it| it.targets.iter().any(Target::is_bin));
        packages.map(|package| Solution { workspace: self, package, name: &package.name })
    }

    /// The name of every crate with a library.
    pub fn libraries(&self) -> impl Iterator<Item = &str> {
        let packages = self.members.iter().filter(|it| it.targets.iter().any(Target::is_lib));
        packages.map(|package| &*package.name)
    }

    /// The problem of this name.
    pub fn solution(&self, name: &str) -> Result<Solution<'_>> {
        self.solutions().find(|solution| solution.name == name).with_context(|| {
            let names = self.solutions().map(|solution| solution.name).join(", ");
            format!("there is no problem {name:?}, only {names}")
        })
    }

    /// A path as it is shown to the user: from the top of the checkout.
    pub fn shown(&self, path: &Path) -> String {
        path.strip_prefix(&self.root).unwrap_or(path).display().to_string().replace('\\', "/")
    }

    /// Cargo, at the top of the checkout.
    pub fn cargo(&self) -> Command {
        let mut cargo = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
        cargo.current_dir(&self.root).env("CARGO_TARGET_DIR", &self.target);
        cargo
    }
}

impl Solution<'_> {
    /// A path inside its folder.
    pub fn path(self, file: &str) -> PathBuf {
        self.package.manifest_path.with_file_name(file).into()
    }

    /// The statement's input and output.
    pub fn sample(self) -> Result<(String, String)> {
        let read = |file: &str| fs_err::read_to_string(self.path(file));
        Ok((read("cases/sample.in")?, read("cases/sample.out")?))
    }

    /// Its generators and reference solution, or what to add to get them.
    pub fn kit(self) -> Result<&'static Problem> {
        let name = self.name;
        PROBLEMS.into_iter().find(|problem| problem.name == name).with_context(|| {
            format!(
                "{name} has no testkit module. Add a `Problem` in crates/testkit/src/{}.rs, and \
                 list it in `PROBLEMS` in lib.rs there",
                name.replace('-', "_")
            )
        })
    }

    /// Whether its statement has a solution read `NAME.in` and write `NAME.out`.
    pub fn has_files(self) -> bool {
        self.kit().is_ok_and(|problem| problem.has_files)
    }

    /// The `tolerance` under `[package.metadata.judge]`.
    pub fn tolerance(self) -> Result<Option<f64>> {
        let settings = &self.package.metadata["judge"];
        let tolerance = settings["tolerance"].as_f64().filter(|&tolerance| tolerance >= 0.0);
        let count = settings.as_object().map_or(usize::from(!settings.is_null()), |all| all.len());
        ensure!(
            count == usize::from(tolerance.is_some()),
            "[package.metadata.judge] takes only a line such as `tolerance = 1e-6`, not {settings}"
        );
        Ok(tolerance)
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
