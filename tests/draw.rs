//! `cargo xtask draw`.

use crate::programs::{Outcome, ROOT, binary, run};
use crate::refused::{cubes_refusals, transform_refusals, turret_refusals};
use crate::xtask;
use pretty_assertions::assert_eq;
use std::fs;
use std::process::Command;
use testkit::{cubes, transform, turret};

/// Draws beside a good `transform.in`, and returns the picture if there is one.
fn draw(name: &str, input: impl AsRef<[u8]>) -> (Outcome, Option<String>) {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("transform.in"), "1 @ @").unwrap();
    fs::write(folder.path().join("case.in"), input).unwrap();
    let outcome = xtask(&folder, &["draw", name, "case.in", "--out", "case.svg"]);
    assert!(!folder.path().join("transform.out").exists());
    (outcome, fs::read_to_string(folder.path().join("case.svg")).ok())
}

#[test]
fn the_pictures_in_the_docs_are_fresh() {
    for name in ["turret", "cubes", "transform"] {
        let [input, picture] = ["in", "svg"]
            .map(|end| fs::read_to_string(format!("{ROOT}/docs/pictures/{name}.{end}")).unwrap());
        assert!(draw(name, input).1 == Some(picture), "{name}.svg is stale: run `just pictures`");
    }
}

#[test]
fn an_untidy_file_gives_the_same_picture() {
    for problem in [&turret::PROBLEM, &cubes::PROBLEM, &transform::PROBLEM] {
        let untidy = format!("\u{feff}{}notes", problem.sample.replace('\n', "\u{a0}\r\n"));
        assert!(
            draw(problem.name, untidy).1.unwrap() == draw(problem.name, problem.sample).1.unwrap()
        );
    }
}

#[test]
fn a_bad_file_gets_the_solutions_message_and_no_picture() {
    let all = [
        ("turret", turret_refusals()),
        ("cubes", cubes_refusals()),
        ("transform", transform_refusals()),
    ];
    for (name, refusals) in all {
        for (fault, input, _) in refusals {
            let (outcome, picture) = draw(name, &input);
            let message = run(&mut Command::new(binary(name)), &input).stderr;
            assert_eq!(
                (outcome.code, outcome.stderr, picture),
                (Some(1), message, None),
                "{fault}"
            );
        }
    }
}

#[test]
fn an_empty_file_is_not_transforms_file_mode() {
    let (outcome, picture) = draw("transform", "");
    let message = "line 1: expected the size, found the end of the input\n";
    assert_eq!((outcome.code, &*outcome.stderr, picture), (Some(1), message, None));
}

#[test]
fn a_long_file_is_cut_short_but_read_to_its_end() {
    let cases = "4 1 3 0 2\n".repeat(50);
    let (outcome, picture) = draw("turret", &cases);
    let (note, picture) = ("Only the first 3 of 50 cases are drawn.", picture.unwrap());
    assert!(outcome.stdout.contains(note) && picture.contains(note));
    assert_eq!(picture.matches("<circle").count(), 3 * 8 * 4);
    assert_eq!(draw("turret", cases + "2 0 0").0.stderr, "line 51: column 0 is used twice\n");
}

#[test]
fn the_least_answer_is_marked() {
    let picture = draw("transform", "2 @- -- @- --").1.unwrap();
    assert!(picture.contains("Answer 5") && picture.contains("5: diagonal mirror ✓"));
    assert_eq!(picture.matches('✓').count(), 1);
    assert!(!draw("transform", "1 @ -").1.unwrap().contains('✓'));
}
