//! The libraries that a solution depends on, directly or through each other.

use super::source::Words;
use anyhow::{Context, Result, ensure};
use cargo_metadata::{Package, Target};
use judge::Workspace;

pub struct Library {
    /// What code calls it, which need not be the name of its package.
    pub name: String,
    pub package: Package,
    /// The names of the libraries that it depends on directly.
    pub uses: Vec<String>,
}

/// Adds each dependency by path that is not `hidden`, and theirs, once. Returns the names of the
/// direct ones.
pub fn add_all(
    workspace: &Workspace,
    user: &Package,
    hidden: &Words,
    all: &mut Vec<Library>,
) -> Result<Vec<String>> {
    let mut names = Vec::new();
    for (dependency, package) in workspace.path_dependencies(user)? {
        let known = all.iter().find(|library| library.package.id == package.id);
        let name = dependency.rename.as_ref().unwrap_or(&target(&package)?.name).replace('-', "_");
        if hidden.contains(&name) {
            continue;
        }
        names.push(name.clone());
        if let Some(Library { name: first, .. }) = known {
            ensure!(*first == name, "{first} is also called {name}; give the library one name");
        } else {
            let uses = add_all(workspace, &package, &Words::new(), all)?;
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
