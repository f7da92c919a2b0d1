//! The text of the items that stay, each with its comments.

use super::catalogue::is_standard;
use super::items;
use super::rules::Rules;
use super::source::{is_test, tokens};
use itertools::Itertools;
use proc_macro2::TokenTree;
use quote::ToTokens;
use std::mem::discriminant;
use std::ops::Range;
use syn::spanned::Spanned;
use syn::{AttrStyle, Attribute, Ident, Item, ItemUse, UseTree};

pub struct Excerpt<'a> {
    /// A library's whole module.
    pub text: &'a str,
    pub rules: &'a Rules<'a>,
}

impl Excerpt<'_> {
    pub fn library(&self, module: &Item) -> String {
        let is_named = items::name(module).is_some_and(|name| self.rules.is_spelled(name));
        match is_named.then(|| self.item(module, &[], 0..self.text.len())).flatten() {
            Some(text) => format!("\n{text}\n"),
            None => String::new(),
        }
    }

    /// What stays of an item. Its `range` starts with the comments above it.
    fn item(&self, item: &Item, siblings: &[Item], range: Range<usize>) -> Option<String> {
        let stays = self.rules.item_stays(item, siblings);
        match item {
            Item::Mod(module) => {
                let (braces, items) = module.content.as_ref().filter(|_| stays)?;
                let head = range.start..start_of_items(&module.attrs, braces);
                Some(self.block(head, items, |inner, range| self.item(inner, items, range)))
            }
            Item::Use(import) => self.import(import, range),
            _ if self.rules.acts_unnamed(item) => Some(self.lines(range)),
            Item::Impl(block) if stays && block.trait_.is_none() => {
                let head = range.start..start_of_items(&block.attrs, &block.brace_token);
                Some(self.block(head, &block.items, |member, range| {
                    self.rules.member_stays(member).then(|| self.lines(range))
                }))
            }
            _ => stays.then(|| self.lines(range)),
        }
    }

    fn import(&self, import: &ItemUse, range: Range<usize>) -> Option<String> {
        let leaves = self.leaves(&import.tree, None)?;
        let tree = import.tree.span().byte_range();
        let mut head = self.lines(range.start..tree.start);
        // A macro that has lost its `#[macro_export]` is visible only in the crate.
        if tokens(&import.tree).iter().any(|token| self.may_name_a_macro(token)) {
            head = head.replace("pub use", "pub(crate) use");
        }
        Some(format!("{head}{leaves}{}", &self.text[tree.end..range.end]))
    }

    fn may_name_a_macro(&self, token: &TokenTree) -> bool {
        let TokenTree::Ident(name) = token else { return false };
        self.rules.catalogue.named(name).iter().any(|item| matches!(item, Item::Macro(_)))
    }

    /// A `use` tree with only the leaves that stay.
    fn leaves(&self, tree: &UseTree, parent: Option<&Ident>) -> Option<String> {
        let stays = match tree {
            UseTree::Name(leaf) if leaf.ident == "self" => self.rules.leaf_stays(parent?),
            UseTree::Name(leaf) => self.rules.leaf_stays(&leaf.ident),
            UseTree::Rename(leaf) => {
                self.rules.leaf_stays(&leaf.ident) || self.rules.is_spelled(&leaf.rename)
            }
            UseTree::Path(path) if !is_standard(path) => {
                let leaves = self.leaves(&path.tree, Some(&path.ident))?;
                return Some(format!("{}::{leaves}", path.ident));
            }
            UseTree::Group(group) => {
                let leaves =
                    group.items.iter().filter_map(|tree| self.leaves(tree, parent)).collect_vec();
                return match &leaves[..] {
                    [] => None,
                    [only] if !only.starts_with("self") => Some(only.clone()),
                    several => Some(format!("{{{}}}", several.join(", "))),
                };
            }
            UseTree::Path(_) | UseTree::Glob(_) => true,
        };
        stays.then(|| self.text[tree.span().byte_range()].into())
    }

    /// A module or an `impl` block, with what `keep` leaves of each item.
    /// An empty line stands between them, but not between single lines of one kind.
    fn block<T: ToTokens>(
        &self,
        head: Range<usize>,
        items: &[T],
        keep: impl Fn(&T, Range<usize>) -> Option<String>,
    ) -> String {
        let mut start = head.end;
        let mut kept = Vec::new();
        for item in items {
            let end = self.end_with_comment(item);
            if !is_test(item) {
                kept.extend(keep(item, start..end).map(|lines| (discriminant(item), lines)));
            }
            start = end;
        }
        let mut text = self.lines(head);
        let indent = " ".repeat(text.len() - text.trim_start().len());
        let paragraphs = kept.chunk_by(|(kind, lines), (next_kind, next_lines)| {
            kind == next_kind && !lines.contains('\n') && !next_lines.contains('\n')
        });
        text += &paragraphs
            .map(|paragraph| paragraph.iter().map(|(_, lines)| format!("\n{lines}")).join(""))
            .join("\n");
        format!("{text}\n{indent}}}")
    }

    /// Where an item ends, or else the comment that follows it on its line.
    fn end_with_comment(&self, item: &impl ToTokens) -> usize {
        let end = item.span().byte_range().end;
        let rest = self.text[end..].lines().next().unwrap_or_default();
        if rest.trim_start().starts_with("//") { end + rest.len() } else { end }
    }

    /// Some of the text, without empty lines before it.
    fn lines(&self, range: Range<usize>) -> String {
        let text = &self.text[range];
        let blank = &text[..text.len() - text.trim_start().len()];
        text[blank.rfind('\n').map_or(0, |at| at + 1)..].into()
    }
}

/// The place after a body's opening brace and its inner attributes.
fn start_of_items(attributes: &[Attribute], braces: &syn::token::Brace) -> usize {
    match attributes.iter().rfind(|it| matches!(it.style, AttrStyle::Inner(_))) {
        Some(last) => last.span().byte_range().end,
        None => braces.span.open().byte_range().end,
    }
}
