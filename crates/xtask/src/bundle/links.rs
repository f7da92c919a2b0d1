//! A crate's name works in every module, but a module's name must be imported, and only once.

use super::library;
use super::source::{Edit, attribute, is_test, words};
use anyhow::{Result, ensure};
use cargo_metadata::Package;
use syn::spanned::Spanned;
use syn::visit::{self, Visit};
use syn::{Item, ItemExternCrate, ItemMod, UsePath, UseTree};

/// The edits that let a file reach its libraries once those are modules.
pub fn edits(package: &Package, file: &syn::File) -> Result<Vec<Edit>> {
    let mut links = Links { package, edits: Vec::new(), has_macro_use: false };
    links.visit_file(file);
    ensure!(!links.has_macro_use, "write `use library::name;`, not `#[macro_use] extern crate`");
    Ok(links.edits)
}

/// An import of each library that a module's items spell.
pub fn imports(package: &Package, items: &[Item]) -> String {
    let spelled = words(quote::quote!(#(#items)*));
    let names = names(package).filter(|name| spelled.contains(name));
    names.map(|name| format!("#[allow(unused)] use crate::{name};\n")).collect()
}

fn names(package: &Package) -> impl Iterator<Item = String> {
    library::dependencies(package).filter(|(_, it)| it.path.is_some()).map(|(name, _)| name)
}

struct Links<'a> {
    package: &'a Package,
    edits: Vec<Edit>,
    has_macro_use: bool,
}

impl Visit<'_> for Links<'_> {
    fn visit_item_mod(&mut self, module: &ItemMod) {
        if let Some((braces, items)) = module.content.as_ref().filter(|_| !is_test(module)) {
            let end = braces.span.close().byte_range().start;
            self.edits.push((end..end, imports(self.package, items)));
            visit::visit_item_mod(self, module);
        }
    }

    fn visit_item_extern_crate(&mut self, item: &ItemExternCrate) {
        if names(self.package).any(|name| item.ident == name) && item.rename.is_none() {
            self.has_macro_use |= attribute(&item.attrs, "macro_use").is_some();
            self.edits.push((item.span().byte_range(), String::new()));
        }
    }

    fn visit_use_path(&mut self, path: &UsePath) {
        let UseTree::Group(group) = &*path.tree else { return };
        let is_self = |it: &&UseTree| matches!(it, UseTree::Name(it) if it.ident == "self");
        let own = group.items.iter().filter(|_| names(self.package).any(|it| path.ident == it));
        self.edits
            .extend(own.filter(is_self).map(|it| (it.span().byte_range(), "self as _".into())));
    }
}
