//! A folder of builds that follow the text of the files.
//!
//! Cargo goes by the times of files, and a file that is moved or unpacked keeps its old time. So
//! cargo alone would keep the build of a text that is gone.

use crate::{Solution, Workspace, output_of};
use anyhow::Result;
use cargo_metadata::Package;
use sha1_smol::Sha1;
use std::fs;
use std::path::PathBuf;
use std::process::Command;
use walkdir::WalkDir;

pub struct TargetFolder<'a> {
    workspace: &'a Workspace,
    path: PathBuf,
    pub profile: &'static str,
}

impl<'a> TargetFolder<'a> {
    /// For each problem's `src/main.rs`.
    pub fn for_solutions(workspace: &'a Workspace) -> Self {
        TargetFolder { workspace, path: workspace.target.clone(), profile: "checked" }
    }

    /// For one problem's other binaries, whose names another problem may use too.
    pub fn for_helpers(solution: Solution<'a>) -> Self {
        let Solution { workspace, name, .. } = solution;
        let path = workspace.target.join("helpers").join(name);
        TargetFolder { workspace, path, profile: "checked" }
    }

    /// For `just test` alone, so that no other command removes a test that it is about to run.
    pub fn for_unit_tests(workspace: &'a Workspace) -> Self {
        TargetFolder { workspace, path: workspace.target.join("unit-tests"), profile: "test" }
    }

    /// Cargo, which builds here. The build of each of these packages is gone if its text has changed.
    pub fn cargo_for(&self, packages: &[Package]) -> Result<Command> {
        let _lock = self.workspace.lock("all.stamps", || {})?;
        packages.iter().try_for_each(|package| self.remove_if_stale(package))?;
        Ok(self.cargo())
    }

    fn cargo(&self) -> Command {
        let mut cargo = self.workspace.cargo();
        // Folders with one `build.build-dir` would share their builds but not their stamps. The path
        // is relative, since cargo reads a `{` in the checkout's path as the start of a variable.
        let build_folder = self.path.strip_prefix(&self.workspace.root).unwrap_or(&self.path);
        cargo.env("CARGO_TARGET_DIR", &self.path).env("CARGO_BUILD_BUILD_DIR", build_folder);
        cargo
    }

    fn remove_if_stale(&self, package: &Package) -> Result<()> {
        let folder = self.path.join("stamps");
        let stamp_file = folder.join(format!("{}.{}", package.name, self.profile));
        let stamp = stamp_of(package);
        if fs::read_to_string(&stamp_file).ok().as_ref() != Some(&stamp) {
            // By name, since cargo cannot parse its own id of a package such as `año`.
            let arguments = ["clean", "--profile", self.profile, "--package", &package.name];
            output_of(self.cargo().args(arguments))?;
            fs_err::create_dir_all(folder)?;
            fs_err::write(stamp_file, stamp)?;
        }
        Ok(())
    }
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
