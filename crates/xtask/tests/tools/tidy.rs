//! Rules of tidiness for the committed files. A judge cares for none of them, so they stay out of
//! `just test` and run in `just check`.

use crate::checkout::{OURS, WORKSPACE};
use crate::command::said;
use crate::editions::editions;
use itertools::iproduct;
use judge::process::MOST_OUTPUT;
use judge::{Build, Program, cases, judge_rustc, test_timeout};
use pretty_assertions::assert_eq;
use std::fs;

#[test]
#[ignore = "for `just check`"]
fn our_submissions_are_ascii_and_have_no_warnings_in_any_edition() {
    for (name, edition) in iproduct!(OURS, Vec::from_iter(editions())) {
        let file = WORKSPACE.solution(name).unwrap().path("submission.rs");
        let arguments = ["--emit=metadata", "--deny=warnings", "--edition", edition];
        said(judge_rustc().args(arguments).arg(&file)).is(0, &[]);
        assert_eq!(fs::read_to_string(file).unwrap().lines().find(|it| !it.is_ascii()), None);
    }
}

#[test]
#[ignore = "for `just check`"]
fn standard_error_holds_nothing_but_a_refusal() {
    for solution in WORKSPACE.solutions() {
        let program = Program::built(solution, Build::Checked).unwrap();
        for case in cases::all(solution).unwrap() {
            let run = program.run(&case.input, test_timeout().unwrap(), MOST_OUTPUT).unwrap();
            let allowed = usize::from(run.ending.code() != Some(0));
            let errors = String::from_utf8_lossy(&run.errors);
            assert!(errors.lines().count() <= allowed, "{} writes:\n{errors:.500}", solution.name);
        }
    }
}
