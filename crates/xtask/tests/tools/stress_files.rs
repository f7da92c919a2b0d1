//! `stress` on solutions that use `transform.in` and `transform.out`, and beside the user's files.

use crate::checkout::{Checkout, TOOLS, WRONG};
use crate::command::{Said, said};
use itertools::{Itertools, iproduct};
use pretty_assertions::assert_eq;
use std::env::consts::EXE_SUFFIX;
use std::fs;

/// Runs a tool in `usaco/transform`, and asserts that the user's files around it stay as they are.
fn beside_the_users_files(checkout: &Checkout, arguments: &[impl AsRef<str>]) -> Said {
    let folders = ["usaco", "usaco/transform", "usaco/transform/sol"];
    let files = iproduct!(folders, ["in", "out"]).map(|(at, end)| format!("{at}/transform.{end}"));
    files.clone().for_each(|file| _ = checkout.write(&file, "mine"));
    let count = || checkout.path("usaco/transform").read_dir().unwrap().count();
    let before = count();
    let mut tools = checkout.command(&*TOOLS, "usaco/transform");
    let said = said(tools.args(arguments.iter().map(AsRef::as_ref)));
    files.for_each(|file| assert_eq!(checkout.read(&file).unwrap(), "mine", "{file}"));
    assert_eq!(count(), before);
    said
}

#[test]
fn a_right_solution_passes_wherever_it_lies_and_looks_for_its_files() {
    let checkout = Checkout::with_samples();
    for file in ["sol.py", "transform/Main.class", "transform/sol/t.py", "transform/out/Main.class"]
    {
        checkout.write(&format!("usaco/{file}"), "");
    }
    for program in ["a", "sol/a", ".venv/bin/python"] {
        let program = format!("usaco/transform/{program}{EXE_SUFFIX}");
        fs::copy(&*WRONG, checkout.write(&program, "").path(&program)).unwrap();
    }
    for command in [
        "./a transform/files,beside_itself",
        "sol/a transform/files,beside_itself",
        ".venv/bin/python transform/files,in_bin,beside_script sol/t.py",
        ".venv/bin/python transform/files,in_bin,beside_script ../sol.py",
        ".venv/bin/python transform/files,class",
        ".venv/bin/python transform/files,class out",
    ] {
        let call = format!("stress transform --cases 0 -- {command}");
        beside_the_users_files(&checkout, &call.split(' ').collect_vec()).is(0, &[]);
    }
}

#[test]
fn the_named_solution_is_judged_and_not_its_namesake_in_the_current_folder() {
    let checkout = Checkout::with_samples();
    let name = format!("b{EXE_SUFFIX}");
    let named = format!("usaco/transform/sol/{name}");
    fs::copy(&*WRONG, checkout.write(&named, "").path(&named)).unwrap();
    checkout.write(&format!("usaco/transform/{name}"), "older").write("usaco/transform/data", "");
    let call = ["stress", "transform", "--cases", "0", "--", "sol/b", "transform/files", "data"];
    beside_the_users_files(&checkout, &call).is(0, &[]);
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
fn a_crash_among_the_copies_says_where_it_ran_and_what_was_copied() {
    let checkout = Checkout::with_samples();
    checkout.write("out/usaco/Main.class", "").write("out/notes", "").write("a.in", "1\n@\n@\n");
    let command = ["--", &WRONG, "transform/class", "out"];
    let reference = format!("{} transform/class", *WRONG);
    for (tool, code) in [
        (&["stress", "transform"][..], 1),
        (&["replay", "transform", "a.in"], 1),
        (&["stress", "transform", "--reference", &reference], 2),
    ] {
        let said = checkout.xtask(&[tool, &command].concat());
        said.is(code, &["ran in the temporary folder", "These were copied:", "    a.in\n"]);
    }
}

#[test]
#[cfg(windows)]
fn windows_finds_a_program_in_the_current_folder_and_keeps_its_backslashes() {
    let checkout = Checkout::with_samples();
    fs::copy(&*WRONG, checkout.path("sol.exe")).unwrap();
    checkout.xtask(&["stress", "transform", "--", "sol.exe", "transform/files"]).is(0, &[]);
    let said = checkout.xtask(&["stress", "transform", "--", r".\sol.exe", "any/deaf"]);
    said.is(1, &[r#"-- ".\sol.exe" any/deaf"#]);
}

#[test]
fn save_replaces_a_file_only_if_forced_and_says_so_first() {
    let checkout = Checkout::with_samples();
    let stress = |options: &[&str]| {
        checkout.xtask(&[&["stress", "cubes"], options, &["--", &WRONG, "any/deaf"]].concat())
    };
    for file in ["sol.py", "sol.out"] {
        checkout.write(file, "mine");
        assert!(!stress(&["--save", "sol.py"]).is(2, &[file, "--force"]).contains("Failed"));
        assert_eq!(checkout.read(file).unwrap(), "mine");
        fs::remove_file(checkout.path(file)).unwrap();
    }
    stress(&["--save", "case.out"]).is(2, &["another extension"]);
    checkout.write("sol.py", "mine").write("sol.out", "mine");
    stress(&["--save", "sol.py", "--force"]).is(1, &[]);
    assert_eq!(checkout.read("sol.py").unwrap(), "1\n1 0\n0\n");
    assert_eq!(checkout.read("sol.out").unwrap(), "1\n\n1\n");
    checkout.write("target/stress/cubes.in", "an earlier failure");
    stress(&[]).is(1, &["Saved:"]);
}
