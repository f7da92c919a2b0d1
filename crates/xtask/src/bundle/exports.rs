//! A library's exported macros. `#[macro_export]` would put them at the top of the submission, where
//! `use library::name` would clash with them. So each module passes them up to its parent.

use super::scan::{Token, scan};
use super::source::braced;
use anyhow::{Result, ensure};
use itertools::Itertools;
use quote::ToTokens;
use syn::ext::IdentExt;
use syn::{Attribute, Ident, ItemMacro};

/// An exported macro, as one module sees it.
pub struct Export {
    name: Ident,
    /// The start of its path, which is empty in the module that defines it.
    path: String,
    /// Its own `#[cfg]` attributes, and those of the modules that it has passed.
    conditions: String,
}

impl Export {
    pub fn new(name: &Ident, definition: &ItemMacro) -> Result<Export> {
        let names_its_crate = |token: &Token| match token.around() {
            [_, "$" | "extern", ..] => false,
            [_, _, "crate", ..] => !token.is_crate_visibility(),
            [_, _, word, ..] => word == "local_inner_macros",
        };
        ensure!(
            !scan([definition]).iter().any(names_its_crate),
            "the exported macro {name} must name its own crate's items with `$crate::`"
        );
        let export = Export { name: name.clone(), path: String::new(), conditions: String::new() };
        Ok(export.under(&definition.attrs))
    }

    /// The same export, but only where the `#[cfg]` among these attributes holds.
    pub fn under(mut self, attributes: &[Attribute]) -> Export {
        for condition in attributes.iter().filter(|it| it.path().is_ident("cfg")) {
            self.conditions += &format!("#[{}] ", condition.meta.to_token_stream());
        }
        self
    }

    /// The same export, as the carrier of the parent of `module` sees it.
    pub fn above(self, module: &Ident) -> Export {
        Export { path: format!("super::{module}::{}::", carrier_name(module)), ..self }
    }

    /// Its import at the top of its library.
    pub fn at_top(self, library: &Ident) -> String {
        Export { path: format!("self::{}::", carrier_name(library)), ..self }.import()
    }

    fn import(&self) -> String {
        let Export { name, path, conditions } = self;
        format!("{conditions}pub(crate) use {path}{name};\n")
    }
}

/// A module to put at the end of `module`. It holds only these macros, and no function that shares
/// a name with one.
pub fn carrier(module: &Ident, exports: &[Export]) -> Result<String> {
    if exports.is_empty() {
        return Ok(String::new());
    }
    let imports = exports.iter().map(Export::import).join("");
    Ok(format!("pub(crate) mod {}{}\n", carrier_name(module), braced(&imports)?))
}

/// The names differ, or the use of one carrier would keep every module that has one.
fn carrier_name(module: &Ident) -> String {
    format!("exported_by_{}", module.unraw())
}
