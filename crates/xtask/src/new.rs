//! A folder for a new problem.

use crate::bundle::Bundle;
use anstream::println;
use anyhow::{Context, Result, ensure};
use judge::workspace::{Workspace, output_of};
use std::process::ExitCode;

const MANIFEST: &str = include_str!("../template/manifest.toml");
const MAIN: &str = include_str!("../template/main.rs");

/// Make crates/NAME, with a manifest, a small main.rs and cases/
#[derive(clap::Args)]
pub struct New {
    /// The name of the folder, the package and the binary
    name: String,
}

impl New {
    pub fn run(self) -> Result<ExitCode> {
        let (workspace, name) = (Workspace::find()?, &self.name);
        let trial = tempfile::tempdir()?;
        let mut cargo = workspace.cargo();
        cargo.args(["new", "--quiet", "--vcs=none", &format!("--name={name}")]);
        output_of(cargo.arg(trial.path().join("trial")))
            .with_context(|| format!("cargo does not accept the name {name:?}"))?;

        // `cargo run -p NAME` must also tell it from the dependencies, and Windows ignores case.
        let folder = workspace.root.join("crates").join(name);
        let packages = fs_err::read_to_string(workspace.root.join("Cargo.lock"))?.to_lowercase();
        let is_package = packages.contains(&format!("name = \"{}\"", name.to_lowercase()));
        ensure!(!folder.exists(), "the name is taken: crates/{name} exists");
        ensure!(!is_package, "the name is taken: Cargo.lock has a package {name}");

        for (file, text) in [
            ("Cargo.toml", MANIFEST.replace("NAME", name).as_str()),
            ("src/main.rs", MAIN),
            ("cases/.gitkeep", ""),
        ] {
            let path = folder.join(file);
            path.parent().map(fs_err::create_dir_all).transpose()?;
            fs_err::write(path, text)?;
        }
        let workspace = Workspace::find()?;
        Bundle::default().update(&workspace, workspace.solution(name)?)?;
        println!(
            "Edit crates/{name}/src/main.rs, put X.in and X.out in crates/{name}/cases, and run `just test`."
        );
        Ok(ExitCode::SUCCESS)
    }
}
