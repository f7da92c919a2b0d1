//! Makes each library one module, in which every path means what it meant in the crate.

use super::library::{self, Library};
use super::links;
use super::source::{self, Edit, attribute, braced, edited, is_test, tokens, words};
use anyhow::{Context, Result, ensure};
use cargo_metadata::Package;
use itertools::Itertools;
use proc_macro2::TokenTree;
use quote::ToTokens;
use std::ops::Range;
use std::path::Path;
use syn::spanned::Spanned;
use syn::visit::Visit;
use syn::{Attribute, Item, ItemMod};

/// The module that passes exported macros up to the top of their library. `#[macro_export]` would
/// put them at the top of the submission, where `use library::name` would clash with them.
const MACROS: &str = "exported_macros";

/// The text of `main.rs`, and the libraries that it can reach.
pub fn solution(main: &Path, package: &Package) -> Result<(String, Vec<Library>)> {
    let ((text, file), mut package) = (source::read(main)?, package.clone());
    for item in file.items.iter().filter(|item| !is_test(item)) {
        let Item::Mod(ItemMod { ident, content, .. }) = item else { continue };
        ensure!(
            content.is_some(),
            "a solution is one file: write `mod {ident} {{ ... }}` in main.rs"
        );
        package.dependencies.retain(|library| ident != &library.name); // the module hides it
    }
    let (code, mut libraries) = (edited(&text, links::edits(&package, &file)?), Vec::new());
    library::add_all(&package, &mut libraries)?;
    Ok((format!("{}\n", code.trim_end()), libraries))
}

/// Some text, and the names of the macros that it exports.
type Exporting = (String, Vec<String>);

impl Library {
    pub fn module(&self) -> Result<String> {
        let target = self.package.targets.iter().find(|it| it.is_lib() || it.is_proc_macro());
        let top = target.context("a dependency has no library")?.src_path.as_std_path();
        let (mut body, macros) = self.file(top, &top.with_file_name(""))?;
        body.extend(macros.iter().map(|name| format!("pub(crate) use self::{MACROS}::{name};\n")));
        Ok(format!("\n#[allow(unused)]\nmod {}{}\n", self.name, braced(&body)?))
    }

    /// A file's text without docs and with its modules from `folder`.
    fn file(&self, path: &Path, folder: &Path) -> Result<Exporting> {
        let (text, file) = source::read(path)?;
        let (mut edits, mut docs) = (links::edits(&self.package, &file)?, Docs(Vec::new()));
        docs.visit_file(&file);
        for doc in docs.0 {
            edits.push((doc.start..text.len() - text[doc.end..].trim_start().len(), String::new()));
        }
        for (before, token) in tokens(&file).iter().tuple_windows() {
            if matches!(token, TokenTree::Ident(word) if word == "crate") {
                let word = match &*before.to_string() {
                    "extern" => continue,
                    "(crate)" => "in crate", // `pub(crate)` must not reach the solution
                    _ => "crate",
                };
                edits.push((token.span().byte_range(), format!("{word}::{}", self.name)));
            }
        }
        let (end, macros) = self.items(&file.items, folder, &mut edits)?;
        let imports = links::imports(&self.package, &file.items);
        Ok((format!("{}\n{imports}{end}", edited(&text, edits)), macros))
    }

    /// Edits a module's items, and returns the text to add after them.
    fn items(&self, items: &[Item], folder: &Path, edits: &mut Vec<Edit>) -> Result<Exporting> {
        let mut exports = Vec::new(); // each with the start of its path
        for item in items.iter().filter(|item| !is_test(item)) {
            if let Item::Macro(syn::ItemMacro { ident: Some(name), attrs, .. }) = item {
                let Some(export) = attribute(attrs, "macro_export") else { continue };
                let text = item.to_token_stream().to_string().replace("$ crate", "");
                ensure!(
                    !words(source::lex(&text)?).contains("crate")
                        && !text.contains("local_inner_macros"),
                    "the exported macro {name} must name its own crate's items with `$crate::`"
                );
                edits.push((export.span().byte_range(), String::new()));
                exports.push((name.to_string(), String::new()));
            } else if let Item::Mod(ItemMod { ident, attrs, content, semi, .. }) = item {
                ensure!(
                    attribute(attrs, "path").is_none(),
                    "the module {ident} has a #[path]; put its file where its name says"
                );
                let folder = folder.join(syn::ext::IdentExt::unraw(ident).to_string());
                let (place, (text, macros)) = if let Some((braces, items)) = content {
                    let end = braces.span.close().byte_range().start;
                    (end..end, self.items(items, &folder, edits)?)
                } else {
                    let path = Some(folder.with_extension("rs")).filter(|path| path.exists());
                    let (body, macros) =
                        self.file(&path.unwrap_or(folder.join("mod.rs")), &folder)?;
                    (semi.span().byte_range(), (braced(&body)?, macros))
                };
                edits.push((place, text));
                exports.extend(
                    macros.into_iter().map(|it| (it, format!("super::{ident}::{MACROS}::"))),
                );
            }
        }
        let (mut lines, mut names) = (String::new(), Vec::new());
        for (name, path) in exports.into_iter().unique() {
            lines += &format!("pub(crate) use {path}{name};\n");
            names.push(name);
        }
        let module = format!("pub(crate) mod {MACROS}{}\n", braced(&lines)?);
        Ok((if names.is_empty() { String::new() } else { module }, names))
    }
}

/// The place of each doc comment.
struct Docs(Vec<Range<usize>>);

impl Visit<'_> for Docs {
    fn visit_attribute(&mut self, attribute: &Attribute) {
        self.0.extend(attribute.path().is_ident("doc").then(|| attribute.span().byte_range()));
    }
}
