//! From source files to a tree of items.

use super::mentions::mentions;
use super::source::{Source, lex};
use super::tree::{Id, Kind, Node, SOLUTION, Segments, Tree};
use anyhow::{Result, ensure};
use quote::ToTokens;
use std::ops::Range;
use std::path::{Path, PathBuf};
use syn::parse::{ParseStream, Parser};
use syn::spanned::Spanned;
use syn::visit::Visit;
use syn::{
    AttrStyle, Attribute, ImplItem, Item, ItemImpl, ItemMod, ItemUse, TraitItem, UseTree,
    Visibility,
};

/// The solution, which has all its code in one node, and its libraries by name and folder.
pub fn parse(main: &Source, libraries: &[(String, PathBuf)]) -> Result<Tree> {
    let mut tree = Tree::default();
    tree.add(Node { kind: Kind::Module { is_file: true }, ..Node::default() });
    for item in main.file.items.iter().filter(|item| !is_test(item)) {
        tree.0[SOLUTION].mentions.extend(mentions(item.to_token_stream()));
        Inside { tree: &mut tree, owner: SOLUTION }.visit_item(item);
    }
    for (name, folder) in libraries {
        let (kind, text) = (Kind::Module { is_file: true }, format!("mod {name} {{"));
        let top =
            tree.add(Node { kind, name: name.clone(), text, end: "}".into(), ..Node::default() });
        add_file(&mut tree, top, &folder.join("src/lib.rs"), &folder.join("src"))?;
    }
    Ok(tree)
}

/// Adds a file's items to `module`. The files of its own modules are in `folder`.
fn add_file(tree: &mut Tree, module: Id, path: &Path, folder: &Path) -> Result<()> {
    let source = Source::read_library(path, &tree[tree.crate_of(module)].name)?;
    let start = after_inner(&source.file.attrs, 0);
    tree.0[module].text += &format!("\n{}", source.excerpt(0..start).trim());
    File { tree, source: &source }.add_items(module, &source.file.items, start, folder)
}

struct File<'a> {
    tree: &'a mut Tree,
    source: &'a Source,
}

impl File<'_> {
    /// Each item takes the text from the end of the one before it, and so the comments above it.
    fn add_items(
        &mut self,
        module: Id,
        items: &[Item],
        mut from: usize,
        folder: &Path,
    ) -> Result<()> {
        for item in items {
            let range = self.next_range(&mut from, item);
            match item {
                _ if is_test(item) => {}
                Item::Mod(item) => self.add_module(module, item, range, folder)?,
                Item::Impl(item) if item.trait_.is_none() => {
                    self.add_members(module, item, range)?
                }
                Item::Use(item) => self.add_use(module, item, range),
                _ => {
                    let id = self.add_code(describe(item), module, module, range)?;
                    Inside { tree: self.tree, owner: id }.visit_item(item);
                }
            }
        }
        Ok(())
    }

    fn add_use(&mut self, module: Id, item: &ItemUse, range: Range<usize>) {
        let paths = item.tree.span().byte_range();
        let line = self.tree.add(Node {
            kind: Kind::Use(item.tree.clone()),
            is_public: is_public(&item.vis),
            parent: module,
            scope: module,
            text: self.text(range.start..paths.start),
            end: self.source.excerpt(paths.end..range.end),
            ..Node::default()
        });
        add_imports(self.tree, line, module, Vec::new(), &item.tree);
    }

    fn add_module(
        &mut self,
        parent: Id,
        item: &ItemMod,
        range: Range<usize>,
        folder: &Path,
    ) -> Result<()> {
        let (name, kind) =
            (item.ident.to_string(), Kind::Module { is_file: item.content.is_none() });
        let has_path = item.attrs.iter().any(|attribute| attribute.path().is_ident("path"));
        ensure!(!has_path, "the module {name} has a #[path]; put its file where its name says");
        let (folder, is_public) =
            (folder.join(name.trim_start_matches("r#")), is_public(&item.vis));
        let id =
            self.tree.add(Node { kind, name, is_public, parent, scope: parent, ..Node::default() });
        if let Some((braces, items)) = &item.content {
            let start = after_inner(&item.attrs, braces.span.open().byte_range().end);
            self.enclose(id, range.start..start);
            return self.add_items(id, items, start, &folder);
        }
        self.tree.0[id].text = self.text(range.start..item.ident.span().byte_range().end) + " {";
        self.tree.0[id].end = "}".into();
        let beside = folder.with_extension("rs");
        add_file(
            self.tree,
            id,
            &if beside.exists() { beside } else { folder.join("mod.rs") },
            &folder,
        )
    }

    fn add_members(&mut self, module: Id, item: &ItemImpl, range: Range<usize>) -> Result<()> {
        let open = item.brace_token.span.open().byte_range();
        let block = self.add_code(describe_impl(item), module, module, range.start..open.start)?;
        let mut from = after_inner(&item.attrs, open.end);
        self.enclose(block, range.start..from);
        for member in &item.items {
            let node = match member {
                ImplItem::Fn(member) => named(Kind::Value, &member.sig.ident, &member.vis),
                ImplItem::Const(member) => named(Kind::Value, &member.ident, &member.vis),
                _ => Node { kind: Kind::Opaque, ..Node::default() },
            };
            let range = self.next_range(&mut from, member);
            if !is_test(member) {
                let id = self.add_code(node, block, module, range)?;
                Inside { tree: self.tree, owner: id }.visit_impl_item(member);
            }
        }
        Ok(())
    }

    fn add_code(&mut self, node: Node, parent: Id, scope: Id, range: Range<usize>) -> Result<Id> {
        let text = self.text(range);
        Ok(self.tree.add(Node { mentions: mentions(lex(&text)?), text, parent, scope, ..node }))
    }

    /// Gives a container its head, and a closing brace that is indented alike.
    fn enclose(&mut self, id: Id, head: Range<usize>) {
        let text = self.text(head);
        self.tree.0[id].end =
            text.chars().take_while(|&letter| letter == ' ').chain(['}']).collect();
        self.tree.0[id].text = text;
    }

    fn next_range(&self, from: &mut usize, item: &impl Spanned) -> Range<usize> {
        let end = self.source.with_comment(item.span().byte_range().end);
        std::mem::replace(from, end)..end
    }

    /// An excerpt without empty lines before it.
    fn text(&self, range: Range<usize>) -> String {
        let text = self.source.excerpt(range);
        let blank = &text[..text.len() - text.trim_start().len()];
        text[blank.rfind('\n').map_or(0, |at| at + 1)..].to_string()
    }
}

