//! The three solutions and the whole of both libraries are right in every edition.
//!
//! `JUDGE_RUSTC` chooses the compiler.

use crate::checkout::{OURS, WORKSPACE};
use crate::command::{said, said_on};
use judge::judge_rustc;
use pretty_assertions::assert_eq;
use std::process::Command;

/// Those that the judge's compiler knows.
pub fn editions() -> impl Iterator<Item = &'static str> {
    let has_2024 = said(judge_rustc().arg("--help")).text.contains("2024");
    ["2015", "2018", "2021"].into_iter().chain(has_2024.then_some("2024"))
}

fn assert_in_every_edition(file: &str, cases: &[(String, String)]) {
    for edition in editions() {
        let folder = tempfile::tempdir().unwrap();
        let program = folder.path().join("program.exe");
        let mut rustc = judge_rustc();
        rustc.args(["--edition", edition, "-o"]).args([&program, &WORKSPACE.root.join(file)]);
        said(&mut rustc).is(0, &[]);
        for (input, answer) in cases {
            let printed = said_on(&mut Command::new(&program), input).is(0, &[]);
            assert_eq!(&printed, answer, "{file} in {edition}");
        }
    }
}

#[test]
fn the_solutions() {
    for name in OURS {
        let problem = WORKSPACE.solution(name).unwrap().kit().unwrap();
        let inputs = problem.named_inputs(testkit::SEED).into_iter();
        let cases = inputs.map(|(_, input)| (input.clone(), (problem.reference)(&input)));
        assert_in_every_edition(&format!("crates/{name}/submission.rs"), &Vec::from_iter(cases));
    }
}

#[test]
fn the_libraries() {
    let input = format!("3 0 2 1\r\n.ab\r\n.cd\r\n3 1\r\n-12345678901 2.5{:40}", "");
    let answer = "  2  0  1\nCADB1 1 1\n1\n-12345678901 0\n2.5 true\n";
    assert_in_every_edition("crates/xtask/tests/programs/tour.rs", &[(input, answer.into())]);
}
