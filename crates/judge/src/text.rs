//! What editors add to a text, and what judges overlook.

use itertools::Itertools;
use testkit::Problem;

pub const BYTE_ORDER_MARK: &str = "\u{feff}";
pub const NO_BREAK_SPACE: char = '\u{a0}';
const CTRL_Z: char = '\x1a';

/// A text without the marks of how it was saved, if it is text.
pub fn as_typed(saved: &[u8]) -> Option<String> {
    let text = std::str::from_utf8(saved).ok().filter(|text| !text.contains('\0'))?;
    let text = text.trim_start_matches(BYTE_ORDER_MARK).trim_end_matches(CTRL_Z);
    Some(text.replace("\r\n", "\n").replace('\r', "\n"))
}

/// A text without the white space at the end of each line, or empty lines at its end.
pub fn trim_ends(text: &[u8]) -> Vec<u8> {
    let mut trimmed = Vec::new();
    for line in lines(text.trim_ascii_end()) {
        trimmed.extend_from_slice(line.trim_ascii_end());
        trimmed.push(b'\n');
    }
    trimmed
}

/// A reference on Windows may write CRLF. It counts as LF, unless the output has it too.
pub fn with_line_ends_of(output: &[u8], answer: &[u8]) -> Vec<u8> {
    let keeps_cr = lines(output).any(|line| line.ends_with(b"\r\n"));
    let parts = lines(answer).flat_map(|line| match line.strip_suffix(b"\r\n") {
        Some(body) if !keeps_cr => [body, b"\n"],
        _ => [line, b""],
    });
    parts.collect_vec().concat()
}

/// Each line with its line feed.
pub fn lines(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    text.split_inclusive(|&byte| byte == b'\n')
}

pub fn words(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    text.split(u8::is_ascii_whitespace).filter(|word| !word.is_empty())
}

/// The clean form of a saved input, if it obeys the statement.
pub fn clean_input(problem: &Problem, input: &[u8]) -> Option<String> {
    let text = as_typed(input)?;
    let lines = text.lines().map(|line| line.split_whitespace().join(" "));
    let clean = lines.filter(|line| !line.is_empty()).join("\n") + "\n";
    [String::from_utf8_lossy(input).into(), clean].into_iter().find(|it| (problem.is_valid)(it))
}
