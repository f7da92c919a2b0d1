//! Where two texts differ, for a person to read.

use crate::show::{self, WIDTH};
use crate::text::lines;
use itertools::Itertools;
use similar::udiff::UnifiedHunkHeader;
use similar::{Algorithm, capture_diff_slices_deadline, group_diff_ops};
use std::iter;
use std::time::{Duration, Instant};

const TITLE: &str = "Output (- expected, + printed, · a space, $ a line feed):";

/// How much of a long line is shown before its first difference.
const LEAD: usize = 40;

/// How many equal lines are shown beside a change.
const CONTEXT: usize = 3;

/// How many lines in a row are shown as expected, or as printed.
const STRETCH: usize = 8;

#[derive(Clone)]
pub struct Difference {
    pub expected: Vec<u8>,
    pub printed: Vec<u8>,
}

impl Difference {
    /// A section with the first line that differs.
    pub fn first_line(&self) -> String {
        let (row, column) = self.start();
        let line = |text: &[u8]| match lines(text).nth(row) {
            Some(line) => visible(line, column),
            None => "(the end of the output)\n".into(),
        };
        let both = format!("expected: {}printed:  {}", line(&self.expected), line(&self.printed));
        show::first_lines(&format!("Line {} is the first to differ:", row + 1), &both, 2)
    }

    /// A section with the lines that differ.
    pub fn all_lines(&self, most: usize) -> String {
        let (_, column) = self.start();
        let all = |text: &[u8]| lines(text).map(|line| visible(line, column)).join("");
        let changes = changed_lines(&all(&self.expected), &all(&self.printed), STRETCH);
        show::first_lines(TITLE, &changes, most)
    }

    /// The row and the column of the first byte that differs.
    fn start(&self) -> (usize, usize) {
        let same = iter::zip(&self.expected, &self.printed).take_while(|(a, b)| a == b).count();
        let before = &self.expected[..same];
        let row = before.iter().filter(|&&byte| byte == b'\n').count();
        (row, before.iter().rev().take_while(|&&byte| byte != b'\n').count())
    }
}

/// A line with every byte made visible. It starts late enough to have `column` on the screen.
fn visible(line: &[u8], column: usize) -> String {
    let (body, end) = line.strip_suffix(b"\n").map_or((line, ""), |body| (body, "$"));
    let (dots, body) = match column + LEAD < WIDTH {
        true => ("", body),
        false => ("...", body.get(column - LEAD..).unwrap_or_default()),
    };
    format!("{dots}{}{end}\n", body.escape_ascii()).replace(' ', "·")
}

/// A unified diff with the `most` first lines of each stretch, so that none crowds out the next.
pub fn changed_lines(old: &str, new: &str, most: usize) -> String {
    let [old, new] = [old, new].map(|text| text.lines().collect_vec());
    // Where no line is missing, none has moved, and each is compared with its own counterpart.
    let by_place = old.len() == new.len();
    let [old_keys, new_keys] = [&old, &new].map(|lines| {
        lines.iter().enumerate().map(|(row, line)| (by_place.then_some(row), line)).collect_vec()
    });
    let deadline = Instant::now() + Duration::from_secs(1);
    let steps =
        capture_diff_slices_deadline(Algorithm::Myers, &old_keys, &new_keys, Some(deadline));
    let mut text = String::new();
    for hunk in group_diff_ops(steps, CONTEXT) {
        text += &format!("{}\n", UnifiedHunkHeader::new(&hunk));
        let changes = hunk.iter().flat_map(|step| step.iter_changes(&old, &new));
        for (tag, mut stretch) in &changes.chunk_by(|change| change.tag()) {
            text.extend(stretch.by_ref().take(most).map(|line| format!("{tag}{}\n", line.value())));
            if let more @ 1.. = stretch.count() {
                text += &format!("{tag}... and {more} more\n");
            }
        }
    }
    text
}
