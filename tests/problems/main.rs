//! What a problem promises beyond its cases. `just test NAME` runs the module NAME.

#[path = "../support/mod.rs"]
pub mod support;

mod cubes;
mod transform;
mod turret;
