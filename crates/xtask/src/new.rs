//! A folder for a new problem.

use crate::bundle::Bundle;
use anstream::println;
use anyhow::{Context, Result, ensure};
use judge::Workspace;
use std::process::ExitCode;

const MANIFEST: &str = include_str!("../template/manifest.toml");
const MAIN: &str = include_str!("../template/main.rs");

/// Rust's own libraries, and the folders that cargo keeps beside a binary.
const RESERVED: [&str; 9] =
    ["alloc", "core", "proc_macro", "std", "test", "build", "deps", "examples", "incremental"];

/// Make crates/NAME, with a manifest, a small main.rs and cases/
#[derive(clap::Args)]
pub struct New {
    /// The name of the folder, the package and the binary
    name: String,
}

impl New {
    pub fn run(self) -> Result<ExitCode> {
        let workspace = Workspace::find()?;
        let name = &self.name;
        check_name(name).with_context(|| format!("{name:?} cannot name a problem"))?;

        // `cargo run -p NAME` must also tell it from the dependencies, and Windows ignores case.
        let folder = workspace.root.join("crates").join(name);
        let packages = fs_err::read_to_string(workspace.root.join("Cargo.lock"))?.to_lowercase();
        let is_package = packages.contains(&format!("name = \"{}\"", name.to_lowercase()));
        ensure!(!folder.exists(), "the name is taken: crates/{name} exists");
        ensure!(!is_package, "the name is taken: Cargo.lock has a package {name}");

        fs_err::create_dir_all(folder.join("src"))?;
        fs_err::create_dir_all(folder.join("cases"))?;
        fs_err::write(folder.join("Cargo.toml"), MANIFEST.replace("NAME", name))?;
        fs_err::write(folder.join("src/main.rs"), MAIN)?;
        fs_err::write(folder.join("cases/.gitkeep"), "")?;

        let workspace = Workspace::find()?;
        Bundle::default().update(workspace.solution(name)?)?;
        println!(
            "Edit crates/{name}/src/main.rs, put X.in and X.out in crates/{name}/cases, and run `just test {name}`."
        );
        Ok(ExitCode::SUCCESS)
    }
}

fn check_name(name: &str) -> Result<()> {
    let word = name.replace('-', "_");
    let is_device = matches!(
        word.to_lowercase().as_bytes(),
        b"aux"
            | b"con"
            | b"nul"
            | b"prn"
            | [b'c', b'o', b'm', b'1'..=b'9']
            | [b'l', b'p', b't', b'1'..=b'9']
    );
    ensure!(
        word.chars().all(|letter| letter.is_alphanumeric() || letter == '_'),
        "a name may hold only letters, digits, - and _"
    );
    ensure!(
        name.starts_with(|letter: char| letter.is_alphabetic() || letter == '_'),
        "a name must start with a letter, as p{name} does"
    );
    ensure!(!is_device, "Windows keeps this name for a device, and allows no such folder");
    ensure!(syn::parse_str::<syn::Ident>(&word).is_ok(), "it is a keyword of Rust");
    ensure!(!RESERVED.contains(&&*word), "Rust or cargo uses this name");
    Ok(())
}
