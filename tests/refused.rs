//! Bad input: exit code 1, one line with the place and the cause, and the earlier answers whole.

use crate::both_builds;
use crate::in_process::{in_chunks, solve};
use crate::programs::{assert_snapshot, run, transcript};
use pretty_assertions::assert_eq;
use std::io::{self, Read};
use std::process::Command;
use testkit::{Problem, cubes, transform, turret};

/// What is wrong, the input, and the line where it is.
pub type Refusal = (&'static str, Vec<u8>, usize);

fn case(fault: &'static str, input: impl Into<Vec<u8>>, line: usize) -> Refusal {
    (fault, input.into(), line)
}

fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(bytes).collect()
}

pub fn turret_refusals() -> Vec<Refusal> {
    vec![
        case("a letter", "4 1 3 0 2x\n", 1),
        case("commas", "4 1,3,0,2\n", 1),
        case("a sign", "4 1 -3 0 2\n", 1),
        case("a word for a size", "four\n", 1),
        case("a long word", "4 1 3 0 abcdefghijklmnopqrstuvwxyz\n", 1),
        case("invisible characters", "4 1 \x1b[2J\u{200b}\"\n", 1),
        case("a size past the limit", "101 0 1 2\n", 1),
        case("a size that wraps to 4", "18446744073709551620 1 3 0 2\n", 1),
        case("a column that wraps to 1", "4 257 3 0 2\n", 1),
        case("the end inside a case", "4 1 3\n\n\n", 1),
        case("a column twice", "4 1 3 3 2\n", 1),
        case("a column off the board", "4 1 4 0 2\n", 1),
        case("after a good case", "1 0\n\n2 0\n0\n", 4),
        case("CRLF lines", "2\r\n\r\n0\r\nx\r\n", 4),
        case("CR lines", "2\r\r0\rx\r", 4),
        case("UTF-16", utf16("\u{feff}1 0\r\n", u16::to_le_bytes), 1),
        case("UTF-16 with no mark", utf16("1 0\n", u16::to_be_bytes), 1),
        case("Latin-1", b"2\n0\xa01\n", 2),
    ]
}

pub fn cubes_refusals() -> Vec<Refusal> {
    vec![
        case("a fraction", "1\n1.5 0\n", 2),
        case("a rise to the right", "1\n1 2 0\n", 2),
        case("a rise downwards", "2\n2 1 0\n2 2 0\n", 3),
        case("a longer row", "2\n2 0\n1 1 0\n", 3),
        case("a row as long as one further up", "3\n2 2 0\n2 0\n1 1 0\n", 4),
        case("an empty row", "2\n2 0\n0\n", 3),
        case("too many rows", "101\n1 0\n", 1),
        case("too high", "1\n101 0\n", 2),
        case("a height that wraps to 0", "1\n1 18446744073709551616\n", 2),
        case("too long a row", format!("1\n{}0\n", "1 ".repeat(101)), 2),
        case("the end inside a row", "1\n2 1\n", 2),
        case("a missing row", "2\n2 1 0\n", 2),
        case("after a good case", "1\n2 0\n1\n1 2 0\n", 4),
    ]
}

pub fn transform_refusals() -> Vec<Refusal> {
    vec![
        case("a short row", "2\n@-\n-\n@-\n--\n", 3),
        case("a long row", "1\n@\n@@\n", 3),
        case("spaces between tiles", "2\n@ -\n- -\n@ -\n- -\n", 2),
        case("another tile", "2\n@-\n-x\n@-\n--\n", 3),
        case("a dash for a hyphen", "2\n@\u{2013}\n--\n@-\n--\n", 2),
        case("size 0", "0\n", 1),
        case("a size past the limit", "101\n", 1),
        case("no size", "@-\n--\n", 1),
        case("a missing row", "2\n@-\n--\n@-\n", 4),
        case("only white space", " \n", 1),
        case("UTF-16", utf16("\u{feff}1\r\n@\r\n@\r\n", u16::to_le_bytes), 1),
    ]
}

fn check(problem: &Problem, refusals: Vec<Refusal>) {
    let [binary, submission] = both_builds(problem.name);
    let show = |(fault, input, _): &Refusal| {
        format!("== {fault}\n{}\n", transcript(input, &run(&mut Command::new(&binary), input)))
    };
    let transcripts: String = refusals.iter().map(show).collect();
    assert_snapshot(&format!("{}__refusals", problem.name), &transcripts);
    for (fault, input, line) in refusals {
        let outcome = run(&mut Command::new(&binary), &input);
        assert_eq!(outcome.code, Some(1), "{fault}");
        assert!(outcome.stderr.starts_with(&format!("line {line}: ")), "{fault}: {outcome:?}");
        assert_eq!(run(&mut Command::new(&submission), &input), outcome, "{fault}");
        let (output, refusal) = solve(problem.name, in_chunks(&input, 1));
        assert_eq!((output, refusal.unwrap() + "\n"), (outcome.stdout, outcome.stderr), "{fault}");
    }
}

#[test]
fn turret() {
    check(&turret::PROBLEM, turret_refusals());
}

#[test]
fn cubes() {
    check(&cubes::PROBLEM, cubes_refusals());
}

#[test]
fn transform() {
    check(&transform::PROBLEM, transform_refusals());
}

#[test]
fn earlier_answers_are_whole_and_the_bad_case_prints_nothing() {
    for problem in [&turret::PROBLEM, &cubes::PROBLEM] {
        let (_, many) = problem.named_inputs(testkit::SEED).pop().unwrap();
        let input = format!("{}2 1 x\n", many.strip_suffix("0\n").unwrap());
        let (output, refusal) = solve(problem.name, input.as_bytes());
        assert!(output == (problem.reference)(&many), "{}", problem.name);
        assert!(refusal.unwrap().starts_with(&format!("line {}: ", many.lines().count())));
    }
}

#[test]
fn a_word_without_end() {
    for (name, start, byte, what) in [
        ("turret", "\n", b'9', "the size"),
        ("cubes", "1\n", b'0', "a height"),
        ("transform", "1\n", b'@', "a row of tiles"),
    ] {
        let (_, refusal) = solve(name, start.as_bytes().chain(io::repeat(byte)));
        assert_eq!(
            refusal.unwrap(),
            format!("line 2: expected {what}, found a word of over 1000 bytes")
        );
    }
}
