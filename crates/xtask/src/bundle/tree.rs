//! A solution and its libraries as one tree of items.

use super::mentions::Mention;
use std::ops::Index;

/// A place in the [`Tree`].
pub type Id = usize;

/// The solution. Its children are its imports, its type aliases and the libraries.
pub const SOLUTION: Id = 0;

/// The segments of a path such as `std::io::Write`.
pub type Segments = Vec<String>;

#[derive(Default)]
pub struct Tree(pub Vec<Node>);

#[derive(Default)]
pub struct Node {
    pub kind: Kind,
    pub name: String,
    pub is_public: bool,
    /// The module, `impl` block or `use` line that holds it.
    pub parent: Id,
    /// The module whose names its code sees.
    pub scope: Id,
    /// Its source without docs, but with its comments. A container has only what precedes its
    /// children, and `end` follows them. What is printed as part of another node has none.
    pub text: String,
    pub end: String,
    pub mentions: Vec<Mention>,
    /// The imports inside its code, which stay if it stays.
    pub imports: Vec<Id>,
    /// For a module, the nodes whose scope it is.
    pub contents: Vec<Id>,
}

#[derive(Default)]
pub enum Kind {
    /// A function, a constant, a static, or a member of an `impl` block.
    #[default]
    Value,
    Type,
    Alias,
    Trait {
        methods: Vec<String>,
    },
    Macro,
    /// Something that may define any names, such as the call of a macro.
    Opaque,
    Module {
        is_file: bool,
    },
    /// `subjects` are the names in its type and its trait.
    Impl {
        is_inherent: bool,
        subjects: Vec<Mention>,
    },
    /// Its children are the imports and globs of its tree, in order.
    Use(syn::UseTree),
    Import(Segments),
    Glob(Segments),
}

impl Tree {
    pub fn add(&mut self, node: Node) -> Id {
        let (id, scope) = (self.0.len(), node.scope);
        self.0.push(node);
        if id != SOLUTION {
            self.0[scope].contents.push(id);
        }
        id
    }

    /// Every node but the solution.
    pub fn nodes(&self) -> impl Iterator<Item = (Id, &Node)> {
        self.0.iter().enumerate().skip(1)
    }

    pub fn children(&self, parent: Id) -> impl Iterator<Item = (Id, &Node)> {
        self.nodes().filter(move |(_, node)| node.parent == parent)
    }

    /// The top module of the crate that holds `id`.
    pub fn crate_of(&self, id: Id) -> Id {
        if self[id].parent == SOLUTION { id } else { self.crate_of(self[id].parent) }
    }

    /// Whether code in the module `from` may name `id`. No library sees another.
    pub fn is_visible(&self, id: Id, from: Id) -> bool {
        let node = &self[id];
        let mut around = std::iter::successors(Some(from), |&module| {
            Some(self[module].parent).filter(|&parent| parent != SOLUTION)
        });
        around.any(|module| module == node.scope)
            || node.is_public && (from == SOLUTION || self.crate_of(from) == self.crate_of(id))
    }
}

impl Index<Id> for Tree {
    type Output = Node;

    fn index(&self, id: Id) -> &Node {
        &self.0[id]
    }
}
