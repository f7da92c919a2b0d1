//! The checkout and the problems in it.

use crate::{Solution, output_of};
use anyhow::{Context, Result};
use cargo_metadata::camino::Utf8Path;
use cargo_metadata::{Dependency, DependencyKind, Metadata, MetadataCommand, Package, Target};
use fs4::FileExt;
use itertools::Itertools;
use std::collections::HashSet;
use std::env;
use std::fs::File;
use std::path::{Path, PathBuf};
use std::process::Command;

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

    /// Every crate with a library.
    pub fn libraries(&self) -> impl Iterator<Item = &Package> {
        self.members.iter().filter(|it| it.targets.iter().any(Target::is_lib))
    }

    /// The problem of this name.
    pub fn solution(&self, name: &str) -> Result<Solution<'_>> {
        self.solutions().find(|solution| solution.name == name).with_context(|| {
            let names = self.solutions().map(|solution| solution.name).join(", ");
            format!("there is no problem {name:?}, only {names}")
        })
    }

    /// The libraries that a package depends on by path, without those that are switched off.
    pub fn path_dependencies<'a>(
        &self,
        package: &'a Package,
    ) -> Result<Vec<(&'a Dependency, Package)>> {
        let mut found = Vec::new();
        for dependency in package.dependencies.iter().filter(|it| is_built(it, package)) {
            let Some(folder) = &dependency.path else { continue };
            found.push((dependency, self.package_at(&folder.join("Cargo.toml"))?));
        }
        Ok(found)
    }

    /// A package, and each library by path that goes into its binaries.
    pub(crate) fn built_for_binaries(&self, package: &Package) -> Result<Vec<Package>> {
        let mut waiting = vec![package.clone()];
        let mut seen = HashSet::new();
        let mut built = Vec::new();
        while let Some(package) = waiting.pop() {
            if seen.insert(package.id.clone()) {
                let libraries = self.path_dependencies(&package)?;
                waiting.extend(libraries.into_iter().map(|(_, library)| library));
                built.push(package);
            }
        }
        Ok(built)
    }

    /// Each package by path that `cargo test` builds for this one, which is among them. Cargo is
    /// asked, since tests may switch any feature on or off.
    pub(crate) fn built_for_tests(&self, package: &Package) -> Result<Vec<Package>> {
        let arguments = ["tree", "--color=never", "--prefix=none", "--package", &package.name];
        let tree = String::from_utf8(output_of(self.cargo().args(arguments))?)?;
        let folders = tree.lines().filter_map(folder_in).unique();
        folders.map(|folder| self.package_at(&folder.join("Cargo.toml"))).collect()
    }

    fn package_at(&self, manifest: &Utf8Path) -> Result<Package> {
        let among = |all: &[Package]| all.iter().find(|it| it.manifest_path == manifest).cloned();
        if let Some(member) = among(&self.members) {
            return Ok(member);
        }
        let others = MetadataCommand::new().no_deps().manifest_path(manifest).exec()?.packages;
        among(&others).with_context(|| format!("cargo does not know {manifest}"))
    }

    /// A path as it is shown to the user: from the top of the checkout.
    pub fn shown(&self, path: &Path) -> String {
        path.strip_prefix(&self.root).unwrap_or(path).display().to_string().replace('\\', "/")
    }

    /// Waits until no other command holds the lock of this name, and holds it as long as the file.
    pub fn lock(&self, name: &str, before_waiting: impl FnOnce()) -> Result<File> {
        let folder = self.target.join("locks");
        fs_err::create_dir_all(&folder)?;
        let file: File = fs_err::File::create(folder.join(name))?.into();
        if FileExt::try_lock(&file).is_err() {
            before_waiting();
            FileExt::lock(&file)?;
        }
        Ok(file)
    }

    /// Cargo, at the top of the checkout.
    pub fn cargo(&self) -> Command {
        let mut cargo = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
        cargo.current_dir(&self.root).env("CARGO_TARGET_DIR", &self.target);
        cargo
    }
}

/// The folder in a line of `cargo tree`: `NAME VERSION [(proc-macro)] [(SOURCE)] [(*)]`.
fn folder_in(line: &str) -> Option<&Utf8Path> {
    let (_, notes) = line.trim_end_matches(" (*)").split_once(" (")?;
    let source = notes.trim_start_matches("proc-macro) (").strip_suffix(')')?;
    Some(Utf8Path::new(source)).filter(|source| source.is_absolute())
}

/// Only the feature `default` can switch a dependency on, since the bundler refuses any other.
fn is_built(dependency: &Dependency, package: &Package) -> bool {
    let switch = format!("dep:{}", dependency.rename.as_ref().unwrap_or(&dependency.name));
    let is_switched_on = package.features.get("default").is_some_and(|it| it.contains(&switch));
    dependency.kind == DependencyKind::Normal && (!dependency.optional || is_switched_on)
}
