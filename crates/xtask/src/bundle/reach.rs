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

/// What a path leads to, and the nodes on the way. Nothing is found for a standard item.
#[derive(Default)]
struct Trail {
    found: Vec<Id>,
    passed: Vec<Id>,
    /// The types that the path goes on from, each with the next segment.
    members: Vec<(Id, String)>,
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
        let trail = self.resolve(from, path, true, &[]);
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
            let trail = self.resolve(from, &[name], true, &[]);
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
                let asked = self
                    .members
                    .iter()
                    .filter(|(from, _, name)| *name == node.name && tree.is_visible(id, *from));
                asked.into_iter().any(|(_, owner, _)| {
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
                all_kept(&[node.scope]) && self.modules(node.scope, path, &[id]).found.is_empty()
            }
            _ => false,
        }
    }

    /// The libraries' types and traits that an `impl` block is about.
    fn subjects(&self, from: Id, subjects: &[Mention]) -> Vec<Id> {
        let found = subjects.iter().flat_map(|mention| match mention {
            Mention::Path(path) => self.resolve(from, path, false, &[]).found,
            _ => Vec::new(),
        });
        found.filter(|&id| matches!(self.tree[id].kind, Kind::Type | Kind::Trait { .. })).collect()
    }

    fn modules(&self, from: Id, path: &[String], busy: &[Id]) -> Trail {
        let mut trail = self.resolve(from, path, false, busy);
        trail.found.retain(|&id| matches!(self.tree[id].kind, Kind::Module { .. }));
        trail
    }

    /// Resolves a path in the module `from`. `busy` are the imports that led here, against cycles.
    fn resolve(&self, from: Id, path: &[String], is_value: bool, busy: &[Id]) -> Trail {
        let mut trail = Trail { found: vec![from], ..Trail::default() };
        for (at, name) in path.iter().enumerate() {
            for place in std::mem::take(&mut trail.found) {
                match (&self.tree[place].kind, name.as_str()) {
                    (Kind::Module { .. }, "self") => trail.found.push(place),
                    (Kind::Module { .. }, "super") => trail.found.push(self.tree[place].parent),
                    (Kind::Module { .. }, "crate") => trail.found.push(SOLUTION),
                    (Kind::Module { .. }, _) => {
                        let is_value = is_value && at + 1 == path.len();
                        self.look_up(from, place, name, is_value, busy, &mut trail);
                    }
                    _ => trail.members.push((place, name.clone())),
                }
            }
        }
        trail
    }

    fn look_up(
        &self,
        from: Id,
        module: Id,
        name: &str,
        is_value: bool,
        busy: &[Id],
        trail: &mut Trail,
    ) {
        let tree = self.tree;
        let items =
            tree[module].contents.iter().map(|&id| (id, &tree[id])).filter(|&(id, node)| {
                !matches!(tree[node.parent].kind, Kind::Impl { .. })
                    && !busy.contains(&id)
                    && (module == SOLUTION && node.parent == SOLUTION || tree.is_visible(id, from))
            });
        let (globs, named): (Vec<_>, Vec<_>) =
            items.partition(|(_, node)| matches!(node.kind, Kind::Glob(_)));
        let passed = trail.passed.len();
        for (id, node) in named {
            match &node.kind {
                // A trait's own name counts too, since `as` leaves its methods as they are.
                Kind::Import(path)
                    if node.name == name || path.last().is_some_and(|it| it == name) =>
                {
                    let inner = self.resolve(module, path, is_value, &[busy, &[id]].concat());
                    trail.found.extend(inner.found);
                    trail.passed.push(id);
                }
                _ if node.name == name => {
                    trail.found.push(id);
                    trail.passed.push(id);
                }
                _ => {}
            }
        }
        // A module hides a glob's module, but not its function of the same name.
        if is_value || trail.passed.len() == passed {
            for (id, node) in globs {
                let (Kind::Glob(path), busy) = (&node.kind, [busy, &[id]].concat()) else {
                    continue;
                };
                let passed = trail.passed.len();
                for target in self.modules(module, path, &busy).found {
                    self.look_up(module, target, name, is_value, &busy, trail);
                }
                if trail.passed.len() > passed {
                    trail.passed.push(id);
                }
            }
        }
    }
}
