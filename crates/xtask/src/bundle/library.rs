//! The libraries that a solution depends on, directly or through each other.

use anyhow::{Context, Result, ensure};
use cargo_metadata::{Dependency, DependencyKind, MetadataCommand, Package};

#[derive(Clone)]
pub struct Library {
    /// What the code that uses it calls it.
    pub name: String,
    pub package: Package,
}

/// What a package's own code may use, each with its name in that code.
pub fn dependencies(package: &Package) -> impl Iterator<Item = (String, &Dependency)> {
    let normal = package.dependencies.iter().filter(|it| it.kind == DependencyKind::Normal);
    normal.map(|it| (it.rename.as_ref().unwrap_or(&it.name).replace('-', "_"), it))
}

/// Adds each dependency by path, and theirs, once.
pub fn add_all(package: &Package, all: &mut Vec<Library>) -> Result<()> {
    for (name, dependency) in dependencies(package) {
        let Some(folder) = &dependency.path else { continue };
        let manifest = folder.join("Cargo.toml");
        let is_same = |it: &Library| (it.name == name, it.package.manifest_path == manifest);
        if let Some(known) = all.iter().map(is_same).find(|known| known.0 || known.1) {
            ensure!(
                known.0 && known.1,
                "a library must have one name of its own, and {name} has not"
            );
            continue;
        }
        let members = MetadataCommand::new().no_deps().manifest_path(&manifest).exec()?.packages;
        let package = members.into_iter().find(|it| it.manifest_path == manifest);
        let package = package.with_context(|| format!("cargo does not know {manifest}"))?;
        all.push(Library { name, package: package.clone() });
        add_all(&package, all)?;
    }
    Ok(())
}
