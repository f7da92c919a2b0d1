//! The tests of input and of the tools, as one program so that it is linked only once.
//!
//! They do not judge the solutions' answers, which is the job of `answers/`.

pub mod programs;

/// What our three solutions accept and refuse, and how they use streams and files.
mod input {
    mod accepted;
    pub mod refused;
    mod runs;
    mod streams;
    mod transform_files;
}

/// The tools behind the justfile.
mod tools {
    mod bundle;
    mod checkout;
    mod draw;
    mod generate;
    mod new_problem;
    mod stress;
    mod stress_files;
    mod testkit;
    mod tidy;
}
