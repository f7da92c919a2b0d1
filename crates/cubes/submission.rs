//! Stacking Cubes (Baekjoon 7005, which may have closed). Submit this crate's `submission.rs`.
//!
//! Given the heights of cubes stacked in a corner, print the stacking rotated left and right.
//!
//! A rotation cycles the three axes. The left one's heights count the stacks of each row that
//! reach each level, and the right one's those of each column. Both are counted while reading.

use fastio::error::{Error, exit_on_error};
use fastio::{reader::Reader, rows::write_rows, writer::Writer};
use geom::stacking::{Rotation, Stacking};
use std::io;

pub fn solve(input: &mut Reader, output: &mut Writer) -> Result<(), Error> {
    let mut between_cases = "";
    let mut stacking = Stacking::empty();
    while let Some(rows) = input.case_size()? {
        stacking.rebuild(rows, || input.number("a height"))?;
        output.write(between_cases.as_bytes())?;
        write_rows(output, stacking.rows(Rotation::Left))?;
        output.write(b"\n")?;
        write_rows(output, stacking.rows(Rotation::Right))?;
        between_cases = "\n\n";
    }
    Ok(())
}

fn main() {
    exit_on_error(fastio::run(Reader::new(io::stdin()), io::stdout(), solve));
}

// Library code, copied in by `just bundle`.

#[allow(dead_code)]
mod geom {
//! Symmetries, and the lattice shapes that they move. A shape is checked as it is built.

/// The most that a shape may measure in any direction.
const MAX_SIZE: usize = 100;

fn check_size(size: usize) -> Result<(), String> {
    match size {
        0 => Err("the size must be at least 1".to_string()),
        1..=MAX_SIZE => Ok(()),
        _ => Err(format!("the size must be at most {}", MAX_SIZE)),
    }
}

pub mod stacking {
//! Cubes stacked in a room's corner: plane partitions.

use super::{MAX_SIZE, check_size};

/// Heights are set this many at a time: two vector instructions, not a step per cube.
const RUN: usize = 32;

/// Heights, between margins that a run may spill into.
type Row = [u8; RUN + 128];

/// Where cube (i, j, k) goes: nowhere, left to (k, i, j), or right to (j, k, i).
#[derive(Clone, Copy)]
pub enum Rotation {
    None,
    Left,
    Right,
}

/// Rows of heights that never increase rightwards or downwards. Height h in row i, column j
/// stands for the cubes (i, j, k) with k < h.
pub struct Stacking {
    /// For each rotation, height (i, j) at `[1 + i][RUN + j]`, and the number of rows.
    views: [[Row; 1 + MAX_SIZE]; 3],
    rows: [usize; 3],
}

impl Stacking {
    /// No cubes yet. It takes 48 KB, so keep one for all cases.
    pub fn empty() -> Self {
        Self { views: [[[0; RUN + 128]; 1 + MAX_SIZE]; 3], rows: [0; 3] }
    }

    /// Takes `rows` new rows from `next`, each closed by a 0; the first wrong height empties it.
    /// Rows, their lengths and their heights are 1 to 100. O(heights in and out).
    #[inline]
    pub fn rebuild<E: From<String>>(
        &mut self,
        rows: usize,
        mut next: impl FnMut() -> Result<usize, E>,
    ) -> Result<(), E> {
        self.rows = [0; 3];
        check_size(rows)?;
        let [given, left, right] = &mut self.views;
        if rows <= RUN {
            let old_top = given[1][RUN].into();
            left[..=old_top].iter_mut().for_each(|row| row[RUN..][..RUN].fill(0));
        } else {
            left.fill([0; RUN + 128]);
        }
        given[0][RUN..][..MAX_SIZE].fill(MAX_SIZE as u8); // all that the first row must obey
        for i in 0..rows {
            let (mut previous, run) = (MAX_SIZE, [i as u8 + 1; RUN]);
            for j in 0..MAX_SIZE + 1 {
                let (height, above) = (next()?, given[i][RUN + j]);
                if height > previous || height > above.into() || height + j == 0 {
                    return Err(fault(height, j, previous, above).into());
                }
                given[i + 1][RUN + j] = height as u8;
                if height == 0 {
                    break;
                }
                // Left: j + 1 stacks of row i reach this level, and so all the lower ones.
                left[height][RUN + i] = j as u8 + 1;
                // Right: i + 1 stacks of column j reach each level of this one.
                if height <= RUN {
                    right[j + 1][height..][..RUN].copy_from_slice(&run);
                } else {
                    right[j + 1][RUN..][..height].fill(run[0]);
                }
                previous = height;
            }
        }
        let top = usize::from(given[1][RUN]);
        for start in (RUN..RUN + rows).step_by(RUN) {
            pass_down(&mut left[1..=top], start);
        }
        self.rows = [rows, top, left[1][RUN].into()];
        Ok(())
    }

