//! The files that go to a judge.

use crate::programs::{ROOT, judge_rustc, run, submission_source};
use crate::xtask;
use itertools::{Itertools, iproduct};
use pretty_assertions::assert_eq;
use std::process::Command;
use testkit::PROBLEMS;

#[test]
fn are_fresh() {
    let outcome = xtask(ROOT, &["bundle", "--check"]);
    assert_eq!(outcome.code, Some(0), "{}", outcome.stderr);
}

#[test]
fn compile_alone_without_warnings_in_every_edition() {
    let help = run(Command::new(judge_rustc()).arg("--help"), "").stdout;
    let editions =
        ["2015", "2018", "2021"].into_iter().chain(help.contains("2024").then_some("2024"));
    for (problem, edition) in iproduct!(PROBLEMS, editions) {
        let arguments = ["-", "--emit=metadata", "--forbid=unsafe_code", "--edition", edition];
        let outcome =
            run(Command::new(judge_rustc()).args(arguments), submission_source(problem.name));
        assert_eq!(
            (outcome.code, &*outcome.stderr),
            (Some(0), ""),
            "{} in {edition}",
            problem.name
        );
    }
}

#[test]
fn are_short_plain_text_that_opens_with_the_problem() {
    for name in PROBLEMS.map(|problem| problem.name) {
        let source = submission_source(name);
        assert!(source.len() < 16_000, "{name} has {} bytes: see docs/design.md", source.len());
        assert!(source.is_ascii() && source.starts_with("//! "), "{name}");
        for unwanted in ["#[test]", "cfg(test)", "```", "unsafe", ROOT] {
            assert!(!source.contains(unwanted), "{name} has {unwanted}");
        }
    }
}

#[test]
fn hold_only_the_modules_that_they_use() {
    for (name, modules) in [
        ("turret", "board error reader symmetry table writer"),
        ("cubes", "error reader rows stacking writer"),
        ("transform", "error grid reader symmetry writer"),
    ] {
        let source = submission_source(name);
        let found =
            source.lines().filter_map(|line| line.strip_prefix("pub mod ")?.strip_suffix(" {"));
        assert_eq!(found.sorted().join(" "), modules);
    }
}
