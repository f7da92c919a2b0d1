//! Cargo goes by the times of files, and a file that is moved or unpacked keeps its old time. So
//! cargo alone would keep the build of a text that is gone.

use crate::{Solution, Workspace, output_of};
use anyhow::Result;
use cargo_metadata::Package;
use sha1_smol::Sha1;
use std::collections::HashSet;
use std::fs;
use walkdir::WalkDir;

/// Removes the checked build of the solution and of each of its libraries, if its text has changed.
pub fn remove_stale_builds(solution: Solution) -> Result<()> {
    let workspace = solution.workspace;
    let _lock = workspace.lock("checked.stamps", || {})?;
    let mut waiting = vec![solution.package.clone()];
    let mut seen = HashSet::new();
    while let Some(package) = waiting.pop() {
        if seen.insert(package.id.clone()) {
            remove_if_stale(workspace, &package)?;
            waiting.extend(workspace.path_dependencies(&package)?.into_iter().map(|(_, it)| it));
        }
    }
    Ok(())
}

fn remove_if_stale(workspace: &Workspace, package: &Package) -> Result<()> {
    let folder = workspace.target.join("stamps");
    let stamp_file = folder.join(&package.name);
    let stamp = stamp_of(package);
    if fs::read_to_string(&stamp_file).ok().as_ref() != Some(&stamp) {
        // By name, since cargo cannot parse its own id of a package such as `año`.
        let arguments = ["clean", "--profile=checked", "--package", &package.name];
        output_of(workspace.cargo().args(arguments))?;
        fs_err::create_dir_all(folder)?;
        fs_err::write(stamp_file, stamp)?;
    }
    Ok(())
}

/// A checksum of the names and the texts of a package's Rust files.
fn stamp_of(package: &Package) -> String {
    let folders = package.targets.iter().map(|target| target.src_path.with_file_name(""));
    let entries = folders.flat_map(|it| WalkDir::new(it).follow_links(true).sort_by_file_name());
    let mut checksum = Sha1::new();
    for file in entries.flatten().filter(|it| it.path().extension().is_some_and(|it| it == "rs")) {
        checksum.update(file.path().as_os_str().as_encoded_bytes());
        checksum.update(&fs::read(file.path()).unwrap_or_default());
    }
    checksum.hexdigest()
}
