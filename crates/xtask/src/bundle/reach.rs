//! Follows names from the solution to every item that it may need.
//!
//! Paths are resolved through modules and imports. Methods go by name alone, among the types that
//! were reached, since only a compiler knows a receiver's type. An item too many is harmless.

use super::mentions::Mention;
use super::tree::{Id, Kind, Node, SOLUTION, Tree};
use heck::ToUpperCamelCase;
use std::collections::HashSet;

/// A trait must be imported for its methods, although no code names it. These are the standard
/// ones whose methods are not called after them, as `try_from` is after `TryFrom`.
const TRAITS: [(&str, &str); 11] = [
    ("Any", "type_id"),
    ("BufRead", "consume fill_buf lines read_line read_until skip_until split"),
    ("Debug", "fmt"),
    ("Display", "fmt"),
    ("Error", "source"),
    ("FromIterator", "from_iter"),
    ("Hasher", "finish write write_u8 write_u32 write_u64 write_usize"),
    ("RangeBounds", "contains end_bound start_bound"),
    ("Read", "by_ref bytes chain read_exact read_to_end read_to_string take"),
    ("Seek", "rewind stream_position"),
    ("Write", "by_ref flush write_all write_char write_fmt write_str writeln"),
];

/// The nodes that stay.
pub fn reach(tree: &Tree) -> HashSet<Id> {
    let mut reach =
        Reach { tree, kept: HashSet::new(), followed: HashSet::new(), members: HashSet::new() };
    reach.keep(SOLUTION);
    let mut count = 0;
    while count < reach.kept.len() {
        count = reach.kept.len();
        for (id, node) in tree.nodes() {
            if !reach.kept.contains(&id) && reach.is_implied(id, node) {
                reach.keep(id);
            }
        }
    }
    reach.kept
}

struct Reach<'a> {
    tree: &'a Tree,
    kept: HashSet<Id>,
    /// Nodes whose mentions were followed, and from which module.
    followed: HashSet<(Id, Id)>,
    /// Members that were asked for: by which module, of which type if that is known, and the name.
    members: HashSet<(Id, Option<Id>, String)>,
}

impl Reach<'_> {
    fn keep(&mut self, id: Id) {
        if !self.kept.insert(id) {
            return;
        }
        let node = &self.tree[id];
        self.keep(node.parent);
        node.imports.iter().for_each(|&import| self.keep(import));
        match &node.kind {
            Kind::Import(path) | Kind::Glob(path) => self.follow_path(node.scope, path),
            _ => self.follow(id, node.scope),
        }
    }

    fn follow(&mut self, id: Id, from: Id) {
        if !self.followed.insert((id, from)) {
            return;
        }
        let tree = self.tree;
        for mention in &tree[id].mentions {
            match mention {
                Mention::Path(path) => {
                    self.follow_path(from, path);
                    path[1..].iter().for_each(|member| self.keep_traits(from, member));
                }
                Mention::Member(name) => {
                    self.members.insert((from, None, name.clone()));
                    self.keep_traits(from, name);
                }
                Mention::Macro(name) => {
                    self.follow_path(from, std::slice::from_ref(name));
                    self.keep_traits(from, name);
                    for (id, node) in tree.nodes().filter(|(id, _)| tree.is_visible(*id, from)) {
                        if matches!(node.kind, Kind::Macro) && node.name == *name {
                            self.keep(id);
                            self.follow(id, from); // its names mean what they do where it is called
                        }
                    }
                }
            }
        }
    }

    fn follow_path(&mut self, from: Id, path: &[String]) {
        let trail = self.tree.resolve(from, path, true, &[]);
        trail.passed.into_iter().for_each(|id| self.keep(id));
        for (owner, name) in trail.members {
            let owner = matches!(self.tree[owner].kind, Kind::Type).then_some(owner);
            self.members.insert((from, owner, name));
        }
    }

    /// Keeps what brings the traits that have `method` into the module `from`.
    fn keep_traits(&mut self, from: Id, method: &str) {
        let tree = self.tree;
        let standard =
            TRAITS.iter().filter(|(_, methods)| methods.split(' ').any(|it| it == method));
        let own = tree.nodes().filter(|(_, node)| {
            matches!(&node.kind, Kind::Trait { methods } if methods.iter().any(|it| it == method))
        });
        let names =
            standard.map(|(name, _)| name.to_string()).chain(own.map(|(_, it)| it.name.clone()));
        for name in names.chain([method.to_upper_camel_case()]) {
            let trail = self.tree.resolve(from, &[name], true, &[]);
            if trail.found.iter().all(|&id| matches!(tree[id].kind, Kind::Trait { .. })) {
                trail.passed.into_iter().for_each(|id| self.keep(id));
            }
        }
    }

    /// Whether a node that no path names is needed by what is kept so far.
    fn is_implied(&self, id: Id, node: &Node) -> bool {
        let tree = self.tree;
        let all_kept = |ids: &[Id]| ids.iter().all(|id| self.kept.contains(id));
        match (&node.kind, &tree[node.parent].kind) {
            (Kind::Impl { is_inherent: false, subjects }, _) => {
                let subjects = self.subjects(node.scope, subjects);
                all_kept(&subjects) && all_kept(&[tree.crate_of(id)])
            }
            (Kind::Value, Kind::Impl { subjects, .. }) => {
                let mut asked = self
                    .members
                    .iter()
                    .filter(|(from, _, name)| *name == node.name && tree.is_visible(id, *from));
                asked.any(|(_, owner, _)| {
                    let subjects = self.subjects(node.scope, subjects);
                    all_kept(&subjects)
                        && owner.is_none_or(|it| subjects.is_empty() || subjects.contains(&it))
                })
            }
            (Kind::Opaque, Kind::Impl { subjects, .. }) => {
                all_kept(&self.subjects(node.scope, subjects)) && all_kept(&[tree.crate_of(id)])
            }
            (Kind::Opaque, _) => all_kept(&[node.parent]),
            // Which names come from a standard module or an enum is not known here.
            (Kind::Glob(path), Kind::Use(_)) => {
                all_kept(&[node.scope]) && tree.modules(node.scope, path, &[id]).found.is_empty()
            }
            _ => false,
        }
    }

    /// The libraries' types and traits that an `impl` block is about.
    fn subjects(&self, from: Id, subjects: &[Mention]) -> Vec<Id> {
        let found = subjects.iter().flat_map(|mention| match mention {
            Mention::Path(path) => self.tree.resolve(from, path, false, &[]).found,
            _ => Vec::new(),
        });
        found.filter(|&id| matches!(self.tree[id].kind, Kind::Type | Kind::Trait { .. })).collect()
    }
}
