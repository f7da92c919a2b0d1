//! What a path means in a module, through its items, imports and globs.

use super::tree::{Id, Kind, SOLUTION, Tree};

/// What a path leads to, and the nodes on the way. Nothing is found for a standard item.
#[derive(Default)]
pub struct Trail {
    pub found: Vec<Id>,
    pub passed: Vec<Id>,
    /// The types that the path goes on from, each with the next segment.
    pub members: Vec<(Id, String)>,
}

impl Tree {
    /// Like [`resolve`](Self::resolve), but finds only modules.
    pub fn modules(&self, from: Id, path: &[String], busy: &[Id]) -> Trail {
        let mut trail = self.resolve(from, path, false, busy);
        trail.found.retain(|&id| matches!(self[id].kind, Kind::Module { .. }));
        trail
    }

    /// Resolves a path in the module `from`. `busy` are the imports that led here, against cycles.
    /// `is_value` says that its last segment may be a function or a constant.
    pub fn resolve(&self, from: Id, path: &[String], is_value: bool, busy: &[Id]) -> Trail {
        let mut trail = Trail { found: vec![from], ..Trail::default() };
        for (at, name) in path.iter().enumerate() {
            for place in std::mem::take(&mut trail.found) {
                match (&self[place].kind, name.as_str()) {
                    (Kind::Module { .. }, "self") => trail.found.push(place),
                    (Kind::Module { .. }, "super") => trail.found.push(self[place].parent),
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
        let items =
            self[module].contents.iter().map(|&id| (id, &self[id])).filter(|&(id, node)| {
                !matches!(self[node.parent].kind, Kind::Impl { .. })
                    && !busy.contains(&id)
                    && (module == SOLUTION && node.parent == SOLUTION || self.is_visible(id, from))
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
