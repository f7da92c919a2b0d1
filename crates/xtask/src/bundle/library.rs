//! The libraries that a solution depends on, directly or through each other.

use super::source::Words;
use anyhow::{Context, Result, ensure};
use cargo_metadata::camino::Utf8Path;
use cargo_metadata::{DependencyKind, MetadataCommand, Package, Target};

pub struct Library {
    /// What code calls it, which need not be the name of its package.
    pub name: String,
    pub package: Package,
    /// The names of the libraries that it depends on directly.
    pub uses: Vec<String>,
}

/// Adds each dependency by path that is not `hidden`, and theirs, once. Returns the names of the
/// direct ones.
pub fn add_all(package: &Package, hidden: &Words, all: &mut Vec<Library>) -> Result<Vec<String>> {
    let mut names = Vec::new();
    for dependency in package.dependencies.iter().filter(|it| it.kind == DependencyKind::Normal) {
        let Some(folder) = &dependency.path else { continue };
        let manifest = folder.join("Cargo.toml");
        let known = all.iter().find(|library| library.package.manifest_path == manifest);
        let package = known.map_or_else(|| read(&manifest), |it| Ok(it.package.clone()))?;
        let name = dependency.rename.as_ref().unwrap_or(&target(&package)?.name).replace('-', "_");
        if hidden.contains(&name) {
            continue;
        }
        names.push(name.clone());
        if let Some(Library { name: first, .. }) = known {
            ensure!(*first == name, "{first} is also called {name}; give the library one name");
        } else {
            let uses = add_all(&package, &Words::new(), all)?;
            let is_free = all.iter().all(|library| library.name != name);
            ensure!(is_free, "two libraries are called {name}; rename one of them");
            all.push(Library { name, package, uses });
        }
    }
    Ok(names)
}

pub fn target(package: &Package) -> Result<&Target> {
    let is_library = |it: &&Target| it.is_lib() || it.is_rlib() || it.is_proc_macro();
    let target = package.targets.iter().find(is_library);
    target.with_context(|| format!("the dependency {} has no library", package.name))
}

fn read(manifest: &Utf8Path) -> Result<Package> {
    let members = MetadataCommand::new().no_deps().manifest_path(manifest).exec()?.packages;
    let package = members.into_iter().find(|package| package.manifest_path == manifest);
    package.with_context(|| format!("cargo does not know {manifest}"))
}
