//! `cargo xtask`. The tools are a library, so that the tests can judge programs as they do.

fn main() -> std::process::ExitCode {
    xtask::main()
}
