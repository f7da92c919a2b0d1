//! `stress` on solutions that use `transform.in` and `transform.out`, and beside the user's files.

use super::checkout::{Checkout, Said, TOOLS, WRONG, said};
use pretty_assertions::assert_eq;
use std::env::consts::EXE_SUFFIX;
use std::fs;

/// Runs a tool in `usaco/transform`, where the user keeps the two files, and asserts that they stay.
fn beside_the_users_files(checkout: &Checkout, arguments: &[impl AsRef<str>]) -> Said {
    let files = ["usaco/transform/transform.in", "usaco/transform/transform.out"];
    checkout.write(files[0], "my input").write(files[1], "my answer");
    let mut tools = checkout.command(&*TOOLS, "usaco/transform");
    let said = said(tools.args(arguments.iter().map(AsRef::as_ref)), "");
    assert_eq!(files.map(|file| checkout.read(file).unwrap()), ["my input", "my answer"]);
    said
}

#[test]
fn a_right_solution_passes_and_finds_what_is_around_it() {
    let checkout = Checkout::with_samples();
    checkout.write("usaco/sol.py", "").write("usaco/transform/transform.class", "");
    fs::copy(&*WRONG, checkout.path(&format!("usaco/transform/a{EXE_SUFFIX}"))).unwrap();
    let command = ["./a", "transform/files,beside_itself", "../sol.py", "transform.class"];
    let arguments = [&["stress", "transform", "--cases", "5", "--"], &command[..]].concat();
    beside_the_users_files(&checkout, &arguments).is(0, &[]);
}

#[test]
fn a_wrong_one_is_shrunk_and_its_replay_line_works() {
    let checkout = Checkout::with_samples();
    let arguments = ["stress", "transform", "--", &WRONG, "transform/files,unchanged_first"];
    let report = beside_the_users_files(&checkout, &arguments).is(1, &["Verdict: wrong answer"]);
    assert_eq!(checkout.read("target/stress/transform.in").unwrap(), "1\n-\n-\n");
    let replay = report.lines().find_map(|line| line.strip_prefix("Replay:")).unwrap();
    let words = shlex::split(replay).unwrap();
    let tool = words.iter().position(|word| word == "replay").unwrap();
    assert_eq!(beside_the_users_files(&checkout, &words[tool..]).is(0, &[]), "debug\n6\n");
}

#[test]
fn save_replaces_a_file_only_if_forced_and_says_so_first() {
    let checkout = Checkout::with_samples();
    let stress = |options: &[&str]| {
        checkout.xtask(&[&["stress", "cubes"], options, &["--", &WRONG, "any/deaf"]].concat())
    };
    checkout.write("sol.py", "mine");
    assert!(!stress(&["--save", "sol.py"]).is(2, &["sol.py", "--force"]).contains("Failed"));
    assert_eq!(checkout.read("sol.py").unwrap(), "mine");
    stress(&["--save", "sol.py", "--force"]).is(1, &[]);
    assert_eq!(checkout.read("sol.py").unwrap(), "1\n1 0\n0\n");
    checkout.write("target/stress/cubes.in", "an earlier failure");
    stress(&[]).is(1, &["Saved:"]);
}