    /// A rotation's rows, as heights and their count. At least 16 spare bytes follow. O(1) a row.
    pub fn rows(&self, rotation: Rotation) -> impl Iterator<Item = (&[u8], usize)> {
        let view = rotation as usize;
        // The row lengths are the first row of the next rotation to the left.
        let lengths = &self.views[(view + 1) % 3][1][RUN..][..self.rows[view]];
        self.views[view][1..].iter().zip(lengths).map(|(row, &length)| (&row[RUN..], length.into()))
    }
}

/// Passes a run of counts on to the lower levels, which is cheaper than a store per cube.
fn pass_down(levels: &mut [Row], start: usize) {
    let mut most = [0; RUN];
    for row in levels.iter_mut().rev() {
        for (most, &count) in most.iter_mut().zip(&row[start..][..RUN]) {
            *most = count.max(*most);
        }
        row[start..][..RUN].copy_from_slice(&most);
    }
}

#[cold]
fn fault(height: usize, column: usize, previous: usize, above: u8) -> String {
    match height {
        0 => "a row must not be empty".into(),
        _ if height > MAX_SIZE => format!("a height must be at most {}", MAX_SIZE),
        _ if column == MAX_SIZE => format!("a row must have at most {} heights", MAX_SIZE),
        _ if height > previous => format!("height {} exceeds the {} to its left", height, previous),
        _ if above == 0 => "the row is longer than the one above it".into(),
        _ => format!("height {} exceeds the {} above it", height, above),
    }
}
}
}

#[allow(dead_code)]
mod fastio {
//! Words in, bytes out, and errors with line numbers.

use self::{error::Error, reader::Reader, writer::Writer};
use std::io::Write;

/// Runs `solve`, and writes what it answered even if it then refuses a line.
pub fn run(
    mut input: Reader,
    sink: impl Write,
    solve: impl FnOnce(&mut Reader, &mut Writer) -> Result<(), Error>,
) -> Result<(), Error> {
    let mut output = Writer::new(sink);
    let solved = solve(&mut input, &mut output);
    output.flush()?;
    solved.map_err(|error| error.at(&format!("line {}", input.line)))
}

pub mod error {
//! What can go wrong, and how the program then ends.

use std::io::{self, ErrorKind, Write};
use std::process;

/// Why a run stopped early.
#[derive(Debug)]
pub enum Error {
    /// The input is wrong, for this reason.
    Refused(String),
    /// What could not be done, and why.
    Io(&'static str, io::Error),
}

impl Error {
    /// Puts `place` before a refusal's reason.
    pub fn at(self, place: &str) -> Self {
        match self {
            Error::Refused(why) => Error::Refused(format!("{}: {}", place, why)),
            other => other,
        }
    }
}

impl From<String> for Error {
    fn from(why: String) -> Error {
        Error::Refused(why)
    }
}

/// Ends a failed run with one line on standard error and exit code 1. A closed pipe is no failure.
pub fn exit_on_error(outcome: Result<(), Error>) {
    let _ = match outcome {
        Err(Error::Refused(why)) => writeln!(io::stderr(), "{}", why),
        Err(Error::Io(what, why)) if why.kind() != ErrorKind::BrokenPipe => {
            writeln!(io::stderr(), "{}: {}", what, why)
        }
        _ => return,
    };
    process::exit(1);
}
}

pub mod reader {
//! Input as a stream of words.

use super::error::Error;
use std::io::{ErrorKind, Read};

const BLOCK: usize = 1 << 14;
const LONGEST_WORD: usize = 1000;

/// The length of the separator that `text` ends in, or 0.
fn separator_length(text: &[u8]) -> usize {
    match text {
        [.., b' ' | b'\t'..=b'\r' | 0x1a] => 1, // white space, Ctrl-Z
        [.., 0xc2, 0xa0] => 2,                  // no-break space
        [.., 0xef, 0xbb, 0xbf] => 3,            // byte-order mark
        _ => 0,
    }
}

/// Reads words in constant memory, and never waits for more than the separator after one.
/// `what` names the expected word in a refusal.
pub struct Reader<'a> {
    source: Box<dyn Read + 'a>,
    /// Unread from `at` to `end`. A 0 follows, which saves a bounds check per number.
    buffer: [u8; BLOCK + 3],
    at: usize,
    end: usize,
    /// The line of the latest word.
    pub(super) line: u64,
}

impl<'a> Reader<'a> {
    /// Starts at line 1.
    pub fn new(source: impl Read + 'a) -> Self {
        Self { source: Box::new(source), buffer: [0; BLOCK + 3], at: 0, end: 0, line: 1 }
    }

