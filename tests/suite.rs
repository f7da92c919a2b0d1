//! The tests of single problems, as one program so that it is linked only once.

pub mod programs;

/// What a problem promises beyond its cases. `just test NAME` runs the module NAME.
mod problems {
    mod cubes;
    mod transform;
    mod turret;

    mod accepted;
    mod builds;
    mod refused;
    mod streams;
}
