//! `transform.in` and `transform.out`.

use crate::both_builds;
use crate::programs::run;
use pretty_assertions::assert_eq;
use std::fs;
use std::process::Command;

const ANSWER_1: &str = "1\n@\n@\n";
const ANSWER_7: &str = "1\n@\n-\n";

/// Runs beside an old `transform.out`, and asserts the exit code, the output, the start of the
/// message, and what `transform.out` then holds.
#[track_caller]
fn check(stdin: &str, file: Option<&str>, (code, stdout, message, out): (i32, &str, &str, &str)) {
    for program in both_builds("transform") {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("transform.out"), "old answer\n").unwrap();
        file.inspect(|text| fs::write(folder.path().join("transform.in"), text).unwrap());
        let outcome = run(Command::new(program).current_dir(&folder), stdin);
        assert_eq!((outcome.code, &*outcome.stdout), (Some(code), stdout));
        assert!(outcome.stderr.starts_with(message), "{}", outcome.stderr);
        assert_eq!(outcome.stderr.lines().count(), message.lines().count());
        assert_eq!(fs::read_to_string(folder.path().join("transform.out")).unwrap(), out);
    }
}

#[test]
fn standard_input_wins() {
    check(ANSWER_1, Some(ANSWER_7), (0, "1\n", "", "old answer\n"));
}

#[test]
fn bad_standard_input_does_not_turn_to_the_files() {
    check("\n", Some(ANSWER_7), (1, "", "line 1: expected the size", "old answer\n"));
}

#[test]
fn empty_standard_input_means_the_files() {
    let note = "standard input is empty: read transform.in, wrote transform.out\n";
    check("", Some(ANSWER_7), (0, "", note, "7\n"));
}

#[test]
fn a_bad_file_leaves_the_old_answer() {
    check("", Some("1\n@\nx\n"), (1, "", "transform.in: line 3: ", "old answer\n"));
    check("", Some(""), (1, "", "transform.in: line 1: ", "old answer\n"));
}

#[test]
fn with_neither_input_the_message_names_both() {
    let message = "standard input is empty and transform.in will not open: ";
    check("", None, (1, "", message, "old answer\n"));
}