    /// The next byte, left unread.
    pub fn peek(&mut self) -> Result<Option<u8>, Error> {
        while self.at == self.end {
            match self.source.read(&mut self.buffer[..BLOCK - 1]) {
                Ok(0) => return Ok(None),
                Ok(length) => {
                    self.buffer[length] = 0;
                    self.at = 0;
                    self.end = length;
                }
                Err(why) if why.kind() == ErrorKind::Interrupted => {}
                Err(why) => return Err(Error::Io("cannot read the input", why)),
            }
        }
        Ok(Some(self.buffer[self.at]))
    }

    /// The next word.
    pub fn word(&mut self, what: &str) -> Result<String, Error> {
        self.word_or_end(what)?.ok_or_else(|| expected(what, "the end of the input"))
    }

    /// The next number. One too large for a `usize` reads as `usize::MAX`.
    #[inline]
    pub fn number(&mut self, what: &str) -> Result<usize, Error> {
        self.short_number().map_or_else(|| parse(&self.word(what)?, what), Ok)
    }

    /// The size that opens the next case, or `None` at a closing 0 or the end of the input.
    #[inline]
    pub fn case_size(&mut self) -> Result<Option<usize>, Error> {
        let size = match self.short_number() {
            Some(size) => size,
            None => parse(&self.word_or_end("the size")?.unwrap_or_default(), "the size")?,
        };
        Ok(Some(size).filter(|&size| size > 0))
    }

    /// Takes one or two digits between spaces or line feeds, which is nearly every word.
    #[inline]
    fn short_number(&mut self) -> Option<usize> {
        let text = &self.buffer[self.at % BLOCK..];
        let digit = |at: usize| usize::from(text[at]).wrapping_sub(b'0'.into());
        let plain = |at: usize| text[at] == b' ' || text[at] == b'\n';
        let (number, length) = match digit(1) {
            ones @ 0..=9 if plain(0) && plain(2) => (ones, 2),
            tens @ 0..=9 if plain(0) && digit(2) <= 9 && plain(3) => (10 * tens + digit(2), 3),
            _ => return None,
        };
        if text[0] == b'\n' {
            self.line += 1;
        }
        self.at += length;
        Some(number)
    }

