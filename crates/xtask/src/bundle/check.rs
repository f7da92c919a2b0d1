//! Refuses a bundle that would not do at a judge what its sources do under cargo.

use super::library::{self, Library};
use super::source::Words;
use anyhow::{Context, Result, bail, ensure};
use cargo_metadata::{Artifact, Edition, Package};
use itertools::{Itertools, chain};
use judge::{JUDGE_FLAGS, Solution, output_of};
use std::process::Command;

/// The lints for code that compiles before and after an edition, but means something else in it.
const CHANGED_MEANINGS: [(Edition, &str); 7] = [
    (Edition::E2021, "array_into_iter"),
    (Edition::E2021, "rust_2021_incompatible_closure_captures"),
    (Edition::E2021, "rust_2021_prelude_collisions"),
    (Edition::E2024, "boxed_slice_into_iter"),
    (Edition::E2024, "if_let_rescope"),
    (Edition::E2024, "rust_2024_prelude_collisions"),
    (Edition::E2024, "tail_expr_drop_order"),
];

/// Nothing that cargo has built for the solution may need cargo.
pub fn needs_no_cargo(built: &[Artifact]) -> Result<()> {
    for Artifact { target, features, .. } in built.iter().filter(|it| foreign_source(it).is_none())
    {
        let name = &target.name;
        if let Some(feature) = features.iter().find(|feature| *feature != "default") {
            bail!("a judge would not give {name} its feature {feature:?}");
        }
        ensure!(!target.is_custom_build(), "a judge runs no build.rs");
        ensure!(!target.is_proc_macro(), "{name} is a procedural macro, which needs cargo");
    }
    Ok(())
}

/// Edition 2024 drops some temporaries sooner than the older ones, and no lint finds every place.
pub fn edition_2024(solution: Solution, kept: &[(&Library, &String)]) -> Result<()> {
    let ours = solution.package.edition;
    let manifest = |package: &Package| solution.workspace.shown(package.manifest_path.as_ref());
    for (Library { name, package, .. }, _) in kept {
        let theirs = package.edition;
        ensure!(
            theirs < Edition::E2024 || theirs <= ours,
            "{name} is for edition {theirs}, and may do something else in {ours}. Write \
             `edition = \"{ours}\"` in {}, or `edition = \"{theirs}\"` in {}",
            manifest(package),
            manifest(solution.package)
        );
    }
    Ok(())
}

/// A library of another edition must mean the same in the solution's.
pub fn editions(solution: Solution, kept: &[(&Library, &String)]) -> Result<()> {
    let ours = solution.package.edition;
    for (Library { name, package, .. }, module) in kept {
        let theirs = package.edition;
        if theirs != ours {
            let mut used = Vec::new();
            library::add_all(solution.workspace, package, &Words::new(), &mut used)?;
            let is_used = |library: &Library| used.iter().any(|it| it.name == library.name);
            let others = kept.iter().filter(|(library, _)| is_used(library));
            let others = others.map(|(_, module)| module).join("");
            let older = theirs.min(ours);
            let lints = lints_between(older, theirs.max(ours));
            let text = format!("#[deny({lints})]{module}{others}fn main() {{}}");
            compile(solution, &text, older, &JUDGE_FLAGS).with_context(|| {
                format!("{name} is for edition {theirs}, and must also be right in {ours}")
            })?;
        }
    }
    Ok(())
}

fn lints_between(older: Edition, newer: Edition) -> String {
    let changes = CHANGED_MEANINGS.iter().filter(|&&(since, _)| older < since && since <= newer);
    changes.map(|(_, lint)| lint).join(", ")
}

/// The file must compile by itself, with a judge's usual flags and with none, and read nothing else.
pub fn alone(solution: Solution, text: &str) -> Result<()> {
    for flags in [&JUDGE_FLAGS[..], &[]] {
        for line in compile(solution, text, solution.package.edition, flags)?.lines() {
            if let Some(setting) = line.strip_prefix("# env-dep:") {
                let variable = setting.split('=').next().unwrap_or_default();
                bail!("it reads the variable {variable} as it compiles, and a judge has its own");
            }
            if let Some(file) = line.strip_suffix(':').filter(|file| *file != "bundle.rs") {
                bail!("it reads the file {file} as it compiles, and a judge gets one file alone");
            }
        }
    }
    Ok(())
}

/// The compiler's error, or its cause if that is a crate which only cargo could fetch.
pub fn explain(
    error: anyhow::Error,
    solution: Solution,
    libraries: &[Library],
    built: &[Artifact],
) -> anyhow::Error {
    let packages = chain(libraries.iter().map(|library| &library.package), [solution.package]);
    let renamed = packages.flat_map(|package| &package.dependencies).filter_map(|dependency| {
        Some((dependency.rename.as_ref()?, source_name(dependency.source.as_ref()?)))
    });
    let by_own_name = built.iter().filter_map(|it| Some((&it.target.name, foreign_source(it)?)));
    let message = error.root_cause().to_string();
    let mut foreign = chain(renamed, by_own_name);
    match foreign.find(|(name, _)| message.contains(&format!("`{}`", name.replace('-', "_")))) {
        Some((name, source)) => anyhow::anyhow!(
            "{name} is from {source}, and a judge has only the standard library. Copy it into \
             crates/, and depend on it by path"
        ),
        None => error,
    }
}

fn foreign_source(built: &Artifact) -> Option<&'static str> {
    let id = &built.package_id.repr;
    (!id.starts_with("path")).then(|| source_name(id))
}

fn source_name(address: &str) -> &'static str {
    if address.starts_with("git") { "git" } else { "crates.io" }
}

/// Returns the compiler's list of what it has read. The file stays, since errors point into it.
fn compile(solution: Solution, text: &str, edition: Edition, flags: &[&str]) -> Result<String> {
    let folder = solution.workspace.target.join("bundle").join(solution.name);
    let file = folder.join("bundle.rs");
    fs_err::create_dir_all(&folder)?;
    fs_err::write(&file, text)?;
    let mut rustc = Command::new("rustc");
    rustc.args(["bundle.rs", "--emit=metadata,dep-info", "-Awarnings"]);
    rustc.args(flags).args(["--edition", edition.as_str()]).current_dir(&folder);
    output_of(&mut rustc).with_context(|| {
        format!("{} does not compile by itself", solution.workspace.shown(&file))
    })?;
    Ok(fs_err::read_to_string(folder.join("bundle.d"))?)
}
