//! Confirms that a bundle does at a judge what its sources do under cargo.

use super::mentions::{Mention, mentions};
use super::source::lex;
use anyhow::{Context, Result, bail, ensure};
use judge::{Solution, output_of};
use std::process::Command;

/// Codeforces' 64 KB.
const MOST_BYTES: usize = 65_535;

/// The lints for code that compiles in two editions and means something else in each.
const CHANGED_MEANINGS: [&str; 5] = [
    "array_into_iter",
    "boxed_slice_into_iter",
    "rust_2021_incompatible_or_patterns",
    "rust_2021_prelude_collisions",
    "rust_2024_prelude_collisions",
];

/// The lints for values that are dropped at another moment. They count only for code that
/// implements `Drop`, since they also fire on any boxed error, whose drop nobody sees.
const CHANGED_DROPS: [&str; 3] =
    ["if_let_rescope", "rust_2021_incompatible_closure_captures", "tail_expr_drop_order"];

/// Builds the solution, so that an ordinary mistake gets cargo's own error.
pub fn with_cargo(solution: Solution) -> Result<()> {
    let name = solution.name;
    for built in solution.build()? {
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
    let is_drop = |it: &Mention| matches!(it, Mention::Path(path) if path.contains(&"Drop".into()));
    let drops = if mentions(lex(code)?).iter().any(is_drop) { &CHANGED_DROPS[..] } else { &[] };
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
        rustc.args(CHANGED_MEANINGS.iter().chain(drops).map(|lint| format!("--forbid={lint}")));
        output_of(rustc.current_dir(&folder)).with_context(|| {
            format!(
                "a judge may use any edition, and this would fail or mean something else in one. \
                 Compiled alone in {edition}, with the library code after the end of main.rs"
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
