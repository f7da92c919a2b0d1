//! What a name may mean, anywhere in the libraries.

use super::items;
use super::source::{Words, names_after, words};
use itertools::Itertools;
use std::collections::HashMap;
use syn::ext::IdentExt;
use syn::visit::Visit;
use syn::{Ident, Item, ItemMacro, ItemType, UsePath, UseRename};

const TYPE_KEYWORDS: [&str; 4] = ["enum", "struct", "trait", "union"];

#[derive(Default)]
pub struct Catalogue<'a> {
    items: HashMap<Ident, Vec<&'a Item>>,
    /// The words that each macro and each alias stands for.
    meanings: HashMap<String, Words>,
    /// The words in imports from the standard library.
    standard: Words,
}

impl<'a> Catalogue<'a> {
    pub fn of(libraries: &'a [Item]) -> Catalogue<'a> {
        let all = items::with_nested(libraries).into_iter();
        let named = all.filter_map(|item| Some((items::name(item)?.unraw(), item)));
        let mut catalogue = Catalogue { items: named.into_group_map(), ..Catalogue::default() };
        libraries.iter().for_each(|library| catalogue.visit_item(library));
        catalogue
    }

    pub fn named(&self, name: &Ident) -> &[&'a Item] {
        self.items.get(&name.unraw()).map_or(&[], Vec::as_slice)
    }

    /// A library may pass on a standard item, and have one of its own with that name elsewhere.
    pub fn may_be_standard(&self, name: &Ident) -> bool {
        self.standard.contains(&name.to_string())
    }

    /// These words, and all that the macros and aliases among them stand for.
    pub fn expand(&self, mut all: Words) -> Words {
        let mut unseen = all.iter().cloned().collect_vec();
        while let Some(word) = unseen.pop() {
            let meaning = self.meanings.get(&word).into_iter().flatten().cloned();
            unseen.extend(meaning.filter(|new| all.insert(new.clone())));
        }
        all
    }

    /// The types and traits that some code defines. A macro may name one after any of its arguments.
    pub fn types_defined_in(&self, code: &[Item]) -> Words {
        let mut types: Words = code.iter().flat_map(|it| names_after(&TYPE_KEYWORDS, it)).collect();
        for item in items::with_nested(code) {
            if let Item::Macro(ItemMacro { ident: None, mac: call, .. }) = item {
                let expansion = self.expand(words(call));
                if TYPE_KEYWORDS.iter().any(|&keyword| expansion.contains(keyword)) {
                    types.extend(words(&call.tokens));
                }
            }
        }
        types
    }

    fn define(&mut self, name: &Ident, meaning: Words) {
        self.meanings.entry(name.unraw().to_string()).or_default().extend(meaning);
    }
}

impl Visit<'_> for Catalogue<'_> {
    fn visit_item_macro(&mut self, item: &ItemMacro) {
        if let Some(name) = &item.ident {
            self.define(name, words(&item.mac.tokens));
        }
    }

    fn visit_item_type(&mut self, alias: &ItemType) {
        self.define(&alias.ident, words(&alias.ty));
    }

    fn visit_use_rename(&mut self, leaf: &UseRename) {
        self.define(&leaf.rename, words(&leaf.ident));
    }

    fn visit_use_path(&mut self, path: &UsePath) {
        match is_standard(path) {
            true => self.standard.extend(words(path)),
            false => self.visit_use_tree(&path.tree),
        }
    }
}

pub fn is_standard(path: &UsePath) -> bool {
    ["alloc", "core", "std"].iter().any(|name| path.ident == name)
}
