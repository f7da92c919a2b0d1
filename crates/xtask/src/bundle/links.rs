//! A crate's name works in every module, but a module's name must be imported, and only once.

use super::scan::{Token, scan};
use super::source::{Edit, attribute, is_test, words};
use anyhow::{Result, ensure};
use itertools::Itertools;
use syn::spanned::Spanned;
use syn::visit::{self, Visit};
use syn::{Ident, Item, ItemExternCrate, ItemMod, UsePath, UseTree, Visibility};

/// The edits that let a file reach these libraries once they are modules.
pub fn edits(libraries: &[String], file: &syn::File) -> Result<Vec<Edit>> {
    let mut links = Links { libraries, edits: rooted_paths(libraries, file), has_macro_use: false };
    links.visit_file(file);
    ensure!(!links.has_macro_use, "write `use library::name;`, not `#[macro_use] extern crate`");
    Ok(links.edits)
}

/// An import of each library that a module's items spell. `{self}` takes only the module, and no
/// function or macro of that name from `main.rs`.
pub fn imports(libraries: &[String], items: &[Item]) -> String {
    let spelled = words(quote::quote!(#(#items)*));
    let names = libraries.iter().filter(|&name| spelled.contains(name));
    names.map(|name| format!("#[allow(unused)] use crate::{name}::{{self}};\n")).join("")
}

/// Makes `::library::item` start with `crate`.
fn rooted_paths(libraries: &[String], file: &syn::File) -> Vec<Edit> {
    let starts_path = |token: &Token| {
        let [_, before, "::", name, "::"] = token.around() else { return false };
        // Most keywords cannot be part of a path.
        let goes_on = syn::parse_str::<syn::PathSegment>(before).is_ok();
        !goes_on && libraries.iter().any(|library| library == name)
    };
    let starts = scan([file]).into_iter().filter(starts_path);
    starts.map(|token| (token.place, " crate::".into())).collect()
}

struct Links<'a> {
    libraries: &'a [String],
    edits: Vec<Edit>,
    has_macro_use: bool,
}

impl Links<'_> {
    fn is_library(&self, name: &Ident) -> bool {
        self.libraries.iter().any(|library| name == library)
    }
}

impl Visit<'_> for Links<'_> {
    fn visit_item_mod(&mut self, module: &ItemMod) {
        if let Some((braces, items)) = module.content.as_ref().filter(|_| !is_test(module)) {
            let end = braces.span.close().byte_range().start;
            self.edits.push((end..end, imports(self.libraries, items)));
            visit::visit_item_mod(self, module);
        }
    }

    fn visit_item_extern_crate(&mut self, item: &ItemExternCrate) {
        let only_declares = item.rename.is_none() && matches!(item.vis, Visibility::Inherited);
        if self.is_library(&item.ident) && only_declares {
            self.has_macro_use |= attribute(&item.attrs, "macro_use").is_some();
            self.edits.push((item.span().byte_range(), String::new()));
        }
    }

    fn visit_use_path(&mut self, path: &UsePath) {
        let UseTree::Group(group) = &*path.tree else { return };
        for leaf_and_comma in group.items.pairs() {
            let is_self = matches!(leaf_and_comma.value(), UseTree::Name(it) if it.ident == "self");
            if is_self && self.is_library(&path.ident) {
                self.edits.push((leaf_and_comma.span().byte_range(), String::new()));
            }
        }
    }
}
