//! Refuses a bundle that would not do at a judge what its sources do under cargo.

use super::library::{self, Library};
use super::source::{Words, attribute, lex, tokens};
use anyhow::{Context, Result, bail, ensure};
use cargo_metadata::Edition;
use itertools::Itertools;
use judge::{Solution, output_of};
use proc_macro2::TokenTree;
use std::process::Command;
use syn::Item;

/// The lints for code that compiles in two editions and means something else in each.
const CHANGED_MEANINGS: &str = "#[deny(array_into_iter, boxed_slice_into_iter, if_let_rescope, \
    rust_2021_incompatible_closure_captures, rust_2021_incompatible_or_patterns, \
    rust_2021_prelude_collisions, rust_2024_prelude_collisions, tail_expr_drop_order)]";

/// Builds the solution, so that an ordinary mistake gets cargo's own error.
pub fn with_cargo(solution: Solution) -> Result<()> {
    for built in solution.build()?.iter().filter(|it| it.package_id.repr.starts_with("path")) {
        let name = &built.target.name;
        if let Some(feature) = built.features.iter().find(|feature| *feature != "default") {
            bail!("a judge would not give {name} its feature {feature:?}");
        }
        ensure!(!built.target.is_custom_build(), "a judge runs no build.rs");
        ensure!(!built.target.is_proc_macro(), "{name} is a procedural macro, which needs cargo");
    }
    Ok(())
}

/// The libraries follow the solution, so its macros would hide the standard ones from them.
pub fn macros(solution: &str, libraries: &str) -> Result<()> {
    let defined = |all: &[TokenTree]| -> Words {
        let definitions = all
            .windows(3)
            .filter(|it| matches!(&it[0], TokenTree::Ident(word) if word == "macro_rules"));
        definitions.map(|it| it[2].to_string()).collect()
    };
    let reaches_on = |item: &Item| match item {
        Item::Mod(module) => attribute(&module.attrs, "macro_use").is_some(),
        _ => matches!(item, Item::Macro(_)),
    };
    let own = syn::parse_file(solution)?.items.into_iter().filter(reaches_on).flat_map(tokens);
    let theirs = tokens(lex(libraries)?);
    let hiding = &defined(&own.collect_vec()) - &defined(&theirs);
    let calls = theirs
        .windows(2)
        .filter(|it| matches!(&it[1], TokenTree::Punct(mark) if mark.as_char() == '!'));
    match calls.map(|it| it[0].to_string()).find(|name| hiding.contains(name)) {
        Some(name) => {
            bail!("the libraries would call main.rs's own `{name}!`; give it another name")
        }
        None => Ok(()),
    }
}

/// A library of another edition must mean the same in the solution's.
pub fn editions(solution: Solution, libraries: &[Library], modules: &[String]) -> Result<()> {
    let ours = solution.package.edition;
    for (Library { name, package }, module) in libraries.iter().zip(modules) {
        if package.edition != ours && !module.is_empty() {
            let mut used = Vec::new();
            library::add_all(package, &mut used)?;
            let others = libraries.iter().zip(modules);
            let others = others.filter(|(it, _)| used.iter().any(|used| used.name == it.name));
            let text = format!("{CHANGED_MEANINGS}{module}{}", others.map(|it| it.1).join(""));
            compile(solution, libraries, &text, package.edition.min(ours)).with_context(|| {
                let theirs = package.edition;
                format!("{name} is for edition {theirs}, and must also be right in {ours}")
            })?;
        }
    }
    Ok(())
}

/// The file must compile by itself, and read nothing else as it does.
pub fn alone(solution: Solution, libraries: &[Library], text: &str) -> Result<()> {
    for line in compile(solution, libraries, text, solution.package.edition)?.lines() {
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

/// Returns the compiler's list of what it has read. The file stays, since errors point into it.
fn compile(
    solution: Solution,
    libraries: &[Library],
    text: &str,
    edition: Edition,
) -> Result<String> {
    let folder = solution.workspace.target.join("bundle").join(solution.name);
    fs_err::create_dir_all(&folder)?;
    fs_err::write(folder.join("bundle.rs"), text)?;
    let mut rustc = Command::new("rustc");
    rustc.args(["bundle.rs", "-O", "--crate-type=lib", "--emit=metadata,dep-info", "-Awarnings"]);
    if let Err(error) = output_of(rustc.args(["--edition", edition.as_str()]).current_dir(&folder))
    {
        let packages = libraries.iter().map(|it| &it.package).chain([solution.package]);
        for (name, dependency) in packages.flat_map(library::dependencies) {
            let is_missed =
                dependency.path.is_none() && error.to_string().contains(&format!("`{name}`"));
            let is_git = dependency.source.as_ref().is_some_and(|it| it.starts_with("git"));
            let source = if is_git { "git" } else { "crates.io" };
            ensure!(
                !is_missed,
                "{name} is from {source}, and a judge has only the standard library"
            );
        }
        let file = solution.workspace.shown(&folder.join("bundle.rs"));
        return Err(error.context(format!("{file} does not compile by itself")));
    }
    Ok(fs_err::read_to_string(folder.join("bundle.d"))?)
}
