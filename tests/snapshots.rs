//! Each problem's output is the same as in `snapshots/`: on its sample, on generated inputs, and on
//! wrong ones. `answers.rs` tests that it is right, so a wrong answer still leaves one to review.

pub mod support;

use anyhow::{Result, ensure};
use judge::{Judge, Outcome, Solution, cases};
use libtest_mimic::{Arguments, Trial};
use pretty_assertions::assert_eq;
use std::process::ExitCode;
use support::{WORKSPACE, timeout};

fn main() -> ExitCode {
    let tests = WORKSPACE.solutions().map(|solution| {
        Trial::test(format!("{}::snapshots", solution.name), move || {
            let mut judge = Judge::of_builds(solution, timeout())?;
            samples_and_generated_inputs(solution, &mut judge)?;
            Ok(refusals(solution, &mut judge)?)
        })
    });
    libtest_mimic::run(&Arguments::from_args(), tests.collect()).exit_code()
}

/// One snapshot for each case that names one, unless its output is too long to review.
fn samples_and_generated_inputs(solution: Solution, judge: &mut Judge) -> Result<()> {
    for case in cases::all(solution)? {
        let Some(name) = &case.snapshot else { continue };
        let outcome = judge.outcome(&case.title, &case.input)?;
        if is_readable(outcome.stdout.as_bytes()) {
            assert_snapshot(solution, name, &transcript(&case.input, &outcome));
        } else {
            ensure!(
                case.answer.is_some(),
                "{} has too long an output to review: give it an .out",
                case.title
            );
        }
    }
    Ok(())
}

/// One snapshot of all the messages. Each must also name the right line.
fn refusals(solution: Solution, judge: &mut Judge) -> Result<()> {
    let mut text = String::new();
    for WrongInput { fault, input, line } in wrong_inputs(solution.name) {
        let outcome = judge.outcome(fault, &input)?;
        let Outcome { code, stdout, message } = &outcome;
        assert_eq!((*code, &**stdout), (Some(1), ""), "{fault}");
        assert!(message.starts_with(&format!("line {line}: ")), "{fault}: {message}");
        text += &format!("== {fault}\n{}\n", transcript(&input, &outcome));
    }
    if !text.is_empty() {
        assert_snapshot(solution, "refusals", &text);
    }
    Ok(())
}

/// Compares with `snapshots/PROBLEM__NAME.snap`.
fn assert_snapshot(solution: Solution, name: &str, text: &str) {
    insta::with_settings!({
        snapshot_path => WORKSPACE.root.join("snapshots"),
        prepend_module_to_snapshot => false,
        omit_expression => true,
    }, { insta::assert_snapshot!(format!("{}__{name}", solution.name), text) });
}

/// What a snapshot holds.
fn transcript(input: &[u8], outcome: &Outcome) -> String {
    let input = visible(if is_readable(input) { input } else { b"(too long to show)\n" });
    let stdout = visible(outcome.stdout.as_bytes());
    let stderr = visible(outcome.message.as_bytes());
    let code = outcome.code.map_or("none".to_string(), |code| code.to_string());
    format!("-- input\n{input}-- stdout\n{stdout}-- stderr\n{stderr}-- exit code {code}\n")
}

/// Lines end with `$`, since insta overlooks white space at the ends.
fn visible(text: &[u8]) -> String {
    let show = |line: &[u8]| match line.strip_suffix(b"\n") {
        Some(line) => format!("{}$\n", line.escape_ascii()),
        None => format!("{}(no line feed)\n", line.escape_ascii()),
    };
    let lines = text.split_inclusive(|&byte| byte == b'\n');
    lines.map(show).collect::<String>().replace("\\\"", "\"")
}

/// Whether a person will review this much.
fn is_readable(text: &[u8]) -> bool {
    text.split_inclusive(|&byte| byte == b'\n').count() <= 200 && text.len() <= 20_000
}

struct WrongInput {
    fault: &'static str,
    input: Vec<u8>,
    /// Where the fault is.
    line: usize,
}

fn wrong_inputs(problem: &str) -> Vec<WrongInput> {
    match problem {
        "turret" => vec![
            wrong("a letter", "4 1 3 0 2x\n", 1),
            wrong("commas", "4 1,3,0,2\n", 1),
            wrong("a sign", "4 1 -3 0 2\n", 1),
            wrong("a word for a size", "four\n", 1),
            wrong(
                "a long word",
                "4 1 3 0 abcdefghijklmnopqrstuvwxyzabcdefghijklmnopqrstuvwxyz\n",
                1,
            ),
            wrong("invisible characters", "4 1 \x1b[2J\u{200b}\"\n", 1),
            wrong("a size past the limit", "101 0 1 2\n", 1),
            wrong("a size that wraps to 4", "18446744073709551620 1 3 0 2\n", 1),
            wrong("a column that wraps to 1", "4 257 3 0 2\n", 1),
            wrong("the end inside a case", "4 1 3\n\n\n", 1),
            wrong("a column twice", "4 1 3 3 2\n", 1),
            wrong("a column off the board", "4 1 4 0 2\n", 1),
            wrong("a forgotten size", "0 2 4 1 3\n", 1),
            wrong("CRLF lines", "2\r\n\r\n0\r\nx\r\n", 4),
            wrong("CR lines", "2\r\r0\rx\r", 4),
            wrong("UTF-16", utf16("\u{feff}1 0\r\n", u16::to_le_bytes), 1),
            wrong("UTF-16 with no mark", utf16("1 0\n", u16::to_be_bytes), 1),
            wrong("Latin-1", b"2\n0\xa01\n", 2),
        ],
        "cubes" => vec![
            wrong("a fraction", "1\n1.5 0\n", 2),
            wrong("a rise to the right", "1\n1 2 0\n", 2),
            wrong("a rise downwards", "2\n2 1 0\n2 2 0\n", 3),
            wrong("a longer row", "2\n2 0\n1 1 0\n", 3),
            wrong("a row as long as one further up", "3\n2 2 0\n2 0\n1 1 0\n", 4),
            wrong("an empty row", "2\n2 0\n0\n", 3),
            wrong("too many rows", "101\n1 0\n", 1),
            wrong("too high", "1\n101 0\n", 2),
            wrong("a height that wraps to 0", "1\n1 18446744073709551616\n", 2),
            wrong("too long a row", format!("1\n{}0\n", "1 ".repeat(101)), 2),
            wrong("the end inside a row", "1\n2 1\n", 2),
            wrong("a missing row", "2\n2 1 0\n", 2),
        ],
        "transform" => vec![
            wrong("a short row", "2\n@-\n-\n@-\n--\n", 3),
            wrong("a long row", "1\n@\n@@\n", 3),
            wrong("spaces between tiles", "2\n@ -\n- -\n@ -\n- -\n", 2),
            wrong("another tile", "2\n@-\n-x\n@-\n--\n", 3),
            wrong("a dash for a hyphen", "2\n@\u{2013}\n--\n@-\n--\n", 2),
            wrong("size 0", "0\n", 1),
            wrong("a size past the limit", "101\n", 1),
            wrong("no size", "@-\n--\n", 1),
            wrong("a missing row", "2\n@-\n--\n@-\n", 4),
            wrong("UTF-16", utf16("\u{feff}1\r\n@\r\n@\r\n", u16::to_le_bytes), 1),
        ],
        _ => Vec::new(),
    }
}

fn wrong(fault: &'static str, input: impl Into<Vec<u8>>, line: usize) -> WrongInput {
    WrongInput { fault, input: input.into(), line }
}

fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(bytes).collect()
}