fn describe(item: &Item) -> Node {
    match item {
        Item::Fn(item) => named(Kind::Value, &item.sig.ident, &item.vis),
        Item::Const(item) => named(Kind::Value, &item.ident, &item.vis),
        Item::Static(item) => named(Kind::Value, &item.ident, &item.vis),
        Item::Struct(item) => named(Kind::Type, &item.ident, &item.vis),
        Item::Enum(item) => named(Kind::Type, &item.ident, &item.vis),
        Item::Union(item) => named(Kind::Type, &item.ident, &item.vis),
        Item::Type(item) => named(Kind::Alias, &item.ident, &item.vis),
        Item::Impl(item) => describe_impl(item),
        Item::Trait(item) => {
            let methods = item.items.iter().filter_map(|member| match member {
                TraitItem::Fn(member) => Some(member.sig.ident.to_string()),
                TraitItem::Const(member) => Some(member.ident.to_string()),
                _ => None,
            });
            named(Kind::Trait { methods: methods.collect() }, &item.ident, &item.vis)
        }
        Item::Macro(syn::ItemMacro { ident: Some(name), .. }) => {
            Node { kind: Kind::Macro, name: name.to_string(), is_public: true, ..Node::default() }
        }
        _ => Node { kind: Kind::Opaque, ..Node::default() },
    }
}

fn describe_impl(item: &ItemImpl) -> Node {
    let (subject, of_trait) = (&item.self_ty, item.trait_.as_ref().map(|(path, _)| path));
    let subjects = mentions(quote::quote!(#subject, #of_trait));
    Node { kind: Kind::Impl { is_inherent: of_trait.is_none(), subjects }, ..Node::default() }
}

fn named(kind: Kind, name: &syn::Ident, visibility: &Visibility) -> Node {
    Node { kind, name: name.to_string(), is_public: is_public(visibility), ..Node::default() }
}

fn is_public(visibility: &Visibility) -> bool {
    !matches!(visibility, Visibility::Inherited)
}

fn is_test(item: &impl ToTokens) -> bool {
    let attributes = |input: ParseStream| {
        let attributes = Attribute::parse_outer(input)?;
        input.parse::<proc_macro2::TokenStream>().map(|_| attributes)
    };
    attributes.parse2(item.to_token_stream()).unwrap_or_default().iter().any(|attribute| {
        let is_for_tests = attribute.parse_args::<syn::Ident>().is_ok_and(|it| it == "test");
        attribute.path().is_ident("test") || attribute.path().is_ident("cfg") && is_for_tests
    })
}

/// Where the items start, in a body that opens at `start`.
fn after_inner(attributes: &[Attribute], start: usize) -> usize {
    let inner = attributes.iter().filter(|it| matches!(it.style, AttrStyle::Inner(_)));
    inner.map(|attribute| attribute.span().byte_range().end).fold(start, usize::max)
}

/// Adds a node for each leaf of a `use` tree.
fn add_imports(tree: &mut Tree, parent: Id, scope: Id, mut path: Segments, rest: &UseTree) {
    let mut import = |name: &syn::Ident, alias: Option<&syn::Ident>| {
        path.extend((name != "self").then(|| name.to_string()));
        let name = alias.map(ToString::to_string).or(path.last().cloned());
        (name.unwrap_or_default(), Kind::Import(path.clone()))
    };
    let (name, kind) = match rest {
        UseTree::Name(leaf) => import(&leaf.ident, None),
        UseTree::Rename(leaf) => import(&leaf.ident, Some(&leaf.rename)),
        UseTree::Glob(_) => (String::new(), Kind::Glob(path)),
        UseTree::Path(next) => {
            path.push(next.ident.to_string());
            return add_imports(tree, parent, scope, path, &next.tree);
        }
        UseTree::Group(group) => {
            return group
                .items
                .iter()
                .for_each(|it| add_imports(tree, parent, scope, path.clone(), it));
        }
    };
    let is_public = matches!(tree[parent].kind, Kind::Use(_)) && tree[parent].is_public;
    tree.add(Node { kind, name, is_public, parent, scope, ..Node::default() });
}

/// Adds the imports and aliases inside a node's code, as if its whole module could see them.
struct Inside<'a> {
    tree: &'a mut Tree,
    owner: Id,
}

impl Visit<'_> for Inside<'_> {
    fn visit_item_use(&mut self, item: &ItemUse) {
        let (scope, first) = (self.tree[self.owner].scope, self.tree.0.len());
        add_imports(self.tree, scope, scope, Vec::new(), &item.tree);
        let added = first..self.tree.0.len();
        self.tree.0[self.owner].imports.extend(added);
    }

    fn visit_item_type(&mut self, item: &syn::ItemType) {
        let scope = self.tree[self.owner].scope;
        let name = item.ident.to_string();
        self.tree.add(Node { kind: Kind::Alias, name, parent: scope, scope, ..Node::default() });
    }
}
