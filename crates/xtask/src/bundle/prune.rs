//! Cuts a library item only if its name is spelled nowhere in the code that stays.
//!
//! Then nothing can refer to it. This needs no knowledge of scopes, and a doubt keeps the item.

use super::source::{Words, is_test, lex, words};
use anyhow::Result;
use itertools::Itertools;
use std::mem::discriminant;
use std::ops::Range;
use syn::ext::IdentExt;
use syn::spanned::Spanned;
use syn::visit::Visit;
use syn::{AttrStyle, Attribute, Ident, ImplItem, Item, ItemImpl, TraitItem, UseTree};

/// Attributes by which an item takes effect although nothing names it.
const LINKED: [&str; 4] = ["global_allocator", "no_mangle", "export_name", "link_section"];

/// What stays of each library's module. That is nothing if the library is not named.
pub fn prune(solution: &str, modules: &[String]) -> Result<Vec<String>> {
    let own = syn::parse_file(solution)?.items;
    let mut spelled: Words = own.iter().filter(|item| !is_test(item)).flat_map(words).collect();
    let libraries: Vec<Item> = modules.iter().map(|text| syn::parse_str(text)).try_collect()?;
    let all = libraries.iter().flat_map(with_nested).collect_vec();
    loop {
        let kept = std::iter::zip(modules, &libraries).map(|(text, library)| {
            let pruner = Pruner { text, all: &all, spelled: &spelled };
            let is_named = name(library).is_some_and(|name| pruner.is_spelled(name));
            let module = is_named.then(|| pruner.item(library, &[], 0..text.len())).flatten();
            module.map_or(String::new(), |module| format!("\n{module}\n"))
        });
        let (kept, before) = (kept.collect_vec(), spelled.len());
        spelled.extend(words(lex(&kept.concat())?));
        if spelled.len() == before {
            return Ok(kept);
        }
    }
}

struct Pruner<'a> {
    text: &'a str,
    /// The items of all modules of all libraries.
    all: &'a [&'a Item],
    spelled: &'a Words,
}

