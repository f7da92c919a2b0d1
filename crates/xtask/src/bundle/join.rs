//! Makes each library one module, in which every path means what it meant in the crate.

use super::library::{self, Library};
use super::source::{self, Edit, braced, edited, is_test, tokens, words};
use anyhow::{Context, Result, ensure};
use cargo_metadata::Package;
use itertools::Itertools;
use proc_macro2::TokenTree;
use quote::ToTokens;
use std::path::Path;
use syn::spanned::Spanned;
use syn::visit::{self, Visit};
use syn::{Attribute, Item, ItemExternCrate, ItemMod, ItemUse, UseTree};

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
    let (links, mut libraries) = (Links::of(&package, &file)?, Vec::new());
    library::add_all(&package, &mut libraries)?;
    Ok((format!("{}\n", edited(&text, links.edits).trim_end()), libraries))
}

impl Library {
    pub fn module(&self) -> Result<String> {
        let target = self.package.targets.iter().find(|it| it.is_lib() || it.is_proc_macro());
        let top = target.context("a dependency has no library")?.src_path.as_std_path();
        let (mut body, macros) = self.file(top, &top.with_file_name(""))?;
        body.extend(macros.iter().map(|name| format!("pub(crate) use self::{MACROS}::{name};\n")));
        Ok(format!("\n#[allow(unused)]\nmod {}{}\n", self.name, braced(&body)?))
    }

    /// A file's text without docs and with its modules from `folder`, and the macros it exports.
    fn file(&self, path: &Path, folder: &Path) -> Result<(String, Vec<String>)> {
        let (text, file) = source::read(path)?;
        let mut links = Links::of(&self.package, &file)?;
        let mut edits = std::mem::take(&mut links.edits);
        for doc in &links.docs {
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
        Ok((format!("{}\n{}{end}", edited(&text, edits), links.imports(&file.items)), macros))
    }

    /// Returns the text to add after a module's items, and the macros that it exports.
    fn items(
        &self,
        items: &[Item],
        folder: &Path,
        edits: &mut Vec<Edit>,
    ) -> Result<(String, Vec<String>)> {
        let mut exports = Vec::new(); // each with the start of its path
        for item in items.iter().filter(|item| !is_test(item)) {
            if let Item::Macro(syn::ItemMacro { ident: Some(name), attrs, .. }) = item {
                let Some(export) = find(attrs, "macro_export") else { continue };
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
                    find(attrs, "path").is_none(),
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
        let exports = exports.into_iter().unique().collect_vec();
        let lines =
            exports.iter().map(|(name, path)| format!("pub(crate) use {path}{name};\n")).join("");
        let end = if lines.is_empty() {
            lines
        } else {
            format!("pub(crate) mod {MACROS}{}\n", braced(&lines)?)
        };
        Ok((end, exports.into_iter().map(|(name, _)| name).collect()))
    }
}

fn find<'a>(attributes: &'a [Attribute], name: &str) -> Option<&'a Attribute> {
    attributes.iter().find(|attribute| attribute.path().is_ident(name))
}

/// A crate's name works everywhere, but a module's must be imported, and only once.
#[derive(Default)]
struct Links {
    libraries: Vec<String>,
    edits: Vec<Edit>,
    docs: Vec<std::ops::Range<usize>>,
    has_macro_use: bool,
}

impl Links {
    fn of(package: &Package, file: &syn::File) -> Result<Links> {
        let by_path = library::dependencies(package).filter(|(_, it)| it.path.is_some());
        let mut links = Links { libraries: by_path.map(|it| it.0).collect(), ..Links::default() };
        links.visit_file(file);
        ensure!(
            !links.has_macro_use,
            "write `use library::name;` in place of `#[macro_use] extern crate`"
        );
        Ok(links)
    }

    fn imports(&self, items: &[Item]) -> String {
        let spelled = words(quote::quote!(#(#items)*));
        let names = self.libraries.iter().filter(|name| spelled.contains(*name));
        names.map(|name| format!("#[allow(unused)] use crate::{name};\n")).join("")
    }
}

impl Visit<'_> for Links {
    fn visit_attribute(&mut self, attribute: &Attribute) {
        self.docs.extend(attribute.path().is_ident("doc").then(|| attribute.span().byte_range()));
    }

    fn visit_item_mod(&mut self, module: &ItemMod) {
        if let Some((braces, items)) = module.content.as_ref().filter(|_| !is_test(module)) {
            let end = braces.span.close().byte_range().start;
            self.edits.push((end..end, self.imports(items)));
        }
        visit::visit_item_mod(self, module);
    }

    fn visit_item_extern_crate(&mut self, item: &ItemExternCrate) {
        if self.libraries.contains(&item.ident.to_string()) && item.rename.is_none() {
            self.has_macro_use |= find(&item.attrs, "macro_use").is_some();
            self.edits.push((item.span().byte_range(), String::new()));
        }
    }

    fn visit_item_use(&mut self, item: &ItemUse) {
        if let UseTree::Path(syn::UsePath { ident, tree, .. }) = &item.tree {
            if let (true, UseTree::Group(group)) =
                (self.libraries.contains(&ident.to_string()), &**tree)
            {
                let own = group
                    .items
                    .iter()
                    .filter(|it| matches!(it, UseTree::Name(it) if it.ident == "self"));
                self.edits.extend(own.map(|it| (it.span().byte_range(), "self as _".into())));
            }
        }
        visit::visit_item_use(self, item);
    }
}
