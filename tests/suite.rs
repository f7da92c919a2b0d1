//! The tests of single problems and of the tools, as one program so that it is linked only once.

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

/// The tools behind the justfile.
mod tools {
    mod bundle;
    mod checker;
    mod checkout;
    mod conditions;
    mod draw;
    mod editions;
    mod generate;
    mod new_problem;
    mod reports;
    mod stress;
    mod stress_commands;
    mod stress_files;
    mod test;
    mod testkit;
    mod tidy;
}
