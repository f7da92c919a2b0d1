//! What can be read off one item.

use super::source::{Words, words};
use syn::visit::{self, Visit};
use syn::{Attribute, Block, Expr, Ident, Item, ItemImpl, ItemMacro, ItemMod, Macro, TypePath};

pub fn name(item: &Item) -> Option<&Ident> {
    match item {
        Item::Const(item) if item.ident != "_" => Some(&item.ident),
        Item::Fn(item) => Some(&item.sig.ident),
        Item::Macro(item) => item.ident.as_ref(),
        Item::Mod(item) => Some(&item.ident),
        Item::Static(item) => Some(&item.ident),
        Item::Type(item) => Some(&item.ident),
        _ => type_or_trait(item),
    }
}

/// The name of a new type or trait. An alias is only another name for one.
pub fn type_or_trait(item: &Item) -> Option<&Ident> {
    match item {
        Item::Enum(item) => Some(&item.ident),
        Item::Struct(item) => Some(&item.ident),
        Item::Trait(item) => Some(&item.ident),
        Item::Union(item) => Some(&item.ident),
        _ => None,
    }
}

pub fn inside(module: &ItemMod) -> &[Item] {
    module.content.as_ref().map_or(&[], |(_, items)| items)
}

/// These items, and those of all the modules among them.
pub fn with_nested(items: &[Item]) -> Vec<&Item> {
    let mut all = Vec::from_iter(items);
    for item in items {
        if let Item::Mod(module) = item {
            all.extend(with_nested(inside(module)));
        }
    }
    all
}

/// The bare names in an `impl` header that a program must spell somewhere to use the block.
///
/// A bound is not among them. Nor is an argument of the trait, since the compiler can infer `Key`
/// from a sole `impl Index<Key>`. It cannot do so for `From`, which every type implements.
pub fn subjects(block: &ItemImpl) -> Vec<Ident> {
    let mut names = BareNames(Vec::new());
    names.visit_type(&block.self_ty);
    if let Some((path, _)) = &block.trait_ {
        match bare_name(path) {
            Some(name) if name == "From" => names.visit_path(path),
            name => names.0.extend(name.cloned()),
        }
    }
    names.0.retain(|name| block.generics.type_params().all(|parameter| parameter.ident != *name));
    names.0
}

fn bare_name(path: &syn::Path) -> Option<&Ident> {
    (path.segments.len() == 1).then(|| &path.segments[0].ident)
}

struct BareNames(Vec<Ident>);

impl Visit<'_> for BareNames {
    fn visit_path(&mut self, path: &syn::Path) {
        self.0.extend(bare_name(path).cloned());
        visit::visit_path(self, path);
    }

    /// `<A as B>::C` may be a type that has nothing to do with `A`.
    fn visit_type_path(&mut self, it: &TypePath) {
        if it.qself.is_none() {
            self.visit_path(&it.path);
        }
    }

    /// So may an array whose length mentions `A`.
    fn visit_expr(&mut self, _: &Expr) {}
}

/// The words of an item's attributes and macro calls, and of the `impl` headers in its bodies.
pub fn hidden_words(item: &Item) -> Words {
    let mut hidden = Hidden { words: Words::new(), is_in_body: false };
    hidden.visit_item(item);
    hidden.words
}

struct Hidden {
    words: Words,
    is_in_body: bool,
}

impl Visit<'_> for Hidden {
    fn visit_attribute(&mut self, attribute: &Attribute) {
        self.words.extend(words(attribute));
    }

    fn visit_macro(&mut self, call: &Macro) {
        self.words.extend(words(call));
    }

    fn visit_item_macro(&mut self, item: &ItemMacro) {
        let is_call = item.ident.is_none();
        if is_call || self.is_in_body {
            self.visit_macro(&item.mac);
        }
    }

    fn visit_block(&mut self, body: &Block) {
        self.is_in_body = true;
        visit::visit_block(self, body);
    }

    fn visit_item_impl(&mut self, block: &ItemImpl) {
        if self.is_in_body {
            self.words.insert("impl".into());
            self.words.extend(words(&block.self_ty));
            self.words.extend(block.trait_.iter().flat_map(|(path, _)| words(path)));
        }
        visit::visit_item_impl(self, block);
    }
}