impl Pruner<'_> {
    /// What stays of an item. Its `range` starts with the comments above it.
    fn item(&self, item: &Item, siblings: &[Item], range: Range<usize>) -> Option<String> {
        let stays = match item {
            Item::Mod(module) => {
                let (braces, items) = module.content.as_ref()?;
                let head = range.start..after_inner(&module.attrs, braces);
                let (text, kept) = self.block(head, items, |it, range| self.item(it, items, range));
                let has_code = kept.iter().any(|item| !matches!(item, Item::Use(_)));
                return (has_code || self.is_spelled(&module.ident)).then_some(text);
            }
            Item::Impl(block) if block.trait_.is_none() => {
                let head = range.start..after_inner(&block.attrs, &block.brace_token);
                let (text, kept) = self.block(head, &block.items, |member, range| match member {
                    ImplItem::Fn(it) if !self.is_spelled(&it.sig.ident) => None,
                    ImplItem::Const(it) if !self.is_spelled(&it.ident) => None,
                    _ => Some(self.lines(range)),
                });
                return (!kept.is_empty() && self.is_usable(block, siblings)).then_some(text);
            }
            Item::Use(import) => {
                let paths = import.tree.span().byte_range();
                let (head, end) =
                    (self.lines(range.start..paths.start), &self.text[paths.end..range.end]);
                let paths = self.imports(&import.tree)?;
                // A macro that has lost its `#[macro_export]` is visible only in the crate.
                let is_macro =
                    |word: &String| self.named(word).any(|it| matches!(it, Item::Macro(_)));
                let has_macro = words(&import.tree).iter().any(is_macro);
                let head = if has_macro { head.replace("pub use", "pub(crate) use") } else { head };
                return Some(format!("{head}{paths}{end}"));
            }
            Item::Impl(block) => self.is_usable(block, siblings),
            Item::Trait(it) => {
                self.is_spelled(&it.ident)
                    || it.items.iter().any(|member| match member {
                        TraitItem::Fn(member) => self.is_spelled(&member.sig.ident),
                        TraitItem::Const(member) => self.is_spelled(&member.ident),
                        TraitItem::Type(member) => self.is_spelled(&member.ident),
                        _ => true,
                    })
            }
            _ => {
                name(item).is_none_or(|name| self.is_spelled(name))
                    || self.acts_unnamed(item, &range)
            }
        };
        stays.then(|| self.lines(range))
    }

    /// Whether the library's type and trait that an `impl` block is for stay.
    fn is_usable(&self, block: &ItemImpl, siblings: &[Item]) -> bool {
        let of_trait = block.trait_.as_ref().and_then(|(path, _)| path.segments.last());
        let own_trait = of_trait.filter(|it| self.named(&it.ident.to_string()).next().is_some());
        // Nothing converts from a type that is never named, since it cannot be inferred either.
        let (subject, source) = (&block.self_ty, of_trait.filter(|it| it.ident == "From"));
        let types = words(quote::quote!(#subject #source));
        // A name may also mean an alias, a parameter, or a standard type with a library's trait.
        let is_gone = |word: &String| {
            let is_here = |it: &Item| name(it).is_some_and(|name| name == word);
            let is_type = |it: &Item| matches!(it, Item::Struct(_) | Item::Enum(_));
            !self.spelled.contains(word)
                && self.named(word).map(is_type).dedup().eq([true])
                && block.generics.type_params().all(|it| it.ident != word)
                && (own_trait.is_none() || siblings.iter().any(is_here) && !types.contains("std"))
        };
        let is_standard = block.trait_.iter().any(|(path, _)| path.segments[0].ident == "std");
        own_trait.is_none_or(|it| is_standard || self.is_spelled(&it.ident))
            && !types.iter().any(is_gone)
    }

    /// Whether the linker finds it, or an `impl` block inside it is for an item that stays.
    fn acts_unnamed(&self, item: &Item, range: &Range<usize>) -> bool {
        struct Subjects(Words);
        impl Visit<'_> for Subjects {
            fn visit_item_impl(&mut self, block: &ItemImpl) {
                self.0.extend(words(&block.self_ty));
                self.0.extend(block.trait_.iter().flat_map(|(path, _)| words(path)));
            }
        }
        let mut subjects = Subjects(Words::new());
        subjects.visit_item(item);
        subjects.0.intersection(self.spelled).any(|word| self.named(word).next().is_some())
            || LINKED.iter().any(|word| self.text[range.clone()].contains(word))
    }

    /// A `use` tree without the leaves that name a library item that went.
    fn imports(&self, tree: &UseTree) -> Option<String> {
        let stays = |it: &Ident| {
            self.is_spelled(it) || self.named(&it.unraw().to_string()).next().is_none()
        };
        match tree {
            UseTree::Name(leaf) if !stays(&leaf.ident) => None,
            UseTree::Rename(leaf) if !stays(&leaf.ident) && !self.is_spelled(&leaf.rename) => None,
            UseTree::Path(path) if path.ident != "std" && path.ident != "core" => {
                Some(format!("{}::{}", path.ident, self.imports(&path.tree)?))
            }
            UseTree::Group(group) => {
                match &group.items.iter().filter_map(|it| self.imports(it)).collect_vec()[..] {
                    [] => None,
                    [only] if !only.starts_with("self") => Some(only.clone()),
                    several => Some(format!("{{{}}}", several.join(", "))),
                }
            }
            _ => Some(self.text[tree.span().byte_range()].into()),
        }
    }

    /// The text of a module or an `impl` block, and the items that stay in it.
    /// An empty line stands between them, but not between single lines of one kind.
    fn block<'i, T: quote::ToTokens>(
        &self,
        head: Range<usize>,
        items: &'i [T],
        keep: impl Fn(&T, Range<usize>) -> Option<String>,
    ) -> (String, Vec<&'i T>) {
        let (mut from, mut text, mut kept, mut previous) =
            (head.end, self.lines(head), Vec::new(), None);
        let indent = " ".repeat(text.len() - text.trim_start().len());
        for item in items {
            let end = item.span().byte_range().end;
            let rest = self.text[end..].lines().next().unwrap_or_default();
            let end = if rest.trim_start().starts_with("//") { end + rest.len() } else { end };
            let range = std::mem::replace(&mut from, end)..end;
            let Some(lines) = keep(item, range).filter(|_| !is_test(item)) else { continue };
            let kind = (!lines.contains('\n')).then_some(discriminant(item));
            text +=
                if kept.is_empty() || kind.is_some() && kind == previous { "\n" } else { "\n\n" };
            text += &lines;
            previous = kind;
            kept.push(item);
        }
        (format!("{text}\n{indent}}}"), kept)
    }

    /// Some of the text, without empty lines before it.
    fn lines(&self, range: Range<usize>) -> String {
        let text = &self.text[range];
        let blank = &text[..text.len() - text.trim_start().len()];
        text[blank.rfind('\n').map_or(0, |at| at + 1)..].into()
    }

    fn is_spelled(&self, name: &Ident) -> bool {
        self.spelled.contains(&name.unraw().to_string())
    }

    fn named(&self, word: &str) -> impl Iterator<Item = &Item> {
        self.all.iter().copied().filter(move |it| name(it).is_some_and(|it| it.unraw() == word))
    }
}

fn name(item: &Item) -> Option<&Ident> {
    match item {
        Item::Const(item) => Some(&item.ident).filter(|name| *name != "_"),
        Item::Enum(item) => Some(&item.ident),
        Item::Fn(item) => Some(&item.sig.ident),
        Item::Macro(item) => item.ident.as_ref(),
        Item::Mod(item) => Some(&item.ident),
        Item::Static(item) => Some(&item.ident),
        Item::Struct(item) => Some(&item.ident),
        Item::Trait(item) => Some(&item.ident),
        Item::Type(item) => Some(&item.ident),
        Item::Union(item) => Some(&item.ident),
        _ => None,
    }
}

fn with_nested(item: &Item) -> Vec<&Item> {
    let Item::Mod(syn::ItemMod { content: Some((_, items)), .. }) = item else { return vec![item] };
    items.iter().flat_map(with_nested).chain([item]).collect()
}

/// Where the items start in a body.
fn after_inner(attributes: &[Attribute], braces: &syn::token::Brace) -> usize {
    let inner = attributes.iter().filter(|it| matches!(it.style, AttrStyle::Inner(_)));
    inner.map(|it| it.span().byte_range().end).fold(braces.span.open().byte_range().end, usize::max)
}
