//! Inputs, outputs and their differences, made short and safe for a terminal.

use itertools::Itertools;
use similar::TextDiff;
use std::iter;
use std::time::Duration;

/// The title of a [`difference`].
pub const DIFFERENCE: &str = "Output (- expected, + printed, · a space, $ a line feed):";

/// The most characters in a line that are shown.
const WIDTH: usize = 160;

/// Text with the characters that a terminal would obey written as escapes.
pub fn readable(text: &[u8]) -> String {
    let escape = |letter: char| match letter.is_control() && !"\n\t".contains(letter) {
        true => letter.escape_debug().to_string(),
        false => letter.to_string(),
    };
    String::from_utf8_lossy(text).replace("\r\n", "\n").chars().map(escape).collect()
}

/// The lines that differ between two outputs, with every byte made visible.
pub fn difference(expected: &[u8], printed: &[u8]) -> String {
    // Lines start where the first difference is still on the screen.
    let same = iter::zip(expected, printed).take_while(|(a, b)| a == b).count();
    let column = expected[..same].iter().rev().take_while(|&&byte| byte != b'\n').count();
    let skipped = if column < WIDTH - 40 { 0 } else { column - 40 };
    let visible = |text: &[u8]| -> String {
        let line = |line: &[u8]| {
            let (body, end) = line.strip_suffix(b"\n").map_or((line, ""), |body| (body, "$"));
            let (dots, body) =
                (if skipped > 0 { "..." } else { "" }, &body[skipped.min(body.len())..]);
            format!("{dots}{}{end}\n", body.escape_ascii()).replace(' ', "·")
        };
        text.split_inclusive(|&byte| byte == b'\n').map(line).collect()
    };
    changed_lines(&visible(expected), &visible(printed), 8)
}

/// A unified diff with the `most` first lines of each stretch, so that none crowds out the next.
pub fn changed_lines(old: &str, new: &str, most: usize) -> String {
    let diff = TextDiff::configure().timeout(Duration::from_secs(1)).diff_lines(old, new);
    let mut text = String::new();
    for hunk in diff.unified_diff().iter_hunks() {
        text += &format!("{}\n", hunk.header());
        for (tag, mut stretch) in &hunk.iter_changes().chunk_by(|change| change.tag()) {
            text.extend(stretch.by_ref().take(most).map(|line| format!("{tag}{line}")));
            if let more @ 1.. = stretch.count() {
                text += &format!("{tag}... and {more} more\n");
            }
        }
    }
    text
}

/// A titled section with the first lines of `text`, or nothing if that is empty.
pub fn first_lines(title: &str, text: &str, most: usize) -> String {
    let more = text.lines().count().saturating_sub(most);
    let note = (more > 0).then(|| format!("... and {more} more"));
    section(title, text.lines().take(most).chain(note.as_deref()))
}

/// A titled section with the last lines of `text`, or nothing if that is empty.
pub fn last_lines(title: &str, text: &str, most: usize) -> String {
    let earlier = text.lines().count().saturating_sub(most);
    section(title, (earlier > 0).then_some("...").into_iter().chain(text.lines().skip(earlier)))
}

fn section<'a>(title: &str, lines: impl Iterator<Item = &'a str>) -> String {
    let line = |line: &str| match line.char_indices().nth(WIDTH) {
        Some((end, _)) => format!("    {}...\n", &line[..end]),
        None => format!("    {line}\n"),
    };
    let body: String = lines.map(line).collect();
    if body.is_empty() { body } else { format!("\n{title}\n{body}") }
}
