//! What the user reads after a failure.

use super::judge::Failure;
use anyhow::Result;
use itertools::Itertools;
use similar::TextDiff;
use std::ffi::OsString;
use std::path::Path;
use std::time::Duration;

/// The most lines in a section, and characters in a line, that are shown.
const LINES: usize = 50;
const WIDTH: usize = 160;

pub fn headline(first: &Failure, family: &str, seed: u64) -> String {
    let (verdict, bytes) = (&first.verdict, first.input.len());
    format!("Failed the {family} input of seed {seed}, {bytes} bytes: {verdict}.")
}

pub fn details(failure: &Failure) -> String {
    let (expected, output) = (visible(failure.expected.as_bytes()), visible(&failure.run.output));
    let diff = TextDiff::configure().timeout(Duration::from_secs(1)).diff_lines(&expected, &output);
    let diff = diff.unified_diff().context_radius(8).to_string();
    let sections = [
        ("Smallest input:", failure.input.clone()),
        ("Output (- expected, + printed, · a space, $ a line feed):", diff),
        ("Standard error:", escape(&failure.run.errors)),
    ];
    let shown = sections.iter().filter(|(_, text)| !text.is_empty());
    let shown = shown.map(|(title, text)| format!("\n{title}\n{}", shorten(text))).join("");
    format!("{shown}\nVerdict: {}", failure.verdict)
}

/// An empty `command` stands for the workspace's solution.
pub fn next_steps(name: &str, command: &[OsString], file: &Path) -> Result<String> {
    let words = command.iter().map(|word| word.to_string_lossy()).collect_vec();
    let command = match command {
        [] => format!("cargo run --quiet --release -p {name}"),
        _ => shlex::try_join(words.iter().map(AsRef::as_ref))?,
    };
    let quote = |path: &Path| -> Result<String> {
        let path = path.to_string_lossy();
        let here = if path.starts_with('-') { "./" } else { "" };
        Ok(shlex::try_quote(&format!("{here}{path}"))?.into_owned())
    };
    let (picture, file) = (quote(&file.with_added_extension("svg"))?, quote(file)?);
    Ok(format!(
        "Saved:   {file}\n\
         Replay:  {command} < {file}\n\
         Draw:    cargo xtask draw {name} {file} --out {picture}"
    ))
}

/// Text with every byte that a terminal would hide or obey written as an escape.
fn escape(text: &[u8]) -> String {
    let escape = |&byte: &u8| match byte {
        b'\n' | b' '..=b'~' => char::from(byte).to_string(),
        _ => byte.escape_ascii().to_string(),
    };
    text.iter().map(escape).collect()
}

fn visible(text: &[u8]) -> String {
    escape(text).replace(' ', "·").replace('\n', "$\n")
}

fn shorten(text: &str) -> String {
    let line = |line: &str| match line.char_indices().nth(WIDTH) {
        Some((end, _)) => format!("    {}...\n", &line[..end]),
        None => format!("    {line}\n"),
    };
    let shown = text.lines().take(LINES).map(line).join("");
    match text.lines().count().saturating_sub(LINES) {
        0 => shown,
        more => format!("{shown}    ... and {more} more\n"),
    }
}
