//! The tests in `tests/problems`, where each problem may have a module.

use anyhow::{Result, ensure};
use judge::{Workspace, output_of};
use std::path::Path;
use syn::Item;

/// The arguments of `cargo test` that choose them.
pub const TARGET: [&str; 4] = ["--package", "judge-tests", "--test", "problems"];

/// Whether a module or a file is named for a problem, as `two_sum` is for `two-sum`.
pub fn is_for(module: &str, problem: &str) -> bool {
    module.replace('-', "_").to_lowercase() == problem.replace('-', "_").to_lowercase()
}

/// The full names of the tests in the chosen modules. A file that cargo would miss is an error.
pub fn list(workspace: &Workspace, is_chosen: impl Fn(&str) -> bool) -> Result<Vec<String>> {
    let folder = workspace.root.join("tests/problems");
    let declared = modules_of(&folder.join("main.rs"))?;
    for entry in fs_err::read_dir(&folder)? {
        let file = entry?.file_name().to_string_lossy().into_owned();
        let is_hidden = file.starts_with('.'); // such as Emacs's `.#cubes.rs`
        let Some(module) = file.strip_suffix(".rs").filter(|_| !is_hidden) else { continue };
        let name = module.replace('-', "_");
        ensure!(
            module == "main" || !is_chosen(module) || declared.iter().any(|it| it == module),
            "tests/problems/{file} is never run: it needs the name {name}.rs, and the line \
             `mod {name};` in main.rs beside it"
        );
    }
    if !declared.iter().any(|module| is_chosen(module)) {
        return Ok(Vec::new()); // so that another problem's module cannot fail the build
    }
    let mut cargo = workspace.cargo();
    let listing = output_of(cargo.args(["test", "--quiet"]).args(TARGET).args(["--", "--list"]))?;
    let listing = String::from_utf8(listing)?;
    let tests = listing.lines().filter_map(|line| line.strip_suffix(": test"));
    let chosen = tests.filter(|test| test.split("::").next().is_some_and(&is_chosen));
    Ok(chosen.map(String::from).collect())
}

fn modules_of(file: &Path) -> Result<Vec<String>> {
    let name = |item: Item| match item {
        Item::Mod(module) => Some(module.ident.to_string()),
        _ => None,
    };
    let items = syn::parse_file(&fs_err::read_to_string(file)?)?.items;
    Ok(items.into_iter().filter_map(name).collect())
}
