//! Inputs, outputs and errors, made short and safe for a terminal.

use crate::process::starts_a_crash;
use itertools::{Itertools, chain};

/// The most characters in a line that are shown.
pub(crate) const WIDTH: usize = 160;

/// How many lines of debugging output are shown before a panic.
const BEFORE_A_CRASH: usize = 3;

/// Text with the characters that a terminal would obey written as escapes.
pub fn readable(text: &[u8]) -> String {
    let escape = |letter: char| match letter.is_control() && !"\n\t".contains(letter) {
        true => letter.escape_debug().to_string(),
        false => letter.to_string(),
    };
    String::from_utf8_lossy(text).replace("\r\n", "\n").chars().map(escape).collect()
}

/// A titled section with the first lines of `text`, or nothing if that is empty.
pub fn first_lines(title: &str, text: &str, most: usize) -> String {
    let more = text.lines().count().saturating_sub(most);
    let note = (more > 0).then(|| format!("... and {more} more"));
    section(title, text.lines().take(most).chain(note.as_deref()))
}

/// A titled section with a panic's place and message if there is one, or else with the last lines.
pub fn errors(title: &str, errors: &[u8], most: usize) -> String {
    let text = readable(errors);
    let lines = text.lines().collect_vec();
    let (start, end) = match lines.iter().position(|line| starts_a_crash(line)) {
        Some(crash) => (crash.saturating_sub(BEFORE_A_CRASH), lines.len().min(crash + most)),
        None => (lines.len().saturating_sub(most), lines.len()),
    };
    let shown = lines[start..end].iter().copied().skip_while(|line| line.is_empty());
    let dots = |is_cut: bool| is_cut.then_some("...");
    section(title, chain!(dots(start > 0), shown, dots(end < lines.len())))
}

fn section<'a>(title: &str, lines: impl Iterator<Item = &'a str>) -> String {
    let line = |line: &str| match line.char_indices().nth(WIDTH) {
        Some((end, _)) => format!("    {}...\n", &line[..end]),
        None => format!("    {line}\n"),
    };
    let body: String = lines.map(line).collect();
    if body.is_empty() { body } else { format!("\n{title}\n{body}") }
}