    #[cold]
    fn word_or_end(&mut self, what: &str) -> Result<Option<String>, Error> {
        let (mut word, mut line, mut previous) = (Vec::new(), self.line, 0);
        while let Some(byte) = self.peek()? {
            word.push(byte);
            let separator = separator_length(&word);
            word.truncate(word.len() - separator);
            // A line end stays unread, to be counted on the way to the next word.
            self.at += usize::from(separator != 1 || word.is_empty());
            if separator > 0 && !word.is_empty() || word.len() > LONGEST_WORD {
                break;
            }
            line += u64::from(byte == b'\r' || byte == b'\n' && previous != b'\r');
            previous = byte;
        }
        if word.is_empty() {
            return Ok(None);
        }
        self.line = line;
        if word.len() > LONGEST_WORD {
            return Err(expected(what, &format!("a word of over {} bytes", LONGEST_WORD)));
        }
        match String::from_utf8(word) {
            Ok(word) if !word.contains('\0') => Ok(Some(word)),
            _ => Err("not UTF-8 text".to_string().into()),
        }
    }
}

fn parse(word: &str, what: &str) -> Result<usize, Error> {
    let append = |number: usize, digit: char| {
        Some(number.saturating_mul(10).saturating_add(digit.to_digit(10)? as usize))
    };
    word.chars().try_fold(0, append).ok_or_else(|| {
        let more = if word.chars().count() > 12 { "..." } else { "" };
        expected(what, &format!("{:?}", format!("{:.12}{}", word, more)))
    })
}

fn expected(what: &str, found: &str) -> Error {
    format!("expected {}, found {}", what, found).into()
}
}

pub mod rows {
//! Lines of descending numbers, one space apart.

use super::{error::Error, writer::Writer};

/// Copying digits is faster than dividing.
const WORDS: [[u8; 4]; 256] = {
    let (mut words, mut n) = ([*b"100 "; 256], 10);
    while n < 100 {
        words[n as usize] = [b'0' + n / 10, b'0' + n % 10, b' ', 0];
        n += 1;
    }
    words
};

/// Appends a line for each row: numbers up to 100 that never increase, and their count, 1 to 100.
/// At least 16 spare bytes must follow them.
pub fn write_rows<'a>(
    output: &mut Writer,
    rows: impl Iterator<Item = (&'a [u8], usize)>,
) -> Result<(), Error> {
    for (numbers, count) in rows {
        let text = output.room(512)?;
        let (mut done, mut end) = (0, 0);
        while done < count && numbers[done] >= 10 {
            let n = usize::from(numbers[done]);
            text[end..end + 4].copy_from_slice(&WORDS[n]);
            end += 3 + usize::from(n == 100);
            done += 1;
        }
        // The rest have one digit. Sixteen at once take a few vector instructions.
        while done < count {
            let mut words = [0; 32];
            for (word, &n) in words.chunks_exact_mut(2).zip(&numbers[done..done + 16]) {
                word.copy_from_slice(&(u16::from_le_bytes(*b"0 ") + u16::from(n)).to_le_bytes());
            }
            text[end..end + 32].copy_from_slice(&words);
            end += 2 * (count - done).min(16);
            done += 16;
        }
        text[end - 1] = b'\n';
        output.end += end;
    }
    Ok(())
}
}

pub mod writer {
//! Output as bytes, written in large blocks.

use super::error::Error;
use std::io::Write;

const BLOCK: usize = 1 << 18;

/// What `run` hands to a solution.
pub struct Writer<'a> {
    sink: Box<dyn Write + 'a>,
    buffer: Vec<u8>,
    pub(super) end: usize,
}

impl<'a> Writer<'a> {
    pub(super) fn new(sink: impl Write + 'a) -> Self {
        Self { sink: Box::new(sink), buffer: Vec::new(), end: 0 }
    }

    /// Appends `text`.
    #[inline]
    pub fn write(&mut self, text: &[u8]) -> Result<(), Error> {
        self.room(text.len())?.copy_from_slice(text);
        self.end += text.len();
        Ok(())
    }

    /// The next `count` bytes to write in. Moving `end` then keeps some of them.
    #[inline]
    pub(super) fn room(&mut self, count: usize) -> Result<&mut [u8], Error> {
        if self.end + count > self.buffer.len() {
            self.make_room(count)?;
        }
        Ok(&mut self.buffer[self.end..self.end + count])
    }

    #[cold]
    fn make_room(&mut self, count: usize) -> Result<(), Error> {
        if self.end >= BLOCK {
            self.flush()?;
        }
        self.buffer.resize(self.buffer.len().max(self.end + count), 0);
        Ok(())
    }

    pub(super) fn flush(&mut self) -> Result<(), Error> {
        let written = self.sink.write_all(&self.buffer[..self.end]).and(self.sink.flush());
        self.end = 0;
        written.map_err(|why| Error::Io("cannot write the output", why))
    }
}
}
}
