//! Refuses the names that are apart in crates, but meet in one file.

use super::items;
use super::library::Library;
use super::scan::{Token, scan};
use super::source::{Words, attribute, is_test};
use anyhow::{Result, bail, ensure};
use itertools::Itertools;
use std::ptr;
use syn::{Item, ItemMacro, ItemMod};

/// Each of the `libraries` comes with what stays of its module.
pub fn check(solution: &str, libraries: &[(&Library, &String)]) -> Result<()> {
    let mut main = syn::parse_file(solution)?.items;
    main.retain(|item| !is_test(item));
    let mut kept = Vec::new();
    for (library, text) in libraries {
        let module: ItemMod = syn::parse_str(text)?;
        kept.push((library, module.content.unwrap_or_default().1));
    }
    for (Library { name, .. }, _) in &kept {
        library_name(name, "main.rs", &main, true)?;
        for (user, code) in &kept {
            library_name(name, &user.name, code, user.uses.contains(name))?;
        }
    }
    let code = kept.into_iter().flat_map(|(_, code)| code).collect_vec();
    solutions_macros(&main, &code)?;
    callers_visibility(&code)
}

/// A library's module would hide anything else of its name, or clash with it.
fn library_name(name: &str, place: &str, code: &[Item], uses_library: bool) -> Result<()> {
    for token in scan(code) {
        let [before, keyword, word, after, _] = token.around();
        match (keyword, after) {
            _ if word != name => {}
            (_, "::") => {} // it starts a path, as in `size as geom::Side`
            // No code that can name the library sees this module.
            ("mod", _) if before != "pub" && !uses_library => {}
            ("mod" | "struct" | "enum" | "union" | "trait" | "type" | "as", _) => bail!(
                "`{keyword} {name}` in {place} has the name of a library. Rename one of them, or \
                 remove the library from the dependencies"
            ),
            ("use", ";") | ("crate", ";" | "as") if uses_library => bail!(
                "{place} imports the library {name} as a whole. Import its items instead, as in \
                 `use {name}::*;`, or depend on it directly"
            ),
            _ => {}
        }
    }
    Ok(())
}

/// The libraries follow the solution, so its macros would hide those that they mean.
fn solutions_macros(main: &[Item], libraries: &[Item]) -> Result<()> {
    let called = called_macros(libraries);
    let reaches_on = |item: &&Item| match item {
        Item::Mod(module) => attribute(&module.attrs, "macro_use").is_some(),
        _ => matches!(item, Item::Macro(_)),
    };
    for token in scan(main.iter().filter(reaches_on)) {
        let ["macro_rules", "!", name, ..] = token.around() else { continue };
        ensure!(
            !called.contains(name),
            "a library would call the `{name}!` of main.rs in place of its own; rename that macro"
        );
    }
    Ok(())
}

/// An exported macro's `pub(crate)` is left as it is, which is right only for a call in `main.rs`.
fn callers_visibility(libraries: &[Item]) -> Result<()> {
    let mut all = items::with_nested(libraries);
    all.retain(|item| !matches!(item, Item::Mod(_)));
    for &item in &all {
        let Item::Macro(ItemMacro { ident: Some(name), .. }) = item else { continue };
        if scan([item]).iter().any(Token::is_crate_visibility) {
            let others = scan(all.iter().filter(|&&other| !ptr::eq(other, item)));
            let is_call =
                |token: &Token| matches!(token.around(), [.., word, "!", _] if name == word);
            ensure!(
                !others.iter().any(is_call),
                "the exported macro {name} writes `pub(crate)`, and a library calls it; let the \
                 macro write `pub`, or take a `$visibility:vis`"
            );
        }
    }
    Ok(())
}

/// The macros that some code calls by a bare name.
fn called_macros(code: &[Item]) -> Words {
    let called = |token: &Token| match token.around() {
        [_, "::" | "$", ..] => None,
        [_, _, name, "!", _] => Some(name.to_string()),
        _ => None,
    };
    scan(code).iter().filter_map(called).collect()
}
