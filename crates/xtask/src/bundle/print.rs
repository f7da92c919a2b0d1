//! Writes the items that stay. Their layout does not depend on the neighbours that go.

use super::source::indent;
use super::tree::{Id, Kind, Node, SOLUTION, Tree};
use anyhow::Result;
use itertools::Itertools;
use std::collections::HashSet;
use syn::UseTree;

/// Each library that was reached, as a module with an empty line before it.
pub fn libraries(tree: &Tree, kept: &HashSet<Id>) -> Result<String> {
    let text = Printer { tree, kept }.children(SOLUTION)?;
    Ok(if text.is_empty() { text } else { format!("\n{text}\n") })
}

struct Printer<'a> {
    tree: &'a Tree,
    kept: &'a HashSet<Id>,
}

impl Printer<'_> {
    /// An empty line stands between items, but not between single lines of one kind.
    fn children(&self, parent: Id) -> Result<String> {
        let (mut text, mut previous) = (String::new(), None);
        let children = self.tree.children(parent);
        for (id, node) in
            children.filter(|(id, node)| self.kept.contains(id) && !node.text.is_empty())
        {
            let item = self.item(id, node)?;
            let line_kind = (!item.contains('\n')).then_some(std::mem::discriminant(&node.kind));
            if !text.is_empty() {
                text += if line_kind.is_some() && line_kind == previous { "\n" } else { "\n\n" };
            }
            text += &item;
            previous = line_kind;
        }
        Ok(text)
    }

    fn item(&self, id: Id, node: &Node) -> Result<String> {
        let Node { text, end, .. } = node;
        Ok(match &node.kind {
            Kind::Module { is_file: true } => {
                format!("{}\n{}\n{end}", text.trim_end(), indent(&self.children(id)?)?)
            }
            Kind::Module { .. } | Kind::Impl { is_inherent: true, .. } => {
                format!("{}\n{}\n{end}", text.trim_end(), self.children(id)?)
            }
            Kind::Use(paths) => {
                let mut leaves = self.tree.children(id).map(|(leaf, _)| self.kept.contains(&leaf));
                format!("{text}{}{end}", imports(paths, &mut leaves).unwrap_or_default())
            }
            _ => text.clone(),
        })
    }
}

/// A `use` tree with only the leaves for which `stays` gives `true`.
fn imports(paths: &UseTree, stays: &mut impl Iterator<Item = bool>) -> Option<String> {
    match paths {
        UseTree::Name(leaf) => stays.next()?.then(|| leaf.ident.to_string()),
        UseTree::Rename(leaf) => {
            stays.next()?.then(|| format!("{} as {}", leaf.ident, leaf.rename))
        }
        UseTree::Glob(_) => stays.next()?.then(|| "*".to_string()),
        UseTree::Path(path) => Some(format!("{}::{}", path.ident, imports(&path.tree, stays)?)),
        UseTree::Group(group) => {
            match &group.items.iter().filter_map(|item| imports(item, stays)).collect_vec()[..] {
                [] => None,
                [only] if only.split(' ').next() != Some("self") => Some(only.clone()),
                several => Some(format!("{{{}}}", several.join(", "))),
            }
        }
    }
}
