//! Rules of tidiness for the committed files. A judge cares for none of them, so they stay out of
//! `just test` and run in `just check`.

use super::checkout::{OURS, said};
use crate::programs::{WORKSPACE, patience};
use itertools::iproduct;
use judge::process::{Ending, MOST_OUTPUT};
use judge::{Build, Program, judge_rustc};
use pretty_assertions::assert_eq;
use std::fs;

#[test]
#[ignore = "for `just check`"]
fn submissions_compile_in_every_edition_and_ours_without_warnings() {
    let has_2024 = said(judge_rustc().arg("--help")).text.contains("2024");
    let editions = ["2015", "2018", "2021"].into_iter().chain(has_2024.then_some("2024"));
    for (solution, edition) in iproduct!(WORKSPACE.solutions(), editions) {
        // A new problem may leave a variant or a field of a library unused.
        let level =
            if OURS.contains(&solution.name) { "--deny=warnings" } else { "--allow=warnings" };
        let arguments = ["--emit=metadata", level, "--edition", edition];
        said(judge_rustc().args(arguments).arg(solution.path("submission.rs"))).is(0, &[]);
    }
}

#[test]
#[ignore = "for `just check`"]
fn our_submissions_are_ascii() {
    for name in OURS {
        let source =
            fs::read_to_string(WORKSPACE.solution(name).unwrap().path("submission.rs")).unwrap();
        assert_eq!(source.lines().find(|line| !line.is_ascii()), None, "{name}");
    }
}

#[test]
#[ignore = "for `just check`"]
fn standard_error_holds_nothing_but_a_refusal() {
    for solution in WORKSPACE.solutions() {
        let program = Program::built(solution, Build::Checked).unwrap();
        for trial in solution.trials().unwrap() {
            let run = program.run(&trial.input, patience(), MOST_OUTPUT).unwrap();
            let allowed = usize::from(run.ending != Ending::Exited(Default::default()));
            let errors = String::from_utf8_lossy(&run.errors);
            assert!(errors.lines().count() <= allowed, "{} writes:\n{errors:.500}", solution.name);
        }
    }
}
