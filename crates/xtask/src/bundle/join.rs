//! Makes each library one module, in which every path means what it meant in the crate.

use super::exports::{self, Export};
use super::library::{self, Library};
use super::links;
use super::scan::{Token, scan};
use super::source::{self, Edit, Words, attribute, braced, edited, is_test};
use anyhow::{Result, ensure};
use judge::Solution;
use std::ops::Range;
use std::path::Path;
use syn::ext::IdentExt;
use syn::spanned::Spanned;
use syn::visit::Visit;
use syn::{Attribute, Ident, Item, ItemMacro, ItemMod};

/// The text of `main.rs`, and the libraries that it can reach.
pub fn solution(solution: Solution, main: &Path) -> Result<(String, Vec<Library>)> {
    let (text, file) = source::read(main)?;
    let mut own_modules = Words::new();
    for item in file.items.iter().filter(|item| !is_test(item)) {
        let Item::Mod(ItemMod { ident, content, .. }) = item else { continue };
        ensure!(
            content.is_some(),
            "a solution is one file: write `mod {ident} {{ ... }}` in main.rs"
        );
        own_modules.insert(ident.to_string());
    }
    let mut libraries = Vec::new();
    let uses =
        library::add_all(solution.workspace, solution.package, &own_modules, &mut libraries)?;
    let code = edited(&text, links::edits(&uses, &file)?);
    Ok((format!("{}\n", code.trim_end()), libraries))
}

/// The text of a library's module, with the lints that are `allowed` in it.
pub fn module(library: &Library, allowed: &str) -> Result<String> {
    let name = syn::parse_str(&library.name)?;
    let top = library::target(&library.package)?.src_path.as_std_path();
    let (mut body, exports) = join_file(library, &name, top, &top.with_file_name(""))?;
    body.extend(exports.into_iter().map(|export| export.at_top(&name)));
    Ok(format!("\n#[allow({allowed})]\nmod {name}{}\n", braced(&body)?))
}

/// A module's file without its docs, and with its own modules from `folder`.
fn join_file(
    library: &Library,
    module: &Ident,
    path: &Path,
    folder: &Path,
) -> Result<(String, Vec<Export>)> {
    let (text, file) = source::read(path)?;
    let mut edits = links::edits(&library.uses, &file)?;
    edits.extend(without_docs(&text, &file));
    let exports = join_items(library, &file.items, folder, &mut edits)?;
    edits.extend(crate_paths(library, &file));
    let imports = links::imports(&library.uses, &file.items);
    let body =
        format!("{}\n{imports}{}", edited(&text, edits), exports::carrier(module, &exports)?);
    Ok((body, exports.into_iter().map(|export| export.under(&file.attrs)).collect()))
}

/// Adds the edits for a module's items, and returns the macros that they export.
fn join_items(
    library: &Library,
    items: &[Item],
    folder: &Path,
    edits: &mut Vec<Edit>,
) -> Result<Vec<Export>> {
    let mut exports = Vec::new();
    for item in items.iter().filter(|item| !is_test(item)) {
        match item {
            Item::Macro(definition @ ItemMacro { ident: Some(name), attrs, .. }) => {
                let Some(export) = attribute(attrs, "macro_export") else { continue };
                edits.push((export.span().byte_range(), String::new()));
                edits.extend(callers_visibilities(definition));
                exports.push(Export::new(name, definition)?);
            }
            Item::Mod(module) => {
                let inner = join_module(library, module, folder, edits)?.into_iter();
                exports.extend(inner.map(|it| it.under(&module.attrs).above(&module.ident)));
            }
            _ => {}
        }
    }
    Ok(exports)
}

fn join_module(
    library: &Library,
    module: &ItemMod,
    parent_folder: &Path,
    edits: &mut Vec<Edit>,
) -> Result<Vec<Export>> {
    let name = &module.ident;
    ensure!(
        attribute(&module.attrs, "path").is_none(),
        "the module {name} has a #[path]; put its file where its name says"
    );
    let folder = parent_folder.join(name.unraw().to_string());
    if let Some((braces, items)) = &module.content {
        let exports = join_items(library, items, &folder, edits)?;
        let end = braces.span.close().byte_range().start;
        edits.push((end..end, exports::carrier(name, &exports)?));
        return Ok(exports);
    }
    let beside = folder.with_extension("rs");
    let path = if beside.exists() { beside } else { folder.join("mod.rs") };
    let (body, exports) = join_file(library, name, &path, &folder)?;
    edits.push((module.semi.span().byte_range(), braced(&body)?));
    Ok(exports)
}

/// Makes `crate` mean the library's module. So `pub(crate)` does not reach the solution.
fn crate_paths(library: &Library, file: &syn::File) -> Vec<Edit> {
    let mut edits = Vec::new();
    for token in scan([file]) {
        let keyword = match token.around() {
            [_, "extern", "crate", ..] => continue,
            _ if token.is_crate_visibility() => "in crate",
            [_, _, "crate", ..] => "crate",
            _ => continue,
        };
        edits.push((token.place, format!("{keyword}::{}", library.name)));
    }
    edits
}

/// In an exported macro, `pub(crate)` means the caller's crate. These edits change nothing,
/// but keep other edits out of it.
fn callers_visibilities(definition: &ItemMacro) -> impl Iterator<Item = Edit> {
    let keywords = scan([definition]).into_iter().filter(Token::is_crate_visibility);
    keywords.map(|keyword| (keyword.place, "crate".into()))
}

fn without_docs(text: &str, file: &syn::File) -> Vec<Edit> {
    struct Docs(Vec<Range<usize>>);
    impl Visit<'_> for Docs {
        fn visit_attribute(&mut self, attribute: &Attribute) {
            self.0.extend(attribute.path().is_ident("doc").then(|| attribute.span().byte_range()));
        }
    }
    let mut docs = Docs(Vec::new());
    docs.visit_file(file);
    let next_code = |at: usize| text.len() - text[at..].trim_start().len();
    docs.0.into_iter().map(|doc| (doc.start..next_code(doc.end), String::new())).collect()
}
