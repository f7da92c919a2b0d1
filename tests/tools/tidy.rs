//! Rules of tidiness for the committed files. A judge cares for none of them, so they stay out of
//! `just test` and run in `just check`.

use super::checkout::said;
use crate::input::refused::refusals;
use crate::programs::{Build, OURS, Outcome, WORKSPACE, judge_rustc, patience, run};
use itertools::iproduct;
use judge::cases::Case;
use pretty_assertions::assert_eq;
use std::fs;
use std::process::Command;

#[test]
#[ignore = "for `just check`"]
fn submissions_compile_in_every_edition_and_ours_without_warnings() {
    let has_2024 = said(judge_rustc().arg("--help"), "").text.contains("2024");
    let editions = ["2015", "2018", "2021"].into_iter().chain(has_2024.then_some("2024"));
    for (solution, edition) in iproduct!(&WORKSPACE.solutions, editions) {
        // A new problem may leave a variant or a field of a library unused.
        let level =
            if OURS.contains(&&*solution.name) { "--deny=warnings" } else { "--allow=warnings" };
        let arguments = ["--emit=metadata", level, "--edition", edition];
        said(judge_rustc().args(arguments).arg(solution.submission()), "").is(0, &[]);
    }
}

#[test]
#[ignore = "for `just check`"]
fn our_submissions_are_ascii() {
    for name in OURS {
        let source = fs::read_to_string(WORKSPACE.solution(name).unwrap().submission()).unwrap();
        assert_eq!(source.lines().find(|line| !line.is_ascii()), None, "{name}");
    }
}

fn errors(name: &str, input: &[u8]) -> (Option<i32>, String) {
    let run = run(&mut Command::new(Build::Binary.of(name).unwrap()), input, patience()).unwrap();
    (Outcome::from(&run).code, String::from_utf8_lossy(&run.errors).into_owned())
}

#[test]
#[ignore = "for `just check`"]
fn standard_error_holds_nothing_but_a_refusal() {
    for solution in &WORKSPACE.solutions {
        let own = Case::all(solution).unwrap().into_iter().map(|case| case.read().unwrap().0);
        let named =
            solution.kit().into_iter().flat_map(|problem| problem.named_inputs(testkit::SEED));
        for input in own.chain(named.map(|(_, input)| input.into())) {
            let (code, errors) = errors(&solution.name, &input);
            let allowed = usize::from(code != Some(0));
            assert!(errors.lines().count() <= allowed, "{} writes:\n{errors:.500}", solution.name);
        }
    }
}

#[test]
#[ignore = "for `just check`"]
fn draw_refuses_in_the_words_of_the_solution() {
    for name in OURS {
        for (fault, input, _) in refusals(name) {
            assert_eq!(super::draw::draw(name, &input).0.text, errors(name, &input).1, "{fault}");
        }
    }
}
