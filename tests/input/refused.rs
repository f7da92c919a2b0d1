//! Bad input: exit code 1, one line with the place and the cause, and the earlier answers whole.

use super::runs::{answer, outcome, sample};
use crate::programs::{OURS, Outcome, assert_snapshot, transcript};
use pretty_assertions::assert_eq;
use testkit::Rng;

/// What is wrong, the input, and the line where it is.
pub type Refusal = (&'static str, Vec<u8>, usize);

fn case(fault: &'static str, input: impl Into<Vec<u8>>, line: usize) -> Refusal {
    (fault, input.into(), line)
}

fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(bytes).collect()
}

pub fn refusals(name: &str) -> Vec<Refusal> {
    match name {
        "turret" => turret_refusals(),
        "cubes" => cubes_refusals(),
        "transform" => transform_refusals(),
        _ => panic!("no refusals are listed for {name}"),
    }
}

fn turret_refusals() -> Vec<Refusal> {
    vec![
        case("a letter", "4 1 3 0 2x\n", 1),
        case("commas", "4 1,3,0,2\n", 1),
        case("a sign", "4 1 -3 0 2\n", 1),
        case("a word for a size", "four\n", 1),
        case("a long word", "4 1 3 0 abcdefghijklmnopqrstuvwxyzabcdefghijklmnopqrstuvwxyz\n", 1),
        case("invisible characters", "4 1 \x1b[2J\u{200b}\"\n", 1),
        case("a size past the limit", "101 0 1 2\n", 1),
        case("a size that wraps to 4", "18446744073709551620 1 3 0 2\n", 1),
        case("a column that wraps to 1", "4 257 3 0 2\n", 1),
        case("the end inside a case", "4 1 3\n\n\n", 1),
        case("a column twice", "4 1 3 3 2\n", 1),
        case("a column off the board", "4 1 4 0 2\n", 1),
        case("a forgotten size", "0 2 4 1 3\n", 1),
        case("CRLF lines", "2\r\n\r\n0\r\nx\r\n", 4),
        case("CR lines", "2\r\r0\rx\r", 4),
        case("UTF-16", utf16("\u{feff}1 0\r\n", u16::to_le_bytes), 1),
        case("UTF-16 with no mark", utf16("1 0\n", u16::to_be_bytes), 1),
        case("Latin-1", b"2\n0\xa01\n", 2),
    ]
}

fn cubes_refusals() -> Vec<Refusal> {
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
    ]
}

fn transform_refusals() -> Vec<Refusal> {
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
        case("UTF-16", utf16("\u{feff}1\r\n@\r\n@\r\n", u16::to_le_bytes), 1),
    ]
}

#[test]
fn each_fault_is_refused_at_its_line() {
    for name in OURS {
        let refusals =
            refusals(name).into_iter().map(|it| (outcome(name, &it.1), it)).collect::<Vec<_>>();
        let show = |(outcome, (fault, input, _)): &(Outcome, Refusal)| {
            format!("== {fault}\n{}\n", transcript(input, outcome))
        };
        assert_snapshot(
            &format!("{name}__refusals"),
            &refusals.iter().map(show).collect::<String>(),
        );
        for (Outcome { code, stdout, message }, (fault, _, line)) in refusals {
            assert_eq!((code, &*stdout), (Some(1), ""), "{name}: {fault}");
            assert!(message.starts_with(&format!("line {line}: ")), "{name}: {fault}: {message}");
        }
    }
}

#[test]
fn earlier_answers_are_whole_and_the_bad_case_prints_nothing() {
    for (name, good, bad, line, cause) in [
        ("turret", "4 1 3 0 2\n".repeat(2000), "2 0\n0\n", 2002, "twice"),
        ("cubes", "1\n2 0\n".repeat(2000), "1\n1 2 0\n", 4002, "exceeds"),
        ("turret", "4 1 3 0 2".into(), " 0\n5 0 2 4 1 3\n", 1, "this 0 ends the input"),
        ("cubes", "1\n1 0".into(), " 0\n1\n2 0\n", 2, "this 0 ends the input"),
    ] {
        let Outcome { code, stdout, message } = outcome(name, good.clone() + bad);
        assert!(code == Some(1) && stdout == answer(name, good), "{name} before {bad:?}");
        assert!(
            message.starts_with(&format!("line {line}: ")) && message.contains(cause),
            "{message}"
        );
    }
}

#[test]
fn a_very_long_word_or_row_gets_a_short_message() {
    for (name, start, more) in [
        ("turret", "\n", "9"),
        ("cubes", "1\n", "0"),
        ("cubes", "1\n", "1 "),
        ("transform", "1\n", "@"),
    ] {
        let message = outcome(name, start.to_string() + &more.repeat(100_000)).message;
        assert!(message.starts_with("line 2: ") && message.len() < 200, "{message:.300}");
    }
}

#[test]
fn a_damaged_sample_is_answered_or_refused_but_never_crashes() {
    let mut rng = Rng::with_seed(testkit::SEED);
    for name in OURS.repeat(50) {
        let mut input = sample(name).into_bytes();
        for _ in 0..rng.usize(1..4) {
            let at = rng.usize(1..input.len());
            let (gone, byte) = (rng.usize(..2), rng.choice(*b"00112459  \n\r@-+x\0\xc2\xa0"));
            input.splice(at..at + gone, byte.filter(|_| rng.bool()));
        }
        let Outcome { code, message, .. } = outcome(name, &input);
        let is_refusal = code == Some(1) && message.starts_with("line ") && message.len() < 200;
        assert!(code == Some(0) || is_refusal, "{name} on {}: {message}", input.escape_ascii());
    }
}
