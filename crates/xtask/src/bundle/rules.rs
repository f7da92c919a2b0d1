//! Decides by spelling whether a library item stays. Each rule is a row of the table in
//! `docs/submissions.md`. None knows of scopes, and a doubt keeps the item.

use super::catalogue::Catalogue;
use super::items;
use super::source::{Words, is_test};
use syn::ext::IdentExt;
use syn::{Ident, ImplItem, Item, ItemImpl, ItemMod, ItemTrait, TraitItem};

/// Attributes by which the linker finds an item.
const LINKED: [&str; 4] = ["global_allocator", "no_mangle", "export_name", "link_section"];

pub struct Rules<'a> {
    pub catalogue: Catalogue<'a>,
    /// Every name in the code that stays.
    pub spelled: Words,
    /// The libraries' types and traits that stay.
    pub types: Words,
}

impl Rules<'_> {
    /// Whether an item stays, given that its module does.
    pub fn item_stays(&self, item: &Item, siblings: &[Item]) -> bool {
        match item {
            Item::Mod(module) => self.module_stays(module),
            Item::Trait(definition) => self.trait_stays(definition),
            Item::Impl(block) => self.impl_stays(block, siblings),
            _ => items::name(item).is_none_or(|name| self.is_spelled(name)),
        }
    }

    /// Code reaches a module by its name, by a macro's name, or through an `impl` block.
    fn module_stays(&self, module: &ItemMod) -> bool {
        let siblings = items::inside(module);
        let keeps_module = |item: &Item| match item {
            Item::Mod(inner) => self.module_stays(inner),
            Item::Impl(block) if self.impl_stays(block, siblings) => true,
            Item::Macro(syn::ItemMacro { ident: Some(name), .. }) => self.is_spelled(name),
            _ => self.acts_unnamed(item),
        };
        self.is_spelled(&module.ident)
            || siblings.iter().filter(|item| !is_test(item)).any(keeps_module)
    }

    /// The rule for a function, a constant, a static, a type and a macro.
    pub fn is_spelled(&self, name: &Ident) -> bool {
        self.spelled.contains(&name.unraw().to_string())
    }

    /// A method is called without the name of its trait.
    fn trait_stays(&self, definition: &ItemTrait) -> bool {
        let is_used = |member: &TraitItem| match member {
            TraitItem::Fn(method) => self.is_spelled(&method.sig.ident),
            TraitItem::Const(constant) => self.is_spelled(&constant.ident),
            TraitItem::Type(alias) => self.is_spelled(&alias.ident),
            _ => true,
        };
        self.is_spelled(&definition.ident) || definition.items.iter().any(is_used)
    }

    /// Only a name that the same module defines is certain. Any other `Add` may be the standard one.
    fn impl_stays(&self, block: &ItemImpl, siblings: &[Item]) -> bool {
        let subjects = items::subjects(block);
        let mut own_types = siblings.iter().filter_map(items::type_or_trait);
        let has_lost_a_subject =
            own_types.any(|name| subjects.contains(name) && !self.is_spelled(name));
        let has_content =
            block.trait_.is_some() || block.items.iter().any(|member| self.member_stays(member));
        has_content && !has_lost_a_subject
    }

    /// The rule for a member of an `impl` block that has no trait.
    pub fn member_stays(&self, member: &ImplItem) -> bool {
        match member {
            ImplItem::Fn(method) => self.is_spelled(&method.sig.ident),
            ImplItem::Const(constant) => self.is_spelled(&constant.ident),
            _ => true,
        }
    }

    /// The rule for a leaf of a `use` that is no glob and no standard import.
    pub fn leaf_stays(&self, name: &Ident) -> bool {
        let is_used_trait = |item: &&Item| matches!(item, Item::Trait(it) if self.trait_stays(it));
        let named = self.catalogue.named(name);
        self.is_spelled(name)
            || named.is_empty()
            || named.iter().any(is_used_trait)
            || self.catalogue.may_be_standard(name)
    }

    /// Whether an item has an effect although nothing names it. Such an item stays whole.
    ///
    /// A macro call or a function's body may hold an `impl` block for a type or trait that stays.
    pub fn acts_unnamed(&self, item: &Item) -> bool {
        let hidden = self.catalogue.expand(items::hidden_words(item));
        let may_implement = hidden.contains("impl") && !hidden.is_disjoint(&self.types);
        let may_define_macro = matches!(item, Item::Macro(_)) && hidden.contains("macro_rules");
        may_implement || may_define_macro || LINKED.iter().any(|&word| hidden.contains(word))
    }
}
