//! `transform.in` and `transform.out`.

use super::runs::{answer, programs};
use crate::programs::{Outcome, patience, run};
use pretty_assertions::assert_eq;
use std::fs;
use std::process::Command;

const EQUAL: &str = "1\n@\n@\n";
const UNEQUAL: &str = "1\n@\n-\n";
const OLD: &str = "old answer\n";

/// Runs beside an old `transform.out`, and asserts the exit code, the output, a part of standard
/// error, and what `transform.out` then holds.
#[track_caller]
fn check(stdin: &str, file: Option<&str>, (code, stdout, message, out): (i32, &str, &str, &str)) {
    for program in programs("transform") {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("transform.out"), OLD).unwrap();
        file.inspect(|text| fs::write(folder.path().join("transform.in"), text).unwrap());
        let run =
            run(Command::new(program).current_dir(&folder), stdin.as_bytes(), patience()).unwrap();
        let (outcome, errors) = (Outcome::from(&run), String::from_utf8_lossy(&run.errors));
        assert_eq!((outcome.code, &*outcome.stdout), (Some(code), stdout), "on {stdin:?}");
        assert!(errors.contains(message), "{errors}");
        assert_eq!(fs::read_to_string(folder.path().join("transform.out")).unwrap(), out);
    }
}

#[test]
fn standard_input_wins() {
    check(EQUAL, Some(UNEQUAL), (0, &answer("transform", EQUAL), "", OLD));
}

#[test]
fn bad_standard_input_does_not_turn_to_the_files() {
    check("\nx", Some(UNEQUAL), (1, "", "line 2: ", OLD));
}

#[test]
fn standard_input_with_no_word_means_the_files() {
    for stdin in ["", "\n", "\u{feff} \r\n\x1a"] {
        check(stdin, Some(UNEQUAL), (0, "", "wrote transform.out", &answer("transform", UNEQUAL)));
    }
}

#[test]
fn a_bad_file_leaves_the_old_answer() {
    check("", Some("1\n@\nx\n"), (1, "", "transform.in: line 3: ", OLD));
    check("", Some(""), (1, "", "transform.in: line 1: ", OLD));
}

#[test]
fn with_neither_input_the_message_names_both() {
    check("", None, (1, "", "standard input is empty; cannot open transform.in", OLD));
}
