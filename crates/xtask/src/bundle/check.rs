//! Confirms that a bundle does at a judge what its sources do under cargo.

use crate::workspace::{Workspace, output_of};
use anyhow::{Context, Result, bail, ensure};
use std::process::Command;

/// Codeforces' 64 KB.
const MOST_BYTES: usize = 65_535;

/// The lints for code that compiles in two editions and means something else in each.
const CHANGED_MEANINGS: [&str; 8] = [
    "array_into_iter",
    "boxed_slice_into_iter",
    "if_let_rescope",
    "rust_2021_incompatible_closure_captures",
    "rust_2021_incompatible_or_patterns",
    "rust_2021_prelude_collisions",
    "rust_2024_prelude_collisions",
    "tail_expr_drop_order",
];

/// Builds the solution, so that an ordinary mistake gets cargo's own error.
pub fn with_cargo(workspace: &Workspace, name: &str) -> Result<()> {
    for built in workspace.build(&["--package", name])? {
        let (library, is_local) = (&built.target.name, built.package_id.repr.starts_with("path"));
        if let Some(feature) = built.features.iter().find(|name| is_local && *name != "default") {
            bail!(
                "{name} cannot be bundled: a judge would not give {library} its feature {feature:?}"
            );
        }
        ensure!(
            !is_local || !built.target.is_custom_build(),
            "{name} cannot be bundled: a judge runs no build.rs"
        );
    }
    Ok(())
}

pub fn size(text: &str) -> Result<()> {
    ensure!(text.len() <= MOST_BYTES, "it has {} bytes, and a judge takes 64 KB", text.len());
    Ok(())
}

/// Compiles `code` in an empty folder. It starts with `main`, so errors show the user's own lines.
pub fn alone(code: &str, main: &str) -> Result<()> {
    let folder = tempfile::tempdir()?;
    fs_err::write(folder.path().join("bundle.rs"), code)?;
    for edition in ["2021", "2018", "2015", "2024"] {
        let mut rustc = Command::new("rustc");
        rustc.args([
            "bundle.rs",
            "--emit=metadata,dep-info",
            "--allow=warnings",
            "--edition",
            edition,
        ]);
        rustc.arg(format!("--remap-path-prefix=bundle.rs={main}"));
        rustc.args(CHANGED_MEANINGS.map(|lint| format!("--forbid={lint}")));
        output_of(rustc.current_dir(&folder)).with_context(|| {
            format!(
                "a judge may use any edition, and in {edition} it would fail or mean something \
                 else (lines past the end of main.rs are library code)"
            )
        })?;
    }
    // The compiler lists each file and each environment variable that it has read.
    for line in fs_err::read_to_string(folder.path().join("bundle.d"))?.lines() {
        if let Some(setting) = line.strip_prefix("# env-dep:") {
            let variable = setting.split('=').next().unwrap_or_default();
            bail!("it reads the variable {variable} as it compiles, and a judge has its own");
        }
        if let Some(file) = line.strip_suffix(':').filter(|file| *file != "bundle.rs") {
            bail!("it reads the file {file} as it compiles, and a judge gets one file alone");
        }
    }
    Ok(())
}
